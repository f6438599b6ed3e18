package postwing

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

var (
	firstNames = strings.Fields(`Amara Bastian Celia Dmitri Elif Farid Greta Hugo Imani Jonas Keiko Lucan Marisol Nikhil Odette Pavel Quinn Rosalind Soren Talia Umar Vesna Wendell Yara Zoltan Noor`)
	lastNames  = strings.Fields(`Abernathy Brightwater Castellano Drummond Eskildsen Fontaine Galloway Hashimoto Iwu Jablonski Kowalczyk Lindqvist Mbeki Nakagawa Okonkwo Pellerin Quiroga Rasmussen Szabo Thackeray Underhill Valdivia Whitlock Yilmaz Zamora Oyelaran`)
	projects   = strings.Fields(`Bluebell Cinder Driftwood Foxglove Halyard Juniper Kestrel Lantern Meridian Nightjar Obsidian Pinwheel`)
	staffRoles = []string{"Studio director", "Finance lead", "Office manager", "Design lead", "Engineering lead", "Account manager", "Researcher", "Copywriter"}
	// Each firm has two contacts, in the order of outsideRoles.
	outsideRoles = []string{"Project manager", "Buyer"}
	firms        = []Contact{
		{Company: "Saltmarsh Films", Zone: losAngeles}, {Company: "Highpine Outfitters", Zone: denver}, {Company: "Ipanga Foods", Zone: saoPaulo},
		{Company: "Wrenfield Press", Zone: london}, {Company: "Kranich Optics", Zone: berlin}, {Company: "Neelkamb Textiles", Zone: mumbai}, {Company: "Hoshizora Toys", Zone: tokyo},
	}
	routines = []string{"Design critique", "Sprint planning", "Pipeline review", "Research readout", "Portfolio edit", "Copy review", "Hiring sync", "Tooling demo",
		"Budget check-in", "Studio lunch", "Accessibility audit", "Retrospective", "Pitch rehearsal", "Print proofs"}
)

// seeder adds records to a state.
type seeder struct {
	*State
	r *twins.Rand
}

// seed starts on a Monday, far enough from March that no zone changes its offset.
func seed(r *twins.Rand) *State {
	s := seeder{&State{Today: twins.Date("2031-01-27").AddDays(7 * r.IntN(3)), Serial: r.Between(100, 600)}, r}
	firsts, lasts := twins.Shuffled(r, firstNames), twins.Shuffled(r, lastNames)
	name := func() string { return firsts[len(s.Contacts)] + " " + lasts[len(s.Contacts)] }
	for _, role := range staffRoles {
		s.addContact(name(), role, Contact{Company: company, Zone: home})
	}
	for _, firm := range firms {
		for _, role := range outsideRoles {
			s.addContact(name(), role, firm)
		}
	}
	s.Contacts = append(s.Contacts, Contact{myName, me, company, "Producer", home})
	s.seedMail()
	s.seedWeek(s.Today)
	s.seedWeek(s.Today.AddDays(7))
	return s.State
}

func (s seeder) addContact(name, role string, firm Contact) Contact {
	email := strings.ReplaceAll(name, " ", ".") + "@" + strings.Fields(firm.Company)[0] + ".example.com"
	c := Contact{name, strings.ToLower(email), firm.Company, role, firm.Zone}
	s.Contacts = append(s.Contacts, c)
	return c
}

// colleagues gives the user's colleagues in a drawn order.
func (s seeder) colleagues() []Contact { return twins.Shuffled(s.r, s.Contacts[:len(staffRoles)]) }

// outsiders gives one contact of each firm in a drawn order.
func (s seeder) outsiders() []Contact {
	return twins.Map(s.r.Perm(len(firms)), func(firm int) Contact {
		return s.Contacts[len(staffRoles)+firm*len(outsideRoles)+s.r.IntN(len(outsideRoles))]
	})
}

func (s seeder) withRole(role string) Contact { return s.Contacts[slices.Index(staffRoles, role)] }

func emails(contacts ...Contact) []string {
	return twins.Map(contacts, func(c Contact) string { return c.Email })
}

// seedWeek gives the user two or three meetings a day that never overlap, and colleagues some of their own.
func (s seeder) seedWeek(monday twins.Date) {
	titles := twins.Shuffled(s.r, routines)
	for day := range workdays {
		date := monday.AddDays(day)
		for _, part := range twins.Sample(s.r, []Clock{"08:30", "11:00", "13:30", "16:00"}, s.r.Between(2, 3-day/4)) {
			people := emails(s.colleagues()[:s.r.Between(1, 3)]...)
			people = slices.Insert(people, s.r.IntN(2), me)
			e := s.book(titles[0], date, part.add(slotMinutes*s.r.IntN(2)), slotMinutes*s.r.Between(1, 3), people...)
			e.Room, titles = Room(twins.Pick(s.r, videoCall.Choices())), titles[1:]
		}
		for _, c := range s.colleagues()[:3] {
			own := Event{Date: date, Start: twins.Pick(s.r, slots[:16]), Minutes: slotMinutes * s.r.Between(2, 4)}
			if !slices.ContainsFunc(s.Events, func(e Event) bool { return e.overlaps(own) && e.responseOf(c.Email) != "" }) {
				s.book("Client work", date, own.Start, own.Minutes, c.Email)
			}
		}
	}
}

// book adds a video call that the first of the people organizes and the rest have accepted.
// The pointer is good until the events next change.
func (s seeder) book(title string, date twins.Date, start Clock, minutes int, people ...string) *Event {
	guests := twins.Map(people[1:], func(email string) Guest { return Guest{email, accepted} })
	s.Events = append(s.Events, Event{s.newID("e-"), title, date, start, minutes, videoCall, people[0], guests})
	return &s.Events[len(s.Events)-1]
}

// free takes everyone's events out of a stretch of time.
func (s seeder) free(date twins.Date, start Clock, minutes int) {
	s.Events = slices.DeleteFunc(s.Events, Event{Date: date, Start: start, Minutes: minutes}.overlaps)
}

// plant is book, for an hour that it frees first.
func (s seeder) plant(title string, date twins.Date, start Clock, people ...string) Event {
	s.free(date, start, 60)
	return *s.book(title, date, start, 60, people...)
}
