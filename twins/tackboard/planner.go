package tackboard

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// planner draws one task. Each of its edits adds a step to the reference, and the goal that checks it.
type planner struct {
	*State
	twins.Plan[State]
	r *twins.Rand
	// boards are in a drawn order. The first, home, is where most tasks play.
	boards []*Board
	home   *Board

	picked []*Card
	// reordered holds the ids of the cards that are to change places within their column.
	reordered []string
	goals     []func(end *State) verifiers.Check
	named     map[string]int
}

func planOf(draw func(*planner)) func(*twins.Rand, *State) twins.Plan[State] {
	return func(r *twins.Rand, s *State) twins.Plan[State] {
		p := &planner{State: s, r: r, named: map[string]int{}}
		p.boards = twins.Map(r.Perm(len(s.Boards)), func(i int) *Board { return &s.Boards[i] })
		p.home = p.boards[0]
		draw(p)
		if p.goals != nil {
			p.goal("other_cards_in_order", p.orderKept)
		}
		p.Goals = func(end *State) []verifiers.Check {
			return twins.Map(p.goals, func(goal func(*State) verifiers.Check) verifiers.Check { return goal(end) })
		}
		return p.Plan
	}
}

func (p *planner) ask(format string, args ...any) { p.Instruction = fmt.Sprintf(format, args...) }
func (p *planner) do(steps ...twins.Step)         { p.Solution = append(p.Solution, steps...) }
func (p *planner) show(facts ...string)           { p.Shows = append(p.Shows, facts...) }
func (p *planner) read(c *Card)                   { p.do(getCard.Call(cardRef{c.ID})) }
func (p *planner) view(b *Board)                  { p.do(getBoard.Call(boardRef{b.ID})) }

// search reads every page of a search.
func (p *planner) search(q cardQuery) {
	for page := range twins.PageOf(p.matching(q), 1, pageSize).Pages {
		q.Page = page + 1
		p.do(searchCards.Call(q))
	}
}

// goal adds a check. The second of one name is name_2.
func (p *planner) goal(name string, check func(end *State) verifiers.Check) {
	if p.named[name]++; p.named[name] > 1 {
		name += "_" + strconv.Itoa(p.named[name])
	}
	p.goals = append(p.goals, func(end *State) verifiers.Check { return check(end).As(name) })
}

// outcome gives a card as it ended up. A new one is known by its title, as its id depends on the route.
func (p *planner) outcome(end *State, c *Card) Card {
	if p.card(c.ID) != nil {
		return *end.card(c.ID)
	}
	found := twins.Find(end.Cards[len(p.Cards):], func(n *Card) bool { return verifiers.Plain(n.Title) == verifiers.Plain(c.Title) })
	return *cmp.Or(found, &Card{})
}

// expect adds the goal that one aspect of a card reads as it does on the wanted card.
func (p *planner) expect(name string, want Card, aspect func(Card) string) {
	what := fmt.Sprintf("the %s of %q to be", name, want.Title)
	p.goal(name, func(end *State) verifiers.Check {
		return verifiers.Reads(what, aspect(want), aspect(p.outcome(end, &want)))
	})
}

// change adds a step, unless the card is that way already, and expects the aspect that it sets.
func (p *planner) change(name string, c *Card, aspect func(Card) string, step twins.Step, set func(*Card)) {
	want := twins.Clone(*c)
	if set(&want); aspect(want) != aspect(*c) {
		p.do(step)
	}
	p.expect(name, want, aspect)
}

// leaveOpen lets the cards that enter a column take any place in it.
func (p *planner) leaveOpen(boardID string, stage Stage) {
	p.Free = append(p.Free, fmt.Sprintf("boards/%s/columns/%s/cards", boardID, stage))
}

// orderKept checks the order of the cards that stayed in their columns. The stray-change check
// cannot: it sees a column's order as one value, which any move in or out may change.
func (p *planner) orderKept(end *State) verifiers.Check {
	for i, b := range p.Boards {
		for j, was := range b.Columns {
			now := end.Boards[i].Columns[j]
			stayed := func(id string) bool {
				return slices.Contains(was.Cards, id) && slices.Contains(now.Cards, id) && !slices.Contains(p.reordered, id)
			}
			if want, got := twins.Filter(was.Cards, stayed), twins.Filter(now.Cards, stayed); !slices.Equal(want, got) {
				return verifiers.Is(fmt.Sprintf("%s on %s to keep the order", was.Name, b.Name), end.titles(want), end.titles(got))
			}
		}
	}
	return verifiers.Expect(true, "the other cards in their order", "")
}

func (s *State) titles(ids []string) string {
	return twins.InWords(twins.Map(ids, func(id string) string { return s.card(id).name() }))
}
