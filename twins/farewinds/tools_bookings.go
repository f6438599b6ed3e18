package farewinds

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

const bookingPrefix, bookingsAPage = "FW-", 10

type bookingView struct {
	Booking
	Traveler  string      `json:"traveler"`
	Card      string      `json:"card"`
	RateRules string      `json:"rate_rules,omitempty"`
	Charges   []charge    `json:"charges"`
	Total     twins.Money `json:"total"`
}

func (s *State) view(b Booking) bookingView {
	v := bookingView{Booking: b, Traveler: s.travelerName(b.TravelerID), Card: s.cardLabel(b.CardID), Charges: s.charges(b), Total: s.total(b)}
	if b.Stay != nil {
		v.RateRules = rateRules[b.Stay.Rate]
	}
	return v
}

func (s *State) travelerName(id string) string {
	if t := twins.ByID(s.Travelers, id); t != nil {
		return t.name()
	}
	return ""
}

func (s *State) cardLabel(id string) string {
	if c := twins.ByID(s.Cards, id); c != nil {
		return c.label()
	}
	return ""
}

// book charges a card for a new booking.
func (s *State) book(by payer, b Booking) (bookingView, error) {
	t, err := twins.Lookup(s.Travelers, "traveler", by.TravelerID)
	if err != nil {
		return bookingView{}, err
	}
	card, err := twins.Lookup(s.Cards, "card", by.CardID)
	if err != nil {
		return bookingView{}, err
	}
	if card.Expires < s.Today {
		return bookingView{}, twins.Refuse("The %s was declined: it expired on %s. Nothing was booked.", card.label(), card.Expires.Long())
	}
	b.ID, b.TravelerID, b.CardID, b.Status = twins.NextID(s.Bookings, bookingPrefix), t.ID, card.ID, confirmed
	s.Bookings = append(s.Bookings, b)
	return s.view(b), flyable(*t, b.Legs)
}

// closed says why a booking can no longer be altered, or is nil.
func (b Booking) closed(today twins.Date) error {
	if b.Status == canceled {
		return twins.Refuse("%s is canceled.", b.ID)
	}
	if first, _ := b.days(); first <= today {
		return twins.Refuse("%s began on %s, and can no longer be changed or canceled.", b.ID, first.Long())
	}
	return nil
}

func (s *State) openBooking(id string) (*Booking, error) {
	b, err := twins.Lookup(s.Bookings, "booking", id)
	if err != nil {
		return nil, err
	}
	return b, b.closed(s.Today)
}

type bookingQuery struct {
	Query string `json:"query,omitempty" jsonschema:"Words of a booking number, traveler, city or hotel"`
	Past  bool   `json:"past,omitempty" jsonschema:"List the bookings that have ended, in place of the upcoming ones"`
	Page  int    `json:"page,omitempty"`
}

type bookingRow struct {
	ID       string      `json:"id"`
	Kind     string      `json:"kind"`
	Traveler string      `json:"traveler"`
	Trip     string      `json:"trip"`
	First    twins.Date  `json:"first_day"`
	Last     twins.Date  `json:"last_day"`
	Status   string      `json:"status"`
	Total    twins.Money `json:"total"`
}

var listBookings = twins.Read("list_bookings", "Lists flight and hotel bookings, nearest to today first, ten to a page.",
	func(s *State, in bookingQuery) (twins.Paged[bookingRow], error) {
		rows := twins.Map(s.Bookings, func(b Booking) bookingRow {
			first, last := b.days()
			kind := []string{"Hotel", "One way", "Round trip"}[len(b.Legs)]
			return bookingRow{b.ID, kind, s.travelerName(b.TravelerID), b.title(), first, last, b.Status, s.total(b)}
		})
		rows = twins.Filter(rows, func(r bookingRow) bool {
			return (r.Last < s.Today) == in.Past && twins.Matches(in.Query, r.ID, r.Kind, r.Traveler, r.Trip)
		})
		slices.SortFunc(rows, twins.By(func(r bookingRow) string { return string(r.First) + r.ID }))
		if in.Past {
			slices.Reverse(rows)
		}
		return twins.PageOf(rows, in.Page, bookingsAPage), nil
	})

type bookingRef struct {
	BookingID string `json:"booking_id"`
}

var getBooking = twins.Read("get_booking", "Gives a booking's flights, fares, seats and bags, or its room, and what was charged.",
	func(s *State, in bookingRef) (bookingView, error) {
		b, err := twins.Lookup(s.Bookings, "booking", in.BookingID)
		if err != nil {
			return bookingView{}, err
		}
		return s.view(*b), nil
	})

var cancelBooking = twins.Write("cancel_booking", "Cancels a whole booking for good, and refunds what its fare or rate rules allow, which may be nothing.",
	func(s *State, in bookingRef) (bookingView, error) {
		b, err := s.openBooking(in.BookingID)
		if err != nil {
			return bookingView{}, err
		}
		b.Status, b.Refund = canceled, s.refund(*b)
		return s.view(*b), nil
	})
