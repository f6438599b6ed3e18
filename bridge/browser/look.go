package browser

import (
	"encoding/base64"
	"errors"
	"image"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// Edges are a box's left, top, right and bottom.
type Edges [4]int

// Rect gives the same box as a rectangle.
func (e Edges) Rect() image.Rectangle { return image.Rect(e[0], e[1], e[2], e[3]) }

// Control is something on screen that can be operated.
type Control struct {
	wire.Element
	// Ref names it for as long as it is in its document.
	Ref   string `json:"ref"`
	Edges Edges  `json:"edges"`
	// Mark is the part of it to outline, if marks were asked for.
	Mark Edges `json:"mark"`
	// Span is where its own text starts and ends in the screen's, in UTF-16 units.
	Span [2]int `json:"span"`
	// Point is where a click reaches it.
	Point Point `json:"point"`
}

// Sight is the screen at one moment.
type Sight struct {
	Title     string      `json:"title"`
	Controls  []Control   `json:"controls"`
	Text      string      `json:"text"`
	TextEdges []Edges     `json:"textEdges"`
	Scroll    wire.Scroll `json:"scroll"`
	Settled   bool        `json:"settled"`
	PNG       []byte      `json:"-"`
}

// Gaze says how to look.
type Gaze struct {
	// Wait is the longest wait for the page to settle.
	Wait time.Duration
	// Picture asks for a screenshot, and Marks for where the text is.
	Picture, Marks bool
}

// report is the agent's answer to a look.
type report struct {
	Sight
	Time      int64
	Downloads int
	Copied    *struct {
		Text string
		Time int64
	}
	Closing bool
}

// commitGrace is how long past its deadline a look waits for a page that is between two documents.
const commitGrace = 250 * time.Millisecond

// Look waits for the work that the last action started, and reads the screen.
// It gives no sight while a dialog is open or a navigation has yet to be answered.
func (p *Page) Look(gaze Gaze) (*Sight, error) {
	if p.afterLook != nil {
		defer p.afterLook()
		p.afterLook = nil
	}
	deadline := time.Now().Add(gaze.Wait)
	for failures := 0; ; {
		p.mu.Lock()
		interrupt := p.interrupt
		p.mu.Unlock()
		idle, begun := p.work.wait(deadline, interrupt)
		t := p.front()
		sight, err := p.lookOnce(t, gaze, deadline)
		until, begunSince := p.work.state()
		busy := until.After(time.Now())
		// The page may have moved on while it was read, and then the reading is old.
		moved := busy || !idle || begunSince != begun || t != p.front()
		switch {
		case errors.Is(err, errDialog), errors.Is(err, errSilent) && t.navigating.Load():
			return nil, nil
		case errors.Is(err, ErrLost):
			return nil, err
		case errors.Is(err, errSilent):
			return nil, p.lose(errors.New("it stopped answering"))
		case errors.Is(err, errBusy):
		case err != nil:
			// A document that is being replaced fails the calls that were in it.
			if failures++; failures > 20 || !moved && failures > 3 {
				return nil, p.lose(err)
			}
			time.Sleep(time.Duration(failures) * time.Millisecond)
		case !moved || !time.Now().Before(deadline):
			sight.Settled = sight.Settled && !moved
			return sight, nil
		}
	}
}

func (p *Page) lookOnce(t *tab, gaze Gaze, deadline time.Time) (*Sight, error) {
	var r report
	ask := request{Op: "look", Wait: max(0, time.Until(deadline).Seconds()*1000), Acted: p.acted, Heard: p.heard, Marks: gaze.Marks, First: p.first, Unpictured: p.unpictured}
	p.first = nil
	if err := p.awaitAnswer(t, deadline, func() error { return t.ask(ask, &r) }); err != nil {
		return nil, err
	}
	p.heard.Look = r.Time
	if r.Copied != nil {
		p.clipboard, p.heard.Copy = r.Copied.Text, r.Copied.Time
	}
	if r.Closing {
		p.work.begin("closing", navigationGrace)
	}
	p.expectDownloads(r.Downloads)
	for i := range r.Controls {
		c := &r.Controls[i]
		c.Box = wire.Box{X: c.Edges[0], Y: c.Edges[1], Width: c.Edges[2] - c.Edges[0], Height: c.Edges[3] - c.Edges[1]}
	}
	if until, _ := p.work.state(); gaze.Picture && (!until.After(time.Now()) || !time.Now().Before(deadline)) {
		return &r.Sight, p.awaitAnswer(t, deadline, func() (err error) {
			r.PNG, err = t.screenshot()
			return err
		})
	} else if gaze.Picture {
		return nil, errBusy
	}
	return &r.Sight, nil
}

var errBusy = errors.New("the page is still at work")

// awaitAnswer is await for a call that may rightly take until the deadline. The
// browser holds calls back while a navigation waits for its server, and that is no hang.
func (p *Page) awaitAnswer(t *tab, deadline time.Time, call func() error) error {
	done := make(chan struct{})
	var result error
	go func() {
		defer close(done)
		_, result = within(time.Until(deadline)+2*answerLimit, p.done, func() (any, error) { return nil, call() })
	}()
	wait := func() error { <-done; return result }
	err := p.await(max(0, time.Until(deadline))+commitGrace, wait)
	if errors.Is(err, errSilent) && !t.navigating.Load() {
		err = p.await(answerLimit, wait)
	}
	return err
}

func (t *tab) screenshot() ([]byte, error) {
	reply, err := t.cdp.Send("Page.captureScreenshot", params{"optimizeForSpeed": true})
	if err != nil {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(field[string](reply, "data"))
}
