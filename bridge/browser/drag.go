package browser

import (
	"time"

	"github.com/sandworld/sandworld/wire"
)

const (
	// A page hears one mouse move a frame.
	frameTime = 16 * time.Millisecond
	// dragGrace is how long the browser may take to hand over a drag that the page has begun.
	dragGrace = 2 * time.Second
)

var drag = Verb{
	Name: "drag", Description: "Drags from the target to another control or point.",
	Required: []string{"target", "to"}, Optional: []string{"hold_ms", "move_ms", "dwell_ms"},
	perform: func(h *hand, a *wire.Action) error {
		from, to := *at(a), Point{*a.To.X, *a.To.Y}
		drain(h.drags)
		h.touch()
		d := dragging{hand: h, from: from}
		if err := d.press(from); err != nil {
			return err
		}
		h.pause(millis(a.HoldMS))
		err := d.travel(to, a)
		if released := d.release(to); err == nil {
			return released
		}
		return err
	},
}

// dragging is a held button. Once the page begins an HTML5 drag, the browser
// hands it to us, and moves become drag events.
type dragging struct {
	*hand
	from Point
	data params
}

func (d *dragging) mouse(kind string, point Point, buttons int) error {
	event := params{"type": kind, "x": point.X, "y": point.Y, "button": "left", "buttons": buttons}
	if kind != "mouseMoved" {
		event["clickCount"] = 1
	}
	return send(d.cdp, "Input.dispatchMouseEvent", event, nil)
}

func (h *hand) dragEvent(kind string, point Point, data params) error {
	return send(h.cdp, "Input.dispatchDragEvent", params{"type": kind, "x": point.X, "y": point.Y, "data": data}, nil)
}

func (d *dragging) press(point Point) error {
	if !d.p.showsTwin() { // twins do not need the move
		if err := d.page.Mouse().Move(point.X, point.Y); err != nil {
			return err
		}
	}
	return d.mouse("mousePressed", point, 1)
}

func (d *dragging) travel(to Point, a *wire.Action) error {
	from := d.from
	// Scripts often take the first move as the start, and place the thing with later ones.
	steps := max(4, int(millis(a.MoveMS)/frameTime))
	start := time.Now()
	for i := 1; i <= steps; i++ {
		share := float64(i) / float64(steps)
		if err := d.moveTo(Point{from.X + share*(to.X-from.X), from.Y + share*(to.Y-from.Y)}); err != nil {
			return err
		}
		d.pause(time.Until(start.Add(time.Duration(share * float64(millis(a.MoveMS))))))
	}
	// An element first hears that a drag has entered, and says with the next event whether it takes it.
	for end := time.Now().Add(millis(a.DwellMS)); ; d.pause(min(3*frameTime, time.Until(end))) {
		if err := d.moveTo(to); err != nil || !time.Now().Before(end) {
			return err
		}
	}
}

func (d *dragging) moveTo(point Point) error {
	if d.data != nil {
		return d.dragEvent("dragOver", point, d.data)
	}
	var state struct{ Dragging bool }
	if err := d.mouse("mouseMoved", point, 1); err != nil {
		return err
	}
	if len(d.drags) == 0 {
		if err := d.ask(request{Op: "dragState", Point: &d.from}, &state); err != nil || !state.Dragging {
			return err
		}
	}
	select {
	case event := <-d.drags:
		d.data = field[params](event, "data")
		return d.dragEvent("dragEnter", point, d.data)
	case <-time.After(dragGrace):
		return nil
	}
}

// release always runs: a drag that is never dropped would swallow all later input.
func (d *dragging) release(point Point) error {
	if d.data == nil && len(d.drags) > 0 {
		d.data = field[params](<-d.drags, "data")
	}
	if d.data == nil {
		return d.mouse("mouseReleased", point, 0)
	}
	if err := d.dragEvent("drop", point, d.data); err != nil {
		return err
	}
	return d.ask(request{Op: "dragEnded"}, nil)
}
