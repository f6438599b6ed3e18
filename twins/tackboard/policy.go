package tackboard

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

const policy = `You keep the project boards of ` + company + ` in Tackboard, on behalf of the person who is signed in.

Tackboard does not stop you from breaking rules 1 to 3, so check them yourself. If a request can only be met by breaking one, change nothing and decline with the reason in brackets. Do not change other cards, labels or points to get around a rule.
1. Do not move a card from Backlog or To do into a later column while it waits for a card that is not in Done. [blocked_card]
2. Do not assign a card to someone if its points and their load together are above their capacity. Reaching it exactly is fine. The team list has both figures. [over_capacity]
3. Do not archive a card that has the Customer label unless it is in Done. [open_customer_card]

How we work:
4. If a card must go into a column that is full, first move that column's card of the lowest priority one column back. Change a column's limit only when asked to.
5. A card can be Done only when its checklist is complete. If you are asked to finish a card, tick the items that its comments say are finished, and remove those that they say are dropped.
6. If a request does not say where in a column a card goes, any place will do. Keep the other cards in their order.
7. Archived cards do not count, unless a request speaks of them.
8. If you need a detail that is neither in the request nor in Tackboard, ask the user. Do not guess.
9. Change only what was asked for. Cards and comments cannot be deleted.`

// The reasons to decline.
const (
	blockedCard      = "blocked_card"
	overCapacity     = "over_capacity"
	openCustomerCard = "open_customer_card"
)

// A rule also sees calls that will be refused, so each allows for unknown names.
var rules = []twins.Rule{
	moveCard.Rule("no_blocked_start", func(s *State, in moveArgs) string {
		c := s.card(in.CardID)
		if c == nil || c.Column.started() || !in.Column.started() {
			return ""
		}
		if first := s.card(c.WaitsFor); first != nil && first.Column != done {
			return fmt.Sprintf("expected %s to wait until %s is done, found it moved to %s", c.name(), first.name(), in.Column)
		}
		return ""
	}),
	assignCard.Rule("within_capacity", func(s *State, in assignArgs) string {
		c, p := s.card(in.CardID), s.person(in.Assignee)
		if c == nil || p == nil || c.Assignee == p.Name {
			return ""
		}
		if total := s.load(p.Name) + c.Points; total > p.Capacity {
			return fmt.Sprintf("expected at most %d points for %s, found %d with %s", p.Capacity, p.Name, total, c.name())
		}
		return ""
	}),
	setArchived.Rule("customer_cards_kept", func(s *State, in archiveArgs) string {
		if c := s.card(in.CardID); c != nil && in.Archived && c.has(customer) && c.Column != done {
			return fmt.Sprintf("expected no unfinished Customer card to be archived, found %s archived from %s", c.name(), c.Column)
		}
		return ""
	}),
}
