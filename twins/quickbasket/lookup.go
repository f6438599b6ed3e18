package quickbasket

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Each of these gives the record that a caller named, or the refusal to answer with.

func findProduct(id string) (*product, error) { return twins.Found(productByID[id], "product", id) }

func (s *State) order(id string) (*Order, error) {
	return twins.Lookup(s.Orders, "order", id)
}

func (s *State) list(id string) (*List, error) {
	return twins.Lookup(s.Lists, "list", id)
}

func (s *State) slot(id string) (*Slot, error) {
	return twins.Lookup(s.Slots, "delivery slot", id)
}

func (s *State) offer(code string) (*Offer, error) {
	code = strings.TrimSpace(code)
	return twins.Found(twins.Find(s.Offers, func(o *Offer) bool { return strings.EqualFold(o.Code, code) }), "promo code", code)
}

func (a *Account) address(id string) (*Address, error) {
	return twins.Lookup(a.Addresses, "address", id)
}

func (a *Account) card(id string) (*Card, error) {
	return twins.Lookup(a.Cards, "payment method", id)
}

// known is for a lookup whose id came from the state itself.
func known[T any](record *T, err error) *T {
	if err != nil {
		panic(err)
	}
	return record
}
