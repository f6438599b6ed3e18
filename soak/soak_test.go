package soak

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/farewinds"
	"github.com/sandworld/sandworld/twins/finderquest"
	"github.com/sandworld/sandworld/twins/helmdesk"
	"github.com/sandworld/sandworld/twins/ledgerline"
	"github.com/sandworld/sandworld/twins/mathsprint"
	"github.com/sandworld/sandworld/twins/pennywell"
	"github.com/sandworld/sandworld/twins/postwing"
	"github.com/sandworld/sandworld/twins/quickbasket"
	"github.com/sandworld/sandworld/twins/tackboard"
	"github.com/sandworld/sandworld/twins/tansycare"
	"github.com/sandworld/sandworld/wire"
)

var (
	episodes  = flag.Int("episodes", 16, "episodes to play")
	steps     = flag.Int("steps", 20, "the least steps in each")
	parallel  = flag.Int("at-once", 4, "episodes at once")
	killEvery = flag.Int("kill-every", 40, "steps between kills")
)

var worlds = twins.Worlds{
	quickbasket.World, ledgerline.World, postwing.World, helmdesk.World, tackboard.World,
	farewinds.World, pennywell.World, tansycare.World, mathsprint.World, finderquest.World,
}

type soak struct {
	*apitest.Server
	steps atomic.Int64
	// slowest is the longest that a step took, and depth its number in its episode: a crash replays those before it.
	mu      sync.Mutex
	slowest time.Duration
	depth   int
	// due hears that the next kill is due.
	due chan struct{}
}

// player counts a session's steps.
type player struct {
	*client.Running
	soak  *soak
	steps int
}

func (p *player) Act(ctx context.Context, action wire.Action) (*wire.ActResult, error) {
	if p.steps++; p.soak.steps.Add(1)%int64(*killEvery) == 0 {
		select {
		case p.soak.due <- struct{}{}:
		default:
		}
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute) // a step that takes longer has hung
	defer cancel()
	defer p.soak.timed(time.Now(), p.steps)
	return p.Running.Act(ctx, action)
}

func (s *soak) timed(start time.Time, depth int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if took := time.Since(start); took > s.slowest {
		s.slowest, s.depth = took, depth
	}
}

// play solves a task, or for every fourth episode leaves it undone, and wants the verdict and the logs of a local copy.
func (s *soak) play(ctx context.Context, task *twins.Task, n int) error {
	mode := cmp.Or(map[int]wire.Mode{2: wire.ModeHybrid, 5: wire.ModeSOM}[n%13], wire.ModeAX)
	local, _ := task.Start(int64(n), nil)
	session, err := s.Client.Start(ctx, wire.SessionRequest{Env: task.World.ID, TaskID: task.ID, Seed: int64(n), Mode: mode})
	if err != nil {
		return err
	}
	defer session.Close()
	p, solves, ending := &player{Running: session, soak: s}, n%4 != 3, twins.Submission{}
	if solves {
		if ending, err = local.Reference().Submission(), solver.Solve(ctx, local, p, mode, session.Observation); err != nil {
			return err
		}
	}
	for p.steps < *steps {
		if _, err := p.Act(ctx, wire.Action{Action: "key", Key: "Shift"}); err != nil { // input that changes no state
			return err
		}
	}
	verdict, err := session.Submit(ctx, ending.Wire())
	if err != nil {
		return err
	}
	trace, err := session.Trace(ctx)
	if err != nil {
		return err
	}
	want, _ := local.Conclude(ending.Wire())
	actions := len(twins.Filter(trace.Steps, func(s wire.Step) bool { return s.Action != nil }))
	if verdict.Passed != solves || !slices.Equal(verdict.Checks, want.Checks) || len(trace.Calls) != local.Logged() || actions != p.steps {
		return fmt.Errorf("%d of %d actions and %d of %d calls gave %+v", actions, p.steps, len(trace.Calls), local.Logged(), verdict)
	}
	return nil
}

// kill ends one of the bridge's own processes each time that that is due: mostly a page's, at times a browser or a driver.
func (s *soak) kill(kills map[string]int) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []string{"renderer", "browser", "renderer", "driver", "renderer", "renderer", "renderer", "renderer", "renderer", "renderer"}
	for turn := 0; ; turn++ {
		if _, open := <-s.due; !open {
			return
		}
		kind := kinds[turn%len(kinds)]
		if pids := s.Bridge.Processes()[kind]; len(pids) > 0 && syscall.Kill(pids[random.IntN(len(pids))], syscall.SIGKILL) == nil {
			kills[kind]++
		}
	}
}

func (s *soak) counted(t *testing.T, counter string) float64 {
	families, err := s.Bridge.Metrics().Gather()
	for _, family := range families {
		if family.GetName() == counter {
			return family.GetMetric()[0].GetCounter().GetValue()
		}
	}
	t.Fatalf("there is no %s: %v", counter, err)
	return 0
}

// usage is what the server's process holds once it is at rest.
type usage struct{ HeapMB, Goroutines, Descriptors int }

func measure() usage {
	time.Sleep(time.Second) // pages close in the background
	runtime.GC()
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	descriptors, _ := os.ReadDir("/dev/fd")
	return usage{int(memory.HeapAlloc >> 20), runtime.NumGoroutine(), len(descriptors)}
}

func TestSoak(t *testing.T) {
	s := &soak{Server: apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds, PagesPerBrowser: 200}}), due: make(chan struct{})}
	tasks, _ := worlds.Tasks(nil, nil)
	kills := map[string]int{}
	var killer sync.WaitGroup
	killer.Go(func() { s.kill(kills) })
	start := time.Now()
	var quarters []usage
	for quarter := range 4 {
		var group errgroup.Group
		group.SetLimit(*parallel)
		for n := quarter * *episodes / 4; n < (quarter+1)**episodes/4; n++ {
			group.Go(func() error {
				task := tasks[n*7%len(tasks)]
				if err := s.play(t.Context(), task, n); err != nil {
					t.Errorf("%s seed %d: %v", task.ID, n, err)
				}
				return nil
			})
		}
		_ = group.Wait()
		quarters = append(quarters, measure())
		t.Logf("after %s and %d steps: %+v", time.Since(start).Round(time.Second), s.steps.Load(), quarters[quarter])
	}
	close(s.due)
	killer.Wait()
	t.Logf("killed %v; the slowest step took %s, and was number %d of its episode", kills, s.slowest.Round(time.Millisecond), s.depth)
	recovered, faults := s.counted(t, "sandworld_recoveries_total"), s.counted(t, "sandworld_twin_page_errors_total")
	if t.Logf("%.0f times a session came back from its log", recovered); faults > 0 {
		t.Errorf("pages had %.0f uncaught errors", faults)
	}
	if kills["renderer"] == 0 || kills["browser"]+kills["driver"] == 0 || recovered == 0 {
		t.Error("too little was killed to prove anything")
	}
	// The slack is for spare pages and idle connections, whose numbers vary.
	if first, last := quarters[0], quarters[3]; last.HeapMB > first.HeapMB+40 || last.Goroutines > first.Goroutines+150 || last.Descriptors > first.Descriptors+100 {
		t.Errorf("the server grew from %+v to %+v", first, last)
	}
}
