package cli

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/sandworld/sandworld/twins/twinstest"
)

type audit struct {
	choice
	Seeds seeds `help:"Seeds, such as 1-20,50." default:"1-20"`
	jsonFlag
}

func (c *audit) Run(a *app) error {
	tasks, err := c.of(a)
	if err != nil {
		return err
	}
	// The audit copies small states by the million, and keeps none.
	defer debug.SetGCPercent(debug.SetGCPercent(1000))
	var jobs []func() twinstest.Report
	for _, group := range byWorld(tasks) {
		jobs = append(jobs, func() twinstest.Report { return twinstest.AuditWorld(group) })
		for _, seed := range c.Seeds {
			jobs = append(jobs, func() twinstest.Report { return twinstest.AuditSeed(group, seed) })
		}
	}
	report := twinstest.Report{Findings: []twinstest.Finding{}}
	progress := a.progress(len(jobs))
	err = a.each(len(jobs), runtime.NumCPU(), func(i int) {
		found := jobs[i]()
		progress.step(func() string {
			report.Add(found)
			return fmt.Sprintf("%d findings", len(report.Findings))
		})
	})
	if progress.end(); err != nil {
		return err
	}
	slices.SortStableFunc(report.Findings, func(x, y twinstest.Finding) int {
		return cmp.Or(cmp.Compare(x.Task, y.Task), cmp.Compare(x.Seed, y.Seed))
	})
	if c.JSON {
		return cmp.Or(a.printJSON(report), failIf(len(report.Findings) > 0))
	}
	// One fault tends to show on many seeds.
	const examples = 2
	shown := map[string]int{}
	for _, finding := range report.Findings {
		kind := finding.Task + " " + finding.Probe
		if shown[kind]++; shown[kind] <= examples {
			a.printf("FAIL %s\n", finding)
		} else if shown[kind] == examples+1 {
			a.printf("     and more of this kind; --json lists all\n")
		}
	}
	a.printf("%d tasks on %d seeds: %d wrong solutions tried, %d findings\n", len(tasks), len(c.Seeds), report.Attempts, len(report.Findings))
	return failIf(len(report.Findings) > 0)
}
