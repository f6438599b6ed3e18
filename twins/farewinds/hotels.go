package farewinds

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Hotel is a place to stay. Its rates are the same on all nights.
type Hotel struct {
	Listing
	Place string      `json:"place"`
	Fee   twins.Money `json:"nightly_facility_fee"`
}

// Listing is what a search shows of a hotel.
type Listing struct {
	ID        string      `json:"id"`
	Name      string      `json:"name"`
	Rating    float64     `json:"guest_rating"`
	Miles     float64     `json:"miles_from_center"`
	Breakfast bool        `json:"breakfast_included"`
	From      twins.Money `json:"lowest_nightly_rate"`
}

// Room is a kind of hotel room.
type Room string

const (
	queen Room = "Queen"
	king  Room = "King"
	suite Room = "Suite"
)

var rooms = []Room{queen, king, suite}

// Choices lists the rooms.
func (Room) Choices() []string { return texts(rooms) }

// Rate is the terms on which a room is sold.
type Rate string

const (
	saver    Rate = "Saver"
	flexible Rate = "Flexible"
)

var rates = []Rate{saver, flexible}

// Choices lists the rates.
func (Rate) Choices() []string { return texts(rates) }

var rateRules = map[Rate]string{
	saver:    "No changes and no refund.",
	flexible: "Free changes and a full refund until the day before check-in.",
}

func (h Hotel) nightly(room Room, rate Rate) twins.Money {
	return h.From + twins.Dollars(map[Room]int{king: 24, suite: 85}[room]+map[Rate]int{flexible: 18}[rate])
}

func (h Hotel) stay(room Room, rate Rate, checkIn, checkOut twins.Date) *Stay {
	return &Stay{h.Name, h.Place, room, rate, h.nightly(room, rate), h.Fee, checkIn, checkOut}
}

const hotelsAPlace = 8

var (
	hotelNames = strings.Fields("Alderwick Brambleton Cinderford Dunmarrow Elmsgate Fennimore Gildercroft Hollowmere Ivermoor Juniperhill Kestrelby Marrowfield")
	hotelKinds = []string{"Hotel", "House", "Inn", "Lodge", "Suites"}
	// No distance or rating is a round figure, so "within a mile" is never open to doubt.
	hotelMiles   = []float64{0.2, 0.4, 0.7, 0.9, 1.2, 1.4, 1.8, 2.3, 2.7, 3.4, 4.1}
	hotelRatings = []float64{7.2, 7.6, 7.9, 8.1, 8.3, 8.6, 8.8, 9.1, 9.3, 9.6}
)

// hotels gives a place's hotels. They share their names in pairs.
func (s *State) hotels(place string) []Hotel {
	if planted, ok := s.Hotels[place]; ok {
		return planted
	}
	r := twins.NewRand(s.Market, "hotels "+place)
	names, kinds := twins.Shuffled(r, hotelNames), twins.Shuffled(r, hotelKinds)
	miles, ratings, ranks := twins.Shuffled(r, hotelMiles), twins.Shuffled(r, hotelRatings), r.Perm(hotelsAPlace)
	hotels := make([]Hotel, hotelsAPlace)
	for i := range hotels {
		hotels[i] = Hotel{Listing{
			place + "-" + strconv.Itoa(i+1), names[i/2] + " " + kinds[i%len(kinds)],
			ratings[i], miles[i], r.Chance(50), twins.Dollars(104 + 15*ranks[i] + r.IntN(15)),
		}, place, twins.Dollars(twins.Pick(r, []int{0, 0, 9, 14, 22}))}
	}
	slices.SortFunc(hotels, twins.By(func(h Hotel) string { return h.Name }))
	return hotels
}

func (s *State) hotel(id string) (*Hotel, error) {
	place, _, _ := strings.Cut(id, "-")
	if knownPlaces(place) != nil {
		return twins.Found[Hotel](nil, "hotel", id)
	}
	return twins.Lookup(s.hotels(place), "hotel", id)
}
