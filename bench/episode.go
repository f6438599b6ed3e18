package bench

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// mostIdleTurns is how many turns in a row may call no tool.
const mostIdleTurns = 3

const nudge = "You called no tool. Go on with the request, or call finish."

// episode is one play of one task.
type episode struct {
	*Runner
	result  results.Result
	trace   results.Trace
	session *client.Running
	memory  memory
	// logged is the length of the bridge's step log.
	logged int
	// wasted is what earlier, failed plays of it cost.
	wasted float64
}

func (r *Runner) newEpisode(key results.Key) *episode {
	task := twins.Find(r.Tasks, func(t *Task) bool { return t.Env == key.Env && t.ID == key.TaskID })
	return &episode{Runner: r, result: results.Result{
		FormatVersion: results.FormatVersion, RunID: r.folder.RunID, Agent: r.Agent, Key: key, Settings: r.Settings,
		Difficulty: task.Difficulty, Split: task.Split, Tags: task.Tags, FailedChecks: []string{}, Calls: []wire.Call{}, Cost: r.Price.cost(results.Tokens{}),
		Versions: results.Versions{Sandworld: sandworld.Spec().Info.Version, Prompt: prompt.Version},
	}}
}

// onBridge makes a call, and counts its time as the bridge's.
func onBridge[T any](e *episode, call func() (T, error)) (T, error) {
	defer func(start time.Time) { e.result.BridgeMS += millisSince(start) }(time.Now())
	return call()
}

func millisSince(start time.Time) float64 { return float64(time.Since(start).Microseconds()) / 1000 }

// play plays the episode to its verdict. An error is the provider's or the bridge's, never the agent's.
func (e *episode) play(ctx context.Context) (err error) {
	defer func() { e.result.EndedAt = time.Now().UTC() }()
	if e.session, err = onBridge(e, func() (*client.Running, error) { return e.open(ctx, e.result.Key) }); err != nil {
		return err
	}
	defer e.session.Close()
	opening, err := onBridge(e, func() (*wire.Prompt, error) { return e.session.Prompt(ctx, e.Settings.SomList) })
	if err != nil {
		return err
	}
	if e.result.Status, err = e.converse(ctx, opening); err != nil {
		return err
	}
	// An episode that was cut short is graded as it stands. One that was finished keeps its verdict.
	verdict, err := onBridge(e, func() (*wire.Verdict, error) { return e.session.Submit(ctx, wire.Submission{}) })
	if err != nil {
		return err
	}
	trace, err := e.session.Trace(ctx)
	if err != nil {
		return err
	}
	e.trace.Trace = *trace
	r := &e.result
	r.Passed, r.Score, r.FailedChecks, r.Versions.Task, r.Calls = verdict.Passed, verdict.Score, verdict.FailedChecks, verdict.TaskVersion, trace.Calls
	return nil
}

// open starts a session, and waits its turn on a bridge that is full.
func (r *Runner) open(ctx context.Context, key results.Key) (*client.Running, error) {
	const slowestTurn = 4 * 3600 // seconds, with all its retries
	request := wire.SessionRequest{
		Env: key.Env, TaskID: key.TaskID, Seed: key.Seed, Mode: key.Mode, Look: r.Settings.Look, IdleTTLS: slowestTurn,
		Coordinates: wire.SessionRequestCoordinates(r.Settings.Coordinates),
	}
	for deadline := time.Now().Add(10 * time.Minute); ; {
		session, err := r.Client.Start(ctx, request)
		if wire.CodeOf(err) != wire.TooManySessions || time.Now().After(deadline) {
			return session, err
		}
		if err := model.Sleep(ctx, time.Second); err != nil {
			return nil, err
		}
	}
}

// converse lets the agent act until it finishes or a limit is reached, and gives the status.
func (e *episode) converse(ctx context.Context, opening *wire.Prompt) (string, error) {
	agent, stop, err := e.agent(ctx)
	if err != nil {
		return "", err
	}
	defer stop()
	first := cmp.Or(opening.Screen, &wire.Shown{})
	e.trace.System, e.trace.Tools = opening.System, opening.Tools
	if e.trace.First, err = e.folder.keep(first); err != nil {
		return "", err
	}
	e.memory = memory{settings: e.Settings, task: opening.Task, start: func() model.Conversation { return agent(opening.System, opening.Tools) }}
	input := e.memory.begin(model.Part{Text: first.Text, Image: first.Image})
	start := time.Now()
	for idle := 0; ; {
		reply, err := e.think(ctx, input)
		switch {
		case errors.Is(err, model.ErrContextFull):
			return results.ContextLimit, nil
		case err != nil:
			return "", err
		case reply.Refused:
			return results.Refusal, nil
		}
		if input, idle = (model.Input{}), idle+1; len(reply.Calls) > 0 {
			idle = 0
		} else if input.Message = []model.Part{{Text: nudge}}; idle == mostIdleTurns {
			return results.NoAction, nil
		}
		for _, call := range reply.Calls {
			result, status, err := e.move(ctx, call)
			if status != "" || err != nil {
				return status, err
			}
			input.Results = append(input.Results, result)
		}
		e.memory.note(reply, input.Results)
		if limit := e.Settings.MaxSeconds; limit > 0 && time.Since(start).Seconds() > limit {
			return results.TimeLimit, nil
		} else if limit := e.Settings.MaxCost; limit > 0 && *e.result.Cost >= limit {
			return results.CostLimit, nil
		}
	}
}

// think gets the agent's next turn. Old results are dropped first if that is due, or if the model has no room for them.
func (e *episode) think(ctx context.Context, input model.Input) (model.Reply, error) {
	start := time.Now()
	turn := results.Turn{Moves: []results.Move{}, Collapsed: !e.Agent.Baseline && e.memory.isFull()}
	if turn.Collapsed {
		input = e.memory.collapse(keptResults)
	}
	reply, err := e.memory.Send(ctx, input)
	if errors.Is(err, model.ErrContextFull) && len(e.memory.turns) > 0 {
		turn.Tokens, turn.Collapsed = reply.Tokens, true
		reply, err = e.memory.Send(ctx, e.memory.collapse(1))
	}
	turn.Tokens.Add(reply.Tokens)
	turn.Text, turn.Reasoning, turn.ModelMS = reply.Text, reply.Reasoning, millisSince(start)
	r := &e.result
	r.Tokens.Add(turn.Tokens)
	if r.Cost, r.ModelMS = e.Price.cost(r.Tokens), r.ModelMS+turn.ModelMS; turn.Collapsed {
		r.Collapses++
	}
	if err == nil {
		e.answered.Store(true)
		e.trace.Turns = append(e.trace.Turns, turn)
	}
	return reply, err
}

// move makes one of the agent's calls. It gives a status if that ends the episode.
func (e *episode) move(ctx context.Context, call model.Call) (result model.Result, status string, err error) {
	// An agent at its cap may still finish, but that is its last call.
	capped, err := e.atCap(ctx)
	if err != nil || capped && call.Name != prompt.Finish {
		return result, results.StepLimit, err
	}
	arguments, _ := json.Marshal(call.Arguments) // as a string, since they may not be JSON
	shown, err := onBridge(e, func() (*wire.Shown, error) {
		return e.session.Step(ctx, wire.ModelCall{Name: fmt.Sprintf("%.200s", call.Name), Arguments: arguments}, e.Settings.SomList)
	})
	if err != nil {
		return result, "", err
	}
	if call.Name == twins.AskUser && e.User != nil && shown.Code == "" {
		if shown.Text, err = e.askModelUser(ctx, call.Arguments); err != nil {
			return result, "", err
		}
	}
	move := results.Move{ID: cmp.Or(call.ID, fmt.Sprint("call_", e.result.Steps+1)), Name: call.Name, Arguments: call.Arguments}
	if shown.Steps > e.logged {
		move.Step, e.logged = shown.Steps, shown.Steps
	}
	if move.Result, err = e.folder.keep(shown); err != nil {
		return result, "", err
	}
	turn := &e.trace.Turns[len(e.trace.Turns)-1]
	if turn.Moves = append(turn.Moves, move); shown.Verdict != nil {
		return result, results.Finished, nil
	} else if e.result.Steps++; capped {
		return result, results.StepLimit, nil
	}
	return model.Result{Call: call, Part: model.Part{Text: shown.Text, Image: shown.Image}, Failed: shown.Code != "", Observation: shown.Observation}, "", nil
}
