// Package smoke times verified action loops. It knows a session only by its observations.
package smoke

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// Session is one page, over HTTP or MCP.
type Session interface {
	Act(ctx context.Context, action wire.Action) (*wire.ActResult, error)
	Observe(ctx context.Context) (*wire.Observation, error)
	Submit(ctx context.Context, submission wire.Submission) (*wire.Verdict, error)
	Close()
}

// Opener starts a session in gui-ax.
type Opener func(ctx context.Context, env, task string, seed int64) (Session, error)

// Sample is one timed action.
type Sample struct {
	Series   string  `json:"series"`
	MS       float64 `json:"ms"`
	Verified bool    `json:"verified"`
	// Bytes is the size of the answer as JSON.
	Bytes int `json:"bytes"`
	// Early says that the answer came before the action's result was on screen.
	Early bool `json:"early,omitempty"`
}

// Timing sums up some samples.
type Timing struct {
	Count    int     `json:"count"`
	MedianMS float64 `json:"median_ms,omitempty"`
	P95MS    float64 `json:"p95_ms,omitempty"`
	MaxMS    float64 `json:"max_ms,omitempty"`
}

// TimingOf sums up some times in milliseconds, by nearest rank.
func TimingOf(ms []float64) Timing {
	if len(ms) == 0 {
		return Timing{}
	}
	ms = slices.Sorted(slices.Values(ms))
	rank := func(percent int) float64 { return ms[(len(ms)*percent+99)/100-1] }
	return Timing{len(ms), rank(50), rank(95), rank(100)}
}

// Series sums up the samples of one name. A failure's time says nothing of a success's, so they stay apart.
type Series struct {
	Name      string `json:"name"`
	Successes Timing `json:"successes"`
	Failures  Timing `json:"failures"`
	MaxBytes  int    `json:"max_bytes"`
	Early     int    `json:"early,omitempty"`
}

// Report is a run.
type Report struct {
	FormatVersion int    `json:"format_version"`
	Kind          string `json:"kind"`
	Via           string `json:"via"`
	OK            bool   `json:"ok"`
	// Error is why the run stopped early.
	Error string `json:"error,omitempty"`
	// Score and Rounds are what the screen showed at the end of a math run.
	Score      *int     `json:"score,omitempty"`
	Rounds     int      `json:"rounds,omitempty"`
	Series     []Series `json:"series"`
	ReportPath string   `json:"report_path"`
	Samples    []Sample `json:"samples,omitempty"`
}

// Run is a run under way.
type Run struct {
	Open Opener
	Seed int64
	// Count is the number of actions in each series; each kind has its own default.
	Count int
	Report
}

// Do runs one kind of loop. It stops at the first action that is not verified, and never repeats input.
func (r *Run) Do(ctx context.Context, kind string) {
	loops := map[string]func(context.Context) error{"math": r.math, "click": r.click, "compact": r.compact, "hold": r.hold, "drag": r.drag}
	r.FormatVersion, r.Kind, r.Series = 1, kind, []Series{}
	err := loops[kind](ctx)
	if r.OK = err == nil; err != nil {
		r.Error = err.Error()
	}
	for _, first := range r.Samples {
		if slices.ContainsFunc(r.Series, func(s Series) bool { return s.Name == first.Series }) {
			continue
		}
		series, times := Series{Name: first.Series}, map[bool][]float64{}
		for _, sample := range r.Samples {
			if sample.Series == series.Name {
				times[sample.Verified], series.MaxBytes = append(times[sample.Verified], sample.MS), max(series.MaxBytes, sample.Bytes)
				if sample.Early {
					series.Early++
				}
			}
		}
		series.Successes, series.Failures = TimingOf(times[true]), TimingOf(times[false])
		r.Series = append(r.Series, series)
	}
}

// timed sends an action and keeps its sample. Verified judges the answer, outside the timing.
func (r *Run) timed(ctx context.Context, series string, session Session, action wire.Action, verified func(*wire.ActResult, *Sample) error) error {
	start := time.Now()
	result, err := session.Act(ctx, action)
	sample := Sample{Series: series, MS: float64(time.Since(start).Microseconds()) / 1000}
	if err == nil {
		encoded, _ := json.Marshal(result) // it came from JSON
		if sample.Bytes = len(encoded) + len("\n"); action.Verify != nil && !result.Verification.Ok {
			err = fmt.Errorf("%q did not appear", action.Verify.Text)
		} else {
			err = verified(result, &sample)
		}
	}
	sample.Verified = err == nil
	if r.Samples = append(r.Samples, sample); err != nil {
		return fmt.Errorf("%s, action %d: %w", series, len(r.Samples), err)
	}
	return nil
}

// onFreshPages calls batch on new sessions until a series has its count of samples.
func (r *Run) onFreshPages(ctx context.Context, env, task string, count int, batch func(s Session, seen *wire.Observation, most int) error) error {
	for seed, end := r.Seed, len(r.Samples)+count; len(r.Samples) < end; seed++ {
		session, err := r.Open(ctx, env, task, seed)
		if err != nil {
			return err
		}
		before := len(r.Samples)
		seen, err := session.Observe(ctx)
		if err == nil {
			err = batch(session, seen, end-before)
		}
		if session.Close(); err != nil {
			return err
		} else if len(r.Samples) == before {
			return fmt.Errorf("the first screen of %s seed %d has nothing to act on", task, seed)
		}
	}
	return nil
}
