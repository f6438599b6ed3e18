package tackboard

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sandworld/sandworld/twins"
)

const (
	longestTitle   = 80
	longestComment = 500
)

// edit applies a change to a card that is on its board.
func (s *State) edit(id string, change func(*Card) error) (Card, error) {
	c, err := twins.Lookup(s.Cards, "card", id)
	if err != nil {
		return Card{}, err
	}
	if c.Archived {
		return Card{}, twins.Refuse("%s is archived. Restore it to change it.", id)
	}
	err = change(c)
	return *c, err
}

// checkText tidies a line's spacing, and refuses one that is empty or too long.
func checkText(field string, text *string, longest int) error {
	*text = strings.Join(strings.Fields(*text), " ")
	if n := utf8.RuneCountInString(*text); n == 0 || n > longest {
		return twins.RefuseField(field, "The %s must have 1 to %d characters.", field, longest)
	}
	return nil
}

func (s *State) checkPerson(name string) error {
	if name != "" && s.person(name) == nil {
		return twins.RefuseField("assignee", "Nobody on the team is called %q. Give the full name as the team list has it.", name)
	}
	return nil
}

type renameArgs struct {
	CardID string `json:"card_id"`
	Title  string `json:"title"`
}

var renameCard = twins.Write("rename_card", "Changes a card's title.",
	func(s *State, in renameArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			c.Title = in.Title
			return checkText("title", &c.Title, longestTitle)
		})
	})

type assignArgs struct {
	CardID   string `json:"card_id"`
	Assignee string `json:"assignee" jsonschema:"A full name from list_people, or empty for nobody"`
}

var assignCard = twins.Write("assign_card", "Gives a card to a person, or leaves it unassigned.",
	func(s *State, in assignArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			c.Assignee = in.Assignee
			return s.checkPerson(in.Assignee)
		})
	})

type priorityArgs struct {
	CardID   string   `json:"card_id"`
	Priority Priority `json:"priority"`
}

var setPriority = twins.Write("set_priority", "Sets a card's priority. From highest to lowest: Urgent, High, Medium, Low.",
	func(s *State, in priorityArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			c.Priority = in.Priority
			return nil
		})
	})

type pointsArgs struct {
	CardID string `json:"card_id"`
	Points int    `json:"points" jsonschema:"0 for no estimate"`
}

var setPoints = twins.Write("set_points", "Sets a card's estimate in points.",
	func(s *State, in pointsArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			if in.Points < 0 || in.Points > highestNumber {
				return twins.RefuseField("points", "Enter the points as a number from 0 to %d.", highestNumber)
			}
			c.Points = in.Points
			return nil
		})
	})

type dueArgs struct {
	CardID string     `json:"card_id"`
	Due    twins.Date `json:"due_date,omitempty"`
}

var setDueDate = twins.Write("set_due_date", "Sets a card's due date, or clears it if none is given.",
	func(s *State, in dueArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			c.Due = in.Due
			return nil
		})
	})

type labelArgs struct {
	CardID string `json:"card_id"`
	Label  Label  `json:"label"`
	On     bool   `json:"on"`
}

var setLabel = twins.Write("set_label", "Puts one label on a card, or takes it off. Its other labels stay.",
	func(s *State, in labelArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			c.Labels = c.labelsWith(in.Label, in.On)
			return nil
		})
	})

// labelsWith keeps labels in one order, whichever came first.
func (c Card) labelsWith(label Label, on bool) []Label {
	return twins.Filter(labels, func(l Label) bool { return l == label && on || l != label && c.has(l) })
}

type textArgs struct {
	CardID string `json:"card_id"`
	Text   string `json:"text"`
}

var addComment = twins.Write("add_comment", "Comments on a card as the person who is signed in. A comment cannot be changed or deleted.",
	func(s *State, in textArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			if err := checkText("text", &in.Text, longestComment); err != nil {
				return err
			}
			c.Comments = append(c.Comments, Comment{s.Me, s.Today, in.Text})
			return nil
		})
	})

func (c *Card) item(text string) int {
	return slices.IndexFunc(c.Checklist, func(i Item) bool { return strings.EqualFold(i.Text, text) })
}

func (c *Card) checkReopening() error {
	if c.Column == done {
		return twins.Refuse("%s is in Done, so its checklist must stay complete. Move it back first.", c.ID)
	}
	return nil
}

var addItem = twins.Write("add_checklist_item", "Adds an unticked item at the end of a card's checklist.",
	func(s *State, in textArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			if err := cmp.Or(checkText("text", &in.Text, longestTitle), c.checkReopening()); err != nil {
				return err
			} else if c.item(in.Text) >= 0 {
				return twins.RefuseField("text", "The checklist has that item already.")
			}
			c.Checklist = append(c.Checklist, Item{Text: in.Text})
			return nil
		})
	})

// editItem applies a change to the checklist item that has this text.
func (s *State) editItem(id, text string, change func(c *Card, place int) error) (Card, error) {
	return s.edit(id, func(c *Card) error {
		if place := c.item(text); place >= 0 {
			return change(c, place)
		}
		return twins.Refuse("The checklist of %s has no item %q.", id, text)
	})
}

type tickArgs struct {
	CardID string `json:"card_id"`
	Text   string `json:"text"`
	Done   bool   `json:"done"`
}

var tickItem = twins.Write("tick_checklist_item", "Ticks or unticks the checklist item that has this text.",
	func(s *State, in tickArgs) (Card, error) {
		return s.editItem(in.CardID, in.Text, func(c *Card, place int) error {
			if c.Checklist[place].Done = in.Done; !in.Done {
				return c.checkReopening()
			}
			return nil
		})
	})

var removeItem = twins.Write("remove_checklist_item", "Removes the checklist item that has this text.",
	func(s *State, in textArgs) (Card, error) {
		return s.editItem(in.CardID, in.Text, func(c *Card, place int) error {
			c.Checklist = slices.Delete(c.Checklist, place, place+1)
			return nil
		})
	})
