package browser

import (
	"errors"
	"sync"

	"github.com/rs/zerolog"
)

// Config says how an Engine runs its browsers.
type Config struct {
	// Path is the browser, as Install gave it.
	Path string
	// Gate is the address of the proxy that gets every request that a page may not make directly.
	Gate string
	// Still says that this engine's pages never animate.
	Still bool
	// PagesPerBrowser is how many pages a browser and its driver open before fresh ones take over.
	PagesPerBrowser int
	Log             zerolog.Logger
	// OnRestart hears why a browser was replaced.
	OnRestart func(reason string)
}

// Engine keeps a browser running, and replaces it when it dies, hangs or has done its share.
type Engine struct {
	config Config

	mu      sync.Mutex
	current *process
	running map[*process]bool
	spares  []*spare
	closed  bool
}

// NewEngine makes an engine. Its browser starts with Start, or with the first page.
func NewEngine(config Config) *Engine {
	if config.PagesPerBrowser == 0 {
		config.PagesPerBrowser = 2000
	}
	if config.OnRestart == nil {
		config.OnRestart = func(string) {}
	}
	return &Engine{config: config, running: map[*process]bool{}}
}

// Start launches the browser now.
func (e *Engine) Start() error {
	proc, err := e.acquire()
	if err == nil {
		e.release(proc)
	}
	return err
}

// acquire gives the process for one more page.
func (e *Engine) acquire() (*process, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return nil, errors.New("the server is stopping")
	}
	e.retireIfDue()
	if e.current == nil {
		proc, err := launch(e.config)
		if err != nil {
			return nil, err
		}
		e.current, e.running[proc] = proc, true
	}
	e.current.opened++
	e.current.open++
	return e.current, nil
}

// retireIfDue lets a process that has died, or has done its share, open no more pages.
func (e *Engine) retireIfDue() {
	if old := e.current; old != nil && (isClosed(old.gone) || old.opened >= e.config.PagesPerBrowser) {
		e.current = nil
		e.config.OnRestart(map[bool]string{true: "died", false: "recycled"}[isClosed(old.gone)])
		e.dropSpares(func(*spare) bool { return true })
		e.stopIfDone(old)
	}
}

func (e *Engine) release(proc *process) {
	e.mu.Lock()
	defer e.mu.Unlock()
	proc.open--
	e.stopIfDone(proc)
}

func (e *Engine) stopIfDone(proc *process) {
	if proc != e.current && proc.open == 0 {
		go func() {
			proc.stop()
			e.mu.Lock()
			defer e.mu.Unlock()
			delete(e.running, proc)
		}()
	}
}

// Close stops all browsers and drivers.
func (e *Engine) Close() {
	e.mu.Lock()
	e.closed = true
	e.dropSpares(func(*spare) bool { return true })
	var stopping sync.WaitGroup
	for proc := range e.running {
		stopping.Go(proc.stop)
	}
	e.mu.Unlock()
	stopping.Wait()
}

// Processes gives the ids of the running drivers, browsers and renderers, by type.
func (e *Engine) Processes() map[string][]int {
	e.mu.Lock()
	proc := e.current
	e.mu.Unlock()
	if proc == nil {
		return nil
	}
	pids, err := within(pingLimit, proc.gone, proc.pids)
	if err != nil {
		return nil
	}
	pids["driver"] = []int{proc.driver.Pid()}
	return pids
}
