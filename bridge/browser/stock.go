package browser

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"
)

// A new context takes several times as long as all else in the start of an episode. So the engine keeps pages ready:
// blank ones for other people's sites, and empty shells for twins. A twin's used page gets a new document in place of being closed.
const (
	mostSpares = 12
	spareLife  = 5 * time.Minute
	// mostUses bounds what a renderer gathers over its documents.
	mostUses = 100
)

// spare is a page that no session has. Its shell may still be loading.
type spare struct {
	spec  Spec
	ready chan struct{}
	page  *Page
	err   error
	idle  *time.Timer
}

// fits reports whether a page that was made for one spec can be loaded for another.
func (s Spec) fits(other Spec) bool {
	return s.Viewport == other.Viewport && s.Mobile == other.Mobile && slices.Equal(s.Origins, other.Origins)
}

func (s *spare) isFor(spec Spec) bool { return s.spec.URL == spec.URL && s.spec.fits(spec) }

// openTwin gives a page with the shell at spec.URL, whose first Look draws the episode. No other episode can be reached from there.
func (e *engine) openTwin(spec Spec, twin *Twin) (*Page, error) {
	first, err := twin.React([]byte(`{"view":"/"}`))
	if err != nil {
		return nil, err
	}
	p, err := e.takePage(spec)
	if err != nil {
		return nil, err
	}
	p.first = first
	p.front().line.connect(twin)
	return p, nil
}

// takePage gives a page with the shell at spec.URL, or a blank one if that is empty.
func (e *engine) takePage(spec Spec) (*Page, error) {
	s := e.takeSpare(spec)
	<-s.ready
	p, err := s.page, s.err
	if err == nil && s.spec.URL != spec.URL {
		err = p.loadShell(spec.URL)
	}
	if err != nil && p != nil {
		return nil, p.abandon(err)
	} else if err != nil {
		return nil, err
	}
	p.blind, p.unpictured = spec.Blind, spec.Unpictured
	p.afterLook = func() { e.stockAhead(spec) } // any sooner, it would slow this episode's start
	return p, nil
}

// takeSpare gives the oldest spare that has the shell, else one of the same device, else a new one.
func (e *engine) takeSpare(spec Spec) *spare {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.retireIfDue()
	e.dropSpares(func(s *spare) bool { return isClosed(s.ready) && (s.err != nil || s.page.isLost()) })
	i := slices.IndexFunc(e.spares, func(s *spare) bool { return s.isFor(spec) })
	if i < 0 && len(e.spares) > mostSpares/2 {
		i = slices.IndexFunc(e.spares, func(s *spare) bool { return s.spec.fits(spec) })
	}
	if i < 0 {
		return e.newSpare(spec, nil)
	}
	s := e.spares[i]
	s.idle.Stop()
	e.spares = slices.Delete(e.spares, i, i+1)
	return s
}

// stockAhead readies a page for the next episode of this kind, unless there is one.
func (e *engine) stockAhead(spec Spec) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed && !slices.ContainsFunc(e.spares, func(s *spare) bool { return s.isFor(spec) }) {
		e.shelve(e.newSpare(spec, nil))
	}
}

// takeBack keeps a twin's page for another episode, if all that it holds can be wiped.
func (e *engine) takeBack(p *Page) bool {
	if p.isLost() || !p.front().line.connect(nil) {
		return false
	}
	p.mu.Lock()
	clean := p.lost == nil && len(p.tabs) == 1 && len(p.dialogs)+len(p.downloads.all) == 0 && p.uploadDir == "" && p.uses < mostUses
	p.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	if !clean || e.closed || p.proc != e.current {
		return false
	}
	p.proc.opened++
	e.shelve(e.newSpare(Spec{URL: p.shell, Viewport: p.spec.Viewport, Mobile: p.spec.Mobile}, p))
	return true
}

// newSpare readies a used page, or a new one.
func (e *engine) newSpare(spec Spec, used *Page) *spare {
	s := &spare{spec: spec, ready: make(chan struct{}), page: used}
	go func() {
		defer close(s.ready)
		if used == nil {
			s.page, s.err = e.blankPage(spec)
		}
		if s.err == nil && e.config.Twins {
			s.err = s.page.loadShell(spec.URL)
		}
	}()
	return s
}

func (e *engine) shelve(s *spare) {
	s.idle = time.AfterFunc(spareLife, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.dropSpares(func(other *spare) bool { return other == s })
	})
	if e.spares = append(e.spares, s); len(e.spares) > mostSpares {
		oldest := e.spares[0]
		e.dropSpares(func(other *spare) bool { return other == oldest })
	}
}

func (e *engine) dropSpares(unwanted func(*spare) bool) {
	e.spares = slices.DeleteFunc(e.spares, func(s *spare) bool {
		if !unwanted(s) {
			return false
		}
		s.idle.Stop()
		go func() {
			if <-s.ready; s.page != nil {
				s.page.discard()
			}
		}()
		return true
	})
}

// loadShell gives the page a new document, which ends the old one's timers, focus and scroll, and wipes what outlives a document.
func (p *Page) loadShell(shell string) error {
	t := p.front()
	p.uses++
	p.shell, p.clipboard = shell, ""
	// The same address would count as a reload, which restores forms and scroll. The page drops the query.
	if err := p.load(shell + "?new"); err != nil {
		return p.lose(err)
	}
	if idle, _ := p.work.wait(time.Now().Add(openLimit), p.done); !idle {
		return p.lose(errSilent)
	}
	address, _ := url.Parse(shell) // it has just been loaded
	if err := p.await(openLimit, func() error {
		err := errors.Join(
			send(t.cdp, "Runtime.addBinding", params{"name": "sandworldLine"}, nil),
			send(t.cdp, "Page.resetNavigationHistory", nil, nil))
		if err == nil && p.uses == 1 {
			// With the overlay on, a mouse move reaches the page at once, and not with the next frame.
			err = errors.Join(send(t.cdp, "DOM.enable", nil, nil), send(t.cdp, "Overlay.enable", nil, nil))
		} else if err == nil {
			err = send(t.cdp, "Storage.clearDataForOrigin", params{"origin": "http://" + address.Host, "storageTypes": "cookies,local_storage,indexeddb,cache_storage,file_systems,service_workers"}, nil)
		}
		if err == nil {
			_, err = t.evaluate("sandworldTwin.prepare()")
		}
		return err
	}); err != nil {
		return p.lose(err)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.downloads.all) > 0 { // one that the last episode asked for has begun since
		return fmt.Errorf("%w: it kept a download", ErrLost)
	}
	return nil
}
