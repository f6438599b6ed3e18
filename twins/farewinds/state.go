package farewinds

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

// State is one company's travel account. Flights, sold seats and hotels follow
// from Market, so that any route and day can be searched without being stored.
type State struct {
	Today     twins.Date `json:"today"`
	Market    int64      `json:"market"`
	Travelers []Traveler `json:"travelers"`
	Cards     []Card     `json:"cards"`
	Bookings  []Booking  `json:"bookings"`
	Alerts    []Alert    `json:"alerts"`
	Terms     []Terms    `json:"terms"`
	// Caps holds the highest nightly room rate that the company allows, by place.
	Caps map[string]twins.Money `json:"caps"`
	// Sold, by flight, and Hotels, by place, stand in for what Market gives.
	Sold   map[string][]string `json:"sold"`
	Hotels map[string][]Hotel  `json:"hotels"`
}

// Traveler is an employee for whom trips are booked.
type Traveler struct {
	ID string `json:"id"`
	Profile
}

// Profile is what the traveler form holds.
type Profile struct {
	First          string     `json:"first_name"`
	Last           string     `json:"last_name"`
	Born           twins.Date `json:"date_of_birth"`
	Email          string     `json:"email"`
	Phone          string     `json:"phone" jsonschema:"Ten digits, in any spelling"`
	Team           string     `json:"team" jsonschema:"Design, Field, Research or Sales"`
	Home           string     `json:"home_airport" jsonschema:"A place's code"`
	Prefers        Position   `json:"seat_preference"`
	Passport       string     `json:"passport_number,omitempty" jsonschema:"A letter and eight digits"`
	PassportExpiry twins.Date `json:"passport_expiry,omitempty"`
	Contact        string     `json:"emergency_contact_name"`
	ContactPhone   string     `json:"emergency_contact_phone"`
}

func (p Profile) name() string { return p.First + " " + p.Last }

var teams = []string{"Design", "Field", "Research", "Sales"}

// Card is a company card, named after its team or "General".
type Card struct {
	ID      string     `json:"id"`
	Name    string     `json:"name"`
	Last4   string     `json:"last4"`
	Expires twins.Date `json:"expires"`
}

func (c Card) label() string { return c.Name + " card ending " + c.Last4 }

// Booking is one traveler's flights, or one traveler's hotel stay.
type Booking struct {
	ID         string      `json:"id"`
	TravelerID string      `json:"traveler_id"`
	CardID     string      `json:"card_id"`
	Status     string      `json:"status"`
	Legs       []Leg       `json:"legs,omitempty"`
	Stay       *Stay       `json:"stay,omitempty"`
	ChangeFees twins.Money `json:"change_fees,omitempty"`
	Refund     twins.Money `json:"refund,omitempty"`
}

// The statuses of a booking.
const (
	confirmed = "Confirmed"
	canceled  = "Canceled"
)

// days gives the first and the last day of the booking.
func (b Booking) days() (first, last twins.Date) {
	if b.Stay != nil {
		return b.Stay.CheckIn, b.Stay.CheckOut
	}
	return b.Legs[0].Flight.Date, b.Legs[len(b.Legs)-1].Flight.Date
}

func (b Booking) destination() string {
	if b.Stay != nil {
		return b.Stay.Place
	}
	return b.Legs[0].Flight.To
}

func (b Booking) title() string {
	if b.Stay != nil {
		return b.Stay.Hotel + ", " + placeOf(b.Stay.Place).name()
	}
	return placeOf(b.Legs[0].Flight.From).City + " to " + placeOf(b.destination()).name()
}

func (b Booking) leg(d Direction) *Leg {
	return twins.Find(b.Legs, func(l *Leg) bool { return l.Direction == d })
}

// Leg is one flight of a booking.
type Leg struct {
	Direction Direction   `json:"leg" diff:"key"`
	Flight    Flight      `json:"flight"`
	Fare      Fare        `json:"fare"`
	Price     twins.Money `json:"price"`
	Seat      string      `json:"seat,omitempty"`
	Bags      int         `json:"checked_bags"`
}

// Direction tells a booking's legs apart.
type Direction string

const (
	outbound Direction = "outbound"
	inbound  Direction = "return"
)

// Choices lists the directions.
func (Direction) Choices() []string { return []string{string(outbound), string(inbound)} }

// Stay is a hotel room for some nights.
type Stay struct {
	Hotel    string      `json:"hotel"`
	Place    string      `json:"place"`
	Room     Room        `json:"room"`
	Rate     Rate        `json:"rate"`
	Nightly  twins.Money `json:"nightly_rate"`
	Fee      twins.Money `json:"nightly_facility_fee"`
	CheckIn  twins.Date  `json:"check_in"`
	CheckOut twins.Date  `json:"check_out"`
}

func (s Stay) nights() int { return s.CheckOut.DaysSince(s.CheckIn) }

func (s Stay) total() twins.Money { return (s.Nightly + s.Fee).Times(s.nights()) }

// Alert watches the fares of one route on one day.
type Alert struct {
	Key string `json:"-" diff:"key"`
	Watch
}

// Watch is what a price alert is set to.
type Watch struct {
	From    string     `json:"from" jsonschema:"A place's code"`
	To      string     `json:"to" jsonschema:"A place's code"`
	Date    twins.Date `json:"date"`
	Dollars int        `json:"target_price" jsonschema:"Whole dollars: 50 to 500, in steps of 10"`
}

func (w Watch) key() string { return fmt.Sprintf("%s-%s-%s", w.From, w.To, w.Date) }

// counted writes a number with its noun: "1 night", "3 nights".
func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
