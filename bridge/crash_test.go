package bridge_test

import (
	"context"
	"reflect"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/wire"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came to be that %s", what)
		}
	}
}

func TestATwinComesBackAtTheSameScreen(t *testing.T) {
	for _, c := range []struct {
		victim string
		signal syscall.Signal
	}{{"renderer", syscall.SIGKILL}, {"browser", syscall.SIGKILL}, {"driver", syscall.SIGKILL}, {"renderer", syscall.SIGSTOP}, {"driver", syscall.SIGSTOP}} {
		t.Run(c.victim+" "+c.signal.String(), func(t *testing.T) {
			t.Parallel()
			server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
			p := page{server.Open(t, wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Mode: wire.ModeAX})}
			p.Click(p.starting("Add ").Name)
			p.Type("Search products", "half typed")
			before := p.Observation
			for _, pid := range server.Bridge.Processes()[c.victim] {
				_ = syscall.Kill(pid, c.signal)
			}
			after := must(p.Observe(t.Context()))
			if !reflect.DeepEqual(after.Elements, before.Elements) || *after.Text != *before.Text {
				t.Errorf("the screen was %q and is %q", *before.Text, *after.Text)
			}
			if trace := must(p.Trace(t.Context())); len(trace.Calls) != 1 || len(trace.Steps) != 2 {
				t.Errorf("the trace is %+v", trace)
			}
		})
	}
}

func TestAnEndlessLoopStallsOnlyItsOwnSession(t *testing.T) {
	t.Parallel()
	stuck, other := open(t, `<button onclick="for (;;);">Go</button>`), open(t, `<button onclick="say('fine')">Go</button>`)
	ended := make(chan error, 1)
	go func() {
		_, err := stuck.Act(t.Context(), stuck.on("click", "Go"))
		ended <- err
	}()
	for range 20 {
		other.Click("Go")
	}
	if other.shows("fine;fine;"); len(ended) > 0 {
		t.Error("the other session had to wait for the stuck one")
	}
	if err := <-ended; wire.CodeOf(err) != wire.PageFailed {
		t.Errorf("the stuck session gave %v", err)
	}
}

func TestRecyclingDisturbsNoSession(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds, PagesPerBrowser: 3}})
	request := wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeAX}
	old := page{server.Open(t, request)}
	first := server.Bridge.Processes()["browser"][0]
	for range 3 {
		server.Open(t, request).Close()
	}
	old.Do(wire.Action{Action: "click", Element: 1})
	if old.shows("Round 2 of"); syscall.Kill(first, 0) != nil {
		t.Error("the first browser was stopped while it had a session")
	}
	old.Close()
	eventually(t, "the first browser stopped", func() bool { return syscall.Kill(first, 0) != nil })
}

func TestASecondBrowserStartsWhenTheFirstIsBusy(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds, Browsers: 2}})
	start := func() page {
		return page{server.Open(t, wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01", Mode: wire.ModeAX})}
	}
	browsers := func() int { return len(server.Bridge.Processes()["browser"]) }
	for range 6 {
		start().Close()
	}
	pages := []page{start(), start(), start(), start()}
	if browsers() != 1 {
		t.Errorf("four sessions have %d browsers", browsers())
	}
	if pages = append(pages, start()); browsers() != 2 {
		t.Errorf("five sessions have %d browsers", browsers())
	}
	for _, p := range pages {
		p.Do(wire.Action{Action: "click", Element: 1})
		p.shows("Round 2 of")
	}
}

func TestCallsAreAppliedInTurnEvenIfTheCallerHangsUp(t *testing.T) {
	p := play(t, "mathsprint", "ms-01", wire.ModeAX)
	click := point("click", 100, 640)
	slow := click
	slow.HoldMS = 1500
	brief, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
	defer cancel()
	if _, err := p.Act(brief, slow); err == nil {
		t.Fatal("the caller did not hang up")
	}
	var clicking sync.WaitGroup
	for range 8 {
		clicking.Go(func() { _ = must(shared.Client.Act(t.Context(), p.ID, nil, click)).Body.Close() })
	}
	clicking.Wait()
	must(p.Observe(t.Context()))
	p.shows("Round 10 of 30")
}
