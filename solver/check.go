package solver

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Outcome is how one task went on one seed.
type Outcome struct {
	Env    string  `json:"env"`
	Task   string  `json:"task_id"`
	Seed   int64   `json:"seed"`
	Passed bool    `json:"passed"`
	Steps  int     `json:"steps"`
	MS     float64 `json:"ms"`
	// Faults say why it did not pass.
	Faults []string `json:"faults,omitempty"`
	// Wrote lists the tools that the run's call log holds.
	Wrote []string `json:"-"`
}

// Check solves a task in a session of these settings. Beyond the verdict, it
// wants the same call log as the reference's, and each needed fact to have been on screen.
func Check(ctx context.Context, c *client.Client, task *twins.Task, settings wire.SessionRequest) Outcome {
	outcome := Outcome{Env: task.World.ID, Task: task.ID, Seed: settings.Seed}
	start := time.Now()
	if err := outcome.run(ctx, c, task, settings); err != nil {
		outcome.Faults = append(outcome.Faults, err.Error())
	}
	outcome.Passed, outcome.MS = len(outcome.Faults) == 0, float64(time.Since(start).Microseconds())/1000
	return outcome
}

func (o *Outcome) run(ctx context.Context, c *client.Client, task *twins.Task, settings wire.SessionRequest) error {
	settings.Env, settings.TaskID = task.World.ID, task.ID
	local, err := task.Start(settings.Seed, settings.Params)
	if err != nil {
		return err
	}
	session, err := c.Start(ctx, settings)
	if err != nil {
		return err
	}
	defer session.Close()
	watched := &witness{Running: session}
	watched.note()
	if err := Solve(ctx, local, watched, settings.Mode, session.Observation); err != nil {
		return err
	}
	reference := local.Reference()
	verdict, err := session.Submit(ctx, reference.Submission().Wire())
	if err != nil {
		return err
	}
	for _, check := range verdict.Checks {
		if !check.Passed {
			o.Faults = append(o.Faults, check.ID+": "+check.Detail)
		}
	}
	for _, fact := range reference.Shows {
		if watched.hasText && !strings.Contains(watched.seen.String(), squeeze(fact)) {
			o.Faults = append(o.Faults, fmt.Sprintf("%q never appeared on screen", fact))
		}
	}
	trace, err := session.Trace(ctx)
	if err != nil {
		return err
	}
	o.Steps = len(trace.Steps)
	for _, step := range reference.Solution {
		if task.World.IsBatch(step.Tool) {
			o.Wrote = append(o.Wrote, step.Tool)
		}
	}
	o.Wrote = append(o.Wrote, twins.Map(trace.Calls, func(c wire.Call) string { return c.Name })...)
	return sameCalls(local.Log(), trace.Calls[:len(trace.Calls)-1])
}

// sameCalls compares two call logs, and names the first difference.
func sameCalls(want, got []wire.Call) error {
	line := func(log []wire.Call, i int) string {
		if i >= len(log) {
			return "nothing"
		}
		var args any
		_ = json.Unmarshal(log[i].Args, &args) // the same arguments may be spelled with other escapes
		text, _ := json.Marshal(args)
		return strings.TrimSpace(fmt.Sprintf("%s %s %s", log[i].Name, text, log[i].Refusal))
	}
	for i := range max(len(want), len(got)) {
		if line(want, i) != line(got, i) {
			return fmt.Errorf("call %d is %.400s, where it should be %.400s", i+1, line(got, i), line(want, i))
		}
	}
	return nil
}

// witness keeps all that a session's screens have said.
type witness struct {
	*client.Running
	seen    strings.Builder
	hasText bool
}

func (w *witness) note() {
	if o := w.Observation; o != nil && o.Text != nil {
		w.hasText = true
		w.seen.WriteString(squeeze(*o.Text) + "\n")
	}
}

func (w *witness) Act(ctx context.Context, action wire.Action) (*wire.ActResult, error) {
	defer w.note()
	return w.Running.Act(ctx, action)
}

func (w *witness) Observe(ctx context.Context) (*wire.Observation, error) {
	defer w.note()
	return w.Running.Observe(ctx)
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// Uncovered lists the world's write tools that none of these runs called.
func Uncovered(world *twins.World, outcomes []Outcome) []string {
	var missing []string
	for _, tool := range world.Tools {
		if tool.Writes && !slices.ContainsFunc(outcomes, func(o Outcome) bool { return o.Env == world.ID && slices.Contains(o.Wrote, tool.Name) }) {
			missing = append(missing, tool.Name)
		}
	}
	return missing
}
