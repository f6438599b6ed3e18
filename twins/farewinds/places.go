package farewinds

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// Place is a city, known by the code of its airport.
type Place struct {
	Code   string `json:"code"`
	City   string `json:"city"`
	Region string `json:"region"`
	Abroad bool   `json:"outside_united_states"`

	north, west float64
	// zone is the hours behind UTC.
	zone int
}

func (p Place) name() string  { return p.City + ", " + p.Region }
func (p Place) label() string { return p.name() + " (" + p.Code + ")" }

var hubs = []Place{
	{"ATL", "Atlanta", "Georgia", false, 34, 84, 5}, {"BOS", "Boston", "Massachusetts", false, 42, 71, 5},
	{"ORD", "Chicago", "Illinois", false, 42, 88, 6}, {"DFW", "Dallas", "Texas", false, 33, 97, 6},
	{"DEN", "Denver", "Colorado", false, 40, 105, 7}, {"PHX", "Phoenix", "Arizona", false, 33, 112, 7},
}

// namesakes share a city's name in pairs, so that the first suggestion is not always the right one.
var namesakes = []Place{
	{"PWM", "Portland", "Maine", false, 44, 70, 5}, {"PDX", "Portland", "Oregon", false, 46, 123, 8},
	{"CHS", "Charleston", "South Carolina", false, 33, 80, 5}, {"CRW", "Charleston", "West Virginia", false, 38, 82, 5},
	{"CSG", "Columbus", "Georgia", false, 33, 85, 5}, {"CMH", "Columbus", "Ohio", false, 40, 83, 5},
	{"RST", "Rochester", "Minnesota", false, 44, 92, 6}, {"ROC", "Rochester", "New York", false, 43, 78, 5},
	{"SPI", "Springfield", "Illinois", false, 40, 90, 6}, {"SGF", "Springfield", "Missouri", false, 37, 93, 6},
}

var abroad = []Place{
	{"MEX", "Mexico City", "Mexico", true, 19, 99, 6}, {"SJO", "San Jose", "Costa Rica", true, 10, 84, 6},
	{"YYZ", "Toronto", "Canada", true, 44, 80, 5}, {"YVR", "Vancouver", "Canada", true, 49, 123, 8},
}

var places = slices.SortedFunc(slices.Values(slices.Concat(hubs, namesakes, abroad, []Place{
	{"SAN", "San Diego", "California", false, 33, 117, 8}, {"SJC", "San Jose", "California", false, 37, 122, 8},
})), twins.By(Place.label))

// placeOf gives the place with this code, or an empty one.
func placeOf(code string) Place {
	return *cmp.Or(twins.Find(places, func(p *Place) bool { return p.Code == code }), &Place{})
}

func knownPlaces(codes ...string) error {
	for _, code := range codes {
		if placeOf(code).Code == "" {
			return twins.Refuse("No place has the code %q. Look the city up to get its three-letter code.", code)
		}
	}
	return nil
}

// horizon is how many days ahead travel can be booked.
const horizon = 330

// bookable refuses days that are not on sale, or a last day that is not after the first.
func (s *State) bookable(days ...twins.Date) error {
	for i, day := range days {
		if day <= s.Today || day > s.Today.AddDays(horizon) {
			return twins.Refuse("Choose dates from %s to %s.", s.Today.AddDays(1).Long(), s.Today.AddDays(horizon).Long())
		}
		if i > 0 && day <= days[i-1] {
			return twins.Refuse("A trip must end on a later day than it starts.")
		}
	}
	return nil
}
