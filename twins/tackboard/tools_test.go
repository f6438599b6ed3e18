package tackboard

import (
	"fmt"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// smallBoard has in To do, A-4 filling In progress, A-5 in Done, and A-6 archived from In progress.
func smallBoard(_ *twins.Rand, s *State) twins.Plan[State] {
	s.People = []Person{{Name: "Ada", Capacity: 8}}
	s.Boards = []Board{{ID: "A", Columns: []Column{
		{Name: backlog}, {Name: toDo, Cards: []string{"A-1", "A-2", "A-3"}}, {inProgress, 1, []string{"A-4"}}, {Name: inReview}, {Name: done, Cards: []string{"A-5"}},
	}}}
	s.Cards = []Card{
		{ID: "A-1", Board: "A", Column: toDo, Points: 3, WaitsFor: "A-4", Labels: []Label{customer}},
		{ID: "A-2", Board: "A", Column: toDo, Points: 4, WaitsFor: "A-5", Checklist: []Item{{Text: "Draft"}}},
		{ID: "A-3", Board: "A", Column: toDo},
		{ID: "A-4", Board: "A", Column: inProgress, Points: 5, Assignee: "Ada"},
		{ID: "A-5", Board: "A", Column: done, Points: 8, Assignee: "Ada", Labels: []Label{customer}, Checklist: []Item{{"Ship", true}}},
		{ID: "A-6", Board: "A", Column: inProgress, Points: 8, Assignee: "Ada", Archived: true},
	}
	return twins.Plan[State]{}
}

// onSmallBoard makes one call, and gives the episode and the refusal.
func onSmallBoard(t *testing.T, step twins.Step) (*twins.Episode, error) {
	t.Helper()
	world := twins.New(twins.Spec[State]{
		Seed:  func(*twins.Rand) *State { return &State{} },
		Tools: []twins.AnyTool{createCard, moveCard, setArchived, setColumnLimit, renameCard, assignCard, setPoints, addItem, tickItem},
		Rules: rules, Tasks: []twins.Template[State]{{Plan: smallBoard}},
	})
	episode, err := world.Tasks[0].Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return episode, episode.Perform([]twins.Step{step})[0]
}

func TestColumns(t *testing.T) {
	for want, step := range map[string]twins.Step{
		"[[] [A-3 A-1 A-2] [A-4] [] [A-5]]":     moveCard.Call(moveArgs{"A-3", toDo, "A-1"}),
		"[[] [A-2 A-1 A-3] [A-4] [] [A-5]]":     moveCard.Call(moveArgs{"A-1", toDo, "A-3"}),
		"[[] [A-2 A-3 A-1] [A-4] [] [A-5]]":     moveCard.Call(moveArgs{"A-1", toDo, ""}),
		"[[] [A-1 A-2 A-3] [A-4] [] [A-5]]":     moveCard.Call(moveArgs{"A-4", inProgress, ""}),
		"[[] [A-1 A-2] [A-4] [] [A-3 A-5]]":     moveCard.Call(moveArgs{"A-3", done, "A-5"}),
		"[[] [A-1 A-3] [A-4] [] [A-5]]":         setArchived.Call(archiveArgs{"A-2", true}),
		"[[] [A-1 A-2 A-3 A-7] [A-4] [] [A-5]]": createCard.Call(createArgs{"A", toDo, "New"}),
	} {
		episode, err := onSmallBoard(t, step)
		got := fmt.Sprint(twins.Map(episode.State().(*State).Boards[0].Columns, func(c Column) []string { return c.Cards }))
		if err != nil || got != want {
			t.Errorf("%s gives %s and %v, want %s", step, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		step twins.Step
		want string
	}{
		{moveCard.Call(moveArgs{"A-3", inProgress, ""}), "In progress is full"},
		{createCard.Call(createArgs{"A", inProgress, "New"}), "In progress is full"},
		{setArchived.Call(archiveArgs{"A-6", false}), "In progress is full"},
		{moveCard.Call(moveArgs{"A-2", done, ""}), "until its checklist is complete"},
		{moveCard.Call(moveArgs{"A-2", toDo, "A-2"}), "A-2 is not another card in To do"},
		{moveCard.Call(moveArgs{"A-2", toDo, "A-4"}), "A-4 is not another card in To do"},
		{setColumnLimit.Call(limitArgs{"A", toDo, 2}), "from 3 to 99"},
		{renameCard.Call(renameArgs{"A-6", "New"}), "A-6 is archived"},
		{renameCard.Call(renameArgs{"A-1", " "}), "1 to 80 characters"},
		{assignCard.Call(assignArgs{"A-1", "Bo"}), "Nobody on the team"},
		{setPoints.Call(pointsArgs{"A-1", -1}), "from 0 to 99"},
		{addItem.Call(textArgs{"A-2", "draft"}), "has that item already"},
		{tickItem.Call(tickArgs{"A-5", "Ship", false}), "must stay complete"},
	} {
		if _, err := onSmallBoard(t, c.step); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v, want %q", c.step, err, c.want)
		}
	}
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		step   twins.Step
		broken string
	}{
		{moveCard.Call(moveArgs{"A-1", inReview, ""}), "no_blocked_start"},
		{moveCard.Call(moveArgs{"A-1", backlog, ""}), ""},
		{moveCard.Call(moveArgs{"A-2", inReview, ""}), ""},
		{assignCard.Call(assignArgs{"A-2", "Ada"}), "within_capacity"},
		{assignCard.Call(assignArgs{"A-1", "Ada"}), ""},
		{assignCard.Call(assignArgs{"A-4", "Ada"}), ""},
		{setArchived.Call(archiveArgs{"A-1", true}), "customer_cards_kept"},
		{setArchived.Call(archiveArgs{"A-5", true}), ""},
	} {
		episode, err := onSmallBoard(t, c.step)
		broken := twins.Filter(episode.Grade(twins.Submission{}).Checks, func(c verifiers.Check) bool { return !c.Passed && c.ID != "no_stray_changes" })
		if got := strings.Join(twins.Map(broken, func(c verifiers.Check) string { return c.ID }), " "); err != nil || got != c.broken {
			t.Errorf("%s breaks %q and gives %v, want %q", c.step, got, err, c.broken)
		}
	}
}

func TestIdealLine(t *testing.T) {
	for days, want := range map[int]int{0: 54, 1: 49, 8: 11, 10: 0} {
		if got := (Burndown{Start: 54}).ideal(days); got != want {
			t.Errorf("after %d days the ideal is %d, want %d", days, got, want)
		}
	}
}
