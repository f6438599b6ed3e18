package tansycare

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
	"github.com/sandworld/sandworld/wire"
)

func closeSheet(p *twins.Pilot) {
	if p.Sees("button", "Close") != nil {
		p.Click("button", "Close")
	}
}

func showing(p *twins.Pilot, subject string, who *Person) bool {
	return p.Seen.Title == titleFor(subject, who.Name)
}

// openTab reaches one part of a person's record from any screen or sheet.
func openTab(p *twins.Pilot, s *State, t tab, personID string) {
	who := twins.ByID(s.People, personID)
	closeSheet(p)
	if !strings.HasPrefix(p.Seen.Title, t.name+": ") {
		p.Click("link", t.name)
	}
	if !showing(p, t.name, who) {
		p.Click("button", "Switch person*")
		p.Click("link", who.Name)
	}
}

// onScreen gives the person whose record is open, for what can be reached through anyone's.
func onScreen(p *twins.Pilot, s *State) string {
	if who := twins.Find(s.People, func(who *Person) bool { return strings.HasSuffix(p.Seen.Title, titleFor("", who.Name)) }); who != nil {
		return who.ID
	}
	return s.People[holder].ID
}

func openHome(p *twins.Pilot) {
	if closeSheet(p); p.Seen.Title != "Home" {
		p.Click("link", "Home")
	}
}

func openInbox(p *twins.Pilot) {
	if closeSheet(p); p.Seen.Title != "Inbox" {
		openHome(p)
		p.Click("link", "Inbox")
	}
}

func openRecords(p *twins.Pilot, s *State, personID, page string) {
	openTab(p, s, recordsTab, personID)
	if segment := p.Find("tab", page); !isSelected(segment) {
		p.Click("tab", page)
	}
}

func openDirectory(p *twins.Pilot, s *State, personID string) {
	if !showing(p, directoryTitle, twins.ByID(s.People, personID)) {
		openTab(p, s, visitsTab, personID)
		p.Click("button", "Book a visit")
	}
}

func openClinician(p *twins.Pilot, s *State, personID, id string) {
	if name := twins.ByID(s.Clinicians, id).Name; !showing(p, name, twins.ByID(s.People, personID)) {
		openDirectory(p, s, personID)
		p.Click("link", name)
	}
}

func openPrescription(p *twins.Pilot, s *State, id string) {
	if rx := twins.ByID(s.Prescriptions, id); !showing(p, rx.Drug.label(), twins.ByID(s.People, rx.PersonID)) {
		openTab(p, s, medicinesTab, rx.PersonID)
		p.Click("link", rx.Drug.label())
	}
}

func openShareSheet(p *twins.Pilot, s *State, personID string) {
	if p.Sees("combobox", "Organization") == nil || onScreen(p, s) != personID {
		openTab(p, s, profileTab, personID)
		p.Click("button", "Share record")
	}
}

func isSelected(e wire.Element) bool { return e.Selected != nil && *e.Selected }

// turn taps a value that is in view, and scrolls the wheel to one that is not.
func turn(p *twins.Pilot, w wheel, value string) {
	from := slices.IndexFunc(w.options, func(o ui.Option) bool {
		row := p.Sees("option", w.optionName(o))
		return row != nil && isSelected(*row)
	})
	to := slices.Index(w.values(), value)
	if from < 0 || to < 0 {
		p.Fail("the wheel %s is not on screen, or lacks %q", w.label, value)
	}
	rows, direction := to-from, "down"
	if rows < 0 {
		rows, direction = -rows, "up"
	}
	if rows > reach {
		middle := p.Find("option", w.optionName(w.options[from]))
		p.Do(wire.Action{Action: "scroll", Element: middle.ID, Direction: direction, Amount: rows * middle.Box.Height})
	} else if rows > 0 {
		p.Click("option", w.optionName(w.options[to]))
	}
}

func pickSlot(p *twins.Pilot, s *State, clinicianID string, slot Slot) {
	open := s.openings(twins.ByID(s.Clinicians, clinicianID))
	turn(p, dayWheel(openDays(open), ""), string(slot.Date))
	turn(p, openTimeWheel(open, slot.Date), string(slot.Time))
}

func pickTime(p *twins.Pilot, c clock) {
	t := c.time()
	turn(p, hourWheel, padded((t.Hour()+11)%12+1))
	turn(p, minuteWheel, padded(t.Minute()))
	turn(p, periodWheel, padded(t.Hour()/12))
}

func pickDate(p *twins.Pilot, today, date twins.Date) {
	c, t := calendar{today.Time()}, date.Time()
	turn(p, c.year(), padded(t.Year()))
	turn(p, c.month(), padded(int(t.Month())))
	turn(p, c.day(t.Year(), int(t.Month())), padded(t.Day()))
}
