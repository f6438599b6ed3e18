package quickbasket

import (
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

func openCheckout(p *twins.Pilot) {
	if p.Seen.Title != "Checkout" {
		goTo(p, "Cart")
		p.Click("link", "Go to checkout")
	}
}

func pickSlot(p *twins.Pilot, s *State, id string) {
	w := known(s.slot(id)).Window
	if tab := p.Find("tab", w.day()); tab.Selected == nil || !*tab.Selected {
		p.Click("tab", w.day())
	}
	p.Check("radio", w.hours()+"*", true)
}

func fillCheckout(p *twins.Pilot, s *State, in previewArgs) {
	openCheckout(p)
	if in.SlotID != "" {
		pickSlot(p, s, in.SlotID)
	}
	if in.Tip != 0 {
		p.Type("Tip in dollars", in.Tip.Plain())
	}
}

func placeOrderByScreen(p *twins.Pilot, s *State, in checkoutArgs) {
	openCheckout(p)
	choose := func(change, shown, option string) {
		if p.Find("button", change); !p.Reads(shown) {
			p.Click("button", change)
			p.Click("radio", option)
		}
	}
	place, card := known(s.Account.address(in.AddressID)), known(s.Account.card(in.CardID))
	choose("Change address", place.line(), place.String())
	choose("Change payment method", card.Name, card.Name)
	fillCheckout(p, s, previewArgs{in.SlotID, in.Tip})
	if in.Note != "" {
		p.Type("Delivery note", in.Note)
	}
	p.Click("button", "Place order")
}

func openOrders(p *twins.Pilot, page int) {
	p.Click("link", "Orders") // also leads from a later page back to the first
	for range page - 1 {
		p.Click("button", "Next page")
	}
}

func openOrder(p *twins.Pilot, s *State, id string) {
	if p.Seen.Title == "Order "+id {
		return
	}
	if goTo(p, "Orders"); p.Sees("link", "Order "+id+"*") == nil {
		openOrders(p, 1+slices.IndexFunc(s.latestFirst(), func(o Order) bool { return o.ID == id })/ordersPerPage)
	}
	p.Click("link", "Order "+id+"*")
}

var orderRecipes = []twins.Recipe{
	listSlots.By(func(p *twins.Pilot, s *State, _ twins.None) {
		if len(s.Cart.Lines) > 0 {
			openCheckout(p)
			return
		}
		// With an empty cart, the slots are shown only for moving an order.
		openOrder(p, s, twins.Find(s.Orders, (*Order).upcoming).ID)
		p.Click("button", "Reschedule")
	}),
	previewOrder.By(func(p *twins.Pilot, s *State, in previewArgs) { fillCheckout(p, s, in); p.Skim() }),
	placeOrder.By(placeOrderByScreen),
	listOrders.By(func(p *twins.Pilot, _ *State, in pageArgs) {
		if goTo(p, "Orders"); in.Page > 1 {
			openOrders(p, in.Page)
		}
	}),
	getOrder.By(func(p *twins.Pilot, s *State, in orderArgs) { openOrder(p, s, in.OrderID); p.Skim() }),
	reorder.By(func(p *twins.Pilot, s *State, in orderArgs) {
		openOrder(p, s, in.OrderID)
		p.Click("button", "Reorder")
	}),
	cancelOrder.By(func(p *twins.Pilot, s *State, in orderArgs) {
		openOrder(p, s, in.OrderID)
		p.Click("button", "Cancel order")
		p.Click("button", "Yes, cancel order")
	}),
	rescheduleOrder.By(func(p *twins.Pilot, s *State, in rescheduleArgs) {
		if openOrder(p, s, in.OrderID); p.Sees("button", "Confirm new time") == nil {
			p.Click("button", "Reschedule")
		}
		pickSlot(p, s, in.SlotID)
		p.Click("button", "Confirm new time")
	}),
	requestRefund.By(func(p *twins.Pilot, s *State, in refundArgs) {
		openOrder(p, s, in.OrderID)
		p.Click("button", "Request a refund for "+productByID[in.ProductID].label)
		p.Select("What was wrong?", caption(in.Reason))
		p.Select("How many?", strconv.Itoa(in.Quantity))
		p.Click("button", "Send request")
	}),
}
