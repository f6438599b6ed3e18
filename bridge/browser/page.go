package browser

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/wire"
)

// Spec says what a page shows and what it may reach.
type Spec struct {
	URL      string
	Viewport wire.Viewport
	Mobile   bool
	// Origins are reached directly. Every other request goes to the engine's gate.
	Origins []*url.URL
	// Blind keeps the page's words out of refusals, for agents that may see only pixels.
	Blind bool
	// Unpictured says that no screenshot will be taken, so a twin need not be painted.
	Unpictured bool
}

// Page is one session's own browser context: its tabs, cookies, storage, clipboard and downloads.
// Its methods are called by one goroutine at a time.
type Page struct {
	spec    Spec
	engine  *engine
	proc    *process
	context playwright.BrowserContext
	work    *work

	// shell is the address of a twin's document, and uses counts the times that one was loaded.
	shell string
	uses  int

	// afterLook runs once, when the session has its first screen, and onClose when it gives the page up.
	afterLook, onClose func()
	// first is a twin's first screen, until it is drawn.
	first             []byte
	blind, unpictured bool
	clipboard         string
	acted             int64
	heard             heard
	// input is closed when the last action's input has all been sent. A dialog can hold that up.
	input     chan struct{}
	closeOnce sync.Once

	mu        sync.Mutex
	tabs      []*tab
	dialogs   []playwright.Dialog
	interrupt chan struct{} // closed while a dialog is open, and once the page is lost
	lost      error
	done      chan struct{}
	downloads downloads
	uploadDir string
	uploaded  int
}

func (p *Page) showsTwin() bool { return p.engine.config.Twins }

// The longest that a page may take to open, or to answer anything else.
const (
	openLimit   = 30 * time.Second
	answerLimit = 10 * time.Second
)

// open starts to load a page. The first Look waits for the load.
func (e *engine) open(spec Spec) (*Page, error) {
	address := spec.URL
	spec.URL = ""
	p, err := e.takePage(spec)
	if err != nil {
		return nil, err
	}
	if err := p.load(address); err != nil {
		p.Close()
		return nil, err
	}
	return p, nil
}

func (e *engine) blankPage(spec Spec) (*Page, error) {
	proc, err := e.acquire()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrLost, err)
	}
	p := &Page{spec: spec, engine: e, proc: proc, work: newWork(), interrupt: make(chan struct{}), done: make(chan struct{})}
	go func() {
		select {
		case <-proc.gone:
			_ = p.lose(errors.New("its browser stopped"))
		case <-p.done:
		}
	}()
	if err := p.await(openLimit, p.createContext); err != nil {
		return nil, p.abandon(err)
	}
	return p, nil
}

func (p *Page) createContext() error {
	direct := make([]string, len(p.spec.Origins))
	for i, origin := range p.spec.Origins {
		direct[i] = HostPort(origin)
	}
	context, err := p.proc.browser.NewContext(playwright.BrowserNewContextOptions{
		Viewport: &playwright.Size{Width: p.spec.Viewport.Width, Height: p.spec.Viewport.Height},
		IsMobile: &p.spec.Mobile, HasTouch: &p.spec.Mobile,
		Locale: new("en-US"), TimezoneId: new("UTC"),
		Proxy: &playwright.Proxy{Server: p.engine.config.Gate, Bypass: new(strings.Join(direct, ","))},
	})
	if err != nil {
		return err
	}
	p.mu.Lock()
	p.context = context
	abandoned := isClosed(p.done)
	p.mu.Unlock()
	if abandoned {
		return context.Close()
	}
	if err := context.AddInitScript(playwright.Script{Content: new(agentScripts()[p.showsTwin()])}); err != nil {
		return err
	}
	context.OnDialog(p.dialogOpened)
	// From a tab's first moment: a call to one that has crashed is never answered.
	context.OnPage(func(page playwright.Page) {
		page.OnCrash(func(playwright.Page) { _ = p.lose(errors.New("it crashed")) })
	})
	first, err := context.NewPage()
	if err != nil {
		return err
	}
	context.OnPage(p.tabOpened)
	if err := p.adopt(first); err != nil {
		return err
	}
	line := &p.front().line
	context.OnWebError(func(fault playwright.WebError) { line.report(fault.Error()) })
	return nil
}

// HostPort gives an origin's host with its port spelled out.
func HostPort(origin *url.URL) string {
	port := origin.Port()
	if port == "" {
		port = map[string]string{"http": "80", "https": "443"}[origin.Scheme]
	}
	return net.JoinHostPort(strings.ToLower(origin.Hostname()), port)
}

func (p *Page) load(address string) error {
	err := p.await(openLimit, func() error {
		t := p.front()
		p.work.begin("load "+t.frameID, untilDone)
		reply, err := t.cdp.Send("Page.navigate", params{"url": address})
		if failure := field[string](reply, "errorText"); failure != "" {
			return wire.Fail(wire.PageFailed, "the page did not load: %s", failure)
		}
		return err
	})
	if err == nil || errors.Is(err, errDialog) {
		return nil
	} else if wire.CodeOf(err) != "" {
		return err
	}
	return p.lose(err)
}

var errDialog = errors.New("a dialog is open")

// await makes calls on the page, and gives up when a dialog blocks it, it is lost, or the time is over.
func (p *Page) await(limit time.Duration, calls func() error) error {
	p.mu.Lock()
	interrupt := p.interrupt
	p.mu.Unlock()
	err := errInterrupted
	if !isClosed(interrupt) {
		_, err = within(limit, interrupt, func() (any, error) { return nil, calls() })
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case p.lost != nil:
		return p.lost
	case errors.Is(err, errInterrupted):
		return errDialog
	}
	return err
}

// lose gives the page up, and returns why.
func (p *Page) lose(cause error) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.lost == nil {
		p.lost = fmt.Errorf("%w: %w", ErrLost, cause)
		if !isClosed(p.interrupt) {
			close(p.interrupt)
		}
		p.work.clear()
	}
	return p.lost
}

// abandon gives up a page that could not be opened.
func (p *Page) abandon(cause error) error {
	err := p.lose(cause)
	p.Close()
	return err
}

func (p *Page) isLost() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.lost != nil
}

// Close frees the page, which may not be used or closed again.
func (p *Page) Close() {
	if p.onClose != nil {
		p.onClose()
		p.onClose = nil
	}
	if p.isLost() {
		p.proc.check() // if its browser is the cause, the next page must get another
	}
	if !p.showsTwin() || !p.engine.takeBack(p) {
		p.discard()
	}
}

func (p *Page) discard() {
	p.closeOnce.Do(func() {
		_ = p.lose(errors.New("it was closed"))
		p.mu.Lock()
		close(p.done)
		context, uploads := p.context, p.uploadDir
		p.mu.Unlock()
		if uploads != "" {
			_ = os.RemoveAll(uploads)
		}
		go func() {
			if context != nil {
				_, _ = within(openLimit, p.proc.gone, func() (any, error) { return nil, context.Close() })
			}
			p.engine.release(p.proc)
		}()
	})
}
