package helmdesk

import (
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

const (
	seededCustomers = 64
	seededTickets   = 110
)

func seed(r *twins.Rand) *State {
	s := seeder{&State{Today: twins.Date("2031-05-05").AddDays(r.IntN(150))}, r}
	s.Terms = RefundTerms{twins.Dollars(50 * r.Between(4, 6)), []TierTerms{
		{standard, twins.Pick(r, []int{21, 28, 30}), twins.Pick(r, []int{15, 20, 25})},
		{gold, twins.Pick(r, []int{45, 50, 60}), twins.Pick(r, []int{5, 10})},
	}}
	s.hire()
	for i, m := range twins.Shuffled(r, stockMacros) {
		m.ID = "M-" + strconv.Itoa(i+1)
		s.Macros = append(s.Macros, m)
	}
	for range seededCustomers {
		if c := s.customer(s.anyTier()); r.Chance(25) {
			c.Language = twins.Pick(r, otherLanguages)
		}
	}
	for i := range seededTickets {
		s.everydayTicket(&s.Customers[i%seededCustomers], i)
	}
	return s.State
}

// hire gives each team one present speaker of each other language. The two agents who are left over are away.
func (s seeder) hire() {
	s.Agents = []Agent{{me, returns, []string{english}, false}}
	names := twins.Shuffled(s.r, agentNames)
	for _, team := range specialists {
		for _, language := range otherLanguages {
			s.Agents, names = append(s.Agents, Agent{names[0], team, []string{english, language}, false}), names[1:]
		}
	}
	for _, name := range names {
		s.Agents = append(s.Agents, Agent{name, twins.Pick(s.r, specialists), []string{english, twins.Pick(s.r, otherLanguages)}, true})
	}
}

// everydayTicket adds the nth ticket of the backlog. The first few wait in Triage, and the next few are mine.
func (s seeder) everydayTicket(c *Customer, n int) {
	const untriaged, mine, unsolved = 4, 13, 66
	about, age := twins.Pick(s.r, everyday), s.r.Between(1, 20)
	if n < untriaged {
		age = s.r.Between(0, 1)
	} else if n >= unsolved {
		age = s.r.Between(6, 45)
	}
	o := s.order(c, about.Order, age+s.r.Between(1, 8), s.lines(s.r.Between(1, 3))...)
	t := s.ticket(c, o, about, age)
	if n < untriaged {
		t.Team, t.Assignee = triage, nobody
		return
	}
	t.Priority = twins.Pick(s.r, []Priority{low, low, normal, normal, normal, normal, high, high, urgent})
	switch {
	case n < mine:
		t.Assignee = me
	case n >= unsolved:
		t.Status = solved
		t.say(reply, t.Assignee, s.ago(age-2), "Thank you for your patience. This is taken care of, so I am closing the ticket.")
		if about.Team == returns {
			s.refund(o, o.Lines[0], o.Lines[0].Price, changedMind, age-2)
		}
		return
	case s.r.Chance(18):
		t.Assignee = nobody
		return
	}
	if s.r.Chance(40) {
		s.await(t)
	}
}
