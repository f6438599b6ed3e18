package quickbasket

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

const (
	freeDeliveryFrom twins.Money = 60_00
	largestTip       twins.Money = 50_00
	// mostPerProduct limits a line of the cart or of a list.
	mostPerProduct = 12
)

func (s *State) subtotal(lines []Line) twins.Money {
	return twins.Sum(lines, func(l Line) twins.Money { return s.listing(l.product()).Price.Times(l.Quantity) })
}

// saving is what an offer takes off the cart, or why it does not apply.
func (s *State) saving(o *Offer) (twins.Money, error) {
	covered := s.subtotal(twins.Filter(s.Cart.Lines, func(l Line) bool { return o.Category == "" || l.product().aisle.id == o.Category }))
	switch subtotal := s.subtotal(s.Cart.Lines); {
	case o.LastDay < s.Today:
		return 0, twins.Refuse("%s expired on %s.", o.Code, o.LastDay.Long())
	case subtotal < o.Minimum:
		return 0, twins.Refuse("%s needs a subtotal of %s. The cart is %s short.", o.Code, o.Minimum, o.Minimum-subtotal)
	case covered == 0:
		return 0, twins.Refuse("Nothing in the cart qualifies for %s.", o.Code)
	}
	return o.Amount + covered.Share(o.Percent, 100), nil
}

// discount is the saving of the cart's own code.
func (s *State) discount() (twins.Money, error) {
	if s.Cart.Promo == "" {
		return 0, nil
	}
	return s.saving(known(s.offer(s.Cart.Promo)))
}

func newBill(subtotal, discount, fee, tip twins.Money) Bill {
	if subtotal >= freeDeliveryFrom {
		fee = 0
	}
	return Bill{subtotal, discount, fee, tip, subtotal - discount + fee + tip}
}

func (o Offer) headline() string {
	switch {
	case o.Amount > 0:
		return fmt.Sprintf("$%d off your order", o.Amount/100)
	case o.Category == "":
		return fmt.Sprintf("%d%% off your order", o.Percent)
	}
	return fmt.Sprintf("%d%% off %s", o.Percent, aisleOf(o.Category).name)
}

func (o Offer) terms() string {
	if o.Minimum == 0 {
		return "No minimum spend"
	}
	return fmt.Sprintf("On a subtotal of $%d or more", o.Minimum/100)
}
