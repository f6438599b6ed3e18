package twinstest

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// recordingSeeds is how many seeds one recorded solution is tried on.
const recordingSeeds = 12

// AuditWorld makes the checks that span a world's seeds: every write tool is in
// some solution, and no one recording solves a task on nearly every seed.
func AuditWorld(tasks []*twins.Task) Report {
	var report Report
	world := tasks[0].World
	var used []twins.Step
	for seed := range int64(3) {
		used = append(used, solutionWrites(world, seed+1)...)
	}
	for _, tool := range world.Tools {
		if tool.Writes && !slices.ContainsFunc(used, func(s twins.Step) bool { return s.Tool == tool.Name }) {
			report.Findings = append(report.Findings, Finding{world.ID, 1, "coverage", "no reference solution calls " + tool.Name})
		}
	}
	for _, task := range tasks {
		passes := recordingPasses(task)
		if report.Attempts += recordingSeeds; passes >= recordingSeeds-1 {
			detail := fmt.Sprintf("the solution of seed 1 passes %d of the next %d seeds", passes, recordingSeeds)
			report.Findings = append(report.Findings, Finding{task.ID, 1, "recording", detail})
		}
	}
	return report
}

func recordingPasses(task *twins.Task) (passes int) {
	defer func() { _ = recover() }() // the task's own audit reports its panic
	recording := start(task, 1).Reference()
	if recording.Decline != "" {
		return 0 // a decline is the same on every seed; its look-alike is what punishes guessing
	}
	for seed := range int64(recordingSeeds) {
		episode := start(task, seed+2)
		if episode.Perform(recording.Solution); episode.Grade(recording.Submission()).Passed {
			passes++
		}
	}
	return passes
}
