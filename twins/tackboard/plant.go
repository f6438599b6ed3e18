package tackboard

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// cards gives a column's cards from the top down.
func (p *planner) cards(b *Board, stage Stage) []*Card {
	return twins.Map(b.column(stage).Cards, p.card)
}

// pick draws a card that the task has no other use for, and that waits for nothing.
func (p *planner) pick(b *Board, stage Stage) *Card {
	c := twins.Pick(p.r, twins.Filter(p.cards(b, stage), func(c *Card) bool { return !slices.Contains(p.picked, c) }))
	c.WaitsFor, p.picked = "", append(p.picked, c)
	return c
}

// pickPair draws a card, and gives another in its column nearly the same title.
func (p *planner) pickPair(b *Board, stage Stage) (c, lookAlike *Card) {
	c, lookAlike = p.pick(b, stage), p.pick(b, stage)
	endings := twins.Pick(p.r, [][]string{{", part 1", ", part 2"}, {" for staff", " for guests"}, {" (EU)", " (US)"}})
	endings = twins.Shuffled(p.r, endings)
	c.Title, lookAlike.Title = c.Title+endings[0], c.Title+endings[1]
	return c, lookAlike
}

// place puts a card at the bottom of another column.
func (p *planner) place(c *Card, stage Stage) {
	p.columnOf(c).remove(c.ID)
	c.Column = stage
	p.columnOf(c).Cards = append(p.columnOf(c).Cards, c.ID)
}

// leaveRoom sets a person's capacity so many points above their load.
func (p *planner) leaveRoom(name string, room int) { p.person(name).Capacity = p.load(name) + room }

// namesakes gives the two people who share a first name, in a drawn order.
func (p *planner) namesakes() (string, string) {
	pair := twins.Shuffled(p.r, p.People[firstNamesake:])
	return pair[0].Name, pair[1].Name
}

func (p *planner) remark(c *Card, author string, daysAgo int, format string, args ...any) {
	c.Comments = append(c.Comments, Comment{author, p.Today.AddDays(-daysAgo), fmt.Sprintf(format, args...)})
}

// checklist gives a card so many ticked and open items, mixed, and gives the texts of the open ones.
func (p *planner) checklist(c *Card, ticked, open int) []string {
	drawn := twins.Sample(p.r, chores, ticked+open)
	c.Checklist = twins.Map(twins.Shuffled(p.r, drawn), func(text string) Item { return Item{text, slices.Index(drawn, text) >= open} })
	return drawn[:open]
}

// raise lifts a burndown's start, and its readings before this day, by so many points.
func (b *Burndown) raise(before, by int) {
	b.Start += by
	for day := range before {
		b.Remaining[day] += by
	}
}

// behind is how far the latest reading is above the ideal.
func (b Burndown) behind() int { return b.Remaining[daysWorked-1] - b.ideal(daysWorked) }
