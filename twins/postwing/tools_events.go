package postwing

import (
	"cmp"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Details are the parts of an event other than when it starts.
type Details struct {
	Title   string   `json:"title"`
	Minutes int      `json:"minutes" jsonschema:"The length: a multiple of 30, up to 240"`
	Room    Room     `json:"room"`
	Guests  []string `json:"guests,omitempty" jsonschema:"The email addresses of everyone invited, without your own"`
}

func (e Event) details() Details { return Details{e.Title, e.Minutes, e.Room, e.guestEmails()} }

// describe gives an event these details. Guests who stay keep their answers.
func (e *Event) describe(d Details) error {
	guests, err := addresses("guests", d.Guests, me)
	switch {
	case strings.TrimSpace(d.Title) == "":
		return twins.RefuseField("title", "Add a title.")
	case d.Minutes < slotMinutes || d.Minutes > longestEvent || d.Minutes%slotMinutes != 0:
		return twins.RefuseField("minutes", "An event lasts a multiple of %d minutes, up to %d.", slotMinutes, longestEvent)
	}
	e.Title, e.Minutes, e.Room = strings.TrimSpace(d.Title), d.Minutes, d.Room
	e.Guests = twins.Map(guests, func(email string) Guest { return Guest{email, cmp.Or(e.responseOf(email), unanswered)} })
	return err
}

// schedule starts an event at a time of some zone.
func (e *Event) schedule(date twins.Date, start Clock, zone Zone) error {
	start, err := parseClock(start)
	if date == "" {
		return twins.RefuseField("date", "Choose a date.")
	} else if err != nil {
		return err
	}
	start, days := start.convert(cmp.Or(zone, home), home)
	e.Date, e.Start = date.AddDays(days), start
	return nil
}

// checkBooking says why the calendar cannot hold an event.
func (s *State) checkBooking(e *Event) error {
	switch {
	case e.Date < s.Today:
		return twins.RefuseField("date", "%s is in the past. Today is %s.", e.Date.Long(), s.Today.Long())
	case e.Date.DaysSince(mondayOf(e.Date)) >= workdays:
		return twins.RefuseField("date", "Your calendar runs from Monday to Friday, and this is on %s.", dayName(e.Date))
	case !inWorkingHours(e.Start, e.Minutes):
		return twins.RefuseField("start", "Your calendar runs from %s to %s in %s, and this is %d minutes from %s there.", dayStart, dayEnd, home.city(), e.Minutes, e.Start)
	case e.Start.minutes()%slotMinutes != 0:
		return twins.RefuseField("start", "Events start on the hour or the half hour.")
	case e.Room == videoCall:
		return nil
	case len(e.Guests)+1 > e.Room.seats():
		return twins.RefuseField("room", "%s seats %d, and there are %d of you.", e.Room.name(), e.Room.seats(), len(e.Guests)+1)
	}
	if other := twins.Find(s.Events, func(o *Event) bool { return o.ID != e.ID && o.Room == e.Room && o.overlaps(*e) }); other != nil {
		return twins.RefuseField("room", "%s is taken from %s to %s on %s.", e.Room.name(), other.Start, other.end(), dayName(e.Date))
	}
	return nil
}

type createArgs struct {
	Details
	Date  twins.Date `json:"date"`
	Start Clock      `json:"start" jsonschema:"HH:MM on the 24-hour clock"`
	Zone  Zone       `json:"time_zone,omitempty" jsonschema:"The zone that the date and the start are given in. Left out, it is New York"`
}

func (in createArgs) event() (Event, error) {
	e := Event{Organizer: me}
	err := cmp.Or(e.describe(in.Details), e.schedule(in.Date, in.Start, in.Zone))
	return e, err
}

var createEvent = twins.Write("create_event",
	"Creates an event and invites its guests. The calendar runs Monday to Friday, 08:00 to 18:00 New York time. A room must be free and large enough; whether people are free is not checked.",
	func(s *State, in createArgs) (eventView, error) {
		e, err := in.event()
		if err != nil {
			return eventView{}, err
		}
		e.ID = s.newID("e-")
		s.Events = append(s.Events, e)
		return s.eventView(&e), s.checkBooking(&e)
	})

// rebook changes a coming event that the user organizes.
func (s *State) rebook(id string, change func(*Event) error) (eventView, error) {
	e, err := s.onMyCalendar(id)
	switch {
	case err != nil:
		return eventView{}, err
	case e.Organizer != me:
		return eventView{}, twins.Refuse("Only its organizer, %s, can change %s.", s.contact(e.Organizer).Name, e.Title)
	case e.Date < s.Today:
		return eventView{}, twins.Refuse("%s is over, and cannot be changed.", e.Title)
	}
	if err := change(e); err != nil {
		return eventView{}, err
	}
	return s.eventView(e), s.checkBooking(e)
}

type updateArgs struct {
	EventID string `json:"event_id"`
	Details
}

var updateEvent = twins.Write("update_event", "Replaces the title, length, room and whole guest list of an event that you organize. The room must be free and large enough.",
	func(s *State, in updateArgs) (eventView, error) {
		return s.rebook(in.EventID, func(e *Event) error { return e.describe(in.Details) })
	})

type rescheduleArgs struct {
	EventID string     `json:"event_id"`
	Date    twins.Date `json:"date"`
	Start   Clock      `json:"start" jsonschema:"HH:MM on the 24-hour clock, in New York time"`
}

var moveEvent = twins.Write("move_event", "Moves an event that you organize to another day or time. It keeps its length, room and guests.",
	func(s *State, in rescheduleArgs) (eventView, error) {
		return s.rebook(in.EventID, func(e *Event) error { return e.schedule(in.Date, in.Start, home) })
	})

var cancelEvent = twins.Write("cancel_event", "Cancels an event that you organize, for everyone and for good.",
	func(s *State, in eventRef) (eventView, error) {
		was, err := s.rebook(in.EventID, func(*Event) error { return nil })
		s.Events = twins.Filter(s.Events, func(e Event) bool { return e.ID != in.EventID })
		return was, err
	})
