package quickbasket

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// String is the product as a request names it.
func (p *product) String() string { return fmt.Sprintf("%s %s (%s)", p.brand, p.name, p.size) }

func (l Line) String() string { return fmt.Sprintf("%d × %s", l.Quantity, l.product()) }

// request is the window as a request names it.
func (w Window) request() string { return longDay(w.Date) + ", " + w.hours() }

func longDay(d twins.Date) string { return d.Format("Monday, January 2") }

// inWords lists lines in a sentence.
func inWords(lines []Line) string { return twins.InWords(twins.Map(lines, Line.String)) }

func sameLines(where string, want, got []Line) verifiers.Check {
	return verifiers.Expect(len(verifiers.Diff(want, got)) == 0, inWords(want)+" "+where, inWords(got))
}

// cartHolds has a goal for each line. Any other line is a stray change.
func cartHolds(lines ...Line) func(*State) []verifiers.Check {
	return func(end *State) []verifiers.Check {
		var checks []verifiers.Check
		for i, want := range lines {
			got := twins.Filter(end.Cart.Lines, func(l Line) bool { return l.ProductID == want.ProductID })
			checks = append(checks, sameLines("in the cart", []Line{want}, got).As(fmt.Sprint("cart_product_", i+1)))
		}
		return checks
	}
}

// purchase is an order that a task asks for.
type purchase struct {
	lines       []Line
	slot        Slot
	place       Address
	card        Card
	promo, note string
	tip         twins.Money
	// earlier counts the orders that were there at the start.
	earlier int
}

// purchase has the policy's defaults.
func (s *State) purchase(lines []Line, slot Slot) purchase {
	a := &s.Account
	return purchase{lines: lines, slot: slot, place: *known(a.address(a.DefaultAddress)), card: *known(a.card(a.DefaultCard)), earlier: len(s.Orders)}
}

func (w purchase) order() twins.Step {
	return placeOrder.Call(checkoutArgs{w.place.ID, w.slot.ID, w.card.ID, w.tip, w.note})
}

// checkOut is the steps from a full cart to the order.
func (w purchase) checkOut() []twins.Step { return []twins.Step{listSlots.Call(none), w.order()} }

func (w purchase) goals(end *State) []verifiers.Check {
	var o Order
	when := ""
	if placed := twins.Find(end.Orders[w.earlier:], (*Order).upcoming); placed != nil {
		o, when = *placed, placed.Window.String()
	}
	extras := func(promo string, tip twins.Money, note string) string {
		return fmt.Sprintf("promo code %s, tip %s, note %s", cmp.Or(promo, "none"), tip, cmp.Or(note, "none"))
	}
	checks := []verifiers.Check{
		sameLines("in a new order", w.lines, o.contents()).As("order_products"),
		verifiers.Reads("delivery on", w.slot.Window.String(), when).As("order_slot"),
		verifiers.Reads("delivery to", w.place.String(), o.Address).As("order_address"),
		verifiers.Reads("payment with", w.card.Name, o.Card).As("order_payment"),
		verifiers.Reads("an order with", extras(w.promo, w.tip, w.note), extras(o.Promo, o.Bill.Tip, o.Note)).As("order_extras"),
	}
	if o.ID == "" {
		for i, check := range checks {
			checks[i] = verifiers.Expect(false, "a new order of "+inWords(w.lines), "none that is upcoming").As(check.ID)
		}
	}
	return append(checks, sameLines("left in the cart", nil, end.Cart.Lines).As("cart_emptied"))
}

func lookFor(p *product) twins.Step {
	return searchProducts.Call(searchArgs{Query: strings.ToLower(p.name)})
}

func setInCart(l Line) twins.Step { return setCartQuantity.Call(quantityArgs(l)) }

// shopFor finds each product and puts it in the cart.
func shopFor(lines ...Line) []twins.Step {
	return slices.Concat(twins.Map(lines, func(l Line) []twins.Step { return []twins.Step{lookFor(l.product()), setInCart(l)} })...)
}

// readOrders opens the history and then each of these orders.
func readOrders(orders ...*Order) []twins.Step {
	reads := twins.Map(orders, func(o *Order) twins.Step { return getOrder.Call(orderArgs{o.ID}) })
	return append([]twins.Step{listOrders.Call(pageArgs{})}, reads...)
}
