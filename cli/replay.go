package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"

	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/wire"
)

type replay struct {
	Trace     string `arg:"" help:"A file saved from GET /sessions/{id}/trace, or a trace of a bench run." type:"existingfile"`
	CallsOnly bool   `help:"Only grade the call log again; start no browser."`
	browserFlag
	jsonFlag
}

func (c *replay) Run(a *app) error {
	data, err := os.ReadFile(c.Trace)
	if err != nil {
		return err
	}
	var trace wire.Trace
	if err := json.Unmarshal(wire.Text(data), &trace); err != nil {
		return fmt.Errorf("%s is not a trace: %w", c.Trace, err)
	}
	result, err := solver.Regrade(a.worlds, &trace)
	if err != nil {
		return fmt.Errorf("%s cannot be replayed: %w", c.Trace, err)
	}
	if !c.CallsOnly {
		client, stop, err := c.private(a, bridge.Config{})
		if err != nil {
			return err
		}
		defer stop()
		if err := result.ReplaySteps(a, client, &trace); err != nil {
			return err
		}
	}
	diverged := failIf(len(result.Divergences) > 0)
	if c.JSON {
		return cmp.Or(a.printJSON(result), diverged)
	}
	a.printf("%s seed %d: %d steps, %d calls\n", trace.Session.TaskID, trace.Session.Seed, len(trace.Steps), len(trace.Calls))
	if v := result.Verdict; v != nil {
		a.printf("Graded again: passed=%t, score=%.2g\n", v.Passed, v.Score)
		for _, check := range v.Checks {
			if !check.Passed {
				a.printf("  %s: %s\n", check.ID, check.Detail)
			}
		}
	}
	for _, divergence := range result.Divergences {
		a.printf("DIVERGED %s\n", divergence)
	}
	if diverged == nil {
		a.printf("It matches the trace.\n")
	}
	return diverged
}
