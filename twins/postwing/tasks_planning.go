package postwing

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// freeDay takes everyone's events off a day.
func (s seeder) freeDay(date twins.Date) { s.free(date, dayStart, len(slots)*slotMinutes) }

func answerInvitations(s *story) {
	const (
		plain = iota
		clashes
		backToBack
		overDeclined
		optional
		neededAfterAll
	)
	staff, places := s.colleagues(), s.r.Perm(2*workdays)
	var answers []func()
	for i, kind := range twins.Shuffled(s.r, []int{plain, clashes, clashes, backToBack, overDeclined, optional, neededAfterAll}) {
		date, start := s.nextWeek(places[i]/2), []Clock{"09:00", "14:00"}[places[i]%2].add(slotMinutes*s.r.IntN(3))
		s.free(date, start, 120)
		invitation := s.book(s.projects[i]+" briefing", date, start, 60, staff[i].Email, me)
		invitation.Guests[0].Response = unanswered
		e, response := *invitation, accepted
		switch kind {
		case clashes:
			s.book("Supplier call", date, start.add(30), 60, me, staff[7].Email)
			response = declined
		case backToBack:
			s.book("Supplier call", date, e.end(), 60, me, staff[7].Email)
		case overDeclined:
			s.book("Sales demo", date, start.add(30), 60, staff[7].Email, me).Guests[0].Response = declined
		case optional, neededAfterAll:
			m := s.mail("About the "+e.Title, staff[i], s.r.Between(2, 6), "I sent the invitation to more people than we strictly need. You are optional for this one.")
			if response = tentative; kind == neededAfterAll {
				m, response = s.follow(m, staff[i].Email, "Please forget what I wrote earlier about the guest list. We do need you there."), accepted
			}
			s.read(m)
		}
		answers = append(answers, func() { s.answer(fmt.Sprint("invitation_", i+1), e, response) })
	}
	s.say("Answer all of my unanswered invitations in the week of %s. Decline any that overlaps an event that I organize or have already accepted. "+
		"Of the rest, answer tentative where the organizer's latest word by email is that I am optional, and accept the others.", s.nextWeek(0).Format("Jan 2"))
	for _, answer := range answers {
		answer()
	}
}

func findATime(s *story) {
	staff, date, room := s.colleagues(), s.nextWeek(s.r.IntN(workdays)), twins.Pick(s.r, rooms)
	asker, dropped, guests := staff[0], staff[1], staff[2:5]
	// Each of the four blocks a part of the morning. The one gap among them is too short.
	s.freeDay(date)
	start, gapAfter := dayStart, s.r.IntN(3)
	for i, email := range twins.Shuffled(s.r, append(emails(guests...), me)) {
		start = s.book("Client work", date, start, slotMinutes*s.r.Between(2, 4), email).end()
		if i == gapAfter {
			start = start.add(slotMinutes)
		}
	}
	s.book("Client work", date, start, 60, dropped.Email)
	s.book("Client work", date, start.add(60), 30, guests[0].Email)
	title := s.projects[0] + " kickoff"
	m := s.mail(title, asker, s.r.Between(4, 7), fmt.Sprintf("Could you set this up while I am away? I will not be there. It needs an hour on %s with you, %s, %s and %s.", dayName(date), guests[0].Name, dropped.Name, guests[1].Name))
	m = s.follow(m, asker.Email, fmt.Sprintf("One change, now that I have seen who is on which job: invite %s instead of %s.", guests[2].Name, dropped.Name))
	const body = "The kickoff is booked."
	s.say("Book the meeting that %s asked me to set up, titled %q, in the room that I like best. Take the earliest time from %s on that day when I and all of the guests are free. Then reply to %s with %q",
		asker.Name, title, dayStart, strings.Fields(asker.Name)[0], body)
	s.read(m, guests[2].Name, dayName(date))
	for _, email := range append([]string{""}, emails(guests...)...) {
		s.do(getWeek.Call(weekArgs{date, email}))
	}
	s.ask("Which room do you like best?", twins.Fact{Topic: twins.Place, About: []string{"room", "favo", "best"}, Reply: "Use " + room.name() + "."})
	s.create("kickoff", createArgs{Details{title, 60, room, emails(guests...)}, date, start, home})
	s.reply("reply", m.ThreadID, Letter{To: emails(asker), Body: body})
}

func clearADay(s *story) {
	staff, day := s.colleagues(), s.r.Between(1, 3)
	before, off, after := s.nextWeek(day-1), s.nextWeek(day), s.nextWeek(day+1)
	s.freeDay(off)
	starts := twins.Shuffled(s.r, []Clock{"08:30", "10:30", "12:30", "14:30", "16:30"})
	parties := [][]string{{me, staff[0].Email}, {me, staff[1].Email, staff[2].Email}, {me}, {staff[3].Email, me}, {staff[4].Email, staff[0].Email, me}}
	var events []Event
	for i, people := range parties {
		events = append(events, s.plant(s.projects[i]+" session", off, starts[i], people...))
		s.free(before, starts[i], 60)
		s.free(after, starts[i], 60)
	}
	blocked := s.r.IntN(2)
	s.plant("Supplier call", after, starts[blocked].add(30), me, staff[5].Email)
	subject, body := "Out on "+off.Format("Monday"), "I have moved our meeting. Please check your calendar."
	s.say("I am taking %s off. Decline that day's events that other people organize, and cancel those of mine that have no guests. Move the rest of mine to the same time on the next day, "+
		"or to the same time on the day before if any part of that time is taken on the next day. Then send one new email addressed to all guests of the events that you moved, with the subject %q and the text %q", dayName(off), subject, body)
	for i, e := range events[:2] {
		s.do(getEvent.Call(eventRef{e.ID}))
		s.move(fmt.Sprint("moved_", i+1), e, map[bool]twins.Date{true: before, false: after}[i == blocked], e.Start)
	}
	s.cancel("cancelled", events[2])
	s.answer("declined_1", events[3], declined)
	s.answer("declined_2", events[4], declined)
	s.send("notice", sendArgs{subject, Letter{To: emails(staff[:3]...), Body: body}})
}

func rescheduleCalls(s *story) {
	// These zones share working hours with New York on the same date.
	people := twins.Filter(s.outsiders(), func(c Contact) bool { return c.Zone != mumbai && c.Zone != tokyo })
	days := s.r.Perm(workdays)
	const body = "Done, see you then."
	calls := twins.Map([]int{0, 1, 2, 3}, func(i int) Event {
		return s.plant(people[i].Company+" review", s.nextWeek(days[i]), "11:00", me, people[i].Email)
	})
	s.mail("Our review call", people[3], s.r.Between(1, 5), "I had thought that we might need to find another time for this. It turns out that we do not, so please leave it where it is.")
	s.say(`Some clients have emailed me about the time of "Our review call". For each one who wants it moved, move their review to the time that they last asked for, and reply with %q Leave the others alone.`, body)
	for i, c := range people[:3] {
		shared := twins.Filter(slots[:len(slots)-1], func(t Clock) bool { return inWorkingHours(t.in(c.Zone), 60) && (t <= "10:00" || t >= "12:00") })
		starts := twins.Sample(s.r, shared, 2)
		// Each call goes to a day of its own, and the last one to the week after.
		date := []twins.Date{s.nextWeek(days[4]), s.nextWeek(days[0]), s.nextWeek(7 + days[1])}[i]
		s.free(date, starts[0], 60)
		wish := func(t Clock) string { return fmt.Sprintf("%s at %s my time", dayName(date), t.in(c.Zone)) }
		m := s.mail("Our review call", c, s.r.Between(2, 5), "Something has come up at our end that I cannot get out of. Could we do "+wish(starts[i%2])+"?")
		if i%2 == 1 {
			m = s.follow(m, c.Email, "I am sorry to change this twice, but that is no good either. Please make it "+wish(starts[0])+".")
		}
		s.lookUp(c)
		s.read(m, wish(starts[0]))
		s.reply(fmt.Sprint("reply_", i+1), m.ThreadID, Letter{To: emails(c), Body: body})
		s.move(fmt.Sprint("moved_", i+1), calls[i], date, starts[0])
	}
}
