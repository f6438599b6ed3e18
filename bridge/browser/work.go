package browser

import (
	"sync"
	"time"
)

// untilDone is the patience for work whose end the browser is sure to report.
const untilDone = time.Hour

// work is what the browser is doing for a page, outside the sight of its scripts.
type work struct {
	mu      sync.Mutex
	expiry  map[string]time.Time
	changed chan struct{}
	// begun counts all work ever, so a caller can tell that some came and went.
	begun int
}

func newWork() *work { return &work{expiry: map[string]time.Time{}, changed: make(chan struct{}, 1)} }

func (w *work) begin(key string, patience time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if until := time.Now().Add(patience); until.After(w.expiry[key]) {
		w.expiry[key] = until
	}
	w.begun++
}

func (w *work) end(key string) { w.change(func() { delete(w.expiry, key) }) }

// clear forgets what is going on.
func (w *work) clear() { w.change(func() { clear(w.expiry) }) }

func (w *work) change(edit func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	edit()
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// state gives when the last work expires, which is in the past if there is none, and how much was ever begun.
func (w *work) state() (until time.Time, begun int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, expiry := range w.expiry {
		if expiry.After(until) {
			until = expiry
		}
	}
	return until, w.begun
}

// wait returns when no work is left, or at the deadline. It reports which, and how much was ever begun.
func (w *work) wait(deadline time.Time, interrupt <-chan struct{}) (idle bool, begun int) {
	for {
		until, begun := w.state()
		if now := time.Now(); !until.After(now) || !deadline.After(now) || isClosed(interrupt) {
			return !until.After(now), begun
		}
		select {
		case <-w.changed:
		case <-interrupt:
		case <-time.After(min(time.Until(until), time.Until(deadline))):
		}
	}
}
