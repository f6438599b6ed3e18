package cli

import (
	"cmp"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/solver"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

type check struct {
	choice
	Seeds seeds  `help:"Seeds, such as 1-3,7." default:"1-3"`
	Mode  string `help:"One of gui-ax, gui-som, hybrid, tools." default:"gui-ax" enum:"gui-ax,gui-som,hybrid,tools"`
	Look  string `help:"One of default, dark, dense, interruptions."`
	browserFlag
	jsonFlag
}

type checkReport struct {
	Passed   int              `json:"passed"`
	Failed   int              `json:"failed"`
	Episodes []solver.Outcome `json:"episodes"`
	// Uncovered lists, for each world that was checked whole, the write tools that no run called.
	Uncovered map[string][]string `json:"uncovered,omitempty"`
}

func (c *check) Run(a *app) error {
	tasks, err := c.of(a)
	if err != nil {
		return err
	}
	client, stop, err := c.private(a, bridge.Config{})
	if err != nil {
		return err
	}
	defer stop()

	report := checkReport{Episodes: make([]solver.Outcome, len(tasks)*len(c.Seeds)), Uncovered: map[string][]string{}}
	progress := a.progress(len(report.Episodes))
	err = a.each(len(report.Episodes), runtime.NumCPU(), func(i int) {
		settings := wire.SessionRequest{Seed: c.Seeds[i%len(c.Seeds)], Mode: wire.Mode(c.Mode), Look: c.Look}
		report.Episodes[i] = solver.Check(a, client, tasks[i/len(c.Seeds)], settings)
		progress.step(func() string {
			if report.Episodes[i].Passed {
				report.Passed++
			} else {
				report.Failed++
			}
			return fmt.Sprintf("%d failed", report.Failed)
		})
	})
	if progress.end(); err != nil {
		return err
	}
	for _, group := range byWorld(tasks) {
		world := group[0].World
		if missing := solver.Uncovered(world, report.Episodes); missing != nil && len(group) == len(world.Tasks) && report.Failed == 0 {
			report.Uncovered[world.ID] = missing
		}
	}
	if c.JSON {
		err = a.printJSON(report)
	} else {
		err = report.print(a, len(c.Seeds))
	}
	return cmp.Or(err, failIf(report.Failed+len(report.Uncovered) > 0))
}

func (r *checkReport) print(a *app, seeds int) error {
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "task\tpassed\tmean steps\tmean ms")
	for runs := range slices.Chunk(r.Episodes, seeds) {
		var ms float64
		for _, run := range runs {
			ms += run.MS
		}
		passed := twins.Filter(runs, func(o solver.Outcome) bool { return o.Passed })
		steps := twins.Sum(runs, func(o solver.Outcome) int { return o.Steps })
		fmt.Fprintf(table, "%s\t%d/%d\t%.1f\t%.0f\n", runs[0].Task, len(passed), seeds, float64(steps)/float64(seeds), ms/float64(seeds))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	for _, run := range r.Episodes {
		if !run.Passed {
			a.printf("FAIL %s seed %d\n  %s\n", run.Task, run.Seed, strings.Join(run.Faults, "\n  "))
		}
	}
	for _, world := range slices.Sorted(maps.Keys(r.Uncovered)) {
		a.printf("FAIL %s: no task called %s\n", world, strings.Join(r.Uncovered[world], ", "))
	}
	a.printf("%d passed, %d failed\n", r.Passed, r.Failed)
	return nil
}
