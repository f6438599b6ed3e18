package arena

import (
	"errors"
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// Grading says what came of grading an episode again.
type Grading string

// The gradings.
const (
	Regraded      Grading = "regraded"
	NotRegraded   Grading = "not_regraded"
	OtherVersions Grading = "other_versions"
	NotMatching   Grading = "not_matching"
)

// worse gives the grading that a run has when its episodes have these two.
func worse(a, b Grading) Grading {
	order := []Grading{Regraded, NotRegraded, OtherVersions, NotMatching}
	return order[max(0, slices.Index(order, a), slices.Index(order, b))]
}

// Grader replays a call log through a task's verifier. Its verdict is nil if the log has no submission.
type Grader func(episode wire.EpisodeRequest, version string, calls []wire.Call) (*wire.Verdict, error)

// ErrOtherVersion is a Grader's error for a task, or a version of one, that it does not have.
var ErrOtherVersion = errors.New("this Arena does not have that version of the task")

func (grade Grader) judge(r *results.Result) (grading Grading, note string) {
	switch {
	case !r.Counts():
		return Regraded, "" // it claims nothing
	case r.Settings.Site:
		return NotRegraded, "A site hosted and graded this world."
	}
	verdict, err := grade(wire.EpisodeRequest{Env: r.Env, TaskID: r.TaskID, Seed: r.Seed}, r.Versions.Task, r.Calls)
	switch {
	case errors.Is(err, ErrOtherVersion):
		return OtherVersions, fmt.Sprintf("This Arena does not have version %q of the task.", r.Versions.Task)
	case err != nil:
		return NotMatching, fmt.Sprintf("Its calls cannot be replayed: %.500s.", err)
	case verdict == nil:
		return NotMatching, "Its calls end in no submission."
	case verdict.Passed != r.Passed || verdict.Score != r.Score || !slices.Equal(verdict.FailedChecks, r.FailedChecks):
		return NotMatching, fmt.Sprintf("It claims passed=%t and a score of %.2f. Its calls earn passed=%t and %.2f, failing %v.",
			r.Passed, r.Score, verdict.Passed, verdict.Score, verdict.FailedChecks)
	}
	return Regraded, ""
}
