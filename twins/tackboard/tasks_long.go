package tackboard

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func size(c *Card) int { return c.Points }

func fillToVelocity(p *planner) {
	waiting := p.cards(p.home, backlog)
	for _, c := range waiting {
		c.WaitsFor = ""
	}
	stop := p.r.Between(5, 6)
	linked := twins.Sample(p.r, waiting[:stop], 3)
	for i, stage := range []Stage{inProgress, inReview, done} {
		linked[i].WaitsFor = p.pick(p.boards[1+i%2], stage).ID
	}
	pulled := twins.Filter(waiting[:stop], func(c *Card) bool { return !slices.Contains(linked[:2], c) })
	budget := twins.Sum(p.cards(p.home, toDo), size) + twins.Sum(pulled, size) + p.r.IntN(waiting[stop].Points)
	swing := p.r.Between(1, 3)
	for i, offset := range twins.Shuffled(p.r, []int{-swing - 1, 1, swing}) {
		v := &p.home.Velocity[len(p.home.Velocity)-1-i]
		v.Completed, v.Planned = budget+offset, budget+offset+p.r.Between(6, 12)
		p.show(fmt.Sprint(v.Planned, " ", v.Completed))
	}
	p.leaveRoom(p.home.Lead, twins.Sum(pulled, size)+p.r.Between(0, 3))
	p.ask("Top up To do on the %s board. It may hold as many points as that board completed on average in its last three finished sprints. "+
		"Take cards from the top of Backlog down, pass over any that waits for a card that isn't done, and stop at the first that would not fit. "+
		"Assign each card that you move to the board's lead, and make it due on the last day of the current sprint.", p.home.Name)
	p.do(getWorkspace.Call(twins.None{}), listPeople.Call(twins.None{}), getReport.Call(boardRef{p.home.ID}))
	p.view(p.home)
	for _, c := range linked {
		p.read(c)
	}
	for _, c := range pulled {
		p.move(c, toDo)
		p.assign(c, p.home.Lead)
		p.schedule(c, p.Sprint.Last)
	}
	p.show(p.Sprint.Last.Long(), p.home.Lead)
}

func handOver(p *planner) {
	leaver, namesake := p.namesakes()
	for i := range p.Cards {
		if c := &p.Cards[i]; c.Assignee == leaver && c.underway() {
			c.Assignee = namesake
		}
	}
	p.pick(p.home, done).Assignee = leaver
	plant := func(b *Board, label Label) *Card {
		c := p.pick(b, twins.Pick(p.r, stages[1:4]))
		c.Assignee, c.Labels, c.Points = leaver, []Label{label}, twins.Pick(p.r, []int{3, 5, 8})
		return c
	}
	bugs := twins.Map(p.boards, func(b *Board) *Card { return plant(b, bug) })
	others := twins.Map(p.boards, func(b *Board) *Card { return plant(b, twins.Pick(p.r, []Label{customer, design, security})) })
	tester := p.People[firstTester].Name
	p.leaveRoom(namesake, p.r.Between(1, 6))
	p.leaveRoom(tester, twins.Sum(bugs, size)+p.r.Between(0, 3))
	note := "Handed over from " + leaver
	p.ask("%s is moving to another team. Hand over their cards in To do, In progress and In review on all boards: those labelled Bug go to the tester who is not away, "+
		"and the others to the lead of the card's board. If the new owner lacks the capacity for a card, leave that card unassigned. Either way, comment %q on each of these cards.", leaver, note)
	p.do(getWorkspace.Call(twins.None{}), listPeople.Call(twins.None{}))
	p.search(cardQuery{Assignee: leaver})
	give := func(c *Card, name string) {
		p.assign(c, name)
		p.comment(c, note)
	}
	for _, c := range bugs {
		give(c, tester)
	}
	for i, c := range others {
		owner := p.boards[i].Lead
		if i == 0 {
			p.leaveRoom(owner, c.Points-p.r.Between(1, 2))
			give(c, "")
		} else {
			p.leaveRoom(owner, c.Points+p.r.Between(0, 2))
			give(c, owner)
		}
		p.show(fmt.Sprint(p.load(owner), " ", p.person(owner).Capacity))
	}
}

func splitCard(p *planner) {
	c := p.pick(p.home, toDo)
	c.Assignee, _ = p.namesakes()
	c.Priority, c.Points, c.Due = medium, 13, p.Today.AddDays(p.r.Between(8, 25))
	c.Labels = []Label{twins.Pick(p.r, []Label{design, security})}
	parts, sizes := p.checklist(c, 2, 3), twins.Sample(p.r, []int{1, 2, 3, 5, 8}, 4)
	p.remark(c, c.Assignee, 3, "My estimates in points: %q %d, %q %d and %q %d.", parts[0], sizes[0], parts[1], sizes[3], parts[2], sizes[2])
	p.remark(c, c.Assignee, 1, "I had a closer look at %q. Make that %d.", parts[1], sizes[1])
	p.leaveRoom(c.Assignee, sizes[0]+sizes[1]+sizes[2]+p.r.Between(0, 3))
	p.ask("%q is too big. For each unticked item on its checklist, add a card to To do on the same board, with the item's text as its title and the latest estimate from the comments as its points. "+
		"Give the new cards the original's assignee, label and due date, and then archive the original as it is.", c.Title)
	p.search(cardQuery{Query: c.Title})
	p.read(c)
	for i, part := range parts {
		p.create(i, Card{Title: part, Column: toDo, Assignee: c.Assignee, Priority: medium, Points: sizes[i], Due: c.Due, Labels: c.Labels})
	}
	p.archive(c, true)
	p.show(c.Due.Long(), "Make that "+strconv.Itoa(sizes[1]))
}

func triageBugs(p *planner) {
	// The first figure is in the description, and the second in a comment. No board gets two urgent bugs.
	type complaints struct {
		first, more int
		priority    Priority
	}
	n := p.r.Between
	perBoard := [][]complaints{
		{{n(14, 19), n(6, 9), urgent}, {n(2, 4), 0, low}},
		{{n(20, 31), 0, urgent}, {n(3, 4), n(2, 6), high}},
		{{n(11, 15), n(2, 4), high}, {2, 2, low}},
	}
	p.ask("Triage the cards labelled Bug in the Backlog of every board by how many customers have reported them, counting both the description and the comments. " +
		"With 20 or more, make the card Urgent and move it to the top of To do. With 5 to 19 make it High, and with fewer make it Low.")
	var bugs []*Card
	for i, b := range p.boards {
		for _, c := range p.cards(b, backlog) {
			c.Labels = c.labelsWith(bug, false)
		}
		for _, reported := range perBoard[i] {
			c := p.pick(b, backlog)
			c.Labels, c.Priority = c.labelsWith(bug, true), medium
			c.Description = fmt.Sprintf("It stops with an error now and then. Reported by %d customers.", reported.first)
			p.show(c.Description)
			if reported.more > 0 {
				p.remark(c, p.People[firstTester].Name, 2, "Another %d customers have reported this since.", reported.more)
			}
			bugs = append(bugs, c)
		}
	}
	p.search(cardQuery{Column: backlog, Label: bug})
	for _, c := range bugs {
		p.read(c)
	}
	for i, reported := range slices.Concat(perBoard...) {
		p.view(p.board(bugs[i].Board))
		if p.prioritize(bugs[i], reported.priority); reported.priority == urgent {
			p.moveToTop(bugs[i], toDo)
		}
	}
}

func followUpStandUp(p *planner) {
	b, lead := p.home, p.home.Lead
	notes, slipping, resized, extended := p.pick(b, inProgress), p.pick(b, inProgress), p.pick(b, toDo), p.pick(b, inReview)
	*notes = Card{ID: notes.ID, Board: b.ID, Title: "Stand-up notes", Column: inProgress, Assignee: p.Me, Priority: medium, Description: "Decisions from this week's stand-ups."}
	slipping.Due, resized.Points, extended.Checklist = p.Today.AddDays(p.r.Between(1, 9)), 2, nil
	shelved := twins.Find(p.Cards, func(c *Card) bool { return c.Board == b.ID && c.Archived })
	shelved.Column = toDo
	order := slices.Clone(b.column(backlog).Cards)
	from, to := p.r.Between(4, 6), p.r.Between(1, 2)
	lifted, below, spared := p.card(order[from]), p.card(order[to]), p.card(order[3])
	spared.Labels = nil
	sizes, item, limit := twins.Sample(p.r, []int{3, 5, 8}, 2), twins.Pick(p.r, chores), b.column(inReview).Limit+p.r.Between(1, 2)
	other, _ := p.namesakes()

	p.remark(notes, lead, 2, "Re-estimate %q at %d points. Archive %q. Postpone the due date of %q by one week.", resized.Title, sizes[0], spared.Title, slipping.Title)
	p.remark(notes, lead, 1, "Restore %q from the archive. In Backlog, put %q directly above %q. Raise the limit of In review to %d.", shelved.Title, lifted.Title, below.Title, limit)
	p.remark(notes, other, 1, "I would also rename %q to \"Quick wins\".", below.Title)
	p.remark(notes, lead, 0, "Changed my mind: don't archive anything, and make that estimate %d points. Also add %q to the checklist of %q.", sizes[1], item, extended.Title)
	p.ask("The card %q on the %s board has this week's decisions in its comments. Carry out what the board's lead decided there; other people's ideas don't count. "+
		"Then move that card to Done.", notes.Title, b.Name)
	p.view(b)
	p.read(notes)
	p.estimate(resized, sizes[1])
	p.schedule(slipping, slipping.Due.AddDays(7))
	p.search(cardQuery{Query: shelved.Title, Archived: true})
	p.archive(shelved, false)
	p.do(moveCard.Call(moveArgs{lifted.ID, backlog, below.ID}), setColumnLimit.Call(limitArgs{b.ID, inReview, limit}))
	p.expectOrder(backlog, slices.Insert(slices.Delete(order, from, from+1), to, lifted.ID))
	p.goal("limit", func(end *State) verifiers.Check {
		return verifiers.Is("the limit of In review to be", limit, end.board(b.ID).column(inReview).Limit)
	})
	p.revise(extended, nil, nil, []string{item})
	p.move(notes, done)
	p.show("Changed my mind", "by one week", shortDate(slipping.Due))
}

func clearReviews(p *planner) {
	const signOff = "Lead's sign-off"
	b, lead := p.home, p.home.Lead
	for b.Burndown.behind() < max(p.boards[1].Burndown.behind(), p.boards[2].Burndown.behind())+6 {
		b.Burndown.raise(daysWorked, 2)
	}
	other, _ := p.namesakes()
	const approval, objection = "Approved, this is good to go.", "Changes needed: it breaks on small screens."
	p.ask("Find the board whose burndown is furthest above its ideal line at the latest reading, and clear its In review column. Go by the latest comment from that board's lead on each card. "+
		"If it approves, tick %q and move the card to Done. If it asks for changes, add the Rework label and move the card back to In progress. Leave a card that the lead has not commented on.", signOff)
	// Every board has such reviews, so that only the charts tell which is meant.
	var reviews []*Card
	for _, each := range slices.Backward(p.boards) {
		reviews = twins.Shuffled(p.r, p.cards(each, inReview))
		for _, c := range reviews {
			p.checklist(c, 2, 0)
			c.Checklist, c.Comments = append(c.Checklist, Item{Text: signOff}), nil
		}
		p.remark(reviews[0], each.Lead, 2, approval)
		p.remark(reviews[0], other, 1, "I would have changed the colours, too.")
		p.remark(reviews[1], each.Lead, 3, objection)
		p.remark(reviews[1], each.Lead, 1, approval)
		p.remark(reviews[2], each.Lead, 3, approval)
		p.remark(reviews[2], each.Lead, 1, objection)
		p.remark(reviews[3], other, 1, approval)
		p.do(getReport.Call(boardRef{each.ID}))
		p.show(fmt.Sprint(each.Burndown.Remaining[daysWorked-1], " ", each.Burndown.ideal(daysWorked)))
	}
	p.view(b)
	for _, c := range reviews {
		p.read(c)
	}
	for _, c := range reviews[:2] {
		p.revise(c, []string{signOff}, nil, nil)
		p.move(c, done)
	}
	p.label(reviews[2], rework)
	p.move(reviews[2], inProgress)
	p.show(lead, approval, objection)
}
