package twinstest

import (
	"errors"
	"flag"
	"html"
	"reflect"
	"regexp"
	"testing"

	"pgregory.net/rapid"

	"github.com/sandworld/sandworld/twins"
)

// Suite is the test that every world runs: the audit on some seeds, the
// invariants under random calls, and a crawl of the screens.
func Suite(t *testing.T, world *twins.World, seeds int) {
	t.Run("audit", func(t *testing.T) {
		report := AuditWorld(world.Tasks)
		for seed := range int64(seeds) {
			report.Add(AuditSeed(world.Tasks, seed+1))
		}
		for _, finding := range report.Findings {
			t.Error(finding)
		}
	})
	t.Run("random calls", func(t *testing.T) {
		if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
			_ = seed.Value.Set("1") // the same cases on every run, unless -rapid.seed asks for others
		}
		rapid.Check(t, randomCalls(world))
	})
	t.Run("screens", func(t *testing.T) { crawl(t, start(world.Tasks[0], 1)) })
}

// randomCalls makes calls from the reference solutions in any order, often
// altered. The invariant holds after each, and reads and refusals change nothing.
func randomCalls(world *twins.World) func(*rapid.T) {
	const seed = 1
	steps := twins.Filter(solutionSteps(world, seed), func(s twins.Step) bool { return s.Tool != "" })
	starts := twins.Map(world.Tasks, func(task *twins.Task) *twins.Episode { return start(task, seed) })
	values := newPool(starts[0].State())
	return func(t *rapid.T) {
		episode := starts[rapid.IntRange(0, len(starts)-1).Draw(t, "task")].Restart()
		r := twins.NewRand(rapid.Int64().Draw(t, "calls"), "random calls")
		for next := 0; next < len(steps) && episode.Logged() < 40 && !r.Chance(1); next++ {
			if next == 0 || r.Chance(30) { // mostly follow one solution, to reach deep states
				next = r.IntN(len(steps))
			}
			step := steps[next]
			for r.Chance(35) {
				if others := values.alterations(r, world, step); len(others) > 0 {
					step = twins.Pick(r, others)
				}
			}
			tool, _ := world.Tool(step.Tool)
			before := episode.State()
			_, err := episode.Call(step.Tool, step.Args)
			if err != nil && !errors.As(err, new(*twins.Error)) {
				t.Fatalf("%s: %v", step, err)
			}
			if (err != nil || !tool.Writes) && !reflect.DeepEqual(before, episode.State()) {
				t.Fatalf("%s only read or was refused (%v), and changed the state", step, err)
			}
			if err := episode.Sound(); err != nil {
				t.Fatalf("after %s: %v", step, err)
			}
		}
	}
}

var viewLink = regexp.MustCompile(`(?:href="#|data-go=")(/[^"]*)"`)

// crawl draws the screens that links lead to, nearest first.
func crawl(t *testing.T, episode *twins.Episode) {
	const mostViews = 1500
	views, seen := []string{"/"}, map[string]bool{"/": true}
	for i := 0; i < min(len(views), mostViews); i++ {
		drawing, err := episode.Draw(views[i])
		if err != nil || drawing.Title == "" {
			t.Errorf("%s has the title %q and the error %v", views[i], drawing.Title, err)
		}
		for _, link := range viewLink.FindAllStringSubmatch(drawing.HTML, -1) {
			if view := html.UnescapeString(link[1]); !seen[view] {
				views, seen[view] = append(views, view), true
			}
		}
	}
}
