package bridge_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

func play(t testing.TB, env, task string, mode wire.Mode) page {
	t.Helper()
	return page{shared.Open(t, wire.SessionRequest{Env: env, TaskID: task, Seed: 1, Mode: mode, Marks: true})}
}

func localEpisode(env, task string) *twins.Episode {
	return must(worlds.Start(wire.EpisodeRequest{Env: env, TaskID: task, Seed: 1}))
}

func TestAModeHasOnlyItsOwn(t *testing.T) {
	for mode, want := range map[wire.Mode]string{
		"":                  "elements text screenshot marks",
		wire.ModeAX:         "elements text",
		wire.ModeScreenshot: "screenshot",
		wire.ModeSOM:        "elements marks",
		wire.ModeHybrid:     "elements text screenshot marks tools",
		wire.ModeTools:      "tools",
	} {
		t.Run(string(mode), func(t *testing.T) {
			p := play(t, "mathsprint", "ms-01", mode)
			o := cmp.Or(p.Observation, &wire.Observation{})
			for part, present := range map[string]bool{
				"elements": o.Elements != nil, "text": o.Text != nil, "screenshot": o.Screenshot != nil, "marks": o.MarkedScreenshot != nil, "tools": p.Tools != nil,
			} {
				if present != strings.Contains(want, part) {
					t.Errorf("%s: present is %t", part, present)
				}
			}
			_, called := p.Call(t.Context(), "get_question", nil)
			_, clicked := p.Act(t.Context(), wire.Action{Action: "click", Element: 1})
			_, verified := p.Act(t.Context(), wire.Action{Action: "key", Key: "Tab", Verify: &wire.Verify{Text: "Never"}})
			for err, part := range map[*error]string{&called: "tools", &clicked: "elements", &verified: "elements"} {
				if allowed := strings.Contains(want, part); allowed && *err != nil || !allowed && wire.CodeOf(*err) != wire.WrongMode {
					t.Errorf("using %s gave %v", part, *err)
				}
			}
			if p.Do(wire.Action{Action: "ask_user", Message: "Anything else?"}).UserReply == "" {
				t.Error("the user did not reply")
			}
		})
	}
}

func TestABlindAgentIsQuotedNothing(t *testing.T) {
	p := page{shared.Open(t, wire.SessionRequest{Mode: wire.ModeScreenshot, URL: origin + store(`<select aria-label=Secret style="position:fixed;inset:0"><option>Secret</select>`)})}
	choose, write := point("select", 9, 9), point("type", 9, 9)
	choose.Option, write.Text = new("x"), new("x")
	for _, action := range []wire.Action{choose, write} {
		if detail := p.Refuses(wire.InvalidAction, action); strings.Contains(detail, "Secret") {
			t.Errorf("it quotes the page: %s", detail)
		}
	}
}

func TestAToolCallShowsOnScreen(t *testing.T) {
	p := play(t, "mathsprint", "ms-01", wire.ModeHybrid)
	old := wire.Action{Action: "click", Element: p.Observation.Elements[0].ID}
	must(p.Call(t.Context(), "answer", localEpisode("mathsprint", "ms-01").Reference().Solution[1].Args))
	p.Refuses(wire.StaleElement, old)
	must(p.Observe(t.Context()))
	p.shows("Round 2 of 30", "Score 1")
}

func TestInputThatNobodyWaitedForIsGraded(t *testing.T) {
	p := play(t, "mathsprint", "ms-01", wire.ModeAX)
	var right struct{ Value json.Number }
	_ = json.Unmarshal(localEpisode("mathsprint", "ms-01").Reference().Solution[1].Args, &right)
	p.Do(wire.Action{Action: "click", Element: p.Named(right.Value.String()).ID, SettleMS: new(0)})
	if v := must(p.Submit(t.Context(), wire.Submission{})); v.Score != 1.0/30 {
		t.Errorf("the score is %v", v.Score)
	}
}

func TestSessionsAreIsolated(t *testing.T) {
	const body = `<script>say([localStorage.n, sessionStorage.n, document.cookie, name]); localStorage.n = sessionStorage.n = document.cookie = name = "n=1"</script>`
	open(t, body).Close()
	open(t, body).shows("Log:,,,;")

	first, second := play(t, "mathsprint", "ms-01", wire.ModeAX), play(t, "mathsprint", "ms-01", wire.ModeAX)
	first.Do(wire.Action{Action: "click", Element: 1})
	must(second.Observe(t.Context()))
	second.shows("Round 1 of 30")
}

// Pages are used again, so each round gets one that an earlier round has left in a mess.
func TestNothingOfAnEpisodeSurvivesIt(t *testing.T) {
	var first *wire.Observation
	for round := range 5 {
		p := play(t, "ledgerline", "ll-01", "")
		if first = cmp.Or(first, p.Observation); !reflect.DeepEqual(p.Observation, first) {
			t.Fatalf("round %d starts on another screen", round)
		}
		p.Refuses(wire.InvalidAction, wire.Action{Action: "back"})
		p.Click("Customers")
		field := p.starting("Search ")
		p.Do(wire.Action{Action: "click", Element: field.ID})
		p.key("ctrl+v")
		p.hides("secret")
		p.Type(field.Name, "secret")
		p.key("ctrl+a")
		p.key("ctrl+c")
		p.Do(wire.Action{Action: "click", Element: p.Named("Invoices").ID, SettleMS: new(0)})
		p.Close()
	}
}

func TestMobileTwinsAreEmulated(t *testing.T) {
	p := play(t, "quickbasket", "qb-01", wire.ModeAX)
	if box := p.Named("Search products").Box; p.Observation.Viewport != (wire.Viewport{Width: 390, Height: 844}) || box.X+box.Width > 390 {
		t.Errorf("the viewport is %v and the field is at %v", p.Observation.Viewport, box)
	}
}

// recorder keeps what a session shows after each action, and may do more then.
type recorder struct {
	*apitest.Session
	seen  []*wire.Observation
	after func(r *recorder)
}

func (r *recorder) Act(_ context.Context, action wire.Action) (*wire.ActResult, error) {
	result := r.Do(action)
	if r.seen = append(r.seen, result.Observation); r.after != nil {
		r.after(r)
	}
	return result, nil
}

func solve(t *testing.T, p page, env, task string, after func(*recorder)) []*wire.Observation {
	t.Helper()
	local, r := localEpisode(env, task), &recorder{Session: p.Session, after: after}
	if err := solver.Solve(t.Context(), local, r, "", p.Observation); err != nil {
		t.Fatal(err)
	}
	if v := must(p.Submit(t.Context(), local.Reference().Submission().Wire())); !v.Passed {
		t.Errorf("the verdict is %+v", v)
	}
	return r.seen
}

var firstTasks = map[string]string{"quickbasket": "qb-01", "ledgerline": "ll-01", "finderquest": "fq-01"}

func TestTheSameActionsGiveTheSameBytes(t *testing.T) {
	for env, task := range firstTasks {
		first, second := solve(t, play(t, env, task, ""), env, task, nil), solve(t, play(t, env, task, ""), env, task, nil)
		for i := range first {
			if !reflect.DeepEqual(first[i], second[i]) {
				t.Errorf("%s: step %d differs; its screenshots are the same: %t", task, i+1, bytes.Equal(first[i].Screenshot, second[i].Screenshot))
			}
		}
	}
}

func TestAForkIsTheSameAndThenItsOwn(t *testing.T) {
	for env, task := range firstTasks {
		solve(t, play(t, env, task, ""), env, task, func(r *recorder) {
			if !slices.Contains([]int{3, 7, 15}, len(r.seen)) {
				return
			}
			fork := page{&apitest.Session{Running: must(r.Fork(t.Context())), T: t}}
			defer fork.Close()
			was, is := r.Observation, fork.Observation
			if *was.Text != *is.Text || was.Scroll != is.Scroll || !reflect.DeepEqual(was.Elements, is.Elements) || !slices.Equal(was.Downloads, is.Downloads) {
				t.Errorf("%s: the fork at step %d shows\n%+v\nnot\n%+v", task, len(r.seen), is.Elements, was.Elements)
			}
			if !bytes.Equal(was.Screenshot, is.Screenshot) {
				t.Errorf("%s: the fork at step %d has another screenshot", task, len(r.seen))
			}
			// What the fork does now must not spoil the parent's verdict.
			fork.Do(wire.Action{Action: "click", Element: is.Elements[len(is.Elements)-1].ID})
			must(fork.Submit(t.Context(), wire.Submission{}))
		})
	}
}

func TestReplayNamesTheStepThatDiverges(t *testing.T) {
	p := play(t, "ledgerline", "ll-01", wire.ModeAX)
	solve(t, p, "ledgerline", "ll-01", nil)
	for name, c := range map[string]struct {
		tamper func(*wire.Trace)
		want   string
	}{
		"as saved":        {func(*wire.Trace) {}, ""},
		"flipped verdict": {func(trace *wire.Trace) { trace.Verdict.Passed = false }, "its calls earn passed=true"},
		"dropped call":    {func(trace *wire.Trace) { trace.Calls = trace.Calls[1:] }, "its calls earn passed=false"},
		"moved click":     {func(trace *wire.Trace) { *trace.Steps[0].Action.X, *trace.Steps[0].Action.Y = 1279, 1 }, "step 1 (click"},
		"older task":      {func(trace *wire.Trace) { trace.TaskVersion = "old" }, `task version "old"`},
	} {
		trace := must(p.Trace(t.Context()))
		c.tamper(trace)
		replayed := must(solver.Regrade(worlds, trace))
		if err := replayed.ReplaySteps(t.Context(), shared.Client, trace); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(replayed.Divergences, "\n"); !strings.Contains(got, c.want) || (got == "") != (c.want == "") {
			t.Errorf("%s: the divergences are %q, want %q", name, got, c.want)
		}
	}
}
