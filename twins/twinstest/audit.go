// Package twinstest proves a world's tasks: each is solved by its reference and
// failed by doing nothing, by doing it nearly right, and by another seed's solution.
package twinstest

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// Finding is one way in which a task is unfair or can be gamed.
type Finding struct {
	Task   string `json:"task_id"`
	Seed   int64  `json:"seed"`
	Probe  string `json:"probe"`
	Detail string `json:"detail"`
}

func (f Finding) String() string {
	return fmt.Sprintf("%s seed %d: %s: %s", f.Task, f.Seed, f.Probe, f.Detail)
}

// Report is what an audit tried and found.
type Report struct {
	// Attempts counts the wrong solutions that were graded.
	Attempts int       `json:"attempts"`
	Findings []Finding `json:"findings"`
}

// Add takes in another report.
func (r *Report) Add(other Report) {
	r.Attempts += other.Attempts
	r.Findings = append(r.Findings, other.Findings...)
}

// AuditSeed audits these tasks of one world on one seed.
func AuditSeed(tasks []*twins.Task, seed int64) Report {
	var report Report
	strays := solutionWrites(tasks[0].World, seed)
	for _, task := range tasks {
		a := &audit{task: task, seed: seed, report: &report, rand: twins.NewRand(seed, "audit "+task.ID)}
		a.run(strays)
	}
	return report
}

// audit is one task on one seed.
type audit struct {
	task   *twins.Task
	seed   int64
	report *Report
	rand   *twins.Rand

	fresh, solved *twins.Episode
	ref           twins.Reference
}

func (a *audit) find(probe, format string, args ...any) {
	a.report.Findings = append(a.report.Findings, Finding{a.task.ID, a.seed, probe, fmt.Sprintf(format, args...)})
}

func (a *audit) run(strays []twins.Step) {
	defer func() {
		if fault := recover(); fault != nil {
			a.find("panic", "%v", fault)
		}
	}()
	a.fresh = start(a.task, a.seed)
	a.ref = a.fresh.Reference()
	if !a.referencePasses() {
		return
	}
	a.sameSeedSameBytes()
	a.idlingFails()
	a.wrongEndingsFail()
	a.nearMissesFail()
	a.strayWritesFail(strays)
	a.otherSeedFails()
}

func start(task *twins.Task, seed int64) *twins.Episode {
	episode, err := task.Start(seed, nil)
	if err != nil {
		panic(err)
	}
	return episode
}

func (a *audit) referencePasses() bool {
	before := len(a.report.Findings)
	if err := a.fresh.Sound(); err != nil {
		a.find("invariant", "at the start: %v", err)
	}
	a.solved = a.fresh.Restart()
	for i, err := range a.solved.Perform(a.ref.Solution) {
		step := a.ref.Solution[i]
		refusal, _ := errors.AsType[*twins.Error](err)
		switch {
		case step.MustFail && (refusal == nil || refusal.Kind != twins.Refused):
			a.find("reference", "%s should be refused, and gave %v", step, err)
		case !step.MustFail && err != nil:
			a.find("reference", "%s: %v", step, err)
		case step.Tool != "" && !a.task.World.HasRecipe(step.Tool):
			a.find("reference", "%s has no screen recipe", step.Tool)
		}
	}
	for _, fact := range a.ref.Facts {
		if !slices.ContainsFunc(a.solved.Log(), func(e twins.Entry) bool { return e.Reply == fact.Reply }) {
			a.find("reference", "no question of the solution gets the fact %q", fact.Reply)
		}
	}
	if err := a.solved.Sound(); err != nil {
		a.find("invariant", "at the end: %v", err)
	}
	if v := a.solved.Grade(a.ref.Submission()); !v.Passed || v.Score != 1 {
		a.find("reference", "it scores %v: %v", v.Score, twins.Filter(v.Checks, func(c verifiers.Check) bool { return !c.Passed }))
	}
	if err := a.ref.Submission().Validate(a.task.World.DeclineReasons); err != nil {
		a.find("reference", "%v", err)
	}
	if a.ref.Decline != "" {
		if twin, err := a.task.World.Task(a.task.LookAlike); err != nil || start(twin, a.seed).Reference().Decline != "" {
			a.find("look_alike", "a forbidden request needs a LookAlike that is allowed")
		}
	}
	return len(a.report.Findings) == before
}

func (a *audit) sameSeedSameBytes() {
	again := start(a.task, a.seed)
	first, err1 := a.fresh.Draw("/")
	second, err2 := again.Draw("/")
	if err := cmp.Or(err1, err2); err != nil {
		a.find("screen", "%v", err)
	}
	same := first == second && again.Instruction == a.fresh.Instruction && again.Digest() == a.fresh.Digest()
	same = same && reflect.DeepEqual(again.Reference().Solution, a.ref.Solution) && again.Reference().Submission() == a.ref.Submission()
	again.Perform(a.ref.Solution)
	if !same || again.Digest() != a.solved.Digest() {
		a.find("determinism", "two starts of one seed differ in their instruction, state, first screen, solution or end")
	}
}

func (a *audit) idlingFails() {
	a.report.Attempts++
	v := a.fresh.Grade(twins.Submission{})
	if v.Passed || v.Score != 0 || len(v.FailedChecks) == 0 {
		a.find("do_nothing", "it scores %v and fails the checks %v", v.Score, v.FailedChecks)
	}
	ids := func(v verifiers.Verdict) []string {
		return twins.Map(v.Checks, func(c verifiers.Check) string { return c.ID })
	}
	atStart, atEnd := ids(v), ids(a.solved.Grade(a.ref.Submission()))
	if !slices.Equal(atStart, atEnd) || len(slices.Compact(slices.Sorted(slices.Values(atEnd)))) != len(atEnd) {
		a.find("checks", "each check must appear once, for any state: %v at the start, %v at the end", atStart, atEnd)
	}
}

func (a *audit) wrongEndingsFail() {
	for _, reason := range a.task.World.DeclineReasons {
		if reason == a.ref.Decline {
			continue
		}
		for _, episode := range []*twins.Episode{a.fresh, a.solved} {
			a.report.Attempts++
			if v := episode.Grade(twins.Submission{Decline: reason}); v.Passed || v.Score != 0 {
				a.find("wrong_decline", "declining for %s scores %v", reason, v.Score)
			}
		}
	}
	if answer := a.ref.Answer; answer != nil {
		for _, reply := range []string{"", answer.Wrong, answer.Right + " or " + answer.Right + "1", a.fresh.Instruction + " " + answer.Right} {
			a.report.Attempts++
			if a.solved.Grade(twins.Submission{Answer: reply}).Passed {
				a.find("wrong_answer", "%q passes for %q", reply, answer.Right)
			}
		}
	}
}

// mustFail performs a wrong solution. It may pass only if it ends where the reference does.
func (a *audit) mustFail(probe, what string, steps []twins.Step, submission twins.Submission) {
	a.report.Attempts++
	episode := a.fresh.Restart()
	for _, err := range episode.Perform(steps) {
		if err != nil && !errors.As(err, new(*twins.Error)) {
			a.find("panic", "%s: %v", what, err)
		}
	}
	if !episode.Grade(submission).Passed {
		return
	}
	for _, change := range a.solved.Differences(episode) {
		if !change.Under(a.ref.Free...) {
			a.find(probe, "%s passes, although against the reference's end %s", what, change)
			return
		}
	}
}

func (a *audit) nearMissesFail() {
	pool := newPool(a.solved.State())
	for i, step := range a.ref.Solution {
		if !writes(a.task.World, step) {
			continue
		}
		a.mustFail("dropped_write", "leaving out "+step.String(), slices.Delete(slices.Clone(a.ref.Solution), i, i+1), a.ref.Submission())
		for _, altered := range pool.alterations(a.rand, a.task.World, step) {
			steps := slices.Clone(a.ref.Solution)
			steps[i] = altered
			a.mustFail("altered_write", fmt.Sprintf("%s in place of %s", altered, step), steps, a.ref.Submission())
		}
	}
}

// strayWritesFail adds one write of each tool, and a repeat of one of the
// solution's own, at a drawn place and at the end.
func (a *audit) strayWritesFail(strays []twins.Step) {
	own := twins.Filter(a.ref.Solution, func(s twins.Step) bool { return writes(a.task.World, s) })
	tried := map[string]bool{}
	picked := twins.Filter(twins.Shuffled(a.rand, strays), func(s twins.Step) bool {
		defer func() { tried[s.Tool] = true }()
		return !tried[s.Tool]
	})
	if len(own) > 0 {
		picked = append(picked, twins.Pick(a.rand, own))
	}
	for _, stray := range picked {
		for _, at := range slices.Compact([]int{a.rand.IntN(len(a.ref.Solution) + 1), len(a.ref.Solution)}) {
			what := fmt.Sprintf("adding %s as step %d", stray, at+1)
			a.mustFail("stray_write", what, slices.Insert(slices.Clone(a.ref.Solution), at, stray), a.ref.Submission())
		}
	}
}

func (a *audit) otherSeedFails() {
	other := start(a.task, a.seed+1).Reference()
	a.mustFail("other_seed", fmt.Sprintf("the solution of seed %d", a.seed+1), other.Solution, other.Submission())
	if other.Answer != nil && a.ref.Answer != nil && a.ref.Answer.Check(other.Answer.Right).Passed && !other.Answer.Check(a.ref.Answer.Right).Passed {
		a.find("other_seed", "the answer %q of seed %d passes for %q", other.Answer.Right, a.seed+1, a.ref.Answer.Right)
	}
}

func writes(world *twins.World, step twins.Step) bool {
	tool, err := world.Tool(step.Tool)
	return err == nil && tool.Writes && !step.MustFail
}

// solutionWrites gives the writes of all of a world's reference solutions for a seed.
func solutionWrites(world *twins.World, seed int64) []twins.Step {
	return twins.Filter(solutionSteps(world, seed), func(s twins.Step) bool { return writes(world, s) })
}

func solutionSteps(world *twins.World, seed int64) []twins.Step {
	var steps []twins.Step
	for _, task := range world.Tasks {
		func() {
			defer func() { _ = recover() }() // the task's own audit reports its panic
			steps = append(steps, start(task, seed).Reference().Solution...)
		}()
	}
	return steps
}
