package bridge_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// timed runs a benchmark's loop, and reports the median and the 95th percentile beside the mean.
func timed(b *testing.B, step func(i int)) {
	var times []time.Duration
	for b.Loop() {
		start := time.Now()
		step(len(times))
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
}

// starting gives the first control whose name starts with one of these.
func (p page) starting(prefixes ...string) wire.Element {
	for _, prefix := range prefixes {
		if i := slices.IndexFunc(p.Observation.Elements, func(e wire.Element) bool { return strings.HasPrefix(e.Name, prefix) }); i >= 0 {
			return p.Observation.Elements[i]
		}
	}
	p.T.Fatalf("no control starts with %q", prefixes)
	return wire.Element{}
}

// BenchmarkClick is a click with its observation, over HTTP. Each click is a tool call that changes the screen.
func BenchmarkClick(b *testing.B) {
	for _, mode := range []wire.Mode{wire.ModeAX, wire.ModeScreenshot, wire.ModeSOM} {
		b.Run(string(mode), func(b *testing.B) {
			add := play(b, "quickbasket", "qb-01", wire.ModeAX)
			first := add.starting("Add ")
			add.Click(first.Name)
			spots := []wire.Box{first.Box, add.starting("Remove ", "Decrease ").Box}
			p := play(b, "quickbasket", "qb-01", mode)
			timed(b, func(i int) {
				box := spots[i%2]
				p.Do(point("click", float64(box.X+box.Width/2), float64(box.Y+box.Height/2)))
			})
			if calls := len(must(p.Trace(b.Context())).Calls); calls != b.N {
				b.Fatalf("%d clicks made %d calls", b.N, calls)
			}
		})
	}
}

// BenchmarkObserve shows how an observation grows with the page, most of which is off screen.
func BenchmarkObserve(b *testing.B) {
	const grid = `<style>main { display: grid; grid-template-columns: repeat(6, 1fr); gap: 10px } div { padding: 30px 10px } a { display: block }</style><main>`
	for _, elements := range []int{400, 2000, 20_000} {
		b.Run(fmt.Sprint(elements, " elements"), func(b *testing.B) {
			p := open(b, grid+strings.Repeat(`<div><a href="#">Tea</a><p><b>$1</b> each</p><button>Add</button></div>`, elements/5))
			timed(b, func(int) { must(p.Observe(b.Context())) })
		})
	}
}

// BenchmarkEpisode is a new episode up to its first observation, and its end, one after another.
func BenchmarkEpisode(b *testing.B) {
	timed(b, func(i int) {
		must(shared.Client.Start(b.Context(), wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Seed: int64(i), Mode: wire.ModeAX})).Close()
	})
}

// BenchmarkAction times the other actions, each with its observation.
func BenchmarkAction(b *testing.B) {
	p := play(b, "ledgerline", "ll-01", wire.ModeAX)
	p.Click("Invoices")
	for name, action := range map[string]func(i int) wire.Action{
		"type": func(i int) wire.Action {
			return wire.Action{Action: "type", Element: p.Named("Search invoices").ID, Text: new(fmt.Sprintf("twenty characters %02d", i%100))}
		},
		"select": func(i int) wire.Action {
			return wire.Action{Action: "select", Element: p.Named("Status").ID, Option: &p.Named("Status").Options[i%2]}
		},
	} {
		b.Run(name, func(b *testing.B) { timed(b, func(i int) { p.Do(action(i)) }) })
	}
	b.Run("scroll", func(b *testing.B) {
		p := play(b, "quickbasket", "qb-01", wire.ModeAX)
		timed(b, func(i int) { p.Do(wire.Action{Action: "scroll", Direction: []string{"down", "up"}[i%2]}) })
	})
	b.Run("fork at step 10", func(b *testing.B) {
		p := play(b, "mathsprint", "ms-01", wire.ModeAX)
		for range 10 {
			p.Do(point("click", 100, 640))
		}
		timed(b, func(int) { must(p.Fork(b.Context())).Close() })
	})
}

// BenchmarkTools is tools mode over HTTP: a write, and a whole episode with its verdict.
func BenchmarkTools(b *testing.B) {
	request := wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Seed: 1, Mode: wire.ModeTools}
	b.Run("call", func(b *testing.B) {
		session := shared.Open(b, request)
		timed(b, func(i int) {
			if i%5000 == 4999 {
				session = shared.Open(b, request)
			}
			must(session.Call(b.Context(), "set_cart_quantity", fmt.Appendf(nil, `{"product_id":"p-101","quantity":%d}`, 1+i%2)))
		})
	})
	b.Run("start and submit", func(b *testing.B) {
		timed(b, func(int) {
			must(must(shared.Client.Start(b.Context(), request)).Submit(b.Context(), wire.Submission{}))
		})
	})
}
