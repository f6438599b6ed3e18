package bridge

import (
	"errors"
	"fmt"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// gridSize is the span of each axis in grid1000 coordinates.
const gridSize = 1000

// aim gives an action as it will be applied, with its targets as points in
// pixels and without its guards, and says what it is aimed at.
func (s *Session) aim(a wire.Action) (applied wire.Action, label string, err error) {
	a.ObservationID, a.SettleMS, a.Verify, a.Compact = "", nil, nil, false
	if a.Element != 0 || a.X != nil {
		var point browser.Point
		if point, label, err = s.locate(wire.Target{Element: a.Element, X: a.X, Y: a.Y}); err != nil {
			return a, "", err
		}
		a.Element, a.X, a.Y = 0, &point.X, &point.Y
	}
	if a.To != nil {
		point, _, err := s.locate(*a.To)
		if err != nil {
			return a, "", err
		}
		a.To = &wire.Target{X: &point.X, Y: &point.Y}
	}
	return a, label, nil
}

func (s *Session) locate(t wire.Target) (browser.Point, string, error) {
	sc := s.screen
	if t.Element == 0 {
		point, err := s.pixels(*t.X, *t.Y)
		return point, "", err
	}
	control, err := sc.control(t.Element)
	if err != nil {
		return browser.Point{}, "", err
	}
	label := fmt.Sprintf("%q", control.name)
	if listed := twins.Find(sc.sight.Controls, func(c *browser.Control) bool { return c.ID == t.Element }); listed != nil {
		if label = listed.Role + " " + label; sc.current {
			return listed.Point, label, nil // the page has not changed since it was hit-tested
		}
	}
	defer sc.metrics.time("aim")()
	point, err := sc.page.Aim(control.ref, control.name)
	if problem, ok := errors.AsType[*wire.Problem](err); ok && (problem.Code == wire.StaleElement || problem.Code == wire.ElementCovered) {
		err = wire.Fail(problem.Code, "element %d (%s) cannot be used: %s", t.Element, label, problem.Detail)
	}
	return point, label, err
}

func (sc *screen) control(number int) (identity, error) {
	control, known := sc.numbers.controls[number]
	if !known {
		return control, wire.Fail(wire.StaleElement, "there is no element %d; use a number from the latest observation", number)
	}
	return control, nil
}

// pixels gives a point of the session's coordinates in CSS pixels. A point on the far edge is the last pixel.
func (s *Session) pixels(x, y float64) (browser.Point, error) {
	width, height := float64(s.screen.viewport.Width), float64(s.screen.viewport.Height)
	spanX, spanY := width, height
	if s.request.Coordinates == wire.Grid1000 {
		spanX, spanY = gridSize, gridSize
	}
	if x < 0 || y < 0 || x > spanX || y > spanY {
		return browser.Point{}, invalidAction("the point (%g, %g) is off the screen, which runs from (0, 0) to (%g, %g)", x, y, spanX, spanY)
	}
	return browser.Point{X: min(x*width/spanX, width-1), Y: min(y*height/spanY, height-1)}, nil
}
