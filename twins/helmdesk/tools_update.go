package helmdesk

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Field is what one update changes on a ticket.
type Field string

const (
	statusField, priorityField, teamField Field = "status", "priority", "team"
	assigneeField, addTag, removeTag      Field = "assignee", "add_tag", "remove_tag"
)

// Choices lists the fields.
func (Field) Choices() []string {
	return words(statusField, priorityField, teamField, assigneeField, addTag, removeTag)
}

// label is the field's name in the Update menu.
func (f Field) label() string {
	return strings.ToUpper(string(f[:1])) + strings.ReplaceAll(string(f[1:]), "_", " ")
}

// values lists what the field can be set to, given the agents' names.
func (f Field) values(agents []string) []string {
	switch f {
	case statusField:
		return open.Choices()
	case priorityField:
		return low.Choices()
	case teamField:
		return triage.Choices()
	case assigneeField:
		return append([]string{nobody}, agents...)
	}
	return recall.Choices()
}

func (t *Ticket) set(f Field, value string) {
	switch f {
	case statusField:
		t.Status = Status(value)
	case priorityField:
		t.Priority = Priority(value)
	case teamField:
		t.Team = Team(value)
	case assigneeField:
		t.Assignee = value
	case addTag:
		t.Tags = slices.Compact(slices.Sorted(slices.Values(append(t.Tags, Tag(value)))))
	case removeTag:
		t.Tags = twins.Filter(t.Tags, func(tag Tag) bool { return tag != Tag(value) })
	}
}

type updateArgs struct {
	TicketIDs []string `json:"ticket_ids"`
	Field     Field    `json:"field"`
	Value     string   `json:"value"`
}

var updateTickets = twins.Write("update_tickets", "Changes one field on one or more tickets. The value is a status ("+strings.Join(open.Choices(), ", ")+
	"), a priority ("+strings.Join(low.Choices(), ", ")+"), a team ("+strings.Join(triage.Choices(), ", ")+"), an agent's full name or "+nobody+
	", or a tag ("+strings.Join(recall.Choices(), ", ")+").",
	func(s *State, in updateArgs) (changed, error) {
		values := in.Field.values(twins.Map(s.Agents, func(a Agent) string { return a.Name }))
		if !slices.Contains(values, in.Value) {
			return changed{}, twins.Refuse("%q is not a value for %s. Choose from %s.", in.Value, in.Field, strings.Join(values, ", "))
		}
		if a := s.agent(in.Value); a != nil && a.Away {
			return changed{}, twins.Refuse("%s is away and cannot be given tickets.", a.Name)
		}
		return s.editAll(in.TicketIDs, func(t *Ticket) { t.set(in.Field, in.Value) })
	})
