package postwing

import (
	"fmt"
	"strings"
	"time"

	"github.com/sandworld/sandworld/twins"
)

// Clock is a time of day as HH:MM, so times order as strings do.
type Clock string

const (
	// now is the time all day long: the world has no clock.
	now Clock = "07:45"
	// The hours of the calendar, which are also everyone's working hours in their own zone.
	dayStart, dayEnd Clock = "08:00", "18:00"

	slotMinutes  = 30
	longestEvent = 240
	dayMinutes   = 24 * 60
	workdays     = 5
)

func clockAt(minutes int) Clock { return Clock(fmt.Sprintf("%02d:%02d", minutes/60, minutes%60)) }

func parseClock(c Clock) (Clock, error) {
	t, err := time.Parse("15:04", strings.TrimSpace(string(c)))
	if err != nil {
		return "", twins.RefuseField("start", "Enter a start time on the 24-hour clock, such as 14:30.")
	}
	return Clock(t.Format("15:04")), nil
}

func (c Clock) minutes() int {
	digit := func(i int) int { return int(c[i] - '0') }
	return 600*digit(0) + 60*digit(1) + 10*digit(3) + digit(4)
}

// add does not wrap at midnight, so that an end is always after its start.
func (c Clock) add(minutes int) Clock { return clockAt(c.minutes() + minutes) }

// slots lists the times at which an event can start.
var slots = func() (all []Clock) {
	for c := dayStart; c < dayEnd; c = c.add(slotMinutes) {
		all = append(all, c)
	}
	return all
}()

func inWorkingHours(start Clock, minutes int) bool {
	return start >= dayStart && start.add(minutes) <= dayEnd
}

// Zone is a time zone with the offset that it has in January and February, when all of the world's dates fall.
type Zone string

// The zones.
const (
	losAngeles Zone = "Los Angeles (UTC-8)"
	denver     Zone = "Denver (UTC-7)"
	chicago    Zone = "Chicago (UTC-6)"
	home       Zone = "New York (UTC-5)"
	saoPaulo   Zone = "São Paulo (UTC-3)"
	london     Zone = "London (UTC+0)"
	berlin     Zone = "Berlin (UTC+1)"
	mumbai     Zone = "Mumbai (UTC+5:30)"
	tokyo      Zone = "Tokyo (UTC+9)"
)

var offsets = map[Zone]int{losAngeles: -480, denver: -420, chicago: -360, home: -300, saoPaulo: -180, london: 0, berlin: 60, mumbai: 330, tokyo: 540}

// Choices lists the zones from west to east.
func (Zone) Choices() []string {
	return texts([]Zone{losAngeles, denver, chicago, home, saoPaulo, london, berlin, mumbai, tokyo})
}

func (z Zone) city() string { return strings.Split(string(z), " (")[0] }

// convert gives the same moment in another zone, and by how many days the date differs there.
func (c Clock) convert(from, to Zone) (there Clock, days int) {
	minutes := c.minutes() - offsets[from] + offsets[to] + dayMinutes
	return clockAt(minutes % dayMinutes), minutes/dayMinutes - 1
}

// in gives a home time as the clocks of a zone show it.
func (c Clock) in(zone Zone) Clock {
	there, _ := c.convert(home, zone)
	return there
}

func mondayOf(d twins.Date) twins.Date { return d.AddDays(-(int(d.Time().Weekday()) + 6) % 7) }

func dayName(d twins.Date) string { return d.Format("Monday, Jan 2") }
