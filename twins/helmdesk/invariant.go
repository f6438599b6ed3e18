package helmdesk

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// soundDesk checks that no item is refunded beyond its price, and that every ticket points at things that exist.
func soundDesk(s *State) error {
	for _, o := range s.Orders {
		for _, r := range o.Refunds {
			if l := o.line(r.Item); l == nil || r.Amount <= 0 || o.refunded(r.Item) > l.amount() {
				return fmt.Errorf("refund %s of %s is not covered by what was paid for %s on %s", r.ID, r.Amount, r.Item, o.ID)
			}
		}
	}
	seen := map[string]bool{}
	for _, t := range s.Tickets {
		fault := s.faultOf(t)
		if seen[t.ID] {
			fault = "shares its number"
		}
		if fault != "" {
			return fmt.Errorf("ticket %s %s", t.label(), fault)
		}
		seen[t.ID] = true
	}
	return nil
}

func (s *State) faultOf(t Ticket) string {
	switch c := twins.ByID(s.Customers, t.CustomerID); {
	case c == nil || c.Name != t.Customer:
		return "has an unknown customer"
	case t.OrderID != "" && twins.ByID(s.Orders, t.OrderID) == nil:
		return "has an unknown order"
	case t.Assignee != nobody && s.agent(t.Assignee) == nil:
		return "has an unknown assignee"
	case !slices.IsSorted(t.Tags) || len(slices.Compact(slices.Clone(t.Tags))) != len(t.Tags):
		return "has tags that repeat or are out of order"
	case len(t.Messages) == 0 || t.Messages[len(t.Messages)-1].Date > s.Today:
		return "has no message, or one from the future"
	case t.MergedInto == "":
		return ""
	}
	if kept := twins.ByID(s.Tickets, t.MergedInto); kept == nil || kept.MergedInto != "" || kept.CustomerID != t.CustomerID || t.Status != solved {
		return "is merged, but is not closed in favor of a live ticket of the same customer"
	}
	return ""
}
