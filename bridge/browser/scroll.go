package browser

import (
	"strings"

	"github.com/sandworld/sandworld/wire"
)

// move is a direction, and pixels if not most of the pane.
type move struct {
	DX     int `json:"dx"`
	DY     int `json:"dy"`
	Amount int `json:"amount,omitempty"`
}

var directions = map[string]move{"up": {DY: -1}, "down": {DY: 1}, "left": {DX: -1}, "right": {DX: 1}}

var scroll = Verb{
	Name: "scroll", Description: "Scrolls the pane under the target. Without one it scrolls the open dialog, or else the main pane.",
	Required: []string{"direction"}, Optional: []string{"amount", "target"},
	check: func(a *wire.Action) error {
		if _, ok := directions[strings.ToLower(a.Direction)]; !ok {
			return invalid("%q is not a direction; choose from up, down, left, right", a.Direction)
		}
		return nil
	},
	// The agent moves the pane itself, which takes no frame, unless the page listens for the wheel.
	perform: func(h *hand, a *wire.Action) error {
		m := directions[strings.ToLower(a.Direction)]
		m.Amount = a.Amount
		r := request{Op: "scroll", Point: at(a), Move: &m}
		if r.Point == nil {
			r.Op = "scrollMain"
		}
		var wanted struct{ Wheel, Point *Point }
		h.touch()
		if err := h.ask(r, &wanted); err != nil || wanted.Wheel == nil {
			return err
		}
		if h.p.showsTwin() { // a wheel goes through the compositor
			if err := h.ask(request{Op: "draw"}, nil); err != nil {
				return err
			}
		}
		wheel := params{"type": "mouseWheel", "x": wanted.Point.X, "y": wanted.Point.Y, "deltaX": wanted.Wheel.X, "deltaY": wanted.Wheel.Y}
		if err := send(h.cdp, "Input.dispatchMouseEvent", wheel, nil); err != nil {
			return err
		}
		// The compositor scrolls, and the page learns of it a frame later.
		return h.ask(request{Op: "frames"}, nil)
	},
}
