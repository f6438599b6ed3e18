package tackboard

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

const company = "Larkspoke Cycles"

// firstMonday starts the earliest sprint that a seed draws.
const firstMonday twins.Date = "2031-03-03"

const (
	sprintDays = 10
	// daysWorked is how many of the sprint's working days are over.
	daysWorked       = 8
	archivedPerBoard = 9
)

type product struct {
	id, name string
	titles   []string
}

var products = []product{
	{"WEB", "Storefront", titlesOf("checkout", "gift vouchers", "the size guide", "store finder", "order history", "bike reviews", "wish lists", "the help centre")},
	{"APP", "Rider app", titlesOf("ride history", "the dock map", "QR unlock", "push alerts", "onboarding", "day passes", "route planning", "ride sharing")},
	{"OPS", "Fleet tools", titlesOf("repair tickets", "van routing", "battery checks", "parts orders", "shift rotas", "dock sensors", "theft reports", "stock counts")},
}

func titlesOf(subjects ...string) (titles []string) {
	for _, subject := range subjects {
		for _, work := range []string{"Redesign", "Speed up", "Translate", "Add tests for", "Document", "Simplify", "Monitor"} {
			titles = append(titles, work+" "+subject)
		}
	}
	return titles
}

var (
	firstNames = []string{"Amara", "Bastian", "Celine", "Dario", "Elif", "Farid", "Greta", "Hugo", "Imani", "Jonas", "Keiko", "Leon", "Mirela", "Nadim"}
	lastNames  = []string{"Abbot", "Brandt", "Castell", "Dunmore", "Eklund", "Farrow", "Galvan", "Holt", "Iwata", "Jarvis", "Kovar", "Lindt", "Mbeki", "Novak"}
	// The people's places in the state follow this list, so that tasks can pick them by role.
	roles     = []string{"Coordinator", "Engineer", "Engineer", "Engineer", "Tester", "Tester", "Designer", "Engineer", "Designer"}
	estimates = []int{1, 2, 2, 3, 3, 5, 5, 8}
	chores    = []string{"Agree on the scope", "Draft the copy", "Update the mock-ups", "Write the release note", "Check on a slow network", "Brief the support team", "Run the smoke tests", "Add a feature flag"}
	briefs    = []string{
		"Came out of the last retrospective. Keep the change small enough to ship on its own.",
		"Needed before the summer season. Talk to the workshop team if anything is unclear.",
		"Follow-up from the quarterly review. Measure before and after.",
		"Part of this year's clean-up. No change in behaviour is expected.",
	}
	smallTalk = []string{"I have some notes on this, ask me if you need them.", "We tried something like this last year.", "Happy to pair on this one.", "Mentioned this in the weekly update."}
)

// Places in State.People.
const (
	firstLead   = 1
	firstTester = 4
	// The last two people share a first name.
	firstNamesake = 7
)

func seed(r *twins.Rand) *State {
	monday := firstMonday.AddDays(7 * r.Between(0, 25))
	s := &State{Today: workday(monday, daysWorked), Sprint: Sprint{r.Between(14, 40), monday, workday(monday, sprintDays-1)}}
	first, last := twins.Shuffled(r, firstNames), twins.Shuffled(r, lastNames)
	for i, role := range roles {
		s.People = append(s.People, Person{Name: first[min(i, firstNamesake)] + " " + last[i], Role: role})
	}
	s.Me = s.People[0].Name
	s.People[firstTester+1].AwayUntil = s.Today.AddDays(7*r.Between(1, 3) + 1)
	for i, p := range products {
		s.seedBoard(r, p, s.People[firstLead+i].Name)
	}
	for i := range s.People {
		s.People[i].Capacity = s.load(s.People[i].Name) + r.Between(2, 12)
	}
	return s
}

// workday gives the nth working day after a Monday.
func workday(monday twins.Date, n int) twins.Date { return monday.AddDays(n + n/5*2) }

func (s *State) seedBoard(r *twins.Rand, p product, lead string) {
	b := Board{ID: p.id, Name: p.name, Lead: lead}
	titles := twins.Shuffled(r, p.titles)
	numbers, base, from := r.Perm(len(titles)), r.Between(100, 400), len(s.Cards)
	add := func(stage Stage) *Card {
		n := len(s.Cards) - from
		s.Cards = append(s.Cards, s.drawCard(r, Card{ID: fmt.Sprintf("%s-%d", p.id, base+numbers[n]), Board: p.id, Title: titles[n], Column: stage}))
		return &s.Cards[len(s.Cards)-1]
	}
	for i, size := range []int{7, r.Between(3, 4), r.Between(3, 4), 4, r.Between(3, 4)} {
		column := Column{Name: stages[i]}
		for range size {
			column.Cards = append(column.Cards, add(column.Name).ID)
		}
		if column.Name == inProgress || column.Name == inReview {
			column.Limit = size + r.Between(2, 3)
		}
		b.Columns = append(b.Columns, column)
	}
	s.card(twins.Pick(r, b.column(backlog).Cards)).WaitsFor = twins.Pick(r, b.column(inProgress).Cards)
	for range archivedPerBoard {
		add(twins.Pick(r, []Stage{backlog, done, done})).Archived = true
	}
	b.Burndown = drawBurndown(r, points(twins.Filter(s.Cards[from:], Card.underway)))
	for ago := 6; ago > 0; ago-- {
		planned := r.Between(30, 52)
		b.Velocity = append(b.Velocity, Velocity{s.Sprint.Number - ago, planned, planned - r.Between(0, 14)})
	}
	s.Boards = append(s.Boards, b)
}

func (s *State) drawCard(r *twins.Rand, c Card) Card {
	c.Priority, c.Points, c.Description = twins.Pick(r, priorities[r.IntN(2):]), twins.Pick(r, estimates), twins.Pick(r, briefs)
	if c.Column != backlog {
		c.Assignee = twins.Pick(r, s.People).Name
	}
	if c.Column == done {
		c.Due = s.Today.AddDays(-r.Between(1, 20))
	} else if c.Column != backlog && r.Chance(70) {
		c.Due = s.Today.AddDays(r.Between(-3, 18))
	}
	if r.Chance(60) {
		c.Labels = []Label{twins.Pick(r, []Label{bug, customer, design, security})}
	}
	if r.Chance(40) {
		for _, text := range twins.Sample(r, chores, r.Between(2, 4)) {
			c.Checklist = append(c.Checklist, Item{text, c.Column == done || c.Column.started() && r.Chance(60)})
		}
	}
	if r.Chance(35) {
		c.Comments = []Comment{{twins.Pick(r, s.People).Name, s.Today.AddDays(-r.Between(7, 20)), twins.Pick(r, smallTalk)}}
	}
	return c
}

// drawBurndown works back from the points that are left now. On one day, work was added.
func drawBurndown(r *twins.Rand, left int) Burndown {
	var b Burndown
	grew := r.Between(1, daysWorked-3)
	for day := daysWorked - 1; day >= 0; day-- {
		b.Remaining = append(b.Remaining, left)
		if day == grew {
			left -= r.Between(2, 6)
		} else {
			left += r.Between(1, 6)
		}
	}
	slices.Reverse(b.Remaining)
	b.Start = left
	return b
}
