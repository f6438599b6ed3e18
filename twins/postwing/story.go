package postwing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// story builds one task's plan. Each method for a write adds its step together with the goals that check it.
type story struct {
	seeder
	twins.Plan[State]
	// projects are in a drawn order; a task is about the first, and takes its distractors from the rest.
	projects []string
	goals    []func(end *State) checks
}

type checks = []verifiers.Check

func planOf(tell func(*story)) func(*twins.Rand, *State) twins.Plan[State] {
	return func(r *twins.Rand, state *State) twins.Plan[State] {
		s := &story{seeder: seeder{state, r}, projects: twins.Shuffled(r, projects)}
		tell(s)
		s.Goals = func(end *State) checks {
			return slices.Concat(twins.Map(s.goals, func(goal func(*State) checks) checks { return goal(end) })...)
		}
		return s.Plan
	}
}

func (s *story) say(format string, args ...any) { s.Instruction = fmt.Sprintf(format, args...) }

func (s *story) do(steps ...twins.Step) { s.Solution = append(s.Solution, steps...) }

// want adds a write and its goals, whose ids all begin with the name.
func (s *story) want(name string, step twins.Step, goals func(end *State) checks) {
	s.do(step)
	s.goals = append(s.goals, func(end *State) checks {
		return twins.Map(goals(end), func(c verifiers.Check) verifiers.Check { return c.As(strings.TrimSuffix(name+"_"+c.ID, "_")) })
	})
}

// read opens a message's thread, which must show these facts.
func (s *story) read(m *Message, facts ...string) {
	s.do(getThread.Call(threadRef{m.ThreadID}))
	s.Shows = append(s.Shows, facts...)
}

// lookUp finds someone in the address book.
func (s *story) lookUp(c Contact) {
	s.do(searchContacts.Call(contactQuery{c.Name}))
	s.Shows = append(s.Shows, c.Email, string(c.Zone))
}

// ask gets a fact that only the user knows.
func (s *story) ask(question string, fact twins.Fact) {
	s.Facts = append(s.Facts, fact)
	s.do(twins.Ask(question))
}

func (s *story) send(name string, in sendArgs) {
	s.want(name, sendMessage.Call(in), s.newMailGoals(in.Subject, Message{}, in.Letter))
}

func (s *story) forward(name string, original Message, leaveOut []string, l Letter) {
	s.want(name, forwardMessage.Call(forwardArgs{original.ID, leaveOut, l}), s.newMailGoals(s.forwardSubject(original), s.forwarded(original, leaveOut), l))
}

func (s *story) reply(name, threadID string, l Letter) {
	s.want(name, replyToThread.Call(replyArgs{threadID, l}), func(end *State) checks {
		got := s.sentSince(end, func(m *Message) bool { return m.ThreadID == threadID })
		// Who is in To and who in Cc is left open for a reply.
		recipients := end.samePeople("a reply in "+twins.ByID(end.Threads, threadID).Subject+" to", slices.Concat(l.To, l.Cc), slices.Concat(got.To, got.Cc))
		return append(contentChecks(l, got), recipients.As("recipients"))
	})
}

func (s *story) create(name string, in createArgs) {
	want, _ := in.event() // the audit reports a reference that is refused
	s.want(name, createEvent.Call(in), func(end *State) checks {
		got := orZero(twins.Find(end.Events, func(e *Event) bool { return twins.ByID(s.Events, e.ID) == nil }))
		return append(end.detailChecks(in.Details, got), startsAt(want, got).As("time"))
	})
}

func (s *story) update(name string, in updateArgs) {
	s.want(name, updateEvent.Call(in), func(end *State) checks {
		return end.detailChecks(in.Details, orZero(twins.ByID(end.Events, in.EventID)))
	})
}

func (s *story) move(name string, e Event, date twins.Date, start Clock) {
	e.Date, e.Start = date, start
	s.want(name, moveEvent.Call(rescheduleArgs{e.ID, date, start}), func(end *State) checks {
		return checks{startsAt(e, orZero(twins.ByID(end.Events, e.ID)))}
	})
}

func (s *story) cancel(name string, e Event) {
	s.want(name, cancelEvent.Call(eventRef{e.ID}), func(end *State) checks {
		return checks{verifiers.Expect(twins.ByID(end.Events, e.ID) == nil, e.Title+" cancelled", "it still on the calendar")}
	})
}

func (s *story) answer(name string, e Event, response Response) {
	s.want(name, answerInvitation.Call(answerArgs{e.ID, response}), func(end *State) checks {
		return checks{verifiers.Is(e.Title+" to be", response, orZero(twins.ByID(end.Events, e.ID)).responseOf(me))}
	})
}

func orZero[T any](record *T) (value T) {
	if record != nil {
		value = *record
	}
	return value
}

func textFile(name string, lines ...string) twins.File {
	return twins.File{Name: strings.ToLower(name), Content: twins.Bytes(strings.Join(lines, "\n") + "\n")}
}

func (s *story) nextWeek(day int) twins.Date { return s.Today.AddDays(7 + day) }
