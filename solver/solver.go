// Package solver performs a task's reference solution as any client would: over
// the HTTP API, seeing only observations. It keeps its own copy of the episode
// to learn the solution, and to turn ids into the labels that a screen shows.
package solver

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Interface is a session as an agent has it.
type Interface interface {
	Act(ctx context.Context, action wire.Action) (*wire.ActResult, error)
	Call(ctx context.Context, tool string, args json.RawMessage) (json.RawMessage, error)
	Observe(ctx context.Context) (*wire.Observation, error)
}

// Solve performs the reference solution of a fresh local episode in a session
// of the same task and seed, up to the submission. Seen is the session's first
// observation, and is nil in tools mode.
func Solve(ctx context.Context, local *twins.Episode, session Interface, mode wire.Mode, seen *wire.Observation) error {
	if mode == wire.ModeScreenshot {
		return ErrNoElements
	}
	pilot := &twins.Pilot{Seen: seen, Send: func(action wire.Action) (*wire.Observation, error) {
		result, err := session.Act(ctx, action)
		if err != nil {
			return nil, err
		}
		return result.Observation, nil
	}}
	for _, step := range local.Reference().Solution {
		var err error
		switch {
		case step.Tool == "":
			err = ask(ctx, local, session, pilot, step.Question)
		case mode == wire.ModeTools || mode == wire.ModeHybrid && local.Task.World.IsBatch(step.Tool):
			err = call(ctx, local, session, pilot, step)
		default:
			err = local.Enact(pilot, step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ErrNoElements says that the solver cannot work from pixels alone.
var ErrNoElements = fmt.Errorf("the reference solution needs a mode that has elements or tools, not %s", wire.ModeScreenshot)

func ask(ctx context.Context, local *twins.Episode, session Interface, pilot *twins.Pilot, question string) error {
	want, err := local.Ask(question)
	if err != nil {
		return err
	}
	result, err := session.Act(ctx, wire.Action{Action: twins.AskUser, Message: question})
	if err != nil {
		return err
	}
	if pilot.Seen = cmp.Or(result.Observation, pilot.Seen); result.UserReply != want {
		return fmt.Errorf("the user replied %q to %q, not %q", result.UserReply, question, want)
	}
	return nil
}

func call(ctx context.Context, local *twins.Episode, session Interface, pilot *twins.Pilot, step twins.Step) error {
	local.Perform([]twins.Step{step})
	_, err := session.Call(ctx, step.Tool, step.Args)
	if err != nil && (!step.MustFail || wire.CodeOf(err) != wire.Refused) {
		return fmt.Errorf("%s: %w", step, err)
	}
	if err = nil; pilot.Seen != nil {
		pilot.Seen, err = session.Observe(ctx)
	}
	return err
}
