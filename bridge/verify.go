package bridge

import (
	"strings"
	"time"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/wire"
)

const (
	defaultVerifyLimit = 3 * time.Second
	// verifyEvery is short enough to catch a message that shows only while the page is at work.
	verifyEvery = 25 * time.Millisecond
)

func checkVerify(v *wire.Verify) error {
	if v == nil {
		return nil
	}
	target := wire.Target{Element: v.Element, X: v.X, Y: v.Y}
	byText := squeeze(v.Text) != ""
	if byText && (target != wire.Target{} || v.Attribute+v.Role != "" || v.Equals != nil) || !byText && (v.Attribute == "" || v.Equals == nil) {
		return invalidAction("verify takes either text, or a target with attribute and equals")
	}
	return checkTarget("the target of verify", target, !byText)
}

// watch is a verification under way.
type watch struct {
	*wire.Verify
	screen *screen
	ref    string
	point  *browser.Point
	last   browser.Reading
	result wire.Verification
}

// startWatch refuses a verification that could prove nothing.
func (s *Session) startWatch(v *wire.Verify) (*watch, error) {
	sc := s.screen
	w := &watch{Verify: v, screen: sc}
	switch {
	case v.Element != 0:
		control, err := sc.control(v.Element)
		if err != nil {
			return nil, err
		}
		w.ref = control.ref
	case v.X != nil:
		point, err := s.pixels(*v.X, *v.Y)
		if err != nil {
			return nil, err
		}
		w.point = &point
	case !sc.current:
		if err := sc.look(0, false); err != nil {
			return nil, err
		}
	}
	reading, err := w.read()
	switch {
	case err != nil:
		return nil, err
	case v.Attribute != "" && reading == nil:
		return nil, wire.Fail(wire.StaleElement, "the target of verify is gone from the page")
	case v.Role != "" && reading.Role != "" && !strings.EqualFold(reading.Role, v.Role):
		return nil, wire.Fail(wire.WrongRole, "the target of verify has the role %s, not %s; nothing was done", reading.Role, v.Role)
	case w.result.Ok:
		return nil, wire.Fail(wire.AlreadyTrue, "what verify asks for is true already, so it could not show that the action worked; nothing was done")
	}
	w.result.Before = w.result.After
	return w, nil
}

// read brings the result up to date with the last look.
func (w *watch) read() (*browser.Reading, error) {
	if w.Attribute == "" {
		w.result.Ok = strings.Contains(squeeze(w.screen.sight.Text), squeeze(w.Text))
		return nil, nil
	}
	reading := &w.last
	if w.screen.page.Dialog() == nil {
		var err error
		if reading, err = w.screen.page.Read(w.ref, w.point); err != nil && wire.CodeOf(err) == "" {
			return nil, err
		}
	} else if w.result.Before == nil {
		return reading, nil // a page behind a dialog cannot be read, so there is no "before"
	}
	if reading == nil {
		w.result.After = nil
		return nil, nil
	}
	w.last = *reading
	value := map[string]string{"text": reading.Text, "name": reading.Name, "value": reading.Value, "checked": reading.Checked}[w.Attribute]
	w.result.After, w.result.Ok = &value, value == *w.Equals || w.Attribute != "value" && squeeze(value) == squeeze(*w.Equals)
	return reading, nil
}

// await looks until the verification holds or cannot come to hold.
func (w *watch) await() error {
	limit := defaultVerifyLimit
	if w.TimeoutMS != nil {
		limit = time.Duration(*w.TimeoutMS) * time.Millisecond
	}
	sc := w.screen
	for deadline := time.Now().Add(limit); ; {
		next := time.Now().Add(min(verifyEvery, time.Until(deadline)))
		if err := sc.look(time.Until(next), false); err != nil {
			return err
		}
		if _, err := w.read(); err != nil || w.result.Ok || sc.current || sc.page.Dialog() != nil || !time.Now().Before(deadline) {
			return err
		}
		time.Sleep(time.Until(next))
	}
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
