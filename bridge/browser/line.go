package browser

import (
	"encoding/json"
	"sync"
)

// Twin is the episode behind a twin's page.
type Twin struct {
	// React answers the page's gestures, which come over DevTools in a fifth of the time of a request.
	React func(gesture []byte) (reaction []byte, err error)
	// OnError hears of the page's uncaught errors.
	OnError func(error)
}

// line carries a twin's gestures to its episode. The page sends one at a time. Every action
// ends in a request to the agent, so the reaction goes with that and needs no call of its own.
type line struct {
	mu      sync.Mutex
	twin    *Twin
	waiting string
	// requests counts those under way. They may be waiting for a reaction, which then cannot wait for the next.
	requests int
}

// connect puts another episode on the line, or none. It reports whether nothing of the last is still on its way.
func (l *line) connect(twin *Twin) (quiet bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.twin, l.waiting = twin, ""
	return l.requests == 0
}

// hear takes a gesture, on the goroutine that delivers replies.
func (t *tab) hear(gesture string) {
	t.line.mu.Lock()
	defer t.line.mu.Unlock()
	if t.line.twin == nil {
		return
	}
	if t.line.waiting = gesture; t.line.requests > 0 {
		go func() {
			_, _ = within(answerLimit, nil, func() (any, error) { return nil, t.ask(request{Op: "receive"}, nil) })
		}()
	}
}

// open begins a request, and gives the reaction that it must carry, if any.
func (l *line) open() json.RawMessage {
	l.mu.Lock()
	gesture, twin := l.waiting, l.twin
	l.waiting = ""
	l.requests++
	l.mu.Unlock()
	if gesture == "" {
		return nil
	}
	reaction, err := twin.React([]byte(gesture))
	if err != nil {
		reaction, _ = json.Marshal(params{"error": err.Error()})
	}
	return reaction
}

func (l *line) close() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.requests--
}

func (l *line) report(fault error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.twin != nil {
		l.twin.OnError(fault)
	}
}
