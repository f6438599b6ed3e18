package tackboard

import "fmt"

// soundBoards holds that each card is in just the column that it names, and that what the tools refuse has not happened.
func soundBoards(s *State) error {
	listed := map[string]int{}
	for _, b := range s.Boards {
		for _, column := range b.Columns {
			if column.Limit > 0 && len(column.Cards) > column.Limit {
				return fmt.Errorf("%s on %s is over its limit of %d", column.Name, b.Name, column.Limit)
			}
			for _, id := range column.Cards {
				if c := s.card(id); c == nil || c.Archived || c.Board != b.ID || c.Column != column.Name {
					return fmt.Errorf("%s does not belong in %s on %s", id, column.Name, b.Name)
				}
				listed[id]++
			}
		}
	}
	for _, c := range s.Cards {
		switch {
		case !c.Archived && listed[c.ID] != 1:
			return fmt.Errorf("%s is on its board %d times", c.ID, listed[c.ID])
		case c.Column == done && len(c.unticked()) > 0:
			return fmt.Errorf("%s is done with an open checklist", c.ID)
		case c.Assignee != "" && s.person(c.Assignee) == nil:
			return fmt.Errorf("%s is assigned to the unknown %s", c.ID, c.Assignee)
		case c.WaitsFor != "" && (c.WaitsFor == c.ID || s.card(c.WaitsFor) == nil):
			return fmt.Errorf("%s cannot wait for %s", c.ID, c.WaitsFor)
		}
	}
	return nil
}
