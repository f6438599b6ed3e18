package bridge

import (
	"bytes"
	"encoding/json"
	"hash/fnv"
	"image"
	"image/draw"
	"image/png"
	"strconv"
	"sync"
	"time"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/marks"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

const (
	// foreignSettle is the longest wait for a page whose work can only be inferred.
	foreignSettle = 3 * time.Second
	// twinSettle is far above any step of a twin, even on a crowded machine: its own signal ends the wait.
	twinSettle = 20 * time.Second
)

// screen is a session's page, with what was last seen on it.
type screen struct {
	page     *browser.Page
	close    func()
	viewport wire.Viewport
	mode     mode
	metrics  *metrics
	// still says that the page is a twin's, which changes only when it is made to.
	still bool

	sight   *browser.Sight
	numbers numbers
	// current says that a still page is as sight has it.
	current bool
	// png is the last screenshot, which stands in while the page cannot be drawn.
	png []byte
	// observations counts those given out; unused says that no input has been sent since the last.
	observations int
	unused       bool
}

// openScreen opens a twin's page, or someone else's if twin is nil.
func (s *Session) openScreen(spec browser.Spec, twin *browser.Twin) (_ *screen, err error) {
	spec.Blind, spec.Unpictured = !s.mode.elements, !s.mode.hasPicture()
	sc := &screen{viewport: spec.Viewport, mode: s.mode, metrics: s.bridge.metrics, still: twin != nil, sight: &browser.Sight{}}
	fleet := s.bridge.lively
	if sc.still {
		fleet = s.bridge.still
	}
	if sc.page, err = fleet.Open(spec, twin); err != nil {
		return nil, err
	}
	sc.close = sync.OnceFunc(sc.page.Close)
	if err := sc.look(sc.settleLimit(nil), true); err != nil {
		sc.close()
		return nil, err
	}
	return sc, nil
}

func (sc *screen) settleLimit(asked *int) time.Duration {
	switch {
	case asked != nil:
		return time.Duration(*asked) * time.Millisecond
	case sc.still:
		return twinSettle
	}
	return foreignSettle
}

// look reads the page, and numbers its controls. A look that will not be shown takes no picture.
func (sc *screen) look(wait time.Duration, shown bool) error {
	defer sc.metrics.time("look")()
	sight, err := sc.page.Look(browser.Gaze{Wait: wait, Picture: shown && sc.mode.hasPicture(), Marks: shown && sc.mode.marks})
	if err != nil {
		return err
	}
	if sight == nil {
		// The last screen stands. A page behind a dialog is at rest; one that is loading is not.
		sc.sight.Settled, sc.current = sc.page.Dialog() != nil, false
		return nil
	}
	sc.numbers.assign(sight.Controls)
	sc.sight, sc.current = sight, sc.still && sight.Settled
	if sight.PNG != nil {
		sc.png = sight.PNG
	}
	return nil
}

// touched notes that the page may have changed.
func (sc *screen) touched() { sc.current, sc.unused = false, false }

// nextID begins a new observation.
func (sc *screen) nextID() string {
	sc.observations++
	sc.unused = true
	return sc.latestID()
}

func (sc *screen) latestID() string { return "o" + strconv.Itoa(sc.observations) }

// observation gives the last look, with what the mode has of it.
func (sc *screen) observation() (*wire.Observation, error) {
	sight := sc.sight
	o := &wire.Observation{
		ID: sc.nextID(), Title: sight.Title, Viewport: sc.viewport, Scroll: sight.Scroll, Settled: sight.Settled,
		Dialog: sc.page.Dialog(), Downloads: sc.page.Downloads(),
	}
	if sc.mode.elements {
		o.Elements = twins.Map(sight.Controls, func(c browser.Control) wire.Element { return c.Element })
	}
	if sc.mode.text {
		o.Text = new(sight.Text)
	}
	if sc.mode.outline {
		o.Outline = outline(sight, sc.mode.text)
	}
	if sc.png == nil && sc.mode.hasPicture() { // a dialog opened before the page was ever drawn
		sc.png = blankPNG(sc.viewport)
	}
	if sc.mode.screenshot {
		o.Screenshot = sc.png
	}
	if !sc.mode.marks {
		return o, nil
	}
	defer sc.metrics.time("marks")()
	var err error
	o.MarkedScreenshot, err = marks.Draw(sc.png,
		twins.Map(sight.Controls, func(c browser.Control) marks.Mark { return marks.Mark{Number: c.ID, Box: c.Mark.Rect()} }),
		twins.Map(sight.TextEdges, browser.Edges.Rect))
	return o, err
}

func blankPNG(size wire.Viewport) []byte {
	blank := image.NewRGBA(image.Rect(0, 0, size.Width, size.Height))
	draw.Draw(blank, blank.Rect, image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	_ = png.Encode(&file, blank) // a buffer takes all
	return file.Bytes()
}

// digest is a hash of the settled screen, whatever its controls' numbers. It is "" for an unsettled one.
func (sc *screen) digest() string {
	if !sc.sight.Settled {
		return ""
	}
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode([]any{sc.sight.Title, sc.sight.Text, sc.sight.Scroll, twins.Map(sc.sight.Controls, unnumbered)})
	return strconv.FormatUint(hash.Sum64(), 16)
}

func unnumbered(c browser.Control) wire.Element {
	c.ID = 0
	return c.Element
}

// Observe takes a fresh observation.
func (s *Session) Observe() (*wire.Observation, error) {
	return inTurn(s, func() (*wire.Observation, error) {
		if s.trace.Verdict != nil {
			return nil, errOver
		} else if s.screen == nil {
			return nil, s.mode.lacks("screen", "use the tools")
		}
		return recovering(s, func() (*wire.Observation, error) {
			if err := s.rest(); err != nil {
				return nil, err
			}
			if err := s.screen.look(0, true); err != nil {
				return nil, err
			}
			return s.screen.observation()
		})
	})
}
