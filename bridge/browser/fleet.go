package browser

import (
	"cmp"
	"runtime"
	"sync"

	"github.com/rs/zerolog"
)

// Config says how a Fleet runs its browsers.
type Config struct {
	// Path is the browser, as Install gave it.
	Path string
	// Gate is the address of the proxy that gets every request that a page may not make directly.
	Gate string
	// Twins says that all of its pages are twins'.
	Twins bool
	// Browsers is the most that run side by side, each with a driver of its own.
	Browsers int
	// PagesPerBrowser is how many pages a browser and its driver open before fresh ones take over.
	PagesPerBrowser int
	Log             zerolog.Logger
	// OnRestart hears why a browser was replaced.
	OnRestart func(reason string)
}

const (
	// A driver and a browser each have one main thread, which does up to a quarter of a step's work.
	coresPerBrowser = 4
	// fewPages is how many a browser takes before another is worth its memory.
	fewPages = 4
)

// Fleet spreads pages over browsers, which start when they are first needed.
type Fleet struct {
	engines  []*engine
	choosing sync.Mutex
}

// NewFleet makes a fleet, and starts nothing yet.
func NewFleet(config Config) *Fleet {
	config.PagesPerBrowser = cmp.Or(config.PagesPerBrowser, 2000)
	if config.OnRestart == nil {
		config.OnRestart = func(string) {}
	}
	f := &Fleet{}
	for range max(1, cmp.Or(config.Browsers, runtime.GOMAXPROCS(0)/coresPerBrowser)) {
		f.engines = append(f.engines, &engine{config: config, running: map[*process]bool{}})
	}
	return f
}

// Start launches the first browser now.
func (f *Fleet) Start() error { return f.engines[0].start() }

// Open gives a page for a session. Its first Look waits for spec.URL, which is a shell to draw the episode in if twin is not nil.
func (f *Fleet) Open(spec Spec, twin *Twin) (p *Page, err error) {
	e := f.choose()
	if twin != nil {
		p, err = e.openTwin(spec, twin)
	} else {
		p, err = e.open(spec)
	}
	if err != nil {
		e.sessions.Add(-1)
		return nil, err
	}
	p.onClose = func() { e.sessions.Add(-1) }
	return p, nil
}

// choose gives the first engine that has few pages, else the one with the fewest.
func (f *Fleet) choose() *engine {
	f.choosing.Lock()
	defer f.choosing.Unlock()
	best := f.engines[0]
	for _, e := range f.engines {
		if pages := best.sessions.Load(); pages >= fewPages && e.sessions.Load() < pages {
			best = e
		}
	}
	best.sessions.Add(1)
	return best
}

// Close stops all browsers and drivers.
func (f *Fleet) Close() {
	var closing sync.WaitGroup
	for _, e := range f.engines {
		closing.Go(e.close)
	}
	closing.Wait()
}

// Processes adds the ids of the current drivers, browsers and renderers to a map, by type.
func (f *Fleet) Processes(all map[string][]int) {
	for _, e := range f.engines {
		for kind, pids := range e.processes() {
			all[kind] = append(all[kind], pids...)
		}
	}
}
