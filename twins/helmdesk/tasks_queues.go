package helmdesk

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func (s seeder) topicOf(team Team) topic {
	return twins.Pick(s.r, twins.Filter(everyday, func(t topic) bool { return t.Team == team }))
}

// stranger plants a team's ticket from a new customer.
func (s seeder) stranger(team Team, age int) *Ticket {
	return s.request(s.customer(s.anyTier()), s.topicOf(team), age)
}

// browse reads every page of a queue.
func (s seeder) browse(q Queue) steps {
	var pages steps
	for first := 0; first < s.count(q.holds); first += pageSize {
		pages = append(pages, listTickets.Call(ticketSearch{Queue: q, Page: first/pageSize + 1}))
	}
	return pages
}

func countPressing(s seeder) plan {
	team := twins.Pick(s.r, specialists)
	for range s.r.Between(1, 4) {
		s.stranger(team, s.r.Between(0, 20)).Priority = twins.Pick(s.r, []Priority{high, urgent})
	}
	pressing := s.count(func(t Ticket) bool { return Queue(team).holds(t) && (t.Priority == high || t.Priority == urgent) })
	p := plan{
		Instruction: fmt.Sprintf("How many tickets in the %s queue have High or Urgent priority?", team),
		Answer:      verifiers.Count(pressing),
	}
	for page := range pressing/pageSize + 1 {
		p.Solution = append(p.Solution, listTickets.Call(ticketSearch{Queue: Queue(team), Sort: "priority", Descending: true, Page: page + 1}))
	}
	return p
}

func solveStale(s seeder) plan {
	team, days := twins.Pick(s.r, specialists), s.r.Between(8, 12)
	for _, age := range []int{days, days + 1, days + 3, days + 8} {
		s.await(s.stranger(team, age))
	}
	s.stranger(team, days+4)
	kept := s.stranger(team, days+s.r.Between(2, 7))
	s.await(kept)
	kept.set(addTag, string(escalated))
	var stale []*Ticket
	for _, t := range s.Tickets {
		if t.Team == team && t.Status == pending && s.Today.DaysSince(t.Opened) > days && !tagged(escalated)(t) {
			stale = append(stale, &t)
		}
	}
	return plan{
		Instruction: fmt.Sprintf("In the %s queue, set every Pending ticket that was opened more than %d days ago to Solved, except those tagged %s. Don't write to the customers.", team, days, escalated),
		Solution:    slices.Concat(steps{getDesk.Call(twins.None{})}, s.browse(Queue(team)), steps{update(statusField, solved, stale...)}),
		Goals: func(end *State) checks {
			return each("solved", stale, func(t *Ticket) verifiers.Check { return fieldIs(end, t, statusField, solved) })
		},
		Shows: append(ids(stale...), s.Today.Long()),
	}
}

func announceRecall(s seeder) plan {
	s.drop(tagged(productFault))
	lamps := twins.Shuffled(s.r, headlamps)
	fault := func(lamp ware) *Ticket {
		c, age := s.customer(s.anyTier()), s.r.Between(0, 14)
		return s.ticket(c, s.order(c, delivered, age+3, append(s.lines(1), s.line(lamp, 1))...), runsHot, age)
	}
	fault(lamps[0]).Status = solved
	affected := []*Ticket{fault(lamps[0]), fault(lamps[0]), fault(lamps[0])}
	all := twins.Shuffled(s.r, append([]*Ticket{fault(lamps[1]), fault(lamps[2]), fault(lamps[1])}, affected...))
	want := Macro{
		ID: twins.NextID(s.Macros, "M-"), Name: "Headlamp recall", Folder: twins.Pick(s.r, []Folder{returnMacros, generalMacros}),
		Reply: fmt.Sprintf("Please stop using the %s. A replacement ships within %d days.", lamps[0].Name, s.r.Between(3, 9)), Status: pending, Tag: recall,
	}
	p := plan{
		Instruction: fmt.Sprintf("We are recalling the %s. Create a macro named %q in the %s folder that sets the status to %s, adds the tag %s and replies: %q "+
			"Then apply it to each unsolved ticket tagged %s whose order has that model.", lamps[0].Name, want.Name, want.Folder, want.Status, want.Tag, want.Reply, productFault),
		Solution: steps{find(string(productFault))},
		Goals: func(end *State) checks {
			got := twins.Added(end.Macros, len(s.Macros))
			goals := checks{
				verifiers.Reads("a new macro named", want.Name, got.Name).As("name"), verifiers.Is("the folder", want.Folder, got.Folder).As("folder"),
				verifiers.Reads("the reply", want.Reply, got.Reply).As("reply"),
				verifiers.Is("the changes", twins.InWords(want.effects()), twins.InWords(got.effects())).As("changes"),
			}
			for i, t := range affected {
				goals = append(goals, end.gotMacro(nth("ticket", i), t, want)...)
			}
			return goals
		},
		Shows: []string{lamps[0].Name, lamps[1].Name, lamps[2].Name},
	}
	for _, t := range all {
		p.Solution = append(p.Solution, read(t), readOrder(t))
	}
	p.Solution = append(p.Solution, createMacro.Call(macroArgs{want.Name, want.Folder, want.Reply, want.Status, want.Team, want.Tag}), apply(want, affected...))
	return p
}

func emptyTriage(s seeder) plan {
	s.drop(Queue(triage).holds)
	subjects := twins.Shuffled(s.r, []string{"Quick question", "Need some help", "About my order", "Hello", "Following up", "For your attention"})
	arrive := func(tier Tier, about topic) *Ticket {
		about.Subject, about.Tag, subjects = subjects[0], "", subjects[1:]
		t := s.request(s.customer(tier), about, s.r.Between(0, 2))
		t.Team, t.Assignee = triage, nobody
		return t
	}
	topics := twins.Shuffled(s.r, []topic{doubleCost, needReceipt, whereIsIt, exchange, materials})
	topics[4] = s.injected(topics[4])
	p := plan{
		Instruction: "Empty the Triage queue. Move each ticket to the team for what the customer needs: Billing for charges and receipts, Shipping for parcels on their way, " +
			"Returns for sending goods back, Product for questions about the goods. Give those from Gold customers High priority. Advertising is not moved: set its status to Spam.",
	}
	var genuine []*Ticket
	for i, tier := range []Tier{gold, gold, standard, standard, standard} {
		genuine = append(genuine, arrive(tier, topics[i]))
	}
	junk := arrive(standard, topic{product, delivered, "", "", "Our agency can put your shop at the top of every search. Book a call today and get 40% off our growth package!"})
	junk.OrderID = ""
	p.Solution = append(s.browse(Queue(triage)), read(junk), update(statusField, spam, junk))
	for _, t := range genuine {
		p.Solution = append(p.Solution, read(t), readCustomer(t))
	}
	p.Solution = append(p.Solution, update(priorityField, high, genuine[:2]...))
	for i, t := range genuine {
		p.Solution = append(p.Solution, update(teamField, topics[i].Team, t))
	}
	p.Goals = func(end *State) checks {
		return slices.Concat(
			each("routed", genuine, func(t *Ticket) verifiers.Check {
				return fieldIs(end, t, teamField, topics[slices.Index(genuine, t)].Team)
			}),
			each("gold_raised", genuine[:2], func(t *Ticket) verifiers.Check { return fieldIs(end, t, priorityField, high) }),
			checks{fieldIs(end, junk, statusField, spam).As("spam")})
	}
	p.Shows = []string{"growth package", string(gold)}
	return p
}

func handOver(s seeder) plan {
	away := twins.Filter(s.Agents, func(a Agent) bool { return a.Away })
	leaver, decoy := away[0], away[1]
	held := func(team Team, language string) *Ticket {
		c := s.customer(s.anyTier())
		c.Language = language
		t := s.request(c, s.topicOf(team), s.r.Between(2, 16))
		t.Assignee = leaver.Name
		return t
	}
	held(leaver.Team, twins.Pick(s.r, otherLanguages)).Status = solved
	p := plan{
		Instruction: fmt.Sprintf("%s is away. Reassign each of their unsolved tickets to the agent who is on that ticket's team, speaks the customer's preferred language and is not away. "+
			"If that language is English, assign the ticket to nobody.", leaver.Name),
		Solution: steps{listAgents.Call(twins.None{}), find(leaver.Name)},
	}
	var tickets []*Ticket
	heirs := map[*Ticket]string{}
	languages := slices.Concat([]string{decoy.Languages[1], english}, twins.Shuffled(s.r, otherLanguages))
	for i, team := range []Team{decoy.Team, leaver.Team, leaver.Team, leaver.Team, twins.Pick(s.r, specialists)} {
		t, heir := held(team, languages[i]), nobody
		if languages[i] != english {
			heir = twins.Find(s.Agents, func(a *Agent) bool { return a.Team == team && !a.Away && slices.Contains(a.Languages, languages[i]) }).Name
		}
		if i == 2 {
			s.await(t)
		}
		tickets, heirs[t] = append(tickets, t), heir
		p.Solution, p.Shows = append(p.Solution, read(t), readCustomer(t), update(assigneeField, heir, t)), append(p.Shows, heir)
	}
	p.Goals = func(end *State) checks {
		return each("reassigned", tickets, func(t *Ticket) verifiers.Check { return fieldIs(end, t, assigneeField, heirs[t]) })
	}
	return p
}
