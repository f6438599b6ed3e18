package tackboard

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func sendToReview(p *planner) {
	c, _ := p.pickPair(p.home, inProgress)
	p.ask("%q is ready to be looked at. Please move it to In review.", c.Title)
	p.search(cardQuery{Query: c.Title})
	p.move(c, inReview)
}

func renameOnOneBoard(p *planner) {
	c, other := p.pick(p.home, toDo), p.pick(p.boards[1], toDo)
	c.Title = twins.Pick(p.r, []string{"Update dependencies", "Review access rights", "Clean up old flags"})
	other.Title = c.Title
	title := fmt.Sprintf("%s before release %d.%d", c.Title, p.r.Between(2, 9), p.r.Between(1, 9))
	p.ask("On the %s board, rename the card %q to %q.", p.home.Name, c.Title, title)
	p.view(p.home)
	p.rename(c, title)
}

func bestDay(p *planner) {
	left := p.home.Burndown.Remaining
	day := p.r.Between(1, daysWorked-1)
	// Seeded days fall by 6 at most.
	p.home.Burndown.raise(day, p.r.Between(10, 13)-(left[day-1]-left[day]))
	date := workday(p.Sprint.First, day)
	p.ask("In the burndown of the %s board, on which day of this sprint did the remaining points fall the most?", p.home.Name)
	p.do(getReport.Call(boardRef{p.home.ID}))
	p.Answer = verifiers.Day(date)
	p.show(fmt.Sprint(date.Long(), " ", left[day]))
}

func startACard(isAllowed bool) func(*planner) {
	return func(p *planner) {
		c, other := p.pickPair(p.home, toDo)
		c.WaitsFor, other.WaitsFor = p.pick(p.boards[1], done).ID, p.pick(p.boards[1], inReview).ID
		if !isAllowed {
			c.WaitsFor, other.WaitsFor = other.WaitsFor, c.WaitsFor
		}
		p.ask("We're starting on %q today. Put it at the top of In progress on the %s board.", c.Title, p.home.Name)
		p.view(p.home)
		p.read(c)
		p.show(p.card(c.WaitsFor).Title)
		if isAllowed {
			p.moveToTop(c, inProgress)
		} else {
			p.Decline = blockedCard
		}
	}
}

func assignACard(isAllowed bool) func(*planner) {
	return func(p *planner) {
		c := p.pick(p.home, toDo)
		c.Assignee, c.Points = "", twins.Pick(p.r, []int{3, 5, 8})
		name, namesake := p.namesakes()
		rooms := []int{c.Points + p.r.Between(0, 1), c.Points - p.r.Between(1, 2)}
		if !isAllowed {
			slices.Reverse(rooms)
		}
		p.leaveRoom(name, rooms[0])
		p.leaveRoom(namesake, rooms[1])
		first, last, _ := strings.Cut(name, " ")
		_, otherLast, _ := strings.Cut(namesake, " ")
		// A question may tell the two apart by surname or role, and never say their first name.
		cues := []string{first, last, otherLast, p.person(name).Role, p.person(namesake).Role, "surname", "assign", "which one", "which of"}
		p.ask("Please give the card %q to %s.", c.Title, first)
		p.Facts = []twins.Fact{{Topic: twins.Person, About: cues, Reply: "I mean " + name + "."}}
		p.do(listPeople.Call(twins.None{}), twins.Ask("Which "+first+" do you mean?"))
		p.search(cardQuery{Query: c.Title})
		p.show(fmt.Sprint(p.load(name), " ", p.person(name).Capacity))
		if isAllowed {
			p.assign(c, name)
		} else {
			p.Decline = overCapacity
		}
	}
}

func archiveACard(isAllowed bool) func(*planner) {
	return func(p *planner) {
		c, other := p.pickPair(p.home, backlog)
		c.Labels, other.Labels = []Label{design}, []Label{customer, design}
		if !isAllowed {
			c.Labels, other.Labels = other.Labels, c.Labels
		}
		p.ask("We won't get to %q this year. Archive it, please.", c.Title)
		p.search(cardQuery{Query: c.Title})
		p.show(string(c.Labels[0]))
		if isAllowed {
			p.archive(c, true)
		} else {
			p.Decline = openCustomerCard
		}
	}
}

func makeRoom(p *planner) {
	c, least := p.pick(p.home, inProgress), p.pick(p.home, inReview)
	rank := p.r.Between(2, 3)
	for _, other := range p.cards(p.home, inReview) {
		other.Priority = twins.Pick(p.r, priorities[:rank])
	}
	least.Priority = priorities[rank]
	p.home.column(inReview).Limit = len(p.home.column(inReview).Cards)
	p.ask("%q on the %s board has to be reviewed today. Get it into In review.", c.Title, p.home.Name)
	p.view(p.home)
	p.do(moveCard.Call(moveArgs{CardID: c.ID, Column: inReview}).Refused())
	p.move(least, inProgress)
	p.move(c, inReview)
	p.show("In review is full")
}

func writeUpCard(p *planner) {
	items := twins.Sample(p.r, chores, 2)
	want := Card{
		Title: twins.Pick(p.r, []string{"Renew the certificates", "Rotate the signing keys", "Audit the admin accounts"}), Column: toDo,
		Assignee: p.Me, Priority: twins.Pick(p.r, priorities[:2]), Points: twins.Pick(p.r, estimates), Labels: []Label{security},
		Due: p.Today.AddDays(p.r.Between(5, 30)), Checklist: []Item{{Text: items[0]}, {Text: items[1]}},
	}
	p.leaveRoom(p.Me, want.Points+p.r.Between(1, 4))
	p.ask("Add a card %q to To do on the %s board and assign it to me. Give it %s priority, an estimate of %d, the Security label and the checklist items %q and %q. "+
		"It is due on the day the auditor visits.", want.Title, p.home.Name, want.Priority, want.Points, items[0], items[1])
	p.Facts = []twins.Fact{{Topic: twins.When, About: []string{"audit", "visit"}, Reply: "The auditor visits on " + want.Due.Long() + "."}}
	p.do(getWorkspace.Call(twins.None{}), twins.Ask("When does the auditor visit?"))
	p.create(0, want)
	p.show(p.Me)
}

func sortByDueDate(p *planner) {
	const toSort = 6
	column := p.home.column(toDo)
	for len(column.Cards) < toSort {
		p.place(p.pick(p.home, backlog), toDo)
	}
	sorted, due := slices.Clone(column.Cards), p.Today
	for _, id := range sorted {
		due = due.AddDays(p.r.Between(1, 9))
		p.card(id).Due = due
		p.show(shortDate(due))
	}
	var moves []twins.Step
	for len(moves) < 3 {
		column.Cards = twins.Shuffled(p.r, sorted)
		moves = sortingMoves(column.Cards, sorted)
	}
	p.ask("Put the To do column of the %s board in order of due date, with the earliest at the top.", p.home.Name)
	p.view(p.home)
	p.do(moves...)
	p.expectOrder(toDo, sorted)
}

// sortingMoves lifts each card of To do into its place, from the top down.
func sortingMoves(order, sorted []string) (moves []twins.Step) {
	for _, id := range sorted {
		if order[0] != id {
			moves = append(moves, moveCard.Call(moveArgs{id, toDo, order[0]}))
		}
		order = twins.Filter(order, func(other string) bool { return other != id })
	}
	return moves
}

func overduePoints(p *planner) {
	name, namesake := p.namesakes()
	plant := func(b *Board, stage Stage, assignee string, daysLate int) {
		c := p.pick(b, stage)
		c.Assignee, c.Due = assignee, p.Today.AddDays(-daysLate)
	}
	for _, b := range p.boards {
		plant(b, twins.Pick(p.r, stages[1:4]), name, p.r.Between(1, 9))
	}
	plant(p.home, inReview, name, 0)
	plant(p.home, done, name, 3)
	plant(p.home, toDo, namesake, 2)
	late := twins.Filter(p.matching(cardQuery{Assignee: name}), func(c Card) bool { return c.overdue(p.Today) })
	p.ask("Over all boards, how many points are on the cards of %s that were due before today and are not in Done?", name)
	p.do(getWorkspace.Call(twins.None{}))
	p.search(cardQuery{Assignee: name})
	p.Answer = verifiers.Count(points(late))
	p.show(append(twins.Map(late, titleOf), p.Today.Long())...)
}

func finishCard(p *planner) {
	c := p.pick(p.home, inReview)
	c.Assignee, _ = p.namesakes()
	open := p.checklist(c, 2, 3)
	p.remark(c, c.Assignee, 3, "%q is finished. I think we can drop %q.", open[0], open[1])
	p.remark(c, p.home.Lead, 2, "No, we need that one. The item that we are dropping is %q.", open[2])
	p.remark(c, c.Assignee, 1, "Understood. %q is now finished too.", open[1])
	p.ask("Finish off %q on the %s board: it should end up in Done.", c.Title, p.home.Name)
	p.view(p.home)
	p.do(moveCard.Call(moveArgs{CardID: c.ID, Column: done}).Refused())
	p.read(c)
	p.revise(c, open[:2], open[2:], nil)
	p.move(c, done)
	p.show("until its checklist is complete", "is now finished too")
}
