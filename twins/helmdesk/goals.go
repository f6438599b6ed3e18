package helmdesk

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func (s *State) now(t *Ticket) *Ticket { return twins.ByID(s.Tickets, t.ID) }

func (t *Ticket) described() string { return fmt.Sprintf("%s (%s)", t.label(), t.Customer) }

func (t *Ticket) get(f Field) string {
	return map[Field]string{statusField: string(t.Status), priorityField: string(t.Priority), teamField: string(t.Team), assigneeField: t.Assignee}[f]
}

// fieldIs checks a ticket's status, priority, team or assignee.
func fieldIs[T ~string](end *State, t *Ticket, f Field, want T) verifiers.Check {
	return verifiers.Is(fmt.Sprintf("on %s the %s", t.described(), f), string(want), end.now(t).get(f))
}

func (s *State) tagsAre(t *Ticket, want ...Tag) verifiers.Check {
	return verifiers.Is("on "+t.described()+" the tags", twins.InWords(words(want...)), twins.InWords(words(s.now(t).Tags...)))
}

// newMessage is the first message that the agent added to a ticket, if it is of this kind.
func (s *State) newMessage(t *Ticket, kind Kind) string {
	if m := twins.Added(s.now(t).Messages, len(t.Messages)); m.Kind == kind {
		return m.Body
	}
	return ""
}

var digitRuns = regexp.MustCompile(`\d+`)

// quotes checks that a new message, in any wording, holds this number and no other of its length.
func (s *State) quotes(t *Ticket, kind Kind, number string) verifiers.Check {
	body := s.newMessage(t, kind)
	numbers := twins.Filter(digitRuns.FindAllString(body, -1), func(run string) bool { return len(run) == len(number) })
	found := fmt.Sprintf("%q", body)
	if body == "" {
		found = "no new " + string(kind)
	}
	return verifiers.Expect(slices.Equal(slices.Compact(numbers), []string{number}), fmt.Sprintf("on %s a %s that gives %s", t.described(), kind, number), found)
}

func wording(t *Ticket) []string { return []string{"tickets/" + t.ID + "/messages/*/body"} }

// gotMacro checks a macro's reply and its changes, however they were made.
func (s *State) gotMacro(prefix string, t *Ticket, m Macro) checks {
	want := twins.Clone(t)
	m.change(want)
	fields := func(t *Ticket) string {
		return twins.InWords(append([]string{"status " + string(t.Status), "team " + string(t.Team)}, twins.Map(t.Tags, func(tag Tag) string { return "tag " + string(tag) })...))
	}
	return checks{
		verifiers.Reads(fmt.Sprintf("on %s the reply of %q:", t.described(), m.Name), m.Reply, s.newMessage(t, reply)).As(prefix + "macro_reply"),
		verifiers.Is("on "+t.described(), fields(want), fields(s.now(t))).As(prefix + "macro_changes"),
	}
}

// gotRefund checks today's refund on an order.
func (s *State) gotRefund(prefix string, want refundArgs) checks {
	got := twins.Added(twins.Filter(twins.ByID(s.Orders, want.OrderID).Refunds, func(r Refund) bool { return r.Date == s.Today }), 0)
	refund := "a refund on " + want.OrderID
	return checks{
		verifiers.Is(refund+" for", want.Item, got.Item).As(prefix + "refund_item"),
		verifiers.Is(refund+" of", want.Amount, got.Amount).As(prefix + "refund_amount"),
		verifiers.Is(refund+" with the reason", want.Reason, got.Reason).As(prefix + "refund_reason"),
		verifiers.Is(refund+" to", want.Method, got.Method).As(prefix + "refund_method"),
	}
}

// each makes one numbered check for each ticket.
func each(id string, tickets []*Ticket, check func(*Ticket) verifiers.Check) checks {
	var all checks
	for i, t := range tickets {
		all = append(all, check(t).As(fmt.Sprintf("%s_%d", id, i+1)))
	}
	return all
}
