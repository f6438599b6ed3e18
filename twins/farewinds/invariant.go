package farewinds

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// sound checks that each booking makes sense, and that no seat is sold twice.
func sound(s *State) error {
	seen := map[string]bool{}
	for _, b := range s.Bookings {
		first, last := b.days()
		switch {
		case seen[b.ID]:
			return fmt.Errorf("two bookings are numbered %s", b.ID)
		case twins.ByID(s.Travelers, b.TravelerID) == nil || twins.ByID(s.Cards, b.CardID) == nil:
			return fmt.Errorf("%s has an unknown traveler or card", b.ID)
		case len(b.Legs) != 1 && last <= first:
			return fmt.Errorf("%s starts on %s and ends on %s", b.ID, first, last)
		case b.Refund < 0 || b.Refund > s.total(b) || b.Refund > 0 && b.Status != canceled:
			return fmt.Errorf("%s is %s, cost %s and refunded %s", b.ID, b.Status, s.total(b), b.Refund)
		}
		seen[b.ID] = true
		for _, l := range b.Legs {
			if l.Seat == "" || b.Status == canceled {
				continue
			}
			if l.Fare == basic || seen[l.Flight.ID+l.Seat] || slices.Contains(s.sold(l.Flight.ID), l.Seat) {
				return fmt.Errorf("%s cannot have seat %s on %s", b.ID, l.Seat, l.Flight.ID)
			}
			seen[l.Flight.ID+l.Seat] = true
		}
	}
	return nil
}
