package postwing

import (
	"cmp"
	"strings"
	"time"

	"github.com/sandworld/sandworld/twins"
)

var calendarRecipes = []twins.Recipe{
	getWeek.By(func(p *twins.Pilot, s *State, in weekArgs) { openWeek(p, s, cmp.Or(in.Date, s.Today), in.Colleague) }),
	getEvent.By(func(p *twins.Pilot, s *State, in eventRef) { openEvent(p, s, in.EventID) }),
	answerInvitation.By(func(p *twins.Pilot, s *State, in answerArgs) {
		openEvent(p, s, in.EventID)
		p.Click("button", answerNames[in.Response])
	}),
	createEvent.By(func(p *twins.Pilot, s *State, in createArgs) {
		showCalendar(p)
		p.Click("button", "New event")
		p.Type("Date", string(in.Date))
		p.Type("Start", string(in.Start))
		p.Select("Time zone", string(in.Zone))
		saveDetails(p, s, in.Details)
	}),
	updateEvent.By(func(p *twins.Pilot, s *State, in updateArgs) {
		// A refusal leaves the form open for the next attempt.
		if p.Sees("button", "Save event") == nil {
			openEvent(p, s, in.EventID)
			p.Click("link", "Edit details")
		}
		saveDetails(p, s, in.Details)
	}),
	moveEvent.By(func(p *twins.Pilot, s *State, in rescheduleArgs) {
		e := twins.ByID(s.Events, in.EventID)
		handle := e.block().label()
		if mondayOf(e.Date) != mondayOf(in.Date) {
			openEvent(p, s, e.ID)
			p.Click("link", "Reschedule")
			handle = "Drag " + e.Title
		}
		openWeek(p, s, in.Date, "")
		p.Drag(p.Find("", handle), p.Find("button", slotName(in.Date, in.Start)))
	}),
	cancelEvent.By(func(p *twins.Pilot, s *State, in eventRef) {
		openEvent(p, s, in.EventID)
		p.Click("button", "Cancel event")
		p.Click("button", "Cancel for everyone")
	}),
}

func showCalendar(p *twins.Pilot) {
	if p.Sees("link", "Back to the week") != nil {
		p.Click("link", "Back to the week")
	} else if p.Sees("button", "Next week") == nil {
		p.Click("link", "Calendar")
	}
}

func openWeek(p *twins.Pilot, s *State, date twins.Date, colleague string) {
	showCalendar(p)
	shown, err := time.Parse("Week of Jan 2, 2006", strings.TrimSuffix(p.Seen.Title, " - Postwing"))
	if err != nil {
		p.Fail("this is no week: %w", err)
	}
	weeks := mondayOf(date).DaysSince(twins.Date(shown.Format(time.DateOnly))) / 7
	for range weeks {
		p.Click("button", "Next week")
	}
	for range -weeks {
		p.Click("button", "Previous week")
	}
	p.Select("Whose calendar", cmp.Or(s.contact(colleague).Name, myCalendar))
}

func openEvent(p *twins.Pilot, s *State, id string) {
	e := twins.ByID(s.Events, id)
	openWeek(p, s, e.Date, "")
	p.Click("link", e.block().label())
}

func saveDetails(p *twins.Pilot, s *State, d Details) {
	p.Type("Title", d.Title)
	p.Select("Length", lengthName(d.Minutes))
	p.Select("Room", string(d.Room))
	setChips(p, s, "Guests", d.Guests)
	p.Click("button", "Save event")
}
