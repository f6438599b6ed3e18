package farewinds

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// destination draws a city and its namesake, and clears both of other bookings.
func (s seeder) destination() (city, namesake Place) {
	i := s.r.IntN(len(namesakes))
	city, namesake = namesakes[i], namesakes[i^1]
	s.Bookings = slices.DeleteFunc(s.Bookings, func(b Booking) bool { return placeOf(b.destination()).City == city.City })
	return city, namesake
}

// roundTrip draws a journey from the traveler's home that starts in about so many days.
func (s seeder) roundTrip(t Traveler, to Place, days int) journey {
	first := s.inDays(days, days+20)
	return journey{t.Home, to.Code, first, first.AddDays(s.r.Between(2, 5))}
}

// shortNotice draws a journey that is too near for some airlines to refund and not for others.
func (s seeder) shortNotice(t Traveler, to Place) journey {
	first := s.inDays(9, 11)
	return journey{t.Home, to.Code, first, first.AddDays(2)}
}

// airline draws one that does, or does not, refund a Standard fare at short notice.
func (s seeder) airline(refunds bool) Airline {
	return twins.Pick(s.r, twins.Filter(s.Terms, func(t Terms) bool { return (t.Notice <= 7) == refunds })).Airline
}

// vacate makes sure that nobody else has a seat.
func (s seeder) vacate(f Flight, seats ...string) {
	s.Sold[f.ID] = twins.Filter(s.sold(f.ID), func(name string) bool { return !slices.Contains(seats, name) })
}

// frontSeat leaves one seat as the frontmost open one in its position that has no fee, behind one that has.
func (s seeder) frontSeat(f Flight, p Position) string {
	alike := twins.Filter(cabin, func(one seat) bool { return one.Position == p })
	want := twins.Pick(s.r, twins.Filter(alike, func(one seat) bool { return one.Fee == 0 && one.Row > 4 && one.Row < 15 }))
	sold := s.sold(f.ID)
	for _, one := range alike {
		if one.Fee == 0 && one.Row <= want.Row {
			sold = append(sold, one.Name)
		}
	}
	s.Sold[f.ID] = sold
	s.vacate(f, want.Name, alike[s.r.IntN(6)].Name)
	return want.Name
}

// seated gives a leg a window seat without a fee, and leaves the seat beside it open, which it names.
func (s seeder) seated(l *Leg) (beside string) {
	own := twins.Pick(s.r, twins.Filter(cabin, func(one seat) bool { return one.Position == window && one.Fee == 0 }))
	row, letter := own.Name[:len(own.Name)-1], own.Name[len(own.Name)-1]
	l.Seat, beside = own.Name, row+map[byte]string{'A': "B", 'F': "E"}[letter]
	s.vacate(l.Flight, l.Seat, beside)
	return beside
}

// cheapest gives the flight with the lowest Standard fare that a filter keeps.
func (s seeder) cheapest(from, to string, day twins.Date, filter flightFilter) offer {
	return slices.MinFunc(twins.Filter(s.offers(from, to, day), filter.keeps), twins.By(func(o offer) twins.Money { return o.Standard }))
}

// ownHotels gives a place's hotels in a drawn order, for a plan to alter.
func (s seeder) ownHotels(place string) []*Hotel {
	hotels := s.hotels(place)
	s.Hotels[place] = hotels
	return twins.Map(s.r.Perm(len(hotels)), func(i int) *Hotel { return &hotels[i] })
}

// capAt sets a place's cap to the first multiple of five dollars above a rate.
func (s seeder) capAt(place string, rate twins.Money) {
	const step = 5_00
	s.Caps[place] = rate - rate%step + step
}
