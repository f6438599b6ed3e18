package main

import (
	"context"
	"flag"
	"slices"
	"testing"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var everyTask = flag.Bool("every-task", false, "compare the names of every task's controls, not of one task in each world")

// mirror plays a twin in its own session and as someone else's page, where Chromium names the controls.
type mirror struct {
	*apitest.Session
	foreign *apitest.Session
}

func (m mirror) Act(_ context.Context, action wire.Action) (*wire.ActResult, error) {
	m.foreign.Do(action)
	result := m.Do(action)
	label := func(e wire.Element) string { return e.Role + " " + e.Name }
	if ours, theirs := twins.Map(m.Observation.Elements, label), twins.Map(m.foreign.Observation.Elements, label); !slices.Equal(ours, theirs) {
		m.T.Fatalf("the controls are\n%q\nbut Chromium has\n%q", ours, theirs)
	}
	return result, nil
}

func TestTwinsControlsHaveChromiumsNames(t *testing.T) {
	own := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	other := apitest.Start(t, api.Options{Config: bridge.Config{Site: own.URL}})
	for _, world := range worlds {
		for i, task := range world.Tasks {
			if !*everyTask && i != len(world.Tasks)/2 {
				continue
			}
			t.Run(task.ID, func(t *testing.T) {
				request := wire.SessionRequest{Env: world.ID, TaskID: task.ID, Seed: 1, Mode: wire.ModeAX}
				m := mirror{own.Open(t, request), other.Open(t, request)}
				local := must(worlds.Start(wire.EpisodeRequest{Env: world.ID, TaskID: task.ID, Seed: 1}))
				if err := solver.Solve(t.Context(), local, m, wire.ModeAX, m.Observation); err != nil {
					t.Error(err)
				}
			})
		}
	}
}
