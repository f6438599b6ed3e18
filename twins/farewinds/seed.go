package farewinds

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// seeder adds records to a state, for the seed and for the tasks' plans.
type seeder struct {
	*State
	r *twins.Rand
}

// leads is how many travelers, from the first, have no upcoming trips but those that a task gives them.
const leads, staff = 4, 14

var (
	// The first two travelers share a last name, and have a pair of these first names.
	alikeNames = [][]string{{"Dana", "Daniel"}, {"Maria", "Marina"}, {"Jon", "Joan"}, {"Elena", "Elisa"}, {"Andre", "Andrew"}, {"Nadia", "Nadine"}}
	firstNames = strings.Fields("Amara Bertil Chidi Cosima Farid Greta Hiro Imani Keoni Lucian Odile Priya Quentin Rosalind Soren Tomasz Ulla Vikram Wren Yusuf")
	lastNames  = strings.Fields("Abernethy Balogun Castellan Dravecky Eskildsen Fontaine Gallardo Hathaway Ishikawa Jaramillo Kowalczyk Lindqvist Mbeki Novak Okonkwo Pellerin Rahimi Sandoval Thackeray Varga")
)

func seed(r *twins.Rand) *State {
	s := seeder{&State{
		Today: twins.Date("2031-02-03").AddDays(r.IntN(170)), Market: r.Int64N(1 << 40),
		Caps: map[string]twins.Money{}, Sold: map[string][]string{}, Hotels: map[string][]Hotel{},
	}, r}
	notices, bags := twins.Shuffled(r, []int{5, 7, 14, 21}), twins.Shuffled(r, []int{0, 0, 1, 1})
	for i, a := range airlines {
		s.Terms = append(s.Terms, Terms{a, s.fives(40, 65), bags[i], s.fives(45, 95), s.fives(35, 90), notices[i]})
	}
	for i, name := range slices.Concat(teams, []string{generalCard}) {
		s.Cards = append(s.Cards, Card{"C-" + strconv.Itoa(i+1), name, strconv.Itoa(r.Between(1000, 9999)), s.monthEnd(r.Between(8, 36))})
	}
	for _, p := range places {
		s.Caps[p.Code] = s.fives(190, 290)
	}
	s.hire()
	for range 18 {
		s.routineTrip(twins.Pick(r, s.Travelers[leads:]), r.Between(2, 80))
	}
	for range 10 {
		s.routineTrip(twins.Pick(r, s.Travelers), -r.Between(8, 120))
	}
	for _, p := range twins.Sample(r, abroad, 2) {
		s.watch(Watch{twins.Pick(r, hubs).Code, p.Code, s.inDays(40, 90), alertStep * r.Between(15, 25)})
	}
	return s.State
}

const generalCard = "General"

// fives draws a price that is a multiple of five dollars.
func (s seeder) fives(low, high int) twins.Money {
	return twins.Dollars(5 * s.r.Between(low/5, high/5))
}

func (s seeder) inDays(low, high int) twins.Date { return s.Today.AddDays(s.r.Between(low, high)) }

// monthEnd gives the last day of the month that is so many after this one.
func (s seeder) monthEnd(months int) twins.Date {
	return monthOf(s.Today, months+1).AddDays(-1)
}

func (s seeder) watch(w Watch) { s.Alerts = append(s.Alerts, Alert{w.key(), w}) }

func (s seeder) hire() {
	firsts := append(twins.Shuffled(s.r, twins.Pick(s.r, alikeNames)), twins.Shuffled(s.r, firstNames)...)
	lasts := twins.Shuffled(s.r, lastNames)
	lasts[1] = lasts[0]
	for i, number := range s.r.Perm(staff) {
		s.Travelers = append(s.Travelers, Traveler{"T-" + strconv.Itoa(101+number), s.profile(firsts[i], lasts[i])})
	}
}

func (s seeder) profile(first, last string) Profile {
	area := twins.Pick(s.r, []int{214, 303, 312, 404, 602, 617})
	return Profile{
		First: first, Last: last, Born: s.inDays(-21000, -8500), Email: strings.ToLower(first+"."+last) + "@example.com",
		Phone: fmt.Sprintf("%d-555-01%02d", area, s.r.IntN(50)), Team: twins.Pick(s.r, teams), Home: twins.Pick(s.r, hubs).Code,
		Prefers:  twins.Pick(s.r, []Position{window, aisle}),
		Passport: fmt.Sprintf("%c%d", 'A'+s.r.IntN(8), s.r.Between(10_000_000, 99_999_999)), PassportExpiry: s.inDays(500, 3200),
		Contact: twins.Pick(s.r, firstNames) + " " + twins.Pick(s.r, lastNames), ContactPhone: fmt.Sprintf("%d-555-01%d", area, s.r.Between(50, 99)),
	}
}

// routineTrip books flights that leave so many days from today, and often a hotel.
func (s seeder) routineTrip(t Traveler, days int) {
	to, first := twins.Pick(s.r, namesakes).Code, s.Today.AddDays(days)
	last := first.AddDays(s.r.Between(2, 5))
	b := s.flights(t, journey{t.Home, to, first, last}, twins.Pick(s.r, airlines), twins.Pick(s.r, []Fare{basic, standard, standard, flex}))
	for i := range b.Legs {
		if l := &b.Legs[i]; l.Fare != basic && s.r.Chance(50) {
			l.Seat, l.Bags = twins.Pick(s.r, s.openSeats(l.Flight.ID)), s.r.IntN(2)
		}
	}
	if s.r.Chance(50) {
		s.room(t, to, twins.Pick(s.r, rates), first, last)
	}
}

// flights files a booking on one airline.
func (s seeder) flights(t Traveler, j journey, a Airline, f Fare) Booking {
	on := func(from, to string, day twins.Date) offer {
		return twins.Pick(s.r, twins.Filter(s.offers(from, to, day), func(o offer) bool { return o.Airline == a }))
	}
	b := Booking{Legs: []Leg{on(j.From, j.To, j.Date).leg(outbound, f)}}
	if j.Return != "" {
		b.Legs = append(b.Legs, on(j.To, j.From, j.Return).leg(inbound, f))
	}
	return s.file(t, b)
}

// room files a hotel booking.
func (s seeder) room(t Traveler, place string, rate Rate, checkIn, checkOut twins.Date) Booking {
	return s.file(t, Booking{Stay: twins.Pick(s.r, s.hotels(place)).stay(queen, rate, checkIn, checkOut)})
}

// file stores a booking under a drawn number, which does not tell a task's bookings from the rest.
// The booking that it gives shares its legs with the stored one.
func (s seeder) file(t Traveler, b Booking) Booking {
	for b.ID == "" || twins.ByID(s.Bookings, b.ID) != nil {
		b.ID = bookingPrefix + strconv.Itoa(s.r.Between(4100, 4899))
	}
	b.TravelerID, b.CardID, b.Status = t.ID, s.card(t.Team).ID, confirmed
	s.Bookings = append(s.Bookings, b)
	return b
}

func (s *State) card(name string) *Card {
	return twins.Find(s.Cards, func(c *Card) bool { return c.Name == name })
}
