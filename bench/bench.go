// Package bench runs an agent on tasks through each interface. It reaches the bridge only as any client does.
package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Task is a task of a world.
type Task struct {
	Env string `json:"env"`
	wire.Task
}

// Plan is what a run plays. A folder holds the episodes of one plan only.
type Plan struct {
	Agent    results.Agent    `json:"agent"`
	Modes    []wire.Mode      `json:"modes"`
	Tasks    []Task           `json:"-"`
	Seeds    []int64          `json:"seeds"`
	Trials   int              `json:"trials"`
	Settings results.Settings `json:"settings"`
	// Name tells apart sharded runs of the same plan, whose shards must find the same id by themselves.
	Name string `json:"name,omitempty"`
	// Shard, from 1, is the part of Shards to play.
	Shard  int `json:"shard"`
	Shards int `json:"shards"`
}

// keys lists this shard's episodes. The modes of one task, seed and trial stay together, so a run that is cut short has whole pairs.
func (p *Plan) keys() []results.Key {
	var keys []results.Key
	group := 0
	for trial := 1; trial <= p.Trials; trial++ {
		for _, seed := range p.Seeds {
			for _, task := range p.Tasks {
				if group++; (group-1)%p.Shards != p.Shard-1 {
					continue
				}
				for _, mode := range p.Modes {
					keys = append(keys, results.Key{Env: task.Env, TaskID: task.ID, Seed: seed, Mode: mode, Trial: trial})
				}
			}
		}
	}
	return keys
}

// Runner plays a plan.
type Runner struct {
	Plan
	Client *client.Client
	// Worlds give the reference solutions.
	Worlds twins.Worlds
	// Model is nil for a baseline, and User for the built-in user.
	Model, User model.Model
	Price       *Price
	Parallel    int
	// Budget is the dollars after which no further episode starts; 0 is no limit.
	Budget float64
	// OnResult hears of each episode as it ends, one at a time.
	OnResult func(results.Result)

	folder   *Folder
	lengths  sync.Map
	answered atomic.Bool
}

// FindTasks asks a bridge for the named tasks of the named worlds. An empty list means all.
func FindTasks(ctx context.Context, c *client.Client, envs, ids []string, split string) ([]Task, error) {
	if len(envs) == 0 {
		list, err := client.Read[wire.EnvList](c.ListEnvs(ctx))
		if err != nil {
			return nil, err
		}
		envs = twins.Map(list.Envs, func(e wire.Env) string { return e.ID })
	}
	var tasks []Task
	for _, env := range slices.Compact(slices.Sorted(slices.Values(envs))) {
		list, err := client.Read[wire.TaskList](c.ListTasks(ctx, env))
		if err != nil {
			return nil, err
		}
		tasks = append(tasks, twins.Map(list.Tasks, func(t wire.Task) Task { return Task{env, t} })...)
	}
	for _, id := range ids {
		if !slices.ContainsFunc(tasks, func(t Task) bool { return t.ID == id }) {
			return nil, fmt.Errorf("there is no task %q in %v; sandworld tasks lists them", id, envs)
		}
	}
	tasks = twins.Filter(tasks, func(t Task) bool {
		return (len(ids) == 0 || slices.Contains(ids, t.ID)) && cmp.Or(split, t.Split) == t.Split
	})
	if len(tasks) == 0 {
		return nil, errors.New("no task fits the choice")
	}
	return tasks, nil
}

// ErrBudget says that a run stopped before its end because its budget was spent.
var ErrBudget = errors.New("the budget is spent; run again with a higher --budget to go on")

// Run plays the episodes that the folder lacks.
func (r *Runner) Run(ctx context.Context, folder *Folder) error {
	r.folder = folder
	var mu sync.Mutex
	spent := folder.Spent
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(max(1, r.Parallel))
	var overBudget atomic.Bool
	for _, key := range folder.Missing {
		if running.Err() != nil || overBudget.Load() {
			break
		}
		group.Go(func() error {
			mu.Lock()
			overBudget.Store(r.Budget > 0 && spent >= r.Budget)
			if mu.Unlock(); overBudget.Load() {
				return nil
			}
			e, err := r.playWithRetries(running, key)
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			spent += e.wasted + *cmp.Or(e.result.Cost, new(0.0))
			if err := folder.add(&e.result, &e.trace); err != nil {
				return err
			}
			r.OnResult(e.result)
			return nil
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err()); err != nil || !overBudget.Load() {
		return err
	}
	return ErrBudget
}

// episodeTries is how often an episode is played when the provider or the bridge fails it.
const episodeTries = 3

// playWithRetries gives an episode to record. Its error ends the run, and nothing is recorded for it.
func (r *Runner) playWithRetries(ctx context.Context, key results.Key) (*episode, error) {
	wasted := 0.0
	for try := 1; ; try++ {
		e := r.newEpisode(key)
		err := e.play(ctx)
		if e.wasted = wasted; err == nil {
			return e, nil
		} else if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if fatal := r.fatal(err); fatal != nil {
			return nil, fatal
		}
		e.result.Status, e.result.Error = results.BridgeError, err.Error()
		if errors.As(err, new(*model.Failure)) {
			e.result.Status = results.ProviderError
		}
		if wasted += *cmp.Or(e.result.Cost, new(0.0)); try == episodeTries {
			return e, nil
		}
		if err := model.Sleep(ctx, model.FirstPause<<try); err != nil {
			return nil, err
		}
	}
}

// fatal picks out the failures that every episode would have: a wrong key, model, effort or setting.
func (r *Runner) fatal(err error) error {
	if failure, ok := errors.AsType[*model.Failure](err); ok {
		denied := failure.Status == http.StatusUnauthorized || failure.Status == http.StatusForbidden
		refused := failure.Status/100 == 4 && failure.Status != http.StatusTooManyRequests && failure.Status != http.StatusRequestTimeout
		if denied || !r.answered.Load() && (refused || failure.Status == 0) {
			return fmt.Errorf("%s does not take the request, so the run stops: %w", r.Agent.Provider, err)
		}
	}
	if slices.Contains([]string{wire.Unauthorized, wire.InvalidRequest, wire.NotSupported}, wire.CodeOf(err)) || errors.Is(err, errNoReference) {
		return err
	}
	return nil
}
