package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Replayed is what came of running a saved trace again.
type Replayed struct {
	// Verdict is the call log's grade today, if the log ends in a submission and can be replayed.
	Verdict *wire.Verdict `json:"verdict"`
	// Divergences say where today differs from the trace, earliest first.
	Divergences []string `json:"divergences"`
}

// Regrade grades a trace's call log again, without a browser.
func Regrade(worlds twins.Worlds, trace *wire.Trace) (*Replayed, error) {
	s := trace.Session
	if trace.FormatVersion < 1 || trace.FormatVersion > wire.TraceVersion {
		return nil, fmt.Errorf("its format_version is %d, and this release reads traces up to version %d", trace.FormatVersion, wire.TraceVersion)
	} else if s.URL != "" {
		return nil, errors.New("it is of a url session, which has no task to replay")
	}
	request := wire.EpisodeRequest{Env: s.Env, TaskID: s.TaskID, Seed: s.Seed, Params: s.Params, Look: s.Look}
	episode, err := worlds.Start(request)
	if err != nil {
		return nil, err
	}
	r := &Replayed{Divergences: []string{}}
	if version := episode.Task.Version(); trace.TaskVersion != version {
		r.note("the trace is of task version %q, and %s is now at %q", trace.TaskVersion, s.TaskID, version)
	}
	if r.Verdict, err = worlds.Regrade(request, trace.Calls); err != nil {
		r.note("%v", err)
	}
	switch was, now := trace.Verdict, r.Verdict; {
	case was == nil || err != nil:
	case now == nil:
		r.note("the trace has a verdict, and its call log has no submission")
	case was.Passed != now.Passed || was.Score != now.Score || !slices.Equal(was.FailedChecks, now.FailedChecks):
		r.note("the trace says passed=%t, score=%g, failed %v; its calls earn passed=%t, score=%g, failed %v",
			was.Passed, was.Score, was.FailedChecks, now.Passed, now.Score, now.FailedChecks)
	}
	return r, nil
}

func (r *Replayed) note(format string, args ...any) {
	r.Divergences = append(r.Divergences, fmt.Sprintf(format, args...))
}

// ReplaySteps sends a trace's steps to a fresh session, and notes the first that has another outcome.
func (r *Replayed) ReplaySteps(ctx context.Context, c *client.Client, trace *wire.Trace) error {
	settings := trace.Session
	settings.Coordinates, settings.Marks = "", false // steps are logged in pixels
	if settings.Mode != wire.ModeTools && settings.Mode != wire.ModeHybrid {
		settings.Mode = wire.ModeAX // no picture is needed
	}
	session, err := c.Start(ctx, settings)
	if err != nil {
		return err
	}
	defer session.Close()
	var refusal error
	for i, step := range trace.Steps {
		if step.Action != nil {
			_, err = session.Act(ctx, *step.Action)
		} else {
			_, err = session.Call(ctx, step.Tool, step.Args)
		}
		if problem, ok := errors.AsType[*wire.Problem](err); err != nil && (!ok || problem.Status >= 500) {
			return err
		} else if err == nil || problem.Code == wire.Refused {
			continue
		}
		// A refused action is a step only if it sent input first.
		if now, traceErr := session.Trace(ctx); traceErr != nil || len(now.Steps) <= i {
			refusal = fmt.Errorf("step %d (%s) is refused now: %w", i+1, describe(step), err)
			break
		}
	}
	now, err := session.Trace(ctx)
	if err != nil {
		return err
	}
	for i, step := range now.Steps {
		was := trace.Steps[i]
		if was.Screen == "" && settings.Mode != wire.ModeTools {
			continue // nobody waited for this step, so its outcome is not on record
		}
		if err := sameCalls(trace.Calls[:min(max(was.Calls, 0), len(trace.Calls))], now.Calls[:step.Calls]); err != nil {
			r.note("after step %d (%s), %v", i+1, describe(was), err)
			return nil
		} else if was.Screen != step.Screen {
			r.note("step %d (%s) leads to another screen", i+1, describe(was))
			return nil
		}
	}
	if refusal != nil {
		r.note("%v", refusal)
	}
	return nil
}

func describe(step wire.Step) string {
	if step.Action == nil {
		return step.Tool
	}
	return strings.TrimSpace(step.Action.Action + " " + step.Target)
}
