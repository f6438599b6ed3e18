package postwing

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

const myCalendar = "My calendar"

// weekView is a week with the settings that it is drawn in.
type weekView struct {
	week
	colleague  string
	calendars  []ui.Option
	secondZone Zone
	// carried is an event that waits above the grid, to be dragged into another week.
	carried *eventView
}

func weekScreen(s *twins.Screen) twins.Page {
	w := weekView{colleague: s.Query.Get("of"), calendars: []ui.Option{{Label: myCalendar}}, secondZone: Zone(s.Query.Get("zone"))}
	w.week = getWeek.Get(s, weekArgs{twins.Date(s.Query.Get("week")), w.colleague})
	for _, c := range searchContacts.Get(s, contactQuery{homeDomain}).Contacts {
		if c.Email != me {
			w.calendars = append(w.calendars, ui.Option{Value: c.Email, Label: c.Name})
		}
	}
	if e, err := getEvent.Try(s, eventRef{s.Query.Get("carry")}); err == nil {
		w.carried = &e
	}
	return page(s, weekTitle(w.Monday), "Calendar", calendar(s, w))
}

func weekTitle(monday twins.Date) string { return "Week of " + monday.Long() }

func weekPath(date twins.Date) string { return twins.View("/calendar", "week", string(date)) }

// newEventPath opens the form on this week's first day that can still be booked.
func (w week) newEventPath() string {
	return twins.View("/events/new", "on", string(max(w.Monday, w.Today)))
}

func eventPath(id string) string { return "/events/" + id }

func slotName(date twins.Date, start Clock) string { return date.Format("Mon") + " " + string(start) }

func (b block) times() string { return string(b.Start) + "–" + string(b.End) }

func (b block) label() string {
	label := fmt.Sprintf("%s, %s %s", b.Title, b.Date.Format("Mon Jan 2"), b.times())
	if b.Response != accepted {
		label += ", " + string(b.Response)
	}
	return label
}

// placed is a block with its lane among those that it overlaps.
type placed struct {
	block
	lane, lanes int
}

// on lays out one day's blocks, so that none covers another.
func (w week) on(date twins.Date) []placed {
	var all []placed
	var laneEnds []Clock
	group := 0
	for _, b := range twins.Filter(w.Events, func(b block) bool { return b.Date == date }) {
		if len(laneEnds) > 0 && slices.Max(laneEnds) <= b.Start {
			laneEnds, group = nil, len(all)
		}
		lane := slices.IndexFunc(laneEnds, func(end Clock) bool { return end <= b.Start })
		if lane < 0 {
			lane, laneEnds = len(laneEnds), append(laneEnds, "")
		}
		laneEnds[lane] = b.End
		all = append(all, placed{block: b, lane: lane})
		for i := group; i < len(all); i++ {
			all[i].lanes = len(laneEnds)
		}
	}
	return all
}

func (p placed) position() string {
	row := func(c Clock) int { return (c.minutes() - dayStart.minutes()) / slotMinutes }
	return fmt.Sprintf("--row:%d;--rows:%d;--lane:%d;--lanes:%d", row(p.Start), row(p.End)-row(p.Start), p.lane, p.lanes)
}

func eventScreen(s *twins.Screen) twins.Page {
	e := getEvent.Get(s, eventRef{s.Param("id")})
	return page(s, e.Title, "Calendar", event(s, e))
}

// eventForm edits an event's details. Only a new event, which has a date here, also takes its start from the form.
type eventForm struct {
	heading, backTo string
	save            twins.Tap
	createArgs
}

func (f eventForm) page(s *twins.Screen) twins.Page {
	f.save = f.save.Then(eventPath("{id}")).Notice("Event saved")
	return page(s, f.heading, "Calendar", eventEditor(s, f, chipsOf(s, "guests", "Guests", f.Guests)))
}

func newEventScreen(s *twins.Screen) twins.Page {
	in := createArgs{Details{Minutes: 60, Room: videoCall}, twins.Date(s.Query.Get("on")), Clock(cmp.Or(s.Query.Get("at"), "09:00")), home}
	in.Date = cmp.Or(in.Date, getWeek.Get(s, weekArgs{}).Today)
	return eventForm{"New event", weekPath(in.Date), createEvent.Tap(in), in}.page(s)
}

func editEventScreen(s *twins.Screen) twins.Page {
	e := getEvent.Get(s, eventRef{s.Param("id")})
	d := Details{e.Title, e.End.minutes() - e.Start.minutes(), e.Room, twins.Map(e.Guests, func(g guestView) string { return g.Email })}
	return eventForm{"Edit event", eventPath(e.ID), updateEvent.Tap(updateArgs{e.ID, d}), createArgs{Details: d}}.page(s)
}

func lengthName(minutes int) string { return fmt.Sprint(minutes, " minutes") }

func lengths() (all []ui.Option) {
	for minutes := slotMinutes; minutes <= longestEvent; minutes += slotMinutes {
		all = append(all, ui.Option{Value: strconv.Itoa(minutes), Label: lengthName(minutes)})
	}
	return all
}

var answerNames = map[Response]string{accepted: "Accept", tentative: "Tentative", declined: "Decline"}
