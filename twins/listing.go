package twins

import (
	"fmt"

	"github.com/sandworld/sandworld/verifiers"
	"github.com/sandworld/sandworld/wire"
)

// Listing gives the task as the API lists it.
func (t *Task) Listing() wire.Task {
	return wire.Task{ID: t.ID, Title: t.Title, Difficulty: string(t.Difficulty), Split: string(t.Split), Tags: append([]string{}, t.Tags...)}
}

// Env gives the world as the API lists it.
func (w *World) Env() wire.Env {
	return wire.Env{ID: w.ID, Title: w.Title, Viewport: wire.Viewport{Width: w.Viewport.Width, Height: w.Viewport.Height}}
}

// Listing gives the world's tools as the API lists them.
func (w *World) Listing() []wire.Tool {
	w.listOnce.Do(func() {
		w.listed = Map(w.Tools, func(t *ToolInfo) wire.Tool {
			return wire.Tool{Name: t.Name, Description: t.Description, InputSchema: mustJSON(t.Schema())}
		})
	})
	return w.listed
}

// Start begins the episode that the API was asked for.
func (ws Worlds) Start(r wire.EpisodeRequest) (*Episode, error) {
	world, err := ws.Find(r.Env)
	if err != nil {
		return nil, err
	}
	task, err := world.Task(r.TaskID)
	if err != nil {
		return nil, err
	}
	if err := checkLook(r.Look); err != nil {
		return nil, err
	}
	episode, err := task.Start(r.Seed, r.Params)
	if err == nil {
		episode.look = r.Look
	}
	return episode, err
}

// SubmissionOf reads a submission from the API.
func SubmissionOf(s wire.Submission) Submission {
	return Submission{Answer: string(s.Answer), Decline: s.Decline}
}

// Wire gives the submission as the API takes it.
func (s Submission) Wire() wire.Submission {
	return wire.Submission{Answer: wire.Answer(s.Answer), Decline: s.Decline}
}

// Conclude is Submit in the API's terms.
func (e *Episode) Conclude(s wire.Submission) (*wire.Verdict, error) {
	v, err := e.Submit(SubmissionOf(s))
	if err != nil {
		return nil, err
	}
	return &wire.Verdict{
		Passed: v.Passed, Score: v.Score, FailedChecks: v.FailedChecks, TaskVersion: e.Task.Version(),
		Checks: Map(v.Checks, func(c verifiers.Check) wire.Check { return wire.Check{ID: c.ID, Passed: c.Passed, Detail: c.Detail} }),
	}, nil
}

// Regrade replays a call log into a fresh episode. It gives the verdict, or nil
// if the log has no submission, and an error that names the first call with another outcome.
func (ws Worlds) Regrade(r wire.EpisodeRequest, log []Entry) (*wire.Verdict, error) {
	episode, err := ws.Start(r)
	if err != nil {
		return nil, err
	}
	for i, entry := range log {
		if err := episode.Redo(entry); err != nil {
			return nil, fmt.Errorf("call %d: %w", i+1, err)
		}
	}
	if episode.verdict == nil {
		return nil, nil
	}
	return episode.Conclude(wire.Submission{}) // it has its verdict already
}
