package bridge

import (
	"cmp"
	"strings"
	"time"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Act performs an action. A repeat with the same key, unless that is empty, gets the first answer.
func (s *Session) Act(a wire.Action, key string) (*wire.ActResult, error) {
	return inTurn(s, func() (*wire.ActResult, error) {
		return once(s, key, a, func() (*wire.ActResult, error) {
			defer s.bridge.metrics.time("step")()
			if err := cmp.Or(s.roomForStep(sizeOf(&a)), s.mode.check(&a)); err != nil {
				return nil, err
			}
			return recovering(s, func() (*wire.ActResult, error) { return s.act(a) })
		})
	})
}

func (s *Session) act(a wire.Action) (*wire.ActResult, error) {
	start, sc := time.Now(), s.screen
	if err := s.guard(&a); err != nil {
		return nil, err
	}
	applied, label, err := s.aim(a)
	if err != nil {
		return nil, err
	}
	var verifying *watch
	if a.Verify != nil {
		if verifying, err = s.startWatch(a.Verify); err != nil {
			return nil, err
		}
	}

	result := &wire.ActResult{}
	reply, effect, refusal := s.apply(applied)
	if refusal != nil && (!effect.Sent || wire.CodeOf(refusal) == "") {
		return nil, refusal
	}
	result.UserReply = reply
	switch {
	case sc == nil:
	case refusal != nil: // it sent input before it was refused, so it is a step all the same
		err = sc.look(sc.settleLimit(nil), false)
	default:
		err = s.conclude(&a, verifying, result)
	}
	// A twin's step is not logged until it is whole, so that recovery can apply it anew.
	if err == nil || s.episode == nil {
		s.record(wire.Step{Action: s.keepable(applied, effect), Target: label}, sizeOf(&a), start)
	}
	if err = cmp.Or(err, refusal); err != nil {
		return nil, err
	}
	return result, nil
}

// guard refuses an action that the screen has moved past.
func (s *Session) guard(a *wire.Action) error {
	sc := s.screen
	if sc == nil {
		return nil
	}
	if a.ObservationID != "" && (a.ObservationID != sc.latestID() || !sc.unused) {
		return wire.Fail(wire.StaleObservation, "observation %q is not the latest, or has been acted on; nothing was done. Observe again", a.ObservationID)
	}
	if a.Action != "dialog" && a.Action != twins.AskUser && sc.page.Dialog() != nil {
		return browser.ErrDialogOpen
	}
	return s.rest()
}

// apply gives an action to the user or to the page.
func (s *Session) apply(a wire.Action) (reply string, effect browser.Effect, err error) {
	if a.Action == twins.AskUser {
		reply, err = s.ask(a.Message)
		return reply, effect, err
	}
	defer s.bridge.metrics.time("input")()
	if effect, err = s.screen.page.Perform(a); effect.Sent {
		s.screen.touched()
	}
	return "", effect, err
}

func (s *Session) ask(message string) (string, error) {
	switch {
	case s.episode != nil:
		return s.episode.Ask(message)
	case s.remote != nil:
		reply, err := s.remote.ask(message)
		if err == nil {
			s.logCall(twins.AskUser, wire.Question{Message: message}, reply)
		}
		return reply, err
	}
	return "", wire.Fail(wire.NotSupported, "a url session has no user to ask")
}

// conclude waits for an action's outcome, and puts it in the result.
func (s *Session) conclude(a *wire.Action, verifying *watch, result *wire.ActResult) (err error) {
	sc := s.screen
	settleBy := time.Now().Add(sc.settleLimit(a.SettleMS))
	if verifying != nil {
		if err := verifying.await(); err != nil {
			return err
		}
		result.Verification = &verifying.result
		if a.Compact && verifying.result.Ok {
			result.ObservationID = sc.nextID()
			return nil
		}
		if !verifying.result.Ok {
			settleBy = time.Now() // the time-out was the whole wait
		}
	}
	if verifying == nil || !sc.sight.Settled || sc.mode.hasPicture() {
		if err := sc.look(time.Until(settleBy), true); err != nil {
			return err
		}
	}
	result.Observation, err = sc.observation()
	return err
}

// keepable gives an action as the trace keeps it. Only a twin's is ever replayed, so others drop passwords and file content.
func (s *Session) keepable(a wire.Action, effect browser.Effect) *wire.Action {
	if s.episode != nil {
		return &a
	}
	if effect.Secret {
		a.Text = new(strings.Repeat("•", len([]rune(*a.Text))))
	}
	if a.Files != nil {
		a.Files = twins.Map(a.Files, func(f wire.File) wire.File { return wire.File{Name: f.Name} })
	}
	return &a
}
