package results

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"gonum.org/v1/gonum/stat"

	"github.com/sandworld/sandworld/wire"
)

// Cell sums up a run's episodes of one template in one mode. Every figure can be drawn from cells.
type Cell struct {
	Env, Task, Difficulty string
	Mode                  wire.Mode
	Tags                  []string
	// Setting is a hash of the task's versions, seeds and look: what must be alike for two runs to be compared.
	Setting string
	Seeds   int
	// Episodes are those that count; Errors are the rest.
	Episodes, Passed, Errors, Steps int
	Cost                            float64
	Unpriced                        bool
	// PassK holds pass^1, pass^2 and so on, each a mean over the seeds that have that many trials.
	PassK []float64
	// Pairs counts the episodes whose twin in tools mode counts too; Lost is how many more of those twins passed.
	Pairs, Lost int
	Failed      map[string]int
}

// Tally sums up one run's results.
func Tally(all []Result) []Cell {
	byTools := map[Key]bool{}
	groups := map[Key][]*Result{}
	for i := range all {
		r := &all[i]
		if r.Mode == wire.ModeTools && r.Counts() {
			byTools[r.Key] = r.Passed
		}
		group := Key{Env: r.Env, TaskID: r.TaskID, Mode: r.Mode}
		groups[group] = append(groups[group], r)
	}
	cells := make([]Cell, 0, len(groups))
	for _, key := range slices.SortedFunc(maps.Keys(groups), Key.Compare) {
		cells = append(cells, tally(groups[key], byTools))
	}
	return cells
}

func tally(episodes []*Result, byTools map[Key]bool) Cell {
	first := episodes[0]
	c := Cell{Env: first.Env, Task: first.TaskID, Mode: first.Mode, Difficulty: first.Difficulty, Tags: first.Tags, Failed: map[string]int{}}
	trials, passed, setting := map[int64]int{}, map[int64]int{}, map[string]bool{}
	for _, r := range episodes {
		if setting[fmt.Sprint(r.Seed, " ", r.Settings.Look, " ", r.Settings.Site)] = true; !r.Counts() {
			c.Errors++
			continue
		}
		setting[r.Versions.Task] = true
		c.Episodes++
		c.Passed, c.Steps = c.Passed+oneIf(r.Passed), c.Steps+r.Steps
		c.Cost, c.Unpriced = c.Cost+*cmp.Or(r.Cost, new(0.0)), c.Unpriced || r.Cost == nil
		trials[r.Seed]++
		passed[r.Seed] += oneIf(r.Passed)
		for _, check := range r.FailedChecks {
			c.Failed[check]++
		}
		twin := r.Key
		twin.Mode = wire.ModeTools
		if twinPassed, paired := byTools[twin]; paired && r.Mode != wire.ModeTools {
			c.Pairs, c.Lost = c.Pairs+1, c.Lost+oneIf(twinPassed)-oneIf(r.Passed)
		}
	}
	c.Seeds = len(trials)
	c.Setting = hash(slices.Sorted(maps.Keys(setting)))
	for k := 1; k <= mostK; k++ {
		var chances []float64
		for _, seed := range slices.Sorted(maps.Keys(trials)) {
			if trials[seed] >= k {
				chances = append(chances, AllPass(trials[seed], passed[seed], k))
			}
		}
		if chances == nil {
			break
		}
		c.PassK = append(c.PassK, stat.Mean(chances, nil))
	}
	return c
}

// mostK is the highest k of pass^k that is worked out.
const mostK = 16

func oneIf(b bool) int {
	if b {
		return 1
	}
	return 0
}

func hash(parts []string) string {
	h := sha256.New()
	for _, part := range parts {
		_, _ = h.Write(append([]byte(part), 0))
	}
	return hex.EncodeToString(h.Sum(nil)[:6])
}

// Row sums up a run in one mode. Each template weighs the same in its rates.
type Row struct {
	Mode      wire.Mode `json:"mode"`
	Templates int       `json:"templates"`
	Episodes  int       `json:"episodes"`
	// Errors counts the episodes that the provider or the bridge failed. They are in no other figure.
	Errors int `json:"errors"`
	// PassRate is null when no episode counts.
	PassRate *Estimate `json:"pass_rate"`
	// PassK holds pass^1, pass^2 and so on.
	PassK []float64 `json:"pass_k"`
	Steps float64   `json:"mean_steps"`
	// Cost is the mean of an episode in dollars, and null when a price is not known.
	Cost *float64 `json:"mean_cost"`
	// Tax is the pass rate through tools less that in this mode, on the same tasks, seeds and trials.
	Tax   *Estimate `json:"gui_tax"`
	Pairs int       `json:"pairs"`
	// TaskSet is the same for two rows only if they played the same versions of the same tasks on the same seeds.
	TaskSet string `json:"task_set"`
}

// Rows sums up cells, mode by mode.
func Rows(cells []Cell, keep func(*Cell) bool) []Row {
	rows := []Row{}
	for _, mode := range Modes {
		if row, played := rowOf(mode, cells, keep); played {
			rows = append(rows, row)
		}
	}
	return rows
}

func rowOf(mode wire.Mode, cells []Cell, keep func(*Cell) bool) (Row, bool) {
	row := Row{Mode: mode, PassK: []float64{}}
	var rates, losses []float64
	var passK [mostK][]float64
	var set []string
	cost, priced := 0.0, true
	for i := range cells {
		c := &cells[i]
		if c.Mode != mode || keep != nil && !keep(c) {
			continue
		}
		set = append(set, c.Env, c.Task, c.Setting)
		if row.Errors += c.Errors; c.Episodes == 0 {
			continue
		}
		row.Episodes, row.Steps, row.Pairs = row.Episodes+c.Episodes, row.Steps+float64(c.Steps), row.Pairs+c.Pairs
		cost, priced = cost+c.Cost, priced && !c.Unpriced
		rates = append(rates, float64(c.Passed)/float64(c.Episodes))
		if c.Pairs > 0 {
			losses = append(losses, float64(c.Lost)/float64(c.Pairs))
		}
		for k, chance := range c.PassK {
			passK[k] = append(passK[k], chance)
		}
	}
	if row.TaskSet, row.Templates = hash(set), len(rates); row.Episodes == 0 {
		return row, set != nil
	}
	row.PassRate, row.Steps = new(PassRate(rates, row.Episodes)), row.Steps/float64(row.Episodes)
	if priced {
		row.Cost = new(cost / float64(row.Episodes))
	}
	if losses != nil {
		row.Tax = new(Difference(losses))
	}
	for k := 0; k < mostK && passK[k] != nil; k++ {
		row.PassK = append(row.PassK, stat.Mean(passK[k], nil))
	}
	return row, true
}

// Failure is a check with how often it failed.
type Failure struct {
	Env   string    `json:"env"`
	Check string    `json:"check"`
	Mode  wire.Mode `json:"mode"`
	Count int       `json:"count"`
}

// Failures gives the checks that failed most, at most ten.
func Failures(cells []Cell) []Failure {
	counts := map[Failure]int{}
	for _, c := range cells {
		for check, n := range c.Failed {
			counts[Failure{Env: c.Env, Check: check, Mode: c.Mode}] += n
		}
	}
	failures := []Failure{}
	for failure, n := range counts {
		failure.Count = n
		failures = append(failures, failure)
	}
	slices.SortFunc(failures, func(a, b Failure) int {
		return cmp.Or(b.Count-a.Count, cmp.Compare(a.Env, b.Env), cmp.Compare(a.Check, b.Check), CompareModes(a.Mode, b.Mode))
	})
	return failures[:min(10, len(failures))]
}
