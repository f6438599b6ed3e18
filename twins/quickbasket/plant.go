package quickbasket

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// These draw a task's subjects from the seeded state, or put there what it needs.

// lookAlikes draws two unremarkable products of one kind, such as two milks.
func (s *State) lookAlikes(r *twins.Rand) (one, other *product) {
	for {
		one = twins.Pick(r, catalog)
		others := twins.Filter(catalog, func(p *product) bool {
			return p != one && p.aisle == one.aisle && p.kind() == one.kind() && s.unremarkable(p)
		})
		if s.unremarkable(one) && len(others) > 0 {
			return one, twins.Pick(r, others)
		}
	}
}

func (s *State) anySlot(r *twins.Rand) Slot { return twins.Pick(r, s.openSlots(r.IntN(bookableDays))) }

// stockCart starts the cart with enough for the offers that have a low minimum.
func (s *State) stockCart(r *twins.Rand) []Line {
	for s.subtotal(s.Cart.Lines) < 35_00 {
		s.Cart.Lines = someOf(r, s.pick(r, r.Between(3, 5)))
	}
	return slices.Clone(s.Cart.Lines)
}

// ordersThatAre gives the orders with a status, latest first.
func (s *State) ordersThatAre(state status) []*Order {
	var orders []*Order
	for i := range slices.Backward(s.Orders) {
		if s.Orders[i].Status == state {
			orders = append(orders, &s.Orders[i])
		}
	}
	return orders
}

// amend rewrites a seeded order so that it has this many of a product, at a price of its own.
func (o *Order) amend(r *twins.Rand, p *product, quantity int) {
	o.Lines = slices.DeleteFunc(o.Lines, func(l OrderLine) bool { return l.ProductID == p.id })
	if quantity > 0 {
		o.Lines = slices.Insert(o.Lines, r.IntN(len(o.Lines)+1), OrderLine{ProductID: p.id, Quantity: quantity, Price: priceNear(r, p.listPrice)})
	}
	o.Bill = newBill(twins.Sum(o.Lines, OrderLine.total), 0, cmp.Or(o.Bill.Delivery, 4_99), o.Bill.Tip)
}

// reprice puts a product in stock at a regular price.
func (s *State) reprice(p *product, price twins.Money) {
	l := s.listing(p)
	l.Price, l.Was, l.Stock = price, 0, max(l.Stock, ampleStock)
}

func (a *Account) cardThat(match func(*Card) bool) Card { return *twins.Find(a.Cards, match) }

// spareCard is the personal card that is neither the default nor expired.
func (a *Account) spareCard() Card {
	return a.cardThat(func(c *Card) bool { return !c.Company && !c.Expired && c.ID != a.DefaultCard })
}

// request is the card as a request names it.
func (c Card) request() string { return "my card ending in " + c.Name[len(c.Name)-4:] }
