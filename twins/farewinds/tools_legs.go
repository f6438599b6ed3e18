package farewinds

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type legRef struct {
	BookingID string    `json:"booking_id"`
	Leg       Direction `json:"leg"`
}

// openLeg finds a leg that can still be altered.
func (s *State) openLeg(in legRef) (*Booking, *Leg, error) {
	b, err := s.openBooking(in.BookingID)
	if err != nil {
		return nil, nil, err
	}
	if b.leg(in.Leg) == nil {
		return nil, nil, twins.Refuse("%s has no %s flight.", b.ID, in.Leg)
	}
	return b, b.leg(in.Leg), nil
}

type flightChange struct {
	legRef
	FlightID string `json:"flight_id"`
}

var changeFlight = twins.Write("change_flight", "Moves one leg to another flight of the same airline and route, in the same fare. Charges the fare's change fee and the difference in price. Bags stay; the seat is given up.",
	func(s *State, in flightChange) (bookingView, error) {
		b, l, err := s.openLeg(in.legRef)
		if err != nil {
			return bookingView{}, err
		}
		o, err := s.offer(in.FlightID)
		switch old := l.Flight; {
		case err != nil:
			return bookingView{}, err
		case l.Fare == basic:
			return bookingView{}, twins.Refuse("A Basic fare cannot be changed.")
		case o.ID == old.ID:
			return bookingView{}, twins.Refuse("The booking is already on that flight.")
		case o.Airline != old.Airline || o.From != old.From || o.To != old.To:
			return bookingView{}, twins.Refuse("Choose a %s flight from %s to %s.", old.Airline, old.From, old.To)
		}
		b.ChangeFees += s.changeFee(*l)
		l.Flight, l.Price, l.Seat = o.Flight, o.price(l.Fare), ""
		return s.view(*b), flyable(*twins.ByID(s.Travelers, b.TravelerID), b.Legs)
	})

// seatable is openLeg for a leg whose fare lets a seat be chosen.
func (s *State) seatable(in legRef) (*Booking, *Leg, error) {
	b, l, err := s.openLeg(in)
	if err == nil && l.Fare == basic {
		err = twins.Refuse("On a Basic fare the seat is assigned at check-in.")
	}
	return b, l, err
}

type seatMap struct {
	Current     string      `json:"current_seat,omitempty"`
	Open        []string    `json:"open_seats"`
	LegroomRows []int       `json:"extra_legroom_rows"`
	LegroomFee  twins.Money `json:"extra_legroom_fee"`
}

var getSeatMap = twins.Read("get_seat_map", "Gives the open seats on one leg of a booking. Row 1 is at the front. A and F are window seats, B and E middle seats, C and D aisle seats. Only extra legroom has a fee.",
	func(s *State, in legRef) (seatMap, error) {
		_, l, err := s.seatable(in)
		if err != nil {
			return seatMap{}, err
		}
		return seatMap{l.Seat, s.openSeats(l.Flight.ID), legroomRows, legroomFee}, nil
	})

type seatChoice struct {
	legRef
	Seat string `json:"seat" jsonschema:"Such as 12A"`
}

var chooseSeat = twins.Write("choose_seat", "Gives the traveler an open seat on one leg, in place of any earlier one, whose fee is returned.",
	func(s *State, in seatChoice) (bookingView, error) {
		b, l, err := s.seatable(in.legRef)
		name := strings.ToUpper(strings.TrimSpace(in.Seat))
		switch {
		case err != nil:
			return bookingView{}, err
		case seatNamed(name) == nil:
			return bookingView{}, twins.Refuse("There is no seat %q. Seats run from 1A to %dF.", in.Seat, cabinRows)
		case name != l.Seat && !slices.Contains(s.openSeats(l.Flight.ID), name):
			return bookingView{}, twins.Refuse("Seat %s is taken.", name)
		}
		l.Seat = name
		return s.view(*b), nil
	})

const mostBags = 3

type bagCount struct {
	legRef
	Bags int `json:"checked_bags" jsonschema:"0 to 3, counting those that the fare includes"`
}

var setBags = twins.Write("set_bags", "Sets how many bags are checked on one leg. Bags beyond the fare's allowance are charged, and returned if removed.",
	func(s *State, in bagCount) (bookingView, error) {
		b, l, err := s.openLeg(in.legRef)
		if err != nil {
			return bookingView{}, err
		}
		if in.Bags < 0 || in.Bags > mostBags {
			return bookingView{}, twins.Refuse("A traveler may check 0 to %d bags.", mostBags)
		}
		l.Bags = in.Bags
		return s.view(*b), nil
	})
