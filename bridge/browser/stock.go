package browser

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"time"
)

// A new context takes several times as long as all else in the start of an episode. So the engine keeps
// twins' empty shells loaded ahead, and gives a used page a new document in place of closing it.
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

// Twin is the episode behind a twin's page.
type Twin struct {
	// Line answers the page's gestures over DevTools, which takes a fifth of the time of a request.
	Line func(gesture []byte) (reaction []byte, err error)
	// OnError hears of the page's uncaught errors.
	OnError func(error)
}

// OpenTwin gives a page with the shell at spec.URL, whose first Look draws the episode. No other episode can be reached from there.
func (e *Engine) OpenTwin(spec Spec, twin *Twin) (*Page, error) {
	first, err := twin.Line([]byte(`{"view":"/"}`))
	if err != nil {
		return nil, err
	}
	spec.twin = true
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
	p.blind, p.unpictured, p.first = spec.Blind, spec.Unpictured, first
	p.twin.Store(twin)
	e.stockAhead(spec)
	return p, nil
}

// takeSpare gives the oldest spare that has the shell, else one of the same device, else a new one.
func (e *Engine) takeSpare(spec Spec) *spare {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.retireIfDue()
	e.dropSpares(func(s *spare) bool { return isClosed(s.ready) && (s.err != nil || s.page.isLost()) })
	i := slices.IndexFunc(e.spares, func(s *spare) bool { return s.spec.URL == spec.URL })
	if i < 0 && len(e.spares) > mostSpares/2 {
		i = slices.IndexFunc(e.spares, func(s *spare) bool { return s.spec.Viewport == spec.Viewport && s.spec.Mobile == spec.Mobile })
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
func (e *Engine) stockAhead(spec Spec) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed && !slices.ContainsFunc(e.spares, func(s *spare) bool { return s.spec.URL == spec.URL }) {
		e.shelve(e.newSpare(spec, nil))
	}
}

// takeBack keeps a twin's page for another episode, if all that it holds can be wiped.
func (e *Engine) takeBack(p *Page) bool {
	p.mu.Lock()
	clean := p.lost == nil && len(p.tabs) == 1 && len(p.dialogs)+len(p.downloads.all) == 0 && p.uploadDir == "" && p.uses < mostUses
	p.mu.Unlock()
	e.mu.Lock()
	defer e.mu.Unlock()
	if !clean || e.closed || p.proc != e.current {
		return false
	}
	p.proc.opened++
	e.shelve(e.newSpare(Spec{URL: p.shell, Viewport: p.spec.Viewport, Mobile: p.spec.Mobile, twin: true}, p))
	return true
}

// newSpare loads a shell into a used page, or into a new one.
func (e *Engine) newSpare(spec Spec, used *Page) *spare {
	s := &spare{spec: spec, ready: make(chan struct{}), page: used}
	go func() {
		defer close(s.ready)
		if used == nil {
			s.page, s.err = e.blankPage(spec)
		}
		if s.err == nil {
			s.err = s.page.loadShell(spec.URL)
		}
	}()
	return s
}

func (e *Engine) shelve(s *spare) {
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

func (e *Engine) dropSpares(unwanted func(*spare) bool) {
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
	p.answering.Lock() // an answer that is on its way belongs to the old document
	p.twin.Store(nil)
	p.answering.Unlock()
	t := p.front()
	p.uses++
	p.shell, p.clipboard, p.fresh = shell, "", false
	// The same address would count as a reload, which restores forms and scroll.
	if err := p.load(fmt.Sprintf("%s?use=%d", shell, p.uses)); err != nil {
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
		if err == nil && p.uses > 1 {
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
