package browser

import (
	"errors"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// Aim finds where a click would reach a control now.
func (p *Page) Aim(ref, name string) (Point, error) {
	var aimed struct {
		Point        *Point
		Cover, Stale string
	}
	err := p.query(request{Op: "aim", Ref: ref, Name: name}, &aimed)
	switch {
	case errors.Is(err, errNoElement):
		return Point{}, wire.Fail(wire.StaleElement, "it is gone from the page")
	case err != nil:
		return Point{}, err
	case aimed.Cover != "":
		return Point{}, wire.Fail(wire.ElementCovered, "it is covered by %s; deal with that first, or scroll", aimed.Cover)
	case aimed.Stale != "" || aimed.Point == nil:
		return Point{}, wire.Fail(wire.StaleElement, "%s", aimed.Stale)
	}
	return *aimed.Point, nil
}

// Reading is what a verification can ask of a control.
type Reading struct {
	Ref, Role, Name, Text, Value, Checked string
}

// Read gives the state of a control, named by its ref or else by a point. It gives nil if that is gone.
func (p *Page) Read(ref string, point *Point) (*Reading, error) {
	var reading Reading
	if err := p.query(request{Op: "read", Ref: ref, Point: point}, &reading); errors.Is(err, errNoElement) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return &reading, nil
}

// Refresh makes a twin draw itself again, after its state changed behind it.
func (p *Page) Refresh() error { return p.query(request{Op: "refresh"}, nil) }

// query asks the agent something that needs no waiting.
func (p *Page) query(r request, answer any) error {
	t := p.front()
	return p.explain(t, p.awaitAnswer(t, time.Now(), func() error { return t.ask(r, answer) }))
}

// explain turns what stopped a call into what the agent can do about it.
func (p *Page) explain(t *tab, err error) error {
	switch {
	case err == nil, errors.Is(err, errNoElement), errors.Is(err, ErrLost), wire.CodeOf(err) != "":
		return err
	case errors.Is(err, errDialog):
		return ErrDialogOpen
	case !p.showsTwin() && (t.navigating.Load() || t != p.front() || !errors.Is(err, errSilent)):
		return wire.Fail(wire.StaleObservation, "the page is changing to another; wait, then look again")
	}
	return p.lose(err)
}
