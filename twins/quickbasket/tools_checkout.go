package quickbasket

import (
	"cmp"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	slotOpen       = "open"
	slotAlmostFull = "almost_full"
	slotFull       = "full"
	// A slot with less room than tightRoom is shown as almost full.
	tightRoom = 10
)

type slotView struct {
	ID           string      `json:"slot_id"`
	Date         twins.Date  `json:"date"`
	Weekday      string      `json:"weekday"`
	Hours        string      `json:"hours"`
	Fee          twins.Money `json:"fee"`
	Availability string      `json:"availability"`
}

type timetable struct {
	Today twins.Date `json:"today"`
	Slots []slotView `json:"slots"`
}

var listSlots = twins.Read("list_delivery_slots", "Gives today's date and the delivery slots of the next five days, earliest first. An almost full slot takes only a small order.",
	func(s *State, _ twins.None) (timetable, error) {
		return timetable{s.Today, twins.Map(s.Slots, func(slot Slot) slotView {
			availability := slotOpen
			if slot.Room == 0 {
				availability = slotFull
			} else if slot.Room < tightRoom {
				availability = slotAlmostFull
			}
			w := slot.Window
			return slotView{slot.ID, w.Date, w.Date.Format("Monday"), w.hours(), slot.Fee, availability}
		})}, nil
	})

// book takes room in a slot for so many items.
func (slot *Slot) book(items int) error {
	if slot.Room == 0 {
		return twins.Refuse("%s is full. Choose another slot.", slot.Window)
	} else if slot.Room < items {
		return twins.Refuse("%s has room for only %s, and this order has %d. Choose another slot.", slot.Window, counted(slot.Room, "item"), items)
	}
	slot.Room -= items
	return nil
}

type previewArgs struct {
	SlotID string      `json:"slot_id,omitempty" jsonschema:"Without it, the delivery fee is left out"`
	Tip    twins.Money `json:"tip,omitempty"`
}

var previewOrder = twins.Read("preview_order", "Gives what the cart would cost with a slot and a tip, without ordering.",
	func(s *State, in previewArgs) (Bill, error) {
		var fee twins.Money
		if in.SlotID != "" {
			slot, err := s.slot(in.SlotID)
			if err != nil {
				return Bill{}, err
			}
			fee = slot.Fee
		}
		discount, _ := s.discount() // a code that no longer applies saves nothing
		return newBill(s.subtotal(s.Cart.Lines), discount, fee, in.Tip), checkTip(in.Tip)
	})

func checkTip(tip twins.Money) error {
	if tip < 0 || tip > largestTip {
		return twins.RefuseField("tip", "A tip can be from $0.00 to %s.", largestTip)
	}
	return nil
}

type checkoutArgs struct {
	AddressID string      `json:"address_id" jsonschema:"From get_account"`
	SlotID    string      `json:"slot_id" jsonschema:"From list_delivery_slots"`
	CardID    string      `json:"payment_method_id" jsonschema:"From get_account"`
	Tip       twins.Money `json:"tip,omitempty" jsonschema:"For the courier, in dollars"`
	Note      string      `json:"note,omitempty" jsonschema:"For the courier"`
}

var placeOrder = twins.Write("place_order", "Orders everything in the cart, with the cart's promo code, and empties the cart. Gives the order.",
	func(s *State, in checkoutArgs) (orderView, error) {
		if len(s.Cart.Lines) == 0 {
			return orderView{}, twins.Refuse("The cart is empty.")
		}
		place, noAddress := s.Account.address(in.AddressID)
		slot, noSlot := s.slot(in.SlotID)
		card, noCard := s.Account.card(in.CardID)
		discount, badPromo := s.discount()
		if err := cmp.Or(noAddress, noSlot, noCard, badPromo, checkTip(in.Tip)); err != nil {
			return orderView{}, err
		}
		if err := cmp.Or(card.usable(), slot.book(itemCount(s.Cart.Lines))); err != nil {
			return orderView{}, err
		}
		o := Order{ID: s.takeID("QB"), Status: scheduled, Window: slot.Window, Address: place.String(), Card: card.Name,
			Promo: s.Cart.Promo, Note: strings.TrimSpace(in.Note), Bill: newBill(s.subtotal(s.Cart.Lines), discount, slot.Fee, in.Tip)}
		for _, l := range s.Cart.Lines {
			listing := s.listing(l.product())
			listing.Stock -= l.Quantity
			o.Lines = append(o.Lines, OrderLine{ProductID: l.ProductID, Quantity: l.Quantity, Price: listing.Price})
		}
		s.Orders, s.Cart = append(s.Orders, o), Cart{}
		return s.orderView(&o), nil
	})
