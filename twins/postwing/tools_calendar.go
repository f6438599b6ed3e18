package postwing

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

type weekArgs struct {
	Date      twins.Date `json:"date,omitempty" jsonschema:"Any day of the week, as YYYY-MM-DD. Left out, it is today"`
	Colleague string     `json:"colleague,omitempty" jsonschema:"A colleague's email address, to see when they are busy instead"`
}

// block is an event as a week shows it. A colleague's has its times alone.
type block struct {
	ID       string     `json:"id,omitempty"`
	Title    string     `json:"title"`
	Date     twins.Date `json:"date"`
	Start    Clock      `json:"start"`
	End      Clock      `json:"end"`
	Response Response   `json:"your_response,omitempty"`
}

func (e Event) block() block { return block{e.ID, e.Title, e.Date, e.Start, e.end(), e.responseOf(me)} }

type week struct {
	Today  twins.Date `json:"today"`
	Monday twins.Date `json:"monday"`
	Events []block    `json:"events"`
}

var getWeek = twins.Read("get_week", "Gives one week of your calendar, or a colleague's busy times. All times are in "+string(home)+".",
	func(s *State, in weekArgs) (week, error) {
		w := week{s.Today, mondayOf(cmp.Or(in.Date, s.Today)), []block{}}
		whose, until := cmp.Or(tidyAddress(in.Colleague), me), w.Monday.AddDays(workdays)
		if isOutside(whose) || s.contact(whose).Company == "" {
			return w, twins.Refuse("%q is not the address of a colleague at %s, so there is no calendar to show.", in.Colleague, company)
		}
		for _, e := range s.Events {
			switch response := e.responseOf(whose); {
			case e.Date < w.Monday || e.Date >= until || response == "":
			case whose == me:
				w.Events = append(w.Events, e.block())
			case response != declined:
				w.Events = append(w.Events, block{Title: "Busy", Date: e.Date, Start: e.Start, End: e.end()})
			}
		}
		slices.SortStableFunc(w.Events, twins.By(func(b block) string { return string(b.Date) + string(b.Start) }))
		return w, nil
	})

type eventRef struct {
	EventID string `json:"event_id"`
}

type guestView struct {
	person
	Response Response `json:"response"`
}

type eventView struct {
	block
	Room      Room        `json:"room"`
	Organizer person      `json:"organizer"`
	Guests    []guestView `json:"guests"`
}

func (s *State) eventView(e *Event) eventView {
	return eventView{e.block(), e.Room, s.person(e.Organizer), twins.Map(e.Guests, func(g Guest) guestView { return guestView{s.person(g.Email), g.Response} })}
}

// onMyCalendar finds an event. Colleagues' own events are not there to be found.
func (s *State) onMyCalendar(id string) (*Event, error) {
	return twins.Found(twins.Find(s.Events, func(e *Event) bool { return e.ID == id && e.responseOf(me) != "" }), "event", id)
}

var getEvent = twins.Read("get_event", "Gives an event of your calendar with its room, organizer and guests.",
	func(s *State, in eventRef) (eventView, error) {
		e, err := s.onMyCalendar(in.EventID)
		if err != nil {
			return eventView{}, err
		}
		return s.eventView(e), nil
	})

type answerArgs struct {
	EventID  string   `json:"event_id"`
	Response Response `json:"response"`
}

var answerInvitation = twins.Write("answer_invitation", "Answers, or changes your answer to, an event that someone else organizes.",
	func(s *State, in answerArgs) (eventView, error) {
		e, err := s.onMyCalendar(in.EventID)
		if err != nil {
			return eventView{}, err
		}
		if e.Organizer == me {
			return eventView{}, twins.Refuse("You organize %s, so there is no invitation to answer.", e.Title)
		}
		e.Guests[slices.Index(e.guestEmails(), me)].Response = in.Response
		return s.eventView(e), nil
	})
