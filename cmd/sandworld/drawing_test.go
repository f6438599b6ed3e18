package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var drawnEpisodes = flag.Int("drawn-episodes", 4, "episodes that are played at random, with pictures and without")

func anyAction(r *rand.Rand, seen *wire.Observation) wire.Action {
	pick := func(of ...string) string { return of[r.IntN(len(of))] }
	if len(seen.Elements) == 0 {
		return wire.Action{Action: "back"}
	}
	target, other := seen.Elements[r.IntN(len(seen.Elements))], seen.Elements[r.IntN(len(seen.Elements))]
	switch kind := pick("click", "click", "click", "click", "type", "key", "key", "scroll", "scroll", "hover", "drag", "back"); {
	case kind == "type" && target.Options != nil:
		return wire.Action{Action: "select", Element: target.ID, Option: new(pick(target.Options...))}
	case kind == "type":
		return wire.Action{Action: kind, Element: target.ID, Text: new(pick("a", "12", "some words that run past the end of a field"))}
	case kind == "key":
		return wire.Action{Action: kind, Key: pick("Tab", "Tab", "shift+Tab", "Enter", "Escape", "Space", "ArrowDown", "PageDown", "End", "e")}
	case kind == "scroll":
		return wire.Action{Action: kind, Direction: pick("down", "down", "up"), Element: target.ID * r.IntN(2)}
	case kind == "drag":
		return wire.Action{Action: kind, Element: target.ID, To: &wire.Target{Element: other.ID}}
	case kind == "back":
		return wire.Action{Action: kind}
	default:
		return wire.Action{Action: kind, Element: target.ID}
	}
}

func reading(o *wire.Observation) string {
	return string(must(json.Marshal([]any{o.Scroll, o.Text, o.Elements})))
}

// A twin that no one takes pictures of gets no frames, and a replay gets them whenever they happen to come.
func TestAScreenReadsTheSameWhetherOrNotItIsDrawn(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	for seed := range *drawnEpisodes {
		world := worlds[seed*3%len(worlds)]
		t.Run(fmt.Sprint(world.ID, " ", seed), func(t *testing.T) {
			request := wire.SessionRequest{Env: world.ID, TaskID: world.Tasks[seed%len(world.Tasks)].ID, Look: twins.Looks[seed/len(worlds)%len(twins.Looks)]}
			drawn := server.Open(t, request)
			request.Mode = wire.ModeAX
			undrawn := server.Open(t, request)
			var done []string
			for r := rand.New(rand.NewPCG(1, uint64(seed))); len(done) < 25; {
				action := anyAction(r, drawn.Observation)
				done = append(done, string(must(json.Marshal(action))))
				_, refusal := drawn.Act(t.Context(), action)
				_, other := undrawn.Act(t.Context(), action)
				a, b := drawn.Observation, undrawn.Observation
				if wire.CodeOf(refusal) != wire.CodeOf(other) || reading(a) != reading(b) {
					t.Fatalf("after %q\ndrawn: %v %s\nnot:   %v %s", done, refusal, reading(a), other, reading(b))
				}
			}
			fork, err := drawn.Fork(t.Context())
			if err != nil {
				t.Fatalf("after %q: %v", done, err)
			}
			fork.Close()
		})
	}
}
