package farewinds

import (
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

// Position is where a seat is in its row.
type Position string

const (
	window Position = "Window"
	middle Position = "Middle"
	aisle  Position = "Aisle"
)

// Choices lists the positions that a traveler may prefer.
func (Position) Choices() []string { return []string{string(aisle), string(window)} }

const (
	cabinRows               = 18
	seatLetters             = "ABCDEF"
	legroomFee  twins.Money = 39_00
)

// The first rows and the exit row.
var legroomRows = []int{1, 2, 3, 10}

type seat struct {
	Name     string
	Row      int
	Position Position
	Fee      twins.Money
}

// cabin lists the seats that every aircraft has, from the front.
var cabin = func() (seats []seat) {
	for row := 1; row <= cabinRows; row++ {
		for i, position := range []Position{window, middle, aisle, aisle, middle, window} {
			one := seat{Name: strconv.Itoa(row) + seatLetters[i:i+1], Row: row, Position: position}
			if slices.Contains(legroomRows, row) {
				one.Fee = legroomFee
			}
			seats = append(seats, one)
		}
	}
	return seats
}()

func seatNamed(name string) *seat {
	return twins.Find(cabin, func(s *seat) bool { return s.Name == name })
}

func seatFee(name string) twins.Money {
	if one := seatNamed(name); one != nil {
		return one.Fee
	}
	return 0
}

// sold gives the seats that other customers have on a flight.
func (s *State) sold(flightID string) []string {
	if planted, ok := s.Sold[flightID]; ok {
		return planted
	}
	r := twins.NewRand(s.Market, flightID)
	var names []string
	for _, one := range cabin {
		if r.Chance(55) {
			names = append(names, one.Name)
		}
	}
	return names
}

// openSeats gives the seats of a flight that nobody has.
func (s *State) openSeats(flightID string) []string {
	taken := map[string]bool{}
	for _, name := range s.sold(flightID) {
		taken[name] = true
	}
	for _, b := range s.Bookings {
		for _, l := range b.Legs {
			if b.Status == confirmed && l.Flight.ID == flightID {
				taken[l.Seat] = true
			}
		}
	}
	return twins.Filter(twins.Map(cabin, func(s seat) string { return s.Name }), func(name string) bool { return !taken[name] })
}
