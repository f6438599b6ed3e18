package bridge

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// mostTraceBytes bounds the text, arguments and files that a session's steps keep in memory.
const mostTraceBytes = 64 << 20

func (s *Session) roomForStep(size int) error {
	limit := cmp.Or(s.request.MaxSteps, wire.MostSteps)
	switch {
	case s.trace.Verdict != nil:
		return errOver
	case len(s.trace.Steps) >= limit:
		return wire.Fail(wire.EpisodeOver, "all %d steps of this episode are used; submit it", limit)
	case s.traceBytes+size > mostTraceBytes:
		return wire.Fail(wire.TooLarge, "a session's text, arguments and files may come to %d MB in all", mostTraceBytes>>20)
	}
	return nil
}

func sizeOf(a *wire.Action) int {
	size := len(a.Message) + len(*cmp.Or(a.Text, a.Option, new("")))
	for _, file := range a.Files {
		size += len(file.ContentBase64)
	}
	return size
}

func (s *Session) record(step wire.Step, size int, start time.Time) {
	step.MS = float64(time.Since(start).Microseconds()) / 1000
	s.trace.Steps = append(s.trace.Steps, step)
	s.traceBytes += size
	s.noteOutcome()
}

// noteOutcome writes into the last step where the episode now stands.
func (s *Session) noteOutcome() {
	if len(s.trace.Steps) == 0 {
		return
	}
	step := &s.trace.Steps[len(s.trace.Steps)-1]
	if step.Calls = len(s.trace.Calls); s.episode != nil {
		step.Calls = s.episode.Logged()
		if s.screen != nil {
			step.Screen = s.screen.digest()
		}
	}
}

// rest lets a twin finish the last step, if that did not wait for it. Steps
// then follow one another in the same way each time that they are replayed.
func (s *Session) rest() error {
	sc := s.screen
	if sc == nil || !sc.still || sc.current {
		return nil
	}
	err := sc.look(twinSettle, false)
	if err == nil {
		s.noteOutcome()
	}
	return err
}

// logCall adds to the call log of a site's episode. A twin keeps its own.
func (s *Session) logCall(name string, args any, reply string) {
	encoded, _ := json.Marshal(args) // they are plain data
	s.trace.Calls = append(s.trace.Calls, wire.Call{Name: name, Args: encoded, Reply: reply})
}

// Trace gives the steps and the call log so far.
func (s *Session) Trace() (*wire.Trace, error) {
	return inTurn(s, func() (*wire.Trace, error) {
		return recovering(s, func() (*wire.Trace, error) {
			if err := s.rest(); err != nil {
				return nil, err
			}
			trace := s.trace
			trace.Steps = slices.Clone(trace.Steps)
			if s.episode != nil {
				trace.Calls, trace.TaskVersion = append([]wire.Call{}, s.episode.Log()...), s.episode.Task.Version()
			}
			return &trace, nil
		})
	})
}
