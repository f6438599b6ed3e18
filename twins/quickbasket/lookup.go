package quickbasket

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Each of these gives the record that a caller named, or the refusal to answer with.

func findProduct(id string) (*product, error) { return found(productByID[id], "product", id) }

func (s *State) order(id string) (*Order, error) {
	return found(twins.Find(s.Orders, func(o *Order) bool { return o.ID == id }), "order", id)
}

func (s *State) list(id string) (*List, error) {
	return found(twins.Find(s.Lists, func(l *List) bool { return l.ID == id }), "list", id)
}

func (s *State) slot(id string) (*Slot, error) {
	return found(twins.Find(s.Slots, func(slot *Slot) bool { return slot.ID == id }), "delivery slot", id)
}

func (s *State) offer(code string) (*Offer, error) {
	code = strings.TrimSpace(code)
	return found(twins.Find(s.Offers, func(o *Offer) bool { return strings.EqualFold(o.Code, code) }), "promo code", code)
}

func (a *Account) address(id string) (*Address, error) {
	return found(twins.Find(a.Addresses, func(place *Address) bool { return place.ID == id }), "address", id)
}

func (a *Account) card(id string) (*Card, error) {
	return found(twins.Find(a.Cards, func(c *Card) bool { return c.ID == id }), "payment method", id)
}

func found[T any](record *T, kind, id string) (*T, error) {
	switch {
	case record != nil:
		return record, nil
	case id == "":
		return nil, twins.Refuse("No %s is chosen yet.", kind)
	}
	return nil, twins.Refuse("There is no %s %q.", kind, id)
}

// known is for a lookup whose id came from the state itself.
func known[T any](record *T, err error) *T {
	if err != nil {
		panic(err)
	}
	return record
}
