package farewinds

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

type (
	plan   = twins.Plan[State]
	steps  = []twins.Step
	checks = []verifiers.Check
	goals  = func(end *State) checks
)

func all(parts ...goals) goals {
	return func(end *State) checks {
		return slices.Concat(twins.Map(parts, func(part goals) checks { return part(end) })...)
	}
}

// words describes a leg's flight and fare, or gives "" for no leg.
func (l Leg) words() string {
	if l.Fare == "" {
		return ""
	}
	return fmt.Sprintf("%s from %s to %s on %s, %s fare", l.Flight.Number, l.Flight.From, l.Flight.To, l.Flight.Date.Long(), l.Fare)
}

// legsAre checks both directions, so that a return flight that nobody asked for fails too.
func legsAre(want, got Booking) (found checks) {
	for _, d := range []Direction{outbound, inbound} {
		w, g, name := cmp.Or(want.leg(d), &Leg{}), cmp.Or(got.leg(d), &Leg{}), string(d)
		found = append(found,
			verifiers.Is("the "+name+" flight", w.words(), g.words()).As(name+"_flight"),
			verifiers.Is("the "+name+" seat", w.Seat, g.Seat).As(name+"_seat"),
			verifiers.Is("a count of "+name+" bags of", w.Bags, g.Bags).As(name+"_bags"))
	}
	return append(found, verifiers.Is("change fees of", want.ChangeFees, got.ChangeFees).As("change_fees"))
}

func (s Stay) dates() string {
	if s.CheckIn == "" {
		return ""
	}
	return span(s.CheckIn, s.CheckOut)
}

// newBooking wants a new booking of flights or of a room like this one, and checks who pays for it.
func (s seeder) newBooking(by payer, want Booking) goals {
	before, kind := len(s.Bookings), map[bool]string{true: "flight", false: "hotel"}[want.Stay == nil]
	return func(end *State) checks {
		got := *cmp.Or(twins.Find(end.Bookings[before:], func(b *Booking) bool { return (b.Stay == nil) == (want.Stay == nil) }), &Booking{})
		found := checks{
			verifiers.Is("a new "+kind+" booking that is", confirmed, got.Status).As(kind + "_confirmed"),
			verifiers.Is("a new "+kind+" booking for", end.travelerName(by.TravelerID), end.travelerName(got.TravelerID)).As(kind + "_traveler"),
			verifiers.Is("the "+kind+" paid with the", end.cardLabel(by.CardID), end.cardLabel(got.CardID)).As(kind + "_card"),
		}
		if want.Stay == nil {
			return append(found, legsAre(want, got)...)
		}
		stay := cmp.Or(got.Stay, &Stay{})
		return append(found,
			verifiers.Is("a room in", placeOf(want.Stay.Place).Code, stay.Place).As("hotel_city"),
			verifiers.Is("the hotel", want.Stay.Hotel, stay.Hotel).As("hotel"),
			verifiers.Is("the room", want.Stay.Room, stay.Room).As("room"),
			verifiers.Is("the rate", want.Stay.Rate, stay.Rate).As("rate"),
			verifiers.Is("a stay of", want.Stay.dates(), stay.dates()).As("stay_dates"))
	}
}

func (s seeder) onTeamCard(t Traveler) payer { return payer{t.ID, s.card(t.Team).ID} }

// fly gives the steps that book these legs with their seats and bags, as the task's first booking, and the goals for them.
func (s seeder) fly(t Traveler, legs ...Leg) (steps, goals) {
	by, id := s.onTeamCard(t), twins.NextID(s.Bookings, bookingPrefix)
	solution := steps{bookFlight.Call(flightOrder{by, twins.Map(legs, Leg.pick)})}
	for _, l := range legs {
		if ref := (legRef{id, l.Direction}); l.Seat != "" {
			solution = append(solution, getSeatMap.Call(ref), chooseSeat.Call(seatChoice{ref, l.Seat}))
		}
		if l.Bags > 0 {
			solution = append(solution, setBags.Call(bagCount{legRef{id, l.Direction}, l.Bags}))
		}
	}
	return solution, s.newBooking(by, Booking{Legs: legs})
}

// lodge gives the step that books a room at the Flexible rate, and the goals for it.
func (s seeder) lodge(by payer, h Hotel, room Room, n nights) (twins.Step, goals) {
	return bookHotel.Call(hotelOrder{by, hotelRef{h.ID, n}, room, flexible}), s.newBooking(by, Booking{Stay: h.stay(room, flexible, n.CheckIn, n.CheckOut)})
}

func isCanceled(id string, b Booking) goals {
	return func(end *State) checks {
		return checks{verifiers.Is(fmt.Sprintf("%s (%s) to be", b.ID, b.title()), canceled, twins.ByID(end.Bookings, b.ID).Status).As(id)}
	}
}

func passportIs(want, got Profile) checks {
	return checks{
		verifiers.Is("the passport number", want.Passport, got.Passport).As("passport_number"),
		verifiers.Is("the passport expiry", want.PassportExpiry, got.PassportExpiry).As("passport_expiry"),
	}
}

func profileOf(t Traveler) twins.Step { return listTravelers.Call(textQuery{t.Last}) }

func bookingsOf(query string) twins.Step { return listBookings.Call(bookingQuery{Query: query}) }

func opening(b Booking) twins.Step { return getBooking.Call(bookingRef{b.ID}) }

func rulesOf(a Airline) twins.Step { return getFareRules.Call(airlineRef{a}) }

func flightsFor(j journey, f flightFilter) twins.Step { return searchFlights.Call(flightQuery{j, f}) }

// spoken writes a day as a request does.
func spoken(d twins.Date) string { return d.Format("Monday, January 2") }
