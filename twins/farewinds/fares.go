package farewinds

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// Airline is a carrier's name.
type Airline string

var (
	airlines     = []Airline{"Bluequill", "Corvane Air", "Larkwing", "Tamarind Jet"}
	airlineCodes = []string{"BQ", "CV", "LW", "TJ"}
)

// Choices lists the airlines.
func (Airline) Choices() []string { return texts(airlines) }

// Fare is a class of ticket.
type Fare string

const (
	basic    Fare = "Basic"
	standard Fare = "Standard"
	flex     Fare = "Flex"
)

var fares = []Fare{basic, standard, flex}

// Choices lists the fares.
func (Fare) Choices() []string { return texts(fares) }

func texts[T ~string](values []T) []string {
	return twins.Map(values, func(v T) string { return string(v) })
}

// Terms are the figures in an airline's fare rules. All but BagFee are about its Standard fare.
type Terms struct {
	Airline   Airline     `json:"airline" diff:"key"`
	BagFee    twins.Money `json:"bag_fee"`
	Bags      int         `json:"bags"`
	ChangeFee twins.Money `json:"change_fee"`
	CancelFee twins.Money `json:"cancel_fee"`
	// Notice is the fewest days before a flight at which canceling still gives a refund.
	Notice int `json:"notice"`
}

func (s *State) terms(a Airline) Terms { return s.Terms[slices.Index(airlines, a)] }

func (t Terms) includedBags(f Fare) int { return map[Fare]int{standard: t.Bags, flex: 2}[f] }

// fareRule is one fare's terms in words.
type fareRule struct {
	Fare         Fare   `json:"fare"`
	Bags         string `json:"bags"`
	Seats        string `json:"seats"`
	Changes      string `json:"changes"`
	Cancellation string `json:"cancellation"`
}

func (t Terms) inWords() []fareRule {
	bags := func(f Fare) string {
		if n := t.includedBags(f); n > 0 {
			return fmt.Sprintf("Includes %s. Each further bag costs %s per flight.", counted(n, "checked bag"), t.BagFee)
		}
		return fmt.Sprintf("Carry-on only. Each checked bag costs %s per flight.", t.BagFee)
	}
	seats := fmt.Sprintf("Choose any regular seat at no charge. Extra legroom costs %s.", legroomFee)
	change := "Move to another " + string(t.Airline) + " flight on the route for %s the difference in fare."
	return []fareRule{
		{basic, bags(basic), "Assigned at check-in.", "Not allowed.", "The fare is not refunded."},
		{standard, bags(standard), seats, fmt.Sprintf(change, t.ChangeFee.String()+" plus"),
			fmt.Sprintf("Cancel %d or more days before the flight and its fare is refunded, less %s per flight. After that the fare is not refunded.", t.Notice, t.CancelFee)},
		{flex, bags(flex), seats, fmt.Sprintf(change, "only"), "The fare is refunded in full until the day before the trip."},
	}
}

func (s *State) bagFees(l Leg) twins.Money {
	t := s.terms(l.Flight.Airline)
	return t.BagFee.Times(max(0, l.Bags-t.includedBags(l.Fare)))
}

func (s *State) changeFee(l Leg) twins.Money {
	if l.Fare == flex {
		return 0
	}
	return s.terms(l.Flight.Airline).ChangeFee
}

// fareRefund is how much of a leg's fare comes back if it is canceled today.
func (s *State) fareRefund(l Leg) twins.Money {
	switch t := s.terms(l.Flight.Airline); {
	case l.Fare == flex:
		return l.Price
	case l.Fare == standard && l.Flight.Date.DaysSince(s.Today) >= t.Notice:
		return l.Price - t.CancelFee
	}
	return 0
}

// forfeits reports whether canceling today would lose a whole fare or the whole price of a room.
func (s *State) forfeits(b Booking) bool {
	return b.Stay != nil && b.Stay.Rate == saver || slices.ContainsFunc(b.Legs, func(l Leg) bool { return s.fareRefund(l) == 0 })
}

const extrasRule = "When a booking is canceled, seat and bag fees are always refunded, and change fees never are."

func (s *State) refund(b Booking) twins.Money {
	if b.Stay != nil && b.Stay.Rate == flexible {
		return b.Stay.total()
	}
	return twins.Sum(b.Legs, func(l Leg) twins.Money { return s.fareRefund(l) + s.bagFees(l) + seatFee(l.Seat) })
}

type charge struct {
	For    string      `json:"for"`
	Amount twins.Money `json:"amount"`
}

func (s *State) charges(b Booking) []charge {
	var all []charge
	if stay := b.Stay; stay != nil {
		all = []charge{{"Room, " + counted(stay.nights(), "night"), stay.Nightly.Times(stay.nights())}, {"Facility fee", stay.Fee.Times(stay.nights())}}
	}
	for _, l := range b.Legs {
		on := ", " + string(l.Direction)
		all = append(all, charge{"Fare" + on, l.Price}, charge{"Seat" + on, seatFee(l.Seat)}, charge{"Bags" + on, s.bagFees(l)})
	}
	return twins.Filter(append(all, charge{"Change fees", b.ChangeFees}), func(c charge) bool { return c.Amount > 0 })
}

func (s *State) total(b Booking) twins.Money {
	return twins.Sum(s.charges(b), func(c charge) twins.Money { return c.Amount })
}
