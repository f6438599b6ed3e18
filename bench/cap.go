package bench

import (
	"context"
	"errors"
	"sync"

	"github.com/sandworld/sandworld/arena/results"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// A fixed cap would tilt the comparison, since a screen takes more steps than
// tools do. So an agent gets this many times the reference's steps in its mode.
const (
	capMultiple = 5
	leastCap    = 30
	// siteCap is for worlds that have no reference.
	siteCap = 100
)

var errNoReference = errors.New("this command has no reference solution for the server's task")

// localEpisode gives our own copy of a session's episode. A site has one only if it is a server like this one.
func (r *Runner) localEpisode(key results.Key, session *client.Running) (*twins.Episode, error) {
	episode, err := r.Worlds.Start(wire.EpisodeRequest{Env: key.Env, TaskID: key.TaskID, Seed: key.Seed})
	if err != nil || episode.Instruction != session.Instruction {
		return nil, errNoReference
	}
	return episode, nil
}

// atCap reports whether the agent has used all its steps. The reference is measured only for an agent that gets that far.
func (e *episode) atCap(ctx context.Context) (bool, error) {
	steps := e.result.Steps
	if fixed := e.Settings.MaxSteps; fixed > 0 || steps < leastCap || e.Agent.Provider == "reference" {
		return fixed > 0 && steps >= fixed, nil
	}
	key := e.result.Key
	// The reference needs elements, and takes the same steps in every mode that has a screen.
	if key.Trial = 0; key.Mode != wire.ModeTools {
		key.Mode = wire.ModeAX
	}
	measure, _ := e.lengths.LoadOrStore(key, sync.OnceValues(func() (int, error) { return e.referenceLength(ctx, key) }))
	length, err := measure.(func() (int, error))()
	if errors.Is(err, errNoReference) {
		return steps >= siteCap, nil
	} else if err != nil {
		e.lengths.Delete(key)
	}
	return steps >= capMultiple*length, err
}

func (e *episode) referenceLength(ctx context.Context, key results.Key) (int, error) {
	local, err := e.localEpisode(key, e.session)
	if err != nil {
		return 0, err
	} else if key.Mode == wire.ModeTools {
		return len(local.Reference().Solution), nil
	}
	session, err := e.open(ctx, key)
	if err != nil {
		return 0, err
	}
	defer session.Close()
	if err := solver.Solve(ctx, local, session, key.Mode, session.Observation); err != nil {
		return 0, err
	}
	trace, err := session.Trace(ctx)
	if err != nil {
		return 0, err
	}
	return len(trace.Steps), nil
}
