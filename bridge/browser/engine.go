package browser

import (
	"errors"
	"sync"
	"sync/atomic"
)

// engine keeps a browser running, and replaces it when it dies, hangs or has done its share.
type engine struct {
	config Config
	// sessions counts the pages that it has given out.
	sessions atomic.Int64

	mu      sync.Mutex
	current *process
	running map[*process]bool
	spares  []*spare
	closed  bool
}

// start launches the browser now.
func (e *engine) start() error {
	proc, err := e.acquire()
	if err == nil {
		e.release(proc)
	}
	return err
}

// acquire gives the process for one more page.
func (e *engine) acquire() (*process, error) {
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
func (e *engine) retireIfDue() {
	if old := e.current; old != nil && (isClosed(old.gone) || old.opened >= e.config.PagesPerBrowser) {
		e.current = nil
		e.config.OnRestart(map[bool]string{true: "died", false: "recycled"}[isClosed(old.gone)])
		e.dropSpares(func(*spare) bool { return true })
		e.stopIfDone(old)
	}
}

func (e *engine) release(proc *process) {
	e.mu.Lock()
	defer e.mu.Unlock()
	proc.open--
	e.stopIfDone(proc)
}

func (e *engine) stopIfDone(proc *process) {
	if proc != e.current && proc.open == 0 {
		go func() {
			proc.stop()
			e.mu.Lock()
			defer e.mu.Unlock()
			delete(e.running, proc)
		}()
	}
}

// close stops all browsers and drivers.
func (e *engine) close() {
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

// processes gives the ids of the running drivers, browsers and renderers, by type.
func (e *engine) processes() map[string][]int {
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
