package helmdesk

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// pageSize rows fit on the screen without scrolling.
const pageSize = 12

// Queue is a standing list of tickets. Each team has one under its own name.
type Queue string

const myTickets, unassigned, allTickets Queue = "My tickets", "Unassigned", "All tickets"

// Choices lists the queues.
func (Queue) Choices() []string {
	return slices.Concat(words(myTickets, unassigned), triage.Choices(), words(solved, spam), words(allTickets))
}

func (q Queue) holds(t Ticket) bool {
	switch q {
	case allTickets:
		return true
	case myTickets:
		return t.unsolved() && t.Assignee == me
	case unassigned:
		return t.unsolved() && t.Assignee == nobody
	case Queue(solved), Queue(spam):
		return t.Status == Status(q)
	}
	return t.unsolved() && t.Team == Team(q)
}

type queueSize struct {
	Queue   Queue `json:"queue"`
	Tickets int   `json:"tickets"`
}

type desk struct {
	Agent  string      `json:"signed_in_as"`
	Today  twins.Date  `json:"today"`
	Queues []queueSize `json:"queues"`
}

func (s *State) count(match func(Ticket) bool) (n int) {
	for _, t := range s.Tickets {
		if match(t) {
			n++
		}
	}
	return n
}

var getDesk = twins.Read("get_desk", "Gives today's date, who you are, and the number of tickets in each queue.",
	func(s *State, _ twins.None) (desk, error) {
		return desk{me, s.Today, twins.Map(allTickets.Choices(), func(q string) queueSize { return queueSize{Queue(q), s.count(Queue(q).holds)} })}, nil
	})

type agentRow struct {
	Agent
	Unsolved int `json:"unsolved_tickets"`
}

var listAgents = twins.Read("list_agents", "Lists the agents with their team, languages, whether they are away, and their number of unsolved tickets.",
	func(s *State, _ twins.None) ([]agentRow, error) {
		rows := twins.Map(s.Agents, func(a Agent) agentRow {
			return agentRow{a, s.count(func(t Ticket) bool { return t.unsolved() && t.Assignee == a.Name })}
		})
		slices.SortFunc(rows, twins.By(func(a agentRow) string { return a.Name }))
		return rows, nil
	})

// SortKey is a column that tickets sort by.
type SortKey string

// Choices lists the columns.
func (SortKey) Choices() []string { return []string{"status", "priority", "assignee", "opened"} }

func (k SortKey) compare(a, b Ticket) int {
	rank := func(p Priority) int { return slices.Index(p.Choices(), string(p)) }
	switch k {
	case "status":
		return cmp.Compare(a.Status, b.Status)
	case "priority":
		return rank(a.Priority) - rank(b.Priority)
	case "assignee":
		return cmp.Compare(a.Assignee, b.Assignee)
	}
	return cmp.Compare(a.ID, b.ID) // numbers are handed out in the order of opening
}

type ticketSearch struct {
	Queue      Queue   `json:"queue,omitempty" jsonschema:"All tickets if left out. My tickets, Unassigned and the teams' queues hold only unsolved tickets"`
	Query      string  `json:"query,omitempty" jsonschema:"Words that must all be in the ticket's number, subject, customer, assignee, order number or tags"`
	Sort       SortKey `json:"sort,omitempty" jsonschema:"Newest first if left out"`
	Descending bool    `json:"descending,omitempty"`
	Page       int     `json:"page,omitempty"`
}

type ticketRow struct {
	ID       string     `json:"id"`
	Subject  string     `json:"subject"`
	Customer string     `json:"customer"`
	Status   Status     `json:"status"`
	Priority Priority   `json:"priority"`
	Team     Team       `json:"team"`
	Assignee string     `json:"assignee"`
	Tags     []Tag      `json:"tags"`
	Opened   twins.Date `json:"opened"`
}

// ticketRows gives the tickets that match, newest first within the order asked for.
func (s *State) ticketRows(match func(Ticket) bool, key SortKey, descending bool) []ticketRow {
	found := twins.Filter(s.Tickets, match)
	slices.SortFunc(found, func(a, b Ticket) int {
		newestFirst := cmp.Compare(b.ID, a.ID)
		if key == "" {
			return newestFirst
		} else if descending {
			a, b = b, a
		}
		return cmp.Or(key.compare(a, b), newestFirst)
	})
	return twins.Map(found, func(t Ticket) ticketRow {
		return ticketRow{t.ID, t.Subject, t.Customer, t.Status, t.Priority, t.Team, t.Assignee, t.Tags, t.Opened}
	})
}

var listTickets = twins.Read("list_tickets", "Lists a queue's tickets, or searches them, 12 to a page.",
	func(s *State, in ticketSearch) (twins.Paged[ticketRow], error) {
		queue := cmp.Or(in.Queue, allTickets)
		if !slices.Contains(queue.Choices(), string(queue)) {
			return twins.Paged[ticketRow]{}, twins.Refuse("There is no queue %q.", queue)
		}
		return twins.PageOf(s.ticketRows(func(t Ticket) bool {
			return queue.holds(t) && (in.Query == "" || twins.Matches(in.Query, append(words(t.Tags...), t.label(), t.Customer, t.Assignee, t.OrderID)...))
		}, in.Sort, in.Descending), in.Page, pageSize), nil
	})
