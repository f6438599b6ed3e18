package quickbasket

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

const ordersPerPage = 8

type orderSummary struct {
	ID       string      `json:"order_id"`
	Status   status      `json:"status"`
	Date     twins.Date  `json:"delivery_date"`
	Hours    string      `json:"delivery_hours"`
	Items    int         `json:"item_count"`
	Total    twins.Money `json:"total"`
	window   Window
	pictures []art
}

func summarize(o Order) orderSummary {
	return orderSummary{o.ID, o.Status, o.Window.Date, o.Window.hours(), itemCount(o.contents()), o.Bill.Total, o.Window,
		twins.Map(o.Lines, func(l OrderLine) art { return l.product().art })}
}

type pageArgs struct {
	Page int `json:"page,omitempty" jsonschema:"From 1"`
}

type history struct {
	Today twins.Date `json:"today"`
	twins.Paged[orderSummary]
}

// latestFirst gives the orders as the history lists them.
func (s *State) latestFirst() []Order {
	orders := slices.Clone(s.Orders)
	slices.SortStableFunc(orders, func(a, b Order) int {
		return cmp.Or(cmp.Compare(b.Window.Date, a.Window.Date), b.Window.Hour-a.Window.Hour)
	})
	return orders
}

var listOrders = twins.Read("list_orders", "Lists upcoming and past orders, latest delivery first, 8 to a page. Their products are in get_order.",
	func(s *State, in pageArgs) (history, error) {
		return history{s.Today, twins.PageOf(twins.Map(s.latestFirst(), summarize), in.Page, ordersPerPage)}, nil
	})

type orderLineView struct {
	OrderLine
	Name  string      `json:"name"`
	Total twins.Money `json:"line_total"`
}

type orderView struct {
	orderSummary
	Today   twins.Date      `json:"today"`
	Address string          `json:"address"`
	Card    string          `json:"payment_method"`
	Promo   string          `json:"promo_code,omitempty"`
	Note    string          `json:"note,omitempty"`
	Lines   []orderLineView `json:"lines"`
	Bill    Bill            `json:"bill"`
}

func (s *State) orderView(o *Order) orderView {
	lines := twins.Map(o.Lines, func(l OrderLine) orderLineView { return orderLineView{l, l.product().label, l.total()} })
	return orderView{summarize(*o), s.Today, o.Address, o.Card, o.Promo, o.Note, lines, o.Bill}
}

type orderArgs struct {
	OrderID string `json:"order_id"`
}

var getOrder = twins.Read("get_order", "Gives an order with its products, bill and refund requests.",
	func(s *State, in orderArgs) (orderView, error) {
		o, err := s.order(in.OrderID)
		if err != nil {
			return orderView{}, err
		}
		return s.orderView(o), nil
	})

var reorder = twins.Write("reorder", "Adds an order's products to the cart at today's prices, as far as they are in stock. It places no order. Gives the cart.",
	func(s *State, in orderArgs) (cartView, error) {
		o, err := s.order(in.OrderID)
		if err != nil {
			return cartView{}, err
		}
		return s.addAll(o.contents())
	})

// release takes an upcoming order off its van.
func (s *State) release(orderID string) (*Order, error) {
	o, err := s.order(orderID)
	if err != nil {
		return nil, err
	} else if !o.upcoming() {
		return nil, twins.Refuse("Order %s is already %s.", o.ID, o.Status)
	}
	// Today's slots are no longer on sale.
	if slot := twins.Find(s.Slots, func(slot *Slot) bool { return slot.Window == o.Window }); slot != nil {
		slot.Room += itemCount(o.contents())
	}
	return o, nil
}

var cancelOrder = twins.Write("cancel_order", "Cancels an order that has not been delivered. This cannot be undone.",
	func(s *State, in orderArgs) (orderView, error) {
		o, err := s.release(in.OrderID)
		if err != nil {
			return orderView{}, err
		}
		for _, l := range o.Lines {
			s.listing(l.product()).Stock += l.Quantity
		}
		o.Status = canceled
		return s.orderView(o), nil
	})

type rescheduleArgs struct {
	OrderID string `json:"order_id"`
	SlotID  string `json:"slot_id" jsonschema:"From list_delivery_slots"`
}

var rescheduleOrder = twins.Write("reschedule_order", "Moves an order that has not been delivered to another slot. Its delivery fee stays the same.",
	func(s *State, in rescheduleArgs) (orderView, error) {
		o, noOrder := s.release(in.OrderID)
		slot, noSlot := s.slot(in.SlotID)
		if err := cmp.Or(noOrder, noSlot); err != nil {
			return orderView{}, err
		} else if slot.Window == o.Window {
			return orderView{}, twins.Refuse("Order %s is already in that slot.", o.ID)
		}
		o.Window, o.Status = slot.Window, scheduled
		return s.orderView(o), slot.book(itemCount(o.contents()))
	})

// fault is what was wrong with a delivered product.
type fault string

func (fault) Choices() []string { return []string{"damaged", "missing", "spoiled", "wrong_item"} }

type refundArgs struct {
	OrderID   string `json:"order_id"`
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity" jsonschema:"How many of them were affected"`
	Reason    fault  `json:"reason"`
}

var requestRefund = twins.Write("request_refund", "Asks for money back on one product of a delivered order. Each product takes one request, which cannot be changed.",
	func(s *State, in refundArgs) (orderView, error) {
		o, err := s.order(in.OrderID)
		if err != nil {
			return orderView{}, err
		}
		switch l := o.line(in.ProductID); {
		case o.Status != delivered:
			return orderView{}, twins.Refuse("Order %s has not been delivered.", o.ID)
		case l == nil:
			return orderView{}, twins.Refuse("Order %s has no product %q.", o.ID, in.ProductID)
		case l.Refund != nil:
			return orderView{}, twins.Refuse("A refund for %s has already been requested.", l.product().label)
		case in.Quantity < 1 || in.Quantity > l.Quantity:
			return orderView{}, twins.Refuse("The quantity must be from 1 to the %d delivered.", l.Quantity)
		default:
			l.Refund = &Refund{in.Quantity, in.Reason}
			return s.orderView(o), nil
		}
	})
