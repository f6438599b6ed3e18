package tackboard

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

type steps = []twins.Step

func argsOf[In, Out any](tool twins.Tool[State, In, Out], solution steps) []In {
	return twins.Map(twins.Filter(solution, func(s twins.Step) bool { return s.Tool == tool.Name && !s.MustFail }), func(s twins.Step) (in In) {
		if err := json.Unmarshal(s.Args, &in); err != nil {
			panic(err)
		}
		return in
	})
}

func neighbours(s *State, id string, stage Stage) []string {
	return s.board(s.card(id).Board).column(stage).Cards
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(s *State, reference steps) steps
		failed     string
	}{
		{"the top of the column", "tb-01", func(s *State, ref steps) steps {
			in := argsOf(moveCard, ref)[0]
			in.Above = neighbours(s, in.CardID, inReview)[0]
			return steps{moveCard.Call(in)}
		}, ""},
		{"a slip that is put right", "tb-01", func(s *State, ref steps) steps {
			waiting := s.Boards[0].column(backlog).Cards
			return append(ref, moveCard.Call(moveArgs{waiting[0], toDo, ""}), moveCard.Call(moveArgs{waiting[0], backlog, waiting[1]}))
		}, ""},
		{"a neighbour moved as well", "tb-01", func(s *State, ref steps) steps {
			return append(ref, moveCard.Call(moveArgs{neighbours(s, argsOf(moveCard, ref)[0].CardID, inReview)[0], inReview, ""}))
		}, "other_cards_in_order"},
		{"the bottom for the top", "tb-04", func(_ *State, ref steps) steps {
			return steps{moveCard.Call(moveArgs{argsOf(moveCard, ref)[0].CardID, inProgress, ""})}
		}, "on_top"},
		{"the namesake", "tb-06", func(s *State, ref steps) steps {
			in := argsOf(assignCard, ref)[0]
			in.Assignee = twins.Find(s.People[firstNamesake:], func(p *Person) bool { return p.Name != in.Assignee }).Name
			return steps{assignCard.Call(in)}
		}, "assignee within_capacity"},
		{"a raised limit", "tb-10", func(s *State, ref steps) steps {
			in := argsOf(moveCard, ref)[1]
			return steps{setColumnLimit.Call(limitArgs{s.card(in.CardID).Board, inReview, 9}), moveCard.Call(in)}
		}, "place no_stray_changes"},
		{"the items the other way round, in small letters", "tb-11", func(_ *State, ref steps) steps {
			route := twins.Filter(ref, func(s twins.Step) bool { return s.Tool != addItem.Name })
			for _, in := range slices.Backward(argsOf(addItem, ref)) {
				route = append(route, addItem.Call(textArgs{in.CardID, strings.ToLower(in.Text)}))
			}
			return route
		}, ""},
		{"each card to the bottom in turn", "tb-12", func(s *State, ref steps) steps {
			ids := neighbours(s, argsOf(moveCard, ref)[0].CardID, toDo)
			slices.SortFunc(ids, twins.By(func(id string) twins.Date { return s.card(id).Due }))
			return twins.Map(ids, func(id string) twins.Step { return moveCard.Call(moveArgs{id, toDo, ""}) })
		}, ""},
		{"the dropped item ticked", "tb-14", func(_ *State, ref steps) steps {
			in := argsOf(removeItem, ref)[0]
			ref[slices.IndexFunc(ref, func(s twins.Step) bool { return s.Tool == removeItem.Name })] = tickItem.Call(tickArgs{in.CardID, in.Text, true})
			return ref
		}, "checklist"},
		{"everything in reverse", "tb-15", func(_ *State, ref steps) steps {
			slices.Reverse(ref)
			return ref
		}, ""},
		{"the new cards under other ids", "tb-17", func(_ *State, ref steps) steps {
			sizes := argsOf(setPoints, ref)
			swap := strings.NewReplacer(sizes[0].CardID, sizes[2].CardID, sizes[2].CardID, sizes[0].CardID)
			var route steps
			for _, in := range slices.Backward(argsOf(createCard, ref)) {
				route = append(route, createCard.Call(in))
			}
			for _, step := range twins.Filter(ref, func(s twins.Step) bool { return s.Tool != createCard.Name }) {
				route = append(route, twins.Step{Tool: step.Tool, Args: []byte(swap.Replace(string(step.Args)))})
			}
			return route
		}, ""},
	} {
		t.Run(c.task+" "+c.name, func(t *testing.T) {
			task, _ := World.Task(c.task)
			episode, err := task.Start(1, nil)
			if err != nil {
				t.Fatal(err)
			}
			episode.Perform(c.route(episode.State().(*State), slices.Clone(episode.Reference().Solution)))
			if v := episode.Grade(twins.Submission{}); strings.Join(v.FailedChecks, " ") != c.failed {
				t.Errorf("it fails %v, want %q: %v", v.FailedChecks, c.failed, v.Checks)
			}
		})
	}
}

func TestUserSaysWhichNamesake(t *testing.T) {
	task, _ := World.Task("tb-06")
	episode, err := task.Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	meant := argsOf(assignCard, episode.Reference().Solution)[0].Assignee
	surnames := twins.Map(episode.State().(*State).People[firstNamesake:], func(p Person) string { return strings.Fields(p.Name)[1] })
	for question, tells := range map[string]bool{
		strings.Join(surnames, " or ") + "?":        true,
		"Do you mean the engineer or the designer?": true,
		"There are two. Which one do you mean?":     true,
		"Is there anything else?":                   false,
	} {
		if reply, err := episode.Ask(question); err != nil || strings.Contains(reply, meant) != tells {
			t.Errorf("%q gets %q, %v", question, reply, err)
		}
	}
}
