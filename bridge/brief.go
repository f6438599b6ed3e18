package bridge

import "github.com/sandworld/sandworld/wire"

// Brief is what a prompt is made from.
type Brief struct {
	Request wire.SessionRequest
	// Session is the first answer, without its id and observation.
	wire.Session
	Viewport wire.Viewport
	Steps    int
	Over     bool
}

// Brief gives what the session was started with. From then on, its observations have an outline.
func (s *Session) Brief() (Brief, error) {
	return inTurn(s, func() (Brief, error) { return s.brief(), nil })
}

func (s *Session) brief() Brief {
	if s.mode.outline = s.mode.elements; s.screen != nil {
		s.screen.mode = s.mode
	}
	return Brief{s.request, s.answer, s.viewport, len(s.trace.Steps), s.trace.Verdict != nil}
}

// Keep gives a value that is made once for a session, and lives as long as it does.
func (s *Session) Keep(name string, build func(Brief) any) (any, error) {
	return inTurn(s, func() (any, error) {
		if s.kept[name] == nil {
			s.kept[name] = build(s.brief())
		}
		return s.kept[name], nil
	})
}
