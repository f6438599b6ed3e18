package browser

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mxschmitt/playwright-go"
)

// mostTabs stops a page that opens windows without end.
const mostTabs = 10

// tab is one of a page's tabs. The screen shows the newest.
type tab struct {
	page    playwright.Page
	cdp     playwright.CDPSession
	frameID string
	line    line
	// navigating holds from the start of a load in the top frame until its document arrives.
	navigating atomic.Bool
	// choosers and drags carry the events that an upload and a drag wait for.
	choosers, drags chan params
}

// front is the tab on screen. The first one stays on the list even if it closes.
func (p *Page) front() *tab {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.tabs[len(p.tabs)-1]
}

// tabOpened, like all event handlers, runs on the goroutine that delivers replies, so it must not wait for one.
func (p *Page) tabOpened(page playwright.Page) {
	key := fmt.Sprintf("tab %p", page)
	p.work.begin(key, untilDone)
	p.work.end("new tab")
	go func() {
		defer p.work.end(key)
		_, _ = within(openLimit, p.done, func() (any, error) {
			if !strings.Contains(page.URL(), ":") || page.URL() == ":" { // it opened on a download, and has no document
				return nil, page.Close()
			}
			// A pop-up fills the screen like any tab, whatever size it asked for.
			if err := cmp.Or(page.SetViewportSize(p.spec.Viewport.Width, p.spec.Viewport.Height), p.adopt(page)); err != nil {
				return nil, page.Close()
			}
			return nil, page.WaitForLoadState()
		})
	}()
}

func (p *Page) adopt(page playwright.Page) error {
	cdp, err := page.Context().NewCDPSession(page)
	if err != nil {
		return err
	}
	tree, err := cdp.Send("Page.getFrameTree", nil)
	if err != nil {
		return err
	}
	t := &tab{page: page, cdp: cdp, frameID: field[string](tree, "frameTree", "frame", "id"), choosers: make(chan params, 1), drags: make(chan params, 1)}
	page.OnClose(func(playwright.Page) { p.tabClosed(t) })
	page.OnDownload(p.downloadBegan)
	cdp.On("Page.fileChooserOpened", offer(t.choosers))
	cdp.On("Input.dragIntercepted", offer(t.drags))
	cdp.On("Page.downloadProgress", p.downloadGrew)
	cdp.On("Runtime.bindingCalled", func(event params) { t.hear(field[string](event, "payload")) })
	p.watchLoads(t)

	commands := map[string]params{
		"Page.enable":                        {"enableFileChooserOpenedEvent": true},
		"Page.setInterceptFileChooserDialog": {"enabled": true},
		"Input.setInterceptDrags":            {"enabled": true},
	}
	if !p.showsTwin() {
		commands["Network.enable"] = nil
	}
	failures := make(chan error, len(commands))
	for method, arguments := range commands {
		go func() { failures <- send(cdp, method, arguments, nil) }()
	}
	for range commands {
		err = errors.Join(err, <-failures)
	}

	p.mu.Lock()
	defer p.mu.Unlock()
	if err != nil || page.IsClosed() || len(p.tabs) >= mostTabs {
		return errors.Join(err, errors.New("the tab cannot be shown"))
	}
	p.tabs = append(p.tabs, t)
	return nil
}

// offer passes an event on if there is room for it.
func offer(events chan params) func(params) {
	return func(event params) {
		select {
		case events <- event:
		default:
		}
	}
}

// drain drops an event left from before.
func drain(events chan params) {
	select {
	case <-events:
	default:
	}
}

func (p *Page) tabClosed(t *tab) {
	p.mu.Lock()
	last := len(p.tabs) == 1 && p.tabs[0] == t
	if !last {
		p.tabs = slices.DeleteFunc(p.tabs, func(other *tab) bool { return other == t })
	}
	p.mu.Unlock()
	if last {
		_ = p.lose(errors.New("it closed its last tab"))
	}
	p.work.clear()
}

// How long the browser may take to confirm what the page says that it has asked for.
const (
	navigationGrace = 300 * time.Millisecond
	tabGrace        = 3 * time.Second
)

// watchLoads counts navigations, new tabs and the files that a page needs as work.
// The agent counts the page's own requests, since only it can tell what started them.
func (p *Page) watchLoads(t *tab) {
	if p.showsTwin() { // its document never finishes loading, and it tells by itself what else is going on
		t.cdp.On("Page.domContentEventFired", func(params) { p.work.end("load " + t.frameID) })
		return
	}
	load := func(event params) string { return "load " + field[string](event, "frameId") }
	t.cdp.On("Page.frameRequestedNavigation", func(event params) {
		if field[string](event, "disposition") == "currentTab" {
			p.work.begin(load(event), navigationGrace)
		}
	})
	top := func(frameID string, navigating bool) {
		if frameID == t.frameID {
			t.navigating.Store(navigating)
		}
	}
	t.cdp.On("Page.frameStartedLoading", func(event params) {
		top(field[string](event, "frameId"), true)
		p.work.begin(load(event), untilDone)
	})
	t.cdp.On("Page.frameNavigated", func(event params) { top(field[string](event, "frame", "id"), false) })
	t.cdp.On("Page.frameStoppedLoading", func(event params) {
		top(field[string](event, "frameId"), false)
		p.work.end(load(event))
	})
	t.cdp.On("Page.frameDetached", func(event params) { p.work.end(load(event)) })
	t.cdp.On("Page.windowOpen", func(params) { p.work.begin("new tab", tabGrace) })

	documents := map[string]bool{}
	request := func(event params) string { return field[string](event, "requestId") }
	t.cdp.On("Network.requestWillBeSent", func(event params) {
		// A worker's script has no loader, and its end is reported elsewhere.
		if kind := field[string](event, "type"); field[string](event, "loaderId") != "" && slices.Contains([]string{"Script", "Stylesheet", "Font", "Image"}, kind) {
			p.work.begin(request(event), untilDone)
		}
	})
	t.cdp.On("Network.responseReceived", func(event params) {
		if field[string](event, "type") == "Document" && field[float64](event, "response", "status") != 204 {
			documents[request(event)] = true
		}
	})
	t.cdp.On("Network.loadingFailed", func(event params) {
		if documents[request(event)] { // an answer that is not shown is being saved
			p.expectDownloads(1)
		}
		delete(documents, request(event))
		p.work.end(request(event))
	})
	t.cdp.On("Network.loadingFinished", func(event params) {
		id := request(event)
		if !documents[id] {
			p.work.end(id)
			return
		}
		delete(documents, id)
		p.work.begin(id, untilDone)
		go func() {
			defer p.work.end(id)
			_, _ = within(answerLimit, p.done, func() (any, error) { return nil, t.revealClosedRoots(id) })
		}()
	})
}
