package farewinds

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/sandworld/sandworld/twins"
)

// Clock is a local time, in minutes after the midnight before departure.
type Clock int

const hour Clock = 60

func (c Clock) String() string {
	text := time.Time{}.Add(time.Duration(c) * time.Minute).Format("3:04 PM")
	if c >= 24*hour {
		return text + " next day"
	}
	return text
}

// MarshalText writes the time as it is shown.
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// offTheHour keeps "before 2 PM" and "after 2 PM" from being open to doubt.
func (c Clock) offTheHour() Clock {
	if c%hour == 0 {
		return c + 5
	}
	return c
}

// Flight is a numbered service on one day.
type Flight struct {
	ID      string     `json:"id"`
	Airline Airline    `json:"airline"`
	Number  string     `json:"number"`
	From    string     `json:"from"`
	To      string     `json:"to"`
	Date    twins.Date `json:"date"`
	Departs Clock      `json:"departs"`
	Arrives Clock      `json:"arrives"`
	Minutes int        `json:"duration_minutes"`
	Stops   int        `json:"stops"`
}

func (f Flight) duration() string { return fmt.Sprintf("%dh %02dm", f.Minutes/60, f.Minutes%60) }

func (f Flight) routing() string {
	if f.Stops == 0 {
		return "Nonstop"
	}
	return counted(f.Stops, "stop")
}

// offer is a flight with its prices.
type offer struct {
	Flight
	Basic    twins.Money `json:"basic_fare"`
	Standard twins.Money `json:"standard_fare"`
	Flex     twins.Money `json:"flex_fare"`
}

func (o offer) price(f Fare) twins.Money {
	switch f {
	case basic:
		return o.Basic
	case flex:
		return o.Flex
	}
	return o.Standard
}

func (o offer) leg(d Direction, f Fare) Leg {
	return Leg{Direction: d, Flight: o.Flight, Fare: f, Price: o.price(f)}
}

const flightsADay, nonstopsADay = 9, 5

// offers gives a day's flights in order of departure. A route keeps its timetable
// from day to day, every airline flies it nonstop, and no two Standard fares of a day are equal.
func (s *State) offers(from, to string, date twins.Date) []offer {
	a, b := placeOf(from), placeOf(to)
	route, day := twins.NewRand(s.Market, from+to), twins.NewRand(s.Market, from+to+string(date))
	airborne := 45 + 5*int(1.2*math.Hypot(a.north-b.north, a.west-b.west))
	carriers, kinds, ranks := route.Perm(len(airlines)), route.Perm(flightsADay), day.Perm(flightsADay)
	lowest := 110 + airborne/3 + day.IntN(50)
	offers := make([]offer, flightsADay)
	for i := range offers {
		carrier := carriers[kinds[i]%len(airlines)]
		f := Flight{Airline: airlines[carrier], From: from, To: to, Date: date, Departs: Clock(345 + 95*i + 5*route.IntN(10)).offTheHour()}
		f.Number = airlineCodes[carrier] + strconv.Itoa(100+90*kinds[i]+route.IntN(90))
		f.ID = strings.Join([]string{from, to, string(date), f.Number}, "_")
		minutes, dollars := airborne+5*route.IntN(4), lowest+12*ranks[i]+day.IntN(12)
		if kinds[i] >= nonstopsADay {
			f.Stops, minutes = 1, minutes+5*route.Between(14, 26)
		}
		shift := Clock(a.zone-b.zone) * hour
		f.Arrives = (f.Departs + Clock(minutes) + shift).offTheHour()
		f.Minutes = int(f.Arrives - shift - f.Departs)
		offers[i] = offer{f, twins.Dollars(dollars - day.Between(25, 55)), twins.Dollars(dollars), twins.Dollars(dollars + day.Between(70, 130))}
	}
	return offers
}

func (s *State) onSale(from, to string, days ...twins.Date) error {
	if err := knownPlaces(from, to); err != nil {
		return err
	}
	if from == to {
		return twins.Refuse("Choose two different places.")
	}
	return s.bookable(days...)
}

// offer finds a flight that is on sale by its id, which spells its route and day.
func (s *State) offer(id string) (*offer, error) {
	var day twins.Date
	var offers []offer
	if part := strings.Split(id, "_"); len(part) == 4 && day.UnmarshalText([]byte(part[2])) == nil && s.onSale(part[0], part[1], day) == nil {
		offers = s.offers(part[0], part[1], day)
	}
	return twins.Lookup(offers, "flight on sale", id)
}
