package bench

import (
	"context"
	"encoding/json"
	"errors"
	"iter"
	"strings"

	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// script is a baseline: it takes the result of its last call, and gives its next one.
type script func(last model.Result) (model.Call, error)

func (s script) Send(_ context.Context, input model.Input) (model.Reply, error) {
	call, err := s(append(input.Results, model.Result{})[0])
	return model.Reply{Calls: []model.Call{call}}, err
}

func callOf(name string, arguments any) model.Call {
	encoded, _ := json.Marshal(arguments) // they are plain data
	return model.Call{Name: name, Arguments: string(encoded)}
}

// agent gives who plays this episode. Baselines go through the same loop as models.
func (e *episode) agent(ctx context.Context) (agent model.Model, stop func(), err error) {
	stop = func() {}
	switch e.Agent.Provider {
	case "noop":
		agent = always(func(model.Result) (model.Call, error) { return callOf(prompt.Finish, struct{}{}), nil })
	case "random":
		agent = func(_ string, tools []wire.Tool) model.Conversation {
			return randomScript(twins.NewRand(e.result.Seed, e.result.String()), tools, e.session.Observation)
		}
	case "reference":
		return e.reference(ctx)
	default:
		agent = e.Model
	}
	return agent, stop, nil
}

func always(s script) model.Model {
	return func(string, []wire.Tool) model.Conversation { return s }
}

// reference runs the solver as a coroutine, so that each of its actions is a turn.
func (e *episode) reference(ctx context.Context) (model.Model, func(), error) {
	local, err := e.localEpisode(e.result.Key, e.session)
	if err != nil {
		return nil, nil, err
	}
	turns := &turnTaker{}
	next, stop := iter.Pull(func(yield func(model.Call) bool) {
		turns.yield = yield
		if err = solver.Solve(ctx, local, turns, e.result.Mode, e.session.Observation); err == nil {
			yield(callOf(prompt.Finish, local.Reference().Submission()))
		}
	})
	return always(func(last model.Result) (model.Call, error) {
		turns.last = last
		if call, more := next(); more {
			return call, nil
		}
		return model.Call{}, errors.Join(errors.New("the reference solution got stuck"), err)
	}), stop, nil
}

// turnTaker is a session whose calls are handed to the agent loop.
type turnTaker struct {
	yield func(model.Call) bool
	last  model.Result
}

func (t *turnTaker) take(call model.Call) error {
	if !t.yield(call) {
		return context.Canceled
	} else if t.last.Failed {
		return wire.Fail(wire.Refused, "%s", t.last.Text)
	}
	return nil
}

func (t *turnTaker) Act(_ context.Context, action wire.Action) (*wire.ActResult, error) {
	var arguments map[string]any
	_ = json.Unmarshal([]byte(callOf("", action).Arguments), &arguments) // it was just encoded
	delete(arguments, "action")
	err := t.take(callOf(action.Action, arguments))
	return &wire.ActResult{Observation: t.last.Observation, UserReply: strings.TrimPrefix(t.last.Text, prompt.UserSays)}, err
}

func (t *turnTaker) Call(_ context.Context, tool string, args json.RawMessage) (json.RawMessage, error) {
	err := t.take(callOf(tool, args))
	return json.RawMessage(t.last.Text), err
}

func (t *turnTaker) Observe(context.Context) (*wire.Observation, error) {
	err := t.take(callOf(prompt.Look, struct{}{}))
	return t.last.Observation, err
}
