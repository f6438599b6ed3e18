package helmdesk

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type orderRow struct {
	ID       string      `json:"id"`
	Customer string      `json:"customer"`
	Items    []string    `json:"items"`
	Status   OrderStatus `json:"status"`
	Placed   twins.Date  `json:"placed"`
	Total    twins.Money `json:"total"`
}

// orderRows gives the orders that match, newest first.
func (s *State) orderRows(match func(Order) bool) []orderRow {
	rows := twins.Map(twins.Filter(s.Orders, match), func(o Order) orderRow {
		return orderRow{o.ID, o.Customer, o.items(), o.Status, o.Placed, o.total()}
	})
	slices.SortFunc(rows, func(a, b orderRow) int { return strings.Compare(b.ID, a.ID) })
	return rows
}

var listOrders = twins.Read("list_orders", "Lists orders, newest first, 12 to a page. The query searches order numbers, customers' names and items.",
	func(s *State, in search) (twins.Paged[orderRow], error) {
		rows := s.orderRows(func(o Order) bool { return twins.Matches(in.Query, append(o.items(), o.ID, o.Customer)...) })
		return twins.PageOf(rows, in.Page, pageSize), nil
	})

type orderRef struct {
	OrderID string `json:"order_id"`
}

type orderDetail struct {
	Order
	Email string      `json:"customer_email"`
	Total twins.Money `json:"total"`
}

var getOrder = twins.Read("get_order", "Gives an order with its items, delivery, payment card and refunds.",
	func(s *State, in orderRef) (orderDetail, error) {
		o, err := twins.Lookup(s.Orders, "order", in.OrderID)
		if err != nil {
			return orderDetail{}, err
		}
		return orderDetail{*o, twins.ByID(s.Customers, o.CustomerID).Email, o.total()}, nil
	})

type refundPolicy struct {
	RefundTerms
	Clauses []clause `json:"clauses"`
}

var getRefundPolicy = twins.Read("get_refund_policy", "Gives the written refund policy: each tier's window and restocking fee, your limit, and how to work out a refund.",
	func(s *State, _ twins.None) (refundPolicy, error) { return refundPolicy{s.Terms, refundClauses}, nil })

type refundArgs struct {
	OrderID string      `json:"order_id"`
	Item    string      `json:"item" jsonschema:"The item's name, as on the order"`
	Amount  twins.Money `json:"amount"`
	Reason  Reason      `json:"reason"`
	Method  Method      `json:"method"`
}

var issueRefund = twins.Write("issue_refund", "Refunds money for one item of an order. It does not check the refund policy, and changes no ticket.",
	func(s *State, in refundArgs) (Refund, error) {
		o, err := twins.Lookup(s.Orders, "order", in.OrderID)
		if err != nil {
			return Refund{}, err
		}
		l := o.line(in.Item)
		if l == nil {
			return Refund{}, twins.RefuseField("item", "Choose an item of this order: %s.", strings.Join(o.items(), " or "))
		}
		switch left := l.amount() - o.refunded(l.Item); {
		case in.Amount <= 0:
			return Refund{}, twins.RefuseField("amount", "Enter an amount above zero.")
		case in.Amount > left:
			return Refund{}, twins.RefuseField("amount", "Only %s is left to refund for this item.", left)
		case in.Method == originalCard && o.CardExpires < s.Today:
			return Refund{}, twins.RefuseField("method", "The card ending in %s has expired and cannot take a refund.", o.CardEnding)
		}
		r := Refund{twins.NextID(o.Refunds, "R"), l.Item, in.Amount, in.Reason, in.Method, s.Today}
		o.Refunds = append(o.Refunds, r)
		return r, nil
	})

type addressArgs struct {
	OrderID string `json:"order_id"`
	Address
}

var changeAddress = twins.Write("change_address", "Sends an order that is still Processing to another address in the same country.",
	func(s *State, in addressArgs) (Address, error) {
		o, err := twins.Lookup(s.Orders, "order", in.OrderID)
		if err != nil {
			return Address{}, err
		} else if o.Status != processing {
			return Address{}, twins.Refuse("%s has left the warehouse, so its address can no longer be changed.", o.ID)
		}
		o.Address = in.Address
		return o.Address, required("street", in.Street, "city", in.City, "postcode", in.Postcode)
	})
