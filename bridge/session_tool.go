package bridge

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// CallTool runs one of the world's tools. A repeat with the same key, unless that is empty, gets the first answer.
func (s *Session) CallTool(name string, args json.RawMessage, key string) (json.RawMessage, error) {
	if len(args) == 0 {
		args = json.RawMessage("{}")
	}
	return inTurn(s, func() (json.RawMessage, error) {
		return once(s, key, []any{name, args}, func() (json.RawMessage, error) {
			defer s.bridge.metrics.time("tool")()
			switch err := s.roomForStep(len(args)); {
			case err != nil:
				return nil, err
			case name == twins.AskUser:
				return nil, wire.Fail(wire.NotFound, `ask_user is an action in every mode; send {"action":"ask_user","message":...} to the session's /act`)
			case s.remote != nil:
				return nil, wire.Fail(wire.NotSupported, "a site's worlds have no tools; use the screen")
			case !s.mode.tools:
				return nil, s.mode.lacks("tools", "use the screen")
			}
			return recovering(s, func() (json.RawMessage, error) { return s.callTool(name, args) })
		})
	})
}

func (s *Session) callTool(name string, args json.RawMessage) (json.RawMessage, error) {
	start := time.Now()
	if err := s.rest(); err != nil {
		return nil, err
	}
	result, refusal, err := s.applyTool(name, args)
	if err != nil {
		return nil, err
	}
	s.record(wire.Step{Tool: name, Args: args}, len(args), start)
	return result, refusal
}

// applyTool makes a call, and brings the screen up to date with it. A call that the world refuses is still a step.
func (s *Session) applyTool(name string, args json.RawMessage) (result json.RawMessage, refusal, err error) {
	logged := s.episode.Logged()
	result, refusal = s.episode.Call(name, args)
	if known, ok := errors.AsType[*twins.Error](refusal); ok && known.Kind != twins.Refused {
		return nil, nil, refusal
	}
	if sc := s.screen; sc != nil && refusal == nil && s.episode.Logged() > logged {
		sc.touched()
		if err = sc.page.Refresh(); err == nil {
			err = sc.look(twinSettle, false)
		}
	}
	return result, refusal, err
}
