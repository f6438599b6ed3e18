package bridge

import (
	"cmp"

	"github.com/sandworld/sandworld/wire"
)

// mode is what a session's interface has.
type mode struct {
	name                              string
	elements, text, screenshot, marks bool
	tools, outline                    bool
}

func modeOf(request wire.SessionRequest) mode {
	m := mode{name: cmp.Or(string(request.Mode), "the default mode")}
	switch request.Mode {
	case wire.ModeAX:
		m.elements, m.text = true, true
	case wire.ModeScreenshot:
		m.screenshot = true
	case wire.ModeSOM:
		m.elements, m.marks = true, true
	case wire.ModeTools:
		m.tools = true
	default:
		m.elements, m.text, m.screenshot, m.marks = true, true, true, request.Marks
		m.tools = request.Mode == wire.ModeHybrid
	}
	m.outline = request.Outline && m.elements
	return m
}

func (m mode) hasScreen() bool  { return m.elements || m.screenshot }
func (m mode) hasPicture() bool { return m.screenshot || m.marks }

func (m mode) lacks(what, instead string) error {
	return wire.Fail(wire.WrongMode, "%s has no %s; %s", m.name, what, instead)
}
