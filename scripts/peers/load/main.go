// Load keeps a server's sessions busy, and prints what it sustains. Its argument is the server's address.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

const (
	open, busy = 200, 16
	spell      = 8 * time.Second
)

var (
	ctx    = context.Background()
	server = client.New(os.Args[1], os.Getenv("SANDWORLD_TOKEN"))
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func start(mode wire.Mode, seed int) *client.Running {
	return must(server.Start(ctx, wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Seed: int64(seed), Mode: mode}))
}

// rate gives how often in a second the workers get their work done.
func rate(workers int, work func(worker int)) float64 {
	var done atomic.Int64
	var working sync.WaitGroup
	began := time.Now()
	for worker := range workers {
		working.Go(func() {
			for ; time.Since(began) < spell; done.Add(1) {
				work(worker)
			}
		})
	}
	working.Wait()
	return float64(done.Load()) / time.Since(began).Seconds()
}

// clicks puts a product in the cart and takes it out again.
func clicks(mode wire.Mode) float64 {
	sessions := make([]*client.Running, busy)
	for i := range sessions {
		sessions[i] = start(mode, i)
		defer sessions[i].Close()
	}
	return rate(busy, func(worker int) {
		s := sessions[worker]
		i := slices.IndexFunc(s.Observation.Elements, func(e wire.Element) bool {
			return strings.HasPrefix(e.Name, "Add ") || strings.HasPrefix(e.Name, "Decrease ")
		})
		must(s.Act(ctx, wire.Action{Action: "click", Element: s.Observation.Elements[i].ID}))
	})
}

func calls() float64 {
	sessions, made := make([]*client.Running, busy), make([]int, busy)
	return rate(busy, func(worker int) {
		const perEpisode = 1000
		if made[worker]%perEpisode == 0 {
			if sessions[worker] != nil {
				sessions[worker].Close()
			}
			sessions[worker] = start(wire.ModeTools, 1)
		}
		// A write and a read by turns.
		if made[worker]++; made[worker]%2 == 0 {
			must(sessions[worker].Call(ctx, "get_cart", []byte("{}")))
		} else {
			must(sessions[worker].Call(ctx, "set_cart_quantity", fmt.Appendf(nil, `{"product_id":"p-101","quantity":%d}`, 1+made[worker]/2%2)))
		}
	})
}

func main() {
	figures := map[string]float64{"tools": calls()}
	var seed atomic.Int64
	figures["episodes"] = rate(4, func(int) { start(wire.ModeAX, int(seed.Add(1))).Close() })
	for i := range open - busy {
		defer start(wire.ModeAX, i).Close()
	}
	figures["gui-ax"], figures["gui-som"] = clicks(wire.ModeAX), clicks(wire.ModeSOM)
	must(0, json.NewEncoder(os.Stdout).Encode(figures))
}
