package quickbasket

import (
	"errors"
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

func invariant(s *State) error {
	var faults []error
	require := func(ok bool, what, id string) {
		if !ok {
			faults = append(faults, fmt.Errorf("%s: %s", id, what))
		}
	}
	for _, l := range s.Shelf {
		require(l.Stock >= 0, "the stock is negative", l.ProductID)
		require(l.Price > 0 && (l.Was == 0 || l.Was > l.Price), "the price is not above 0 and below the former price", l.ProductID)
	}
	for _, slot := range s.Slots {
		require(slot.Room >= 0, "the slot is overbooked", slot.ID)
	}
	for _, l := range s.Cart.Lines {
		require(l.Quantity > 0 && l.Quantity <= s.mostOf(l.product()), "the cart holds a quantity that cannot be bought", l.ProductID)
	}
	for _, list := range s.Lists {
		for _, l := range list.Lines {
			require(l.Quantity > 0 && l.Quantity <= mostPerProduct, "a quantity is out of range", list.ID)
		}
	}
	for _, o := range s.Orders {
		b := o.Bill
		require(len(o.Lines) > 0 && b.Subtotal == twins.Sum(o.Lines, OrderLine.total), "the lines do not add up to the subtotal", o.ID)
		require(b.Total == b.Subtotal-b.Discount+b.Delivery+b.Tip, "the bill does not add up to the total", o.ID)
		require(b.Discount >= 0 && b.Discount <= b.Subtotal && b.Tip >= 0, "the discount or the tip is out of range", o.ID)
		for _, l := range o.Lines {
			require(l.Refund == nil || o.Status == delivered && l.Refund.Quantity > 0 && l.Refund.Quantity <= l.Quantity,
				"a refund is for something that was not delivered", o.ID)
		}
	}
	_, noAddress := s.Account.address(s.Account.DefaultAddress)
	_, noCard := s.Account.card(s.Account.DefaultCard)
	return errors.Join(append(faults, noAddress, noCard)...)
}
