package bridge

import (
	"errors"
	"slices"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// mostRebuilds is how often one call starts over when its page is lost.
const mostRebuilds = 5

// recovering makes a call. If a twin's page is lost on the way, the session is
// rebuilt from its step log, which does not hold the unfinished step, and the call is made anew.
func recovering[T any](s *Session, call func() (T, error)) (T, error) {
	result, err := call()
	for tries := 0; errors.Is(err, browser.ErrLost) && s.episode != nil && !s.bridge.closing.Load() && tries < mostRebuilds; tries++ {
		s.log.Warn().Err(err).Int("steps", len(s.trace.Steps)).Msg("bringing a session back from its log")
		if err = s.rebuild(s.episode.Restart(), s.screen.memory()); err == nil {
			s.bridge.metrics.recoveries.Inc()
			result, err = call()
		}
	}
	return result, err
}

// memory is what an agent may know of a screen, and so must still hold on a rebuilt one.
type memory struct {
	controls                 []browser.Control
	lastNumber, observations int
	unused                   bool
}

func (sc *screen) memory() *memory {
	if sc == nil {
		return nil
	}
	return &memory{sc.sight.Controls, sc.numbers.last, sc.observations, sc.unused}
}

// rebuild puts a fresh episode in the session's place, and replays the step log
// into it. If that fails, the session keeps its old episode and screen.
func (s *Session) rebuild(episode *twins.Episode, known *memory) (err error) {
	oldEpisode, oldScreen := s.episode, s.screen
	for range mostRebuilds {
		s.episode, s.screen = episode, nil
		if err = s.replay(); err == nil {
			break
		}
		if s.screen != nil {
			s.screen.close()
		}
		s.episode, s.screen = oldEpisode, oldScreen
		if episode = episode.Restart(); !errors.Is(err, browser.ErrLost) {
			break
		}
	}
	if err != nil {
		return err
	}
	if oldScreen != nil {
		oldScreen.close()
	}
	if sc := s.screen; known != nil {
		sc.numbers.inherit(sc.sight.Controls, known.lastNumber, known.controls)
		sc.observations, sc.unused = known.observations, known.unused
	}
	return nil
}

func (s *Session) replay() (err error) {
	if s.mode.hasScreen() {
		if s.screen, err = s.openTwin(s.episode); err != nil {
			return err
		}
	}
	s.episode.Shown()
	for i, step := range s.trace.Steps {
		if err := s.redo(step); errors.Is(err, browser.ErrLost) {
			return err
		}
		// A step that nobody waited for has no outcome on record.
		if sc := s.screen; sc != nil && step.Screen == "" {
			continue
		} else if s.episode.Logged() != step.Calls || sc != nil && sc.digest() != step.Screen {
			return wire.Fail(wire.Diverged, "step %d did not have the same outcome when it was replayed", i+1)
		}
	}
	return nil
}

// redo applies a logged step. A refusal is part of its outcome, which the caller compares.
func (s *Session) redo(step wire.Step) error {
	if step.Action == nil {
		_, _, err := s.applyTool(step.Tool, step.Args)
		return err
	}
	if step.Action.Action == "wait" {
		return nil // time does nothing to a twin
	}
	_, effect, err := s.apply(*step.Action)
	if effect.Sent && !errors.Is(err, browser.ErrLost) {
		return s.screen.look(twinSettle, false)
	}
	return err
}

// Fork makes an independent copy of the session at this step.
func (s *Session) Fork() (*wire.Session, error) {
	return inTurn(s, func() (*wire.Session, error) {
		defer s.bridge.metrics.time("fork")()
		if s.trace.Verdict != nil {
			return nil, errOver
		} else if s.episode == nil {
			return nil, wire.Fail(wire.NotSupported, "only sessions of built-in worlds can be forked")
		}
		if _, err := recovering(s, func() (any, error) { return nil, s.rest() }); err != nil {
			return nil, err
		}
		return s.bridge.create(s.request, func(fork *Session) error {
			fork.answer, fork.trace.Steps, fork.traceBytes = s.answer, slices.Clone(s.trace.Steps), s.traceBytes
			if err := fork.rebuild(s.episode.Restart(), s.screen.memory()); err != nil {
				return err
			}
			if fork.episode.Digest() != s.episode.Digest() {
				return wire.Fail(wire.Diverged, "the replayed steps led to another state")
			}
			if fork.screen == nil || !fork.mode.hasPicture() {
				return nil
			}
			_, err := recovering(fork, func() (any, error) { return nil, fork.screen.look(0, true) })
			return err
		})
	})
}
