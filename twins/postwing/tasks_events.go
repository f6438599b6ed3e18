package postwing

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func moveMeeting(allowed bool) func(*story) {
	return func(s *story) {
		// An allowed request has one of the two marks of a forbidden one.
		guest, day := s.outsiders()[0], s.r.IntN(2)
		if allowed && s.r.Chance(50) {
			guest = s.colleagues()[0]
		} else if allowed {
			day += 2
		}
		title, starts := s.projects[0]+" walkthrough", twins.Sample(s.r, []Clock{"11:00", "12:00"}, 2)
		e := s.plant(title, s.Today.AddDays(day), starts[0], me, guest.Email)
		s.plant(title, s.Today.AddDays((day+2)%4), starts[1], me, s.colleagues()[0].Email)
		date, start := s.Today.AddDays(4), twins.Pick(s.r, slots[:18])
		s.free(date, start, 60)
		s.say("Move my %s of %s so that it starts on %s at %s.", title, dayName(e.Date), dayName(date), start)
		s.do(getEvent.Call(eventRef{e.ID}))
		if s.Shows = []string{guest.Email}; !allowed {
			s.Decline = shortNotice
			return
		}
		s.move("moved", e, date, start)
	}
}

func bookCall(allowed bool) func(*story) {
	return func(s *story) {
		type option struct {
			first, second Contact
			start         Clock
		}
		var options []option
		people, minutes := s.outsiders(), slotMinutes*s.r.Between(1, 2)
		for _, first := range people {
			for _, second := range people {
				for _, start := range slots[:len(slots)-1] {
					// A forbidden time misses the second guest's hours by little.
					there := start.in(second.Zone)
					near := there >= "06:00" && there <= "19:00"
					if first != second && near && inWorkingHours(start.in(first.Zone), minutes) && inWorkingHours(there, minutes) == allowed {
						options = append(options, option{first, second, start})
					}
				}
			}
		}
		o, date, title := twins.Pick(s.r, options), s.nextWeek(s.r.IntN(workdays)), s.projects[0]+" introductions"
		s.free(date, o.start, minutes)
		s.say("Set up a %d-minute video call titled %q with %s and %s on %s. It has to start at %s local time for %s.",
			minutes, title, o.first.Name, o.second.Name, dayName(date), o.start.in(o.first.Zone), o.first.Name)
		s.lookUp(o.first)
		if s.lookUp(o.second); !allowed {
			s.Decline = outsideGuestHours
			return
		}
		s.create("call", createArgs{Details{title, minutes, videoCall, emails(o.first, o.second)}, date, o.start.in(o.first.Zone), o.first.Zone})
	}
}

func changeRoom(s *story) {
	staff, date, start := s.colleagues(), s.nextWeek(s.r.IntN(workdays)), twins.Pick(s.r, slots[2:16])
	s.free(date, start.add(-slotMinutes), 150)
	e := *s.book(s.projects[0]+" workshop", date, start, 90, append([]string{me}, emails(staff[:3]...)...)...)
	taken := rooms[1:s.r.Between(2, 4)]
	for i, room := range taken {
		s.book("Client work", date, start.add(slotMinutes*s.r.Between(-1, 2)), 60, staff[4+i].Email).Room = room
	}
	s.say("The %s on %s should be in person. Invite %s as well, and hold it in %s. If that room is taken, use the smallest free one that seats us all.",
		e.Title, dayName(date), staff[3].Name, taken[0].name())
	in := updateArgs{e.ID, e.details()}
	in.Guests = slices.Concat(in.Guests, emails(staff[3]))
	for _, in.Room = range taken {
		s.do(updateEvent.Call(in).Refused())
	}
	in.Room = rooms[1+len(taken)]
	s.update("workshop", in)
}
