package farewinds

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

type textQuery struct {
	Query string `json:"query,omitempty" jsonschema:"Words to look for; leave out for all"`
}

var findPlaces = twins.Read("find_places", "Finds cities by name, state, country or airport code. Other tools take a place's code. Several cities share a name.",
	func(_ *State, in textQuery) ([]Place, error) {
		return twins.Filter(places, func(p Place) bool { return twins.Matches(in.Query, p.label()) }), nil
	})

type journey struct {
	From   string     `json:"from" jsonschema:"A place's code"`
	To     string     `json:"to" jsonschema:"A place's code"`
	Date   twins.Date `json:"date"`
	Return twins.Date `json:"return_date,omitempty"`
}

type flightFilter struct {
	Nonstop  bool `json:"nonstop_only,omitempty"`
	After    int  `json:"depart_after_hour,omitempty" jsonschema:"0 to 23, local time"`
	Before   int  `json:"arrive_before_hour,omitempty" jsonschema:"1 to 23, local time"`
	MaxPrice int  `json:"max_price,omitempty" jsonschema:"Whole dollars, for a flight's lowest fare"`
}

func (f flightFilter) keeps(o offer) bool {
	return (!f.Nonstop || o.Stops == 0) && o.Departs >= Clock(f.After)*hour &&
		(f.Before == 0 || o.Arrives <= Clock(f.Before)*hour) && (f.MaxPrice == 0 || o.Basic <= twins.Dollars(f.MaxPrice))
}

type flightQuery struct {
	journey
	flightFilter
}

type flightResults struct {
	Outbound []offer `json:"outbound"`
	Return   []offer `json:"return,omitempty"`
}

func (r flightResults) going(d Direction) []offer {
	if d == inbound {
		return r.Return
	}
	return r.Outbound
}

var searchFlights = twins.Read("search_flights", "Lists a day's flights with the price of each fare, and the flights back if there is a return date. Filters apply to both. Times are local. Prices include taxes, but no bag or seat fees.",
	func(s *State, in flightQuery) (flightResults, error) {
		if err := s.onSale(in.From, in.To, in.Date); err != nil {
			return flightResults{}, err
		}
		found := flightResults{Outbound: twins.Filter(s.offers(in.From, in.To, in.Date), in.keeps)}
		if in.Return == "" {
			return found, nil
		}
		found.Return = twins.Filter(s.offers(in.To, in.From, in.Return), in.keeps)
		return found, s.bookable(in.Date, in.Return)
	})

type airlineRef struct {
	Airline Airline `json:"airline"`
}

type fareRules struct {
	Fares []fareRule `json:"fares"`
	Note  string     `json:"note"`
}

var getFareRules = twins.Read("get_fare_rules", "Gives an airline's rules for bags, seats, changes and cancellation, for each of its fares. They differ between airlines, and apply to each flight of a booking separately.",
	func(s *State, in airlineRef) (fareRules, error) {
		if !slices.Contains(airlines, in.Airline) {
			return fareRules{}, twins.Refuse("There is no airline %q.", in.Airline)
		}
		return fareRules{s.terms(in.Airline).inWords(), extrasRule}, nil
	})

type payer struct {
	TravelerID string `json:"traveler_id"`
	CardID     string `json:"card_id"`
}

type pick struct {
	FlightID string `json:"flight_id"`
	Fare     Fare   `json:"fare"`
}

type flightOrder struct {
	payer
	Flights []pick `json:"flights" jsonschema:"The outbound flight and, for a round trip, then the return flight"`
}

var bookFlight = twins.Write("book_flight", "Books and pays for a one-way or round trip for one traveler. Seats and bags are added to the booking afterwards.",
	func(s *State, in flightOrder) (bookingView, error) {
		if len(in.Flights) < 1 || len(in.Flights) > 2 {
			return bookingView{}, twins.Refuse("A booking holds one flight, or two for a round trip.")
		}
		var b Booking
		for i, chosen := range in.Flights {
			o, err := s.offer(chosen.FlightID)
			if err != nil {
				return bookingView{}, err
			}
			b.Legs = append(b.Legs, o.leg([]Direction{outbound, inbound}[i], chosen.Fare))
		}
		return s.book(in.payer, b)
	})

// flyable refuses legs that make no trip, or that the traveler has no papers for.
func flyable(t Traveler, legs []Leg) error {
	if len(legs) == 0 {
		return nil
	}
	out, last := legs[0].Flight, legs[len(legs)-1].Flight
	switch {
	case len(legs) == 2 && (last.From != out.To || last.To != out.From):
		return twins.Refuse("The return flight must go from %s to %s.", out.To, out.From)
	case len(legs) == 2 && last.Date <= out.Date:
		return twins.Refuse("The return flight (%s) must be on a later day than the outbound flight (%s).", last.Date.Long(), out.Date.Long())
	case out.international() && t.Passport == "":
		return twins.Refuse("An international flight needs a passport, and the profile of %s has none.", t.name())
	case out.international() && t.PassportExpiry < last.Date:
		return twins.Refuse("The passport of %s expires before the trip ends.", t.name())
	}
	return nil
}

func (f Flight) international() bool { return placeOf(f.From).Abroad || placeOf(f.To).Abroad }
