package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/bench/model/modeltest"
	"github.com/sandworld/sandworld/twins"
)

type (
	say     = modeltest.Say
	request = modeltest.Request
)

func calling(name, arguments string) say { return say{Calls: [][2]string{{name, arguments}}} }

// bench runs one into a new folder, and gives that with its results.
func bench(t *testing.T, code int, line string) (dir string, all []results.Result) {
	t.Helper()
	dir = t.TempDir()
	run(t, code, "bench --no-arena --seeds 1 "+line, "--out", dir)
	all, _ = results.Read(os.DirFS(dir))
	return dir, all
}

func TestBaselinesMarkBothEnds(t *testing.T) {
	for agent, want := range map[string]float64{"reference": 1, "noop": 0} {
		dir, _ := bench(t, 0, "--mode tools,gui-ax,gui-som --tasks qb-01,ll-03 --trials 2 --agent "+agent)
		var report results.Report
		out, _ := run(t, 0, "report --json", dir)
		if err := json.Unmarshal([]byte(out), &report); err != nil || len(report.Modes) != 3 || !report.Agent.Baseline {
			t.Fatalf("%v: %s", err, out)
		}
		for _, row := range report.Modes {
			if row.Episodes != 4 || row.PassRate.Value != want || row.PassK[1] != want {
				t.Errorf("%s has %+v", agent, row)
			}
		}
		trace := must(filepath.Glob(dir + "/traces/*qb-01*gui-som+1.json"))[0]
		out, _ = run(t, 0, "replay", trace)
		contains(t, out, "It matches the trace.")
		run(t, 0, "report --atif", dir)
		contains(t, string(must(os.ReadFile(strings.Replace(trace, "traces", "atif", 1)))), "ATIF-v1.8", `"../screens/`, `"function_name": "finish"`)
	}
}

func TestABenchMayPlayAnotherServerAsItsSite(t *testing.T) {
	_, url := serve(t)
	if _, all := bench(t, 0, "--agent reference --tasks qb-01 --site "+url); !all[0].Passed || !all[0].Settings.Site {
		t.Errorf("the result is %+v", all[0])
	}
}

func TestALongEpisodeStaysWithinEachProvidersRules(t *testing.T) {
	for _, provider := range modeltest.Providers {
		t.Run(provider, func(t *testing.T) {
			url := modeltest.Start(t, provider, func(request) say {
				return say{Text: "Noted.", Calls: [][2]string{{"look", "{}"}, {"click", `{"element":999}`}, {"look", "{}"}, {"look", "{}"}, {"look", ""}}}
			}, nil)
			dir, all := bench(t, 0, "--mode gui-som --tasks ms-01 --max-steps 200 --agent "+provider+":m:low --base-url "+url)
			if r := all[0]; r.Status != results.StepLimit || r.Steps != 200 || r.Collapses != 2 || r.Cost != nil || r.Tokens.Output != 41*30 {
				t.Errorf("the result is %+v", r)
			}
			_ = fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, _ error) error {
				if content, _ := os.ReadFile(filepath.Join(dir, path)); strings.Contains(string(content), modeltest.Key) {
					t.Errorf("%s holds the key", path)
				}
				return nil
			})
		})
	}
}

func TestHowEpisodesEnd(t *testing.T) {
	model.FirstPause = time.Millisecond
	prices := filepath.Join(t.TempDir(), "prices.json")
	_ = os.WriteFile(prices, []byte(`{"models":{"m":{"input":1000,"cache_read":0,"output":2000}}}`), 0o600)
	for _, c := range []struct {
		status, flags string
		second        say
		code, steps   int
	}{
		{results.Finished, "", calling("finish", "{}"), 0, 1},
		{results.StepLimit, "", calling("get_question", "{"), 0, 5 * 31},
		{results.NoAction, "", say{Text: "Done."}, 0, 1},
		{results.Refusal, "", say{Refuse: true}, 0, 1},
		{results.ContextLimit, "", say{Status: 400, Text: "maximum context length"}, 0, 1},
		{results.CostLimit, "--max-cost 0.25 --prices " + prices, calling("get_question", "{}"), 0, 3},
		{results.TimeLimit, "--max-time 1ns", say{}, 0, 1},
		{results.ProviderError, "", say{Status: 500}, 1, 1},
	} {
		url := modeltest.Start(t, "compat", func(r request) say {
			if r.Turns == 0 && !strings.Contains(r.Body, "You have begun") {
				return calling("get_question", "{}")
			}
			return c.second
		}, nil)
		_, all := bench(t, c.code, "--mode tools --tasks ms-01 --agent compat:m --base-url "+url+" "+c.flags)
		if r := all[0]; r.Status != c.status || r.Steps != c.steps || r.Counts() != (len(r.FailedChecks) == 30) {
			t.Errorf("want %s after %d steps: %s after %d, %s", c.status, c.steps, r.Status, r.Steps, r.Error)
		}
	}
}

func TestAModelMayPlayTheUser(t *testing.T) {
	url := modeltest.Start(t, "compat", func(r request) say {
		switch {
		case strings.Contains(r.Body, "You are a person"):
			return say{Text: "The blue one."}
		case strings.Contains(r.Body, "The user replies: The blue one."):
			return calling("finish", "{}")
		}
		return calling("ask_user", `{"message":"Which?"}`)
	}, nil)
	_, all := bench(t, 0, "--mode tools --tasks qb-01 --agent compat:m --user compat:u --base-url "+url)
	if r := all[0]; r.Agent.User != "u" || r.Status != results.Finished || r.Steps != 1 {
		t.Errorf("the result is %+v", r)
	}
}

func TestAKilledRunGoesOn(t *testing.T) {
	var requests atomic.Int32
	killed := make(chan struct{})
	url := modeltest.Start(t, "compat", func(request) say {
		if requests.Add(1) == 5 {
			<-killed
		}
		return calling("finish", "{}")
	}, nil)
	dir := t.TempDir()
	line := fmt.Sprintf("bench --agent compat:m --base-url %s --mode tools --tasks ms-01 --parallel 1 --no-arena --out %s --seeds ", url, dir)
	first := spawn(t, line+"1-10")
	eventually(t, "four episodes were played", func() bool { return requests.Load() == 5 })
	_, message := run(t, 1, line+"1-10")
	contains(t, message, "another bench")
	first.end(os.Kill)
	close(killed)
	path := filepath.Join(dir, results.ResultsFile)
	before := must(os.ReadFile(path))
	_ = os.WriteFile(path, append(before, before[:90]...), 0o600)

	_, message = run(t, 1, line+"1-11")
	contains(t, message, "other settings (seeds")
	run(t, 0, line+"1-10")
	after := string(must(os.ReadFile(path)))
	if !strings.HasPrefix(after, string(before)) || strings.Count(after, "\n") != 10 || len(must(results.Read(os.DirFS(dir)))) != 10 || requests.Load() != 11 {
		t.Errorf("%d requests led to %s", requests.Load(), after)
	}
}

var randomSteps = flag.Int("random-steps", 400, "actions for the random agent")

func TestTheRandomAgentBreaksNothing(t *testing.T) {
	each := max(20, *randomSteps/200)
	var tasks []string
	for i := 0; len(tasks)*each*2 < *randomSteps; i++ {
		if world := worlds[i%len(worlds)]; i/len(worlds) < len(world.Tasks) {
			tasks = append(tasks, world.Tasks[i/len(worlds)].ID)
		}
	}
	dir := t.TempDir()
	_, log := run(t, 0, fmt.Sprint("bench --agent random --mode gui-ax,hybrid --no-arena --seeds 4 --max-steps ", each), "--tasks", strings.Join(tasks, ","), "--out", dir)
	// Each 5xx and each error of a page is logged as an error, and each recovery as a warning.
	for line := range strings.Lines(log) {
		if strings.Contains(line, `"level":"error"`) || strings.Contains(line, "from its log") {
			t.Error(line)
		}
	}
	t.Logf("%d actions", twins.Sum(must(results.Read(os.DirFS(dir))), func(r results.Result) int { return r.Steps }))
}
