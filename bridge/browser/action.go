package browser

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// Verb is one kind of action.
type Verb struct {
	Name, Description string
	// Fields are the action's own. "target" stands for an element or a point.
	Required, Optional []string
	// check refuses an action that no page could take.
	check   func(a *wire.Action) error
	perform func(h *hand, a *wire.Action) error
}

// Verbs are the actions on a page.
var Verbs = []*Verb{&click, &typeText, &selectOption, &pressKey, &scroll, &hover, &drag, &upload, &answerDialog, &back, &wait}

// Check refuses an action that no page could take.
func (v *Verb) Check(a *wire.Action) error {
	if v.check == nil {
		return nil
	}
	return v.check(a)
}

func invalid(format string, args ...any) error { return wire.Fail(wire.InvalidAction, format, args...) }

// hand is one action under way. Its calls block, and Perform gives them a deadline.
type hand struct {
	*tab
	p            *Page
	began        int64
	sent, secret atomic.Bool
}

// touch comes before input. Work that was going on until then is not this step's.
func (h *hand) touch() {
	if !h.sent.Swap(true) {
		h.p.work.clear()
		h.p.mu.Lock()
		defer h.p.mu.Unlock()
		h.p.downloads.expected = 0
	}
}

// Effect is what an action did, even if it then failed.
type Effect struct {
	// Sent says that input reached the page, and Secret that it was a password.
	Sent, Secret bool
}

// at gives an action's target, or nil.
func at(a *wire.Action) *Point {
	if a.X == nil {
		return nil
	}
	return &Point{*a.X, *a.Y}
}

// refuse says why an action cannot be applied. What it quotes of the page is kept from a blind agent.
func (h *hand) refuse(reason, quoted string) error {
	if h.p.blind {
		quoted = ""
	}
	return invalid("%s%s", reason, quoted)
}

// Perform applies an action whose targets are points.
func (p *Page) Perform(a wire.Action) (Effect, error) {
	verb := Verbs[slices.IndexFunc(Verbs, func(v *Verb) bool { return v.Name == a.Action })]
	if verb == &answerDialog {
		err := p.closeDialog(&a)
		return Effect{Sent: err == nil}, err
	}
	h := &hand{tab: p.front(), p: p, began: time.Now().UnixMilli()}
	if h.navigating.Load() && verb != &back && verb != &wait {
		return Effect{}, p.explain(h.tab, errSilent)
	}
	input := make(chan struct{})
	if verb != &wait { // the answer to a dialog need not sit out the rest of a wait
		p.input = input
	}
	err := p.await(answerLimit+duration(&a), func() error {
		defer close(input)
		return verb.perform(h, &a)
	})
	effect := Effect{h.sent.Load(), h.secret.Load()}
	if effect.Sent {
		p.acted = h.began
	}
	cutShort := !p.showsTwin() && wire.CodeOf(err) == "" && !errors.Is(err, ErrLost) && (!errors.Is(err, errSilent) || h.navigating.Load())
	switch {
	case effect.Sent && (errors.Is(err, errDialog) || cutShort):
		return effect, nil // the input opened a dialog, left the document or closed the tab
	case errors.Is(err, errDialog) && verb == &wait:
		return effect, nil
	case errors.Is(err, errNoElement):
		return effect, invalid("there is nothing at that point")
	}
	return effect, p.explain(h.tab, err)
}

// duration is how long an action may rightly take.
func duration(a *wire.Action) time.Duration {
	ms := a.HoldMS*max(1, 2*a.Count) + a.MoveMS + a.DwellMS
	if a.MS != nil {
		ms += *a.MS
	}
	return millis(ms)
}

func millis(n int) time.Duration { return time.Duration(n) * time.Millisecond }

// pause is a wait that the agent asked for.
func (h *hand) pause(d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-h.p.done:
		}
	}
}

// settle waits, within an action, for the work of its input so far.
func (h *hand) settle() error { return h.ask(request{Op: "settle", Wait: 2000, Acted: h.began}, nil) }

var wait = Verb{
	Name: "wait", Description: "Lets time pass, then observes.", Required: []string{"ms"},
	perform: func(h *hand, a *wire.Action) error {
		h.pause(millis(*a.MS))
		return nil
	},
}
