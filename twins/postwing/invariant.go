package postwing

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// sound holds when every message can be delivered and shown, and every event fits its day and its room.
func sound(s *State) error {
	counts := map[string]int{}
	for _, m := range s.Messages {
		if counts[m.ThreadID]++; len(m.To) == 0 || m.Date > s.Today {
			return fmt.Errorf("%s has no recipient, or is from the future", m.ID)
		}
	}
	for _, t := range s.Threads {
		if counts[t.ID] == 0 || t.Subject == "" {
			return fmt.Errorf("%s has no message or no subject", t.ID)
		}
	}
	if len(counts) != len(s.Threads) {
		return fmt.Errorf("the messages are in %d threads, and there are %d", len(counts), len(s.Threads))
	}
	for i, e := range s.Events {
		people := append(e.guestEmails(), e.Organizer)
		switch {
		case !inWorkingHours(e.Start, e.Minutes) || !slices.Contains(slots, e.Start) || e.Date.DaysSince(mondayOf(e.Date)) >= workdays:
			return fmt.Errorf("%s lies off the week's grid", e.ID)
		case len(slices.Compact(slices.Sorted(slices.Values(people)))) < len(people):
			return fmt.Errorf("someone takes part in %s twice", e.ID)
		case e.Room == videoCall:
		case len(people) > e.Room.seats():
			return fmt.Errorf("%s does not fit into %s", e.ID, e.Room)
		case twins.Find(s.Events[:i], func(o *Event) bool { return o.Room == e.Room && o.overlaps(e) }) != nil:
			return fmt.Errorf("%s is booked twice during %s", e.Room, e.ID)
		}
	}
	return nil
}
