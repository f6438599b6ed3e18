package tackboard

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// The aspects of a card that goals check, in words.

func titleOf(c Card) string    { return c.Title }
func assigneeOf(c Card) string { return c.Assignee }
func priorityOf(c Card) string { return string(c.Priority) }
func pointsOf(c Card) string   { return strconv.Itoa(c.Points) }
func dueOf(c Card) string      { return string(c.Due) }
func labelsOf(c Card) string   { return strings.Join(texts(c.Labels), ", ") }

func placeOf(c Card) string {
	if c.Archived {
		return fmt.Sprintf("the archive, from %s on %s", c.Column, c.Board)
	} else if c.ID == "" {
		return ""
	}
	return fmt.Sprintf("%s on %s", c.Column, c.Board)
}

// checklistOf leaves out the items' order, which no task asks for.
func checklistOf(c Card) string {
	lines := twins.Map(c.Checklist, func(i Item) string {
		if i.Done {
			return i.Text + " (ticked)"
		}
		return i.Text + " (open)"
	})
	slices.SortFunc(lines, twins.By(verifiers.Plain))
	return strings.Join(lines, "; ")
}

func commentsOf(c Card) string {
	return strings.Join(twins.Map(c.Comments, func(c Comment) string { return c.Text }), " | ")
}

func (p *planner) rename(c *Card, title string) {
	p.change("title", c, titleOf, renameCard.Call(renameArgs{c.ID, title}), func(c *Card) { c.Title = title })
}

func (p *planner) assign(c *Card, name string) {
	p.change("assignee", c, assigneeOf, assignCard.Call(assignArgs{c.ID, name}), func(c *Card) { c.Assignee = name })
}

func (p *planner) prioritize(c *Card, priority Priority) {
	p.change("priority", c, priorityOf, setPriority.Call(priorityArgs{c.ID, priority}), func(c *Card) { c.Priority = priority })
}

func (p *planner) estimate(c *Card, points int) {
	p.change("points", c, pointsOf, setPoints.Call(pointsArgs{c.ID, points}), func(c *Card) { c.Points = points })
}

func (p *planner) schedule(c *Card, due twins.Date) {
	p.change("due_date", c, dueOf, setDueDate.Call(dueArgs{c.ID, due}), func(c *Card) { c.Due = due })
}

func (p *planner) label(c *Card, label Label) {
	p.change("labels", c, labelsOf, setLabel.Call(labelArgs{c.ID, label, true}), func(c *Card) { c.Labels = c.labelsWith(label, true) })
}

func (p *planner) comment(c *Card, text string) {
	p.change("comments", c, commentsOf, addComment.Call(textArgs{c.ID, text}), func(c *Card) { c.Comments = append(c.Comments, Comment{Text: text}) })
}

// revise ticks, removes and adds checklist items, under one goal.
func (p *planner) revise(c *Card, tick, remove, add []string) {
	want := twins.Clone(*c)
	for _, text := range tick {
		want.Checklist[want.item(text)].Done = true
		p.do(tickItem.Call(tickArgs{c.ID, text, true}))
	}
	for _, text := range remove {
		want.Checklist = twins.Filter(want.Checklist, func(i Item) bool { return i.Text != text })
		p.do(removeItem.Call(textArgs{c.ID, text}))
	}
	for _, text := range add {
		want.Checklist = append(want.Checklist, Item{Text: text})
		p.do(addItem.Call(textArgs{c.ID, text}))
	}
	if len(add) > 1 { // they may be added in any order
		p.Free = append(p.Free, "cards/"+c.ID+"/checklist")
	}
	p.expect("checklist", want, checklistOf)
}

func (p *planner) archive(c *Card, archived bool) {
	p.change("place", c, placeOf, setArchived.Call(archiveArgs{c.ID, archived}), func(c *Card) { c.Archived = archived })
	if !archived {
		p.leaveOpen(c.Board, c.Column)
	}
}

// move sends a card to any place in another column.
func (p *planner) move(c *Card, to Stage) {
	p.change("place", c, placeOf, moveCard.Call(moveArgs{CardID: c.ID, Column: to}), func(c *Card) { c.Column = to })
	p.leaveOpen(c.Board, to)
}

func (p *planner) moveToTop(c *Card, to Stage) {
	top := func(s *State) []string {
		cards := s.board(c.Board).column(to).Cards
		return cards[:min(1, len(cards))]
	}
	p.change("place", c, placeOf, moveCard.Call(moveArgs{c.ID, to, top(p.State)[0]}), func(c *Card) { c.Column = to })
	p.goal("on_top", func(end *State) verifiers.Check {
		return verifiers.Is(fmt.Sprintf("the top card of %s to be", to), end.titles([]string{c.ID}), end.titles(top(end)))
	})
}

// expectOrder wants a column of the home board to hold just these cards, from the top down.
func (p *planner) expectOrder(stage Stage, ids []string) {
	p.reordered = append(p.reordered, ids...)
	p.goal("order", func(end *State) verifiers.Check {
		return verifiers.Is(fmt.Sprintf("%s to hold", stage), end.titles(ids), end.titles(end.board(p.home.ID).column(stage).Cards))
	})
}

// create adds the nth new card of the task, counted from 0, to the home board, and pins all that it holds.
func (p *planner) create(n int, want Card) {
	next, _ := strconv.Atoi(strings.TrimPrefix(twins.NextID(p.Cards, p.home.ID+"-"), p.home.ID+"-"))
	c := &Card{ID: fmt.Sprintf("%s-%d", p.home.ID, next+n), Board: p.home.ID, Title: want.Title, Column: want.Column, Priority: medium}
	p.do(createCard.Call(createArgs{c.Board, c.Column, c.Title}))
	p.leaveOpen(c.Board, c.Column)
	p.expect("place", *c, placeOf)
	p.assign(c, want.Assignee)
	p.estimate(c, want.Points)
	p.schedule(c, want.Due)
	p.label(c, want.Labels[0])
	p.revise(c, nil, nil, twins.Map(want.Checklist, func(i Item) string { return i.Text }))
	p.prioritize(c, want.Priority)
	p.expect("comments", *c, commentsOf)
}
