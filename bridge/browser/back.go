package browser

import "github.com/sandworld/sandworld/wire"

var back = Verb{
	Name: "back", Description: "Goes back one page. In a new tab with no earlier page, it closes the tab.",
	perform: func(h *hand, _ *wire.Action) error {
		var history struct {
			CurrentIndex int
			Entries      []struct {
				ID  int
				URL string
			}
		}
		if h.navigating.Load() { // as in a browser, this gives up on a page that has yet to arrive
			h.touch()
			return send(h.cdp, "Page.stopLoading", nil, nil)
		}
		h.p.mu.Lock()
		alone := len(h.p.tabs) == 1
		h.p.mu.Unlock()
		if h.p.showsTwin() && alone { // it keeps its own history
			var went bool
			if err := h.ask(request{Op: "back"}, &went); err != nil || went {
				h.touch()
				return err
			}
		}
		if err := send(h.cdp, "Page.getNavigationHistory", nil, &history); err != nil {
			return err
		}
		if at := history.CurrentIndex; at > 0 && history.Entries[at-1].URL != "about:blank" {
			h.touch()
			h.p.work.begin("load "+h.frameID, navigationGrace)
			return send(h.cdp, "Page.navigateToHistoryEntry", params{"entryId": history.Entries[at-1].ID}, nil)
		}
		if alone {
			return invalid("there is no earlier page")
		}
		h.touch()
		return h.page.Close()
	},
}
