package helmdesk

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type ticketRef struct {
	TicketID string `json:"ticket_id" jsonschema:"The ticket's number, without #"`
}

type ticketDetail struct {
	Ticket
	Email  string   `json:"customer_email"`
	Merged []string `json:"merged_here,omitempty"`
}

var getTicket = twins.Read("get_ticket", "Gives a ticket with its whole conversation, its customer's id and email, and the order that it is about.",
	func(s *State, in ticketRef) (ticketDetail, error) {
		t, err := twins.Lookup(s.Tickets, "ticket", in.TicketID)
		if err != nil {
			return ticketDetail{}, err
		}
		merged := twins.Filter(s.Tickets, func(other Ticket) bool { return other.MergedInto == t.ID })
		return ticketDetail{*t, twins.ByID(s.Customers, t.CustomerID).Email, twins.Map(merged, func(m Ticket) string { return m.ID })}, nil
	})

// editable gives each of these tickets once, and refuses those that are unknown or merged.
func (s *State) editable(ids ...string) ([]*Ticket, error) {
	if len(ids) == 0 {
		return nil, twins.Refuse("Choose at least one ticket.")
	}
	var tickets []*Ticket
	for _, id := range slices.Compact(slices.Sorted(slices.Values(ids))) {
		t, err := twins.Lookup(s.Tickets, "ticket", id)
		if err != nil {
			return nil, err
		} else if t.MergedInto != "" {
			return nil, twins.Refuse("Ticket #%s was merged into #%s and can no longer be changed.", t.ID, t.MergedInto)
		}
		tickets = append(tickets, t)
	}
	return tickets, nil
}

type changed struct {
	Tickets int `json:"tickets"`
}

// editAll makes one change to several tickets.
func (s *State) editAll(ids []string, edit func(*Ticket)) (changed, error) {
	tickets, err := s.editable(ids...)
	for _, t := range tickets {
		edit(t)
	}
	return changed{len(tickets)}, err
}

// required refuses the first blank text among pairs of field name and text.
func required(pairs ...string) error {
	for pair := range slices.Chunk(pairs, 2) {
		if strings.TrimSpace(pair[1]) == "" {
			return twins.RefuseField(pair[0], "Enter the %s.", pair[0])
		}
	}
	return nil
}

type ticketArgs struct {
	CustomerID  string   `json:"customer_id"`
	Subject     string   `json:"subject"`
	Description string   `json:"description" jsonschema:"Becomes the ticket's first message, as an internal note"`
	OrderID     string   `json:"order_id,omitempty" jsonschema:"One of this customer's orders"`
	Team        Team     `json:"team"`
	Priority    Priority `json:"priority"`
}

var createTicket = twins.Write("create_ticket", "Opens an unassigned ticket on a customer's behalf, as after a phone call.",
	func(s *State, in ticketArgs) (Ticket, error) {
		c, err := twins.Lookup(s.Customers, "customer", in.CustomerID)
		if err != nil {
			return Ticket{}, err
		}
		if o := twins.ByID(s.Orders, in.OrderID); in.OrderID != "" && (o == nil || o.CustomerID != c.ID) {
			return Ticket{}, twins.RefuseField("order_id", "%s has no order %q.", c.Name, in.OrderID)
		}
		t := Ticket{
			ID: twins.NextID(s.Tickets, ""), Subject: in.Subject, CustomerID: c.ID, Customer: c.Name, OrderID: in.OrderID,
			Opened: s.Today, Status: open, Priority: in.Priority, Team: in.Team, Assignee: nobody, Tags: []Tag{},
		}
		t.say(note, me, s.Today, in.Description)
		s.Tickets = append(s.Tickets, t)
		return t, required("subject", in.Subject, "description", in.Description)
	})

type messageArgs struct {
	TicketID string `json:"ticket_id"`
	Kind     Kind   `json:"kind" jsonschema:"A reply is sent to the customer; a note is seen only by agents"`
	Message  string `json:"message"`
}

var addMessage = twins.Write("add_message", "Adds a reply or an internal note to a ticket. The ticket's status stays as it is.",
	func(s *State, in messageArgs) (changed, error) {
		if err := required("message", in.Message); err != nil {
			return changed{}, err
		}
		return s.editAll([]string{in.TicketID}, func(t *Ticket) { t.say(in.Kind, me, s.Today, in.Message) })
	})

type mergeArgs struct {
	TicketIDs []string `json:"ticket_ids" jsonschema:"The tickets to merge, with or without the one that is kept"`
	Into      string   `json:"into" jsonschema:"The ticket that is kept"`
}

var mergeTickets = twins.Write("merge_tickets", "Merges tickets of one customer into one of them. The others become Solved and can no longer be changed.",
	func(s *State, in mergeArgs) (ticketRef, error) {
		if in.Into == "" {
			return ticketRef{}, twins.Refuse("Choose the ticket to keep.")
		}
		tickets, err := s.editable(append(in.TicketIDs, in.Into)...)
		if err != nil {
			return ticketRef{}, err
		} else if len(tickets) < 2 {
			return ticketRef{}, twins.Refuse("Choose at least two tickets to merge.")
		}
		for _, t := range tickets {
			if t.CustomerID != tickets[0].CustomerID {
				return ticketRef{}, twins.Refuse("Tickets #%s and #%s come from different customer accounts, so they cannot be merged.", tickets[0].ID, t.ID)
			}
		}
		// Tickets that were merged earlier follow the one that they went into.
		for i := range s.Tickets {
			if t := &s.Tickets[i]; t.ID != in.Into && (slices.Contains(in.TicketIDs, t.ID) || slices.Contains(in.TicketIDs, t.MergedInto)) {
				t.MergedInto, t.Status = in.Into, solved
			}
		}
		return ticketRef{in.Into}, nil
	})
