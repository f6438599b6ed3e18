package bridge_test

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// madeUp serves a world of one screen, and gives the way to start a session of it.
func madeUp(t *testing.T, html, css, script string) (*apitest.Server, func(wire.Mode) page) {
	world := twins.New(twins.Spec[struct{}]{
		Info: twins.Info{ID: "madeup", Viewport: twins.Web}, Seed: func(*twins.Rand) *struct{} { return &struct{}{} },
		Tasks:   []twins.Template[struct{}]{{ID: "m", Plan: func(*twins.Rand, *struct{}) (plan twins.Plan[struct{}]) { return plan }}},
		Screens: map[string]func(*twins.Screen) twins.Page{"/": func(*twins.Screen) twins.Page { return twins.Page{Body: templ.Raw(html)} }},
		Assets:  fstest.MapFS{"app.css": {Data: []byte(css)}, "app.js": {Data: []byte(script)}},
	})
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: twins.Worlds{world}}})
	return server, func(mode wire.Mode) page {
		return page{server.Open(t, wire.SessionRequest{Env: "madeup", TaskID: "m", Mode: mode})}
	}
}

func TestAReusedPageHasEmptyStores(t *testing.T) {
	_, start := madeUp(t, "", "", `onkeydown = () => {
		document.body.append("Kept:" + [localStorage.n, sessionStorage.n, document.cookie, name, window.n] + ";");
		localStorage.n = sessionStorage.n = document.cookie = window.name = window.n = "n=1" }`)
	for range 4 {
		p := start(wire.ModeAX)
		p.key("a")
		p.key("a")
		p.shows("Kept:,,,,;Kept:n=1,n=1,n=1,n=1,n=1;")
		p.Close()
	}
}

func TestATwinsControlsAreNamedAsChromiumWould(t *testing.T) {
	const css = `button { min-width: 9px; min-height: 9px } .new::before { content: "New" } .count::after { content: "3"; display: block } .row { display: flex } .loud { text-transform: uppercase } .proper { text-transform: capitalize } .hand { cursor: pointer }`
	const html = `
		<a href="#a">Run<b>on</b></a><a href="#b" class="row"><span>Two</span><span>boxes</span></a><a href="#c">Line<br>break</a>
		<button>Shown<span hidden>not</span><i aria-hidden="true">nor</i></button><button title="Titled"></button><button aria-label="Label">Text</button>
		<button class="new">s</button><button class="count">Inbox</button><button class="loud">quiet</button><button class="proper">two words</button><button>Pay<span aria-label="five">5</span></button>
		<button><img alt="Picture" width="9" height="9"></button><button><svg width="9" height="9"><title>Drawing</title></svg></button>
		<span id="one">First</span><span id="two" hidden>second</span><input aria-labelledby="one two" aria-label="Unused">
		<label>Around <input value="own"></label><label for="f">For</label><input id="f" type="number"><input type="search" placeholder="Hint">
		<label><input type="checkbox"> Every <input value="7" aria-label="Days"> days in <select aria-label="Month"><option>May</select></label>
		<input type="submit" value="Send"><input type="submit"><input type="reset"><input type="range" title="Loudness"><input type="radio" aria-label="Radio">
		<label>Day <input type="date"></label><label>File <input type="file"></label><label>Secret <input type="password"></label><textarea placeholder="Notes"></textarea>
		<input list="l" aria-label="Listed"><datalist id="l"><option>A</datalist><details><summary>More</summary></details>
		<div role="tab">Tab</div><div role="switch" aria-label="Switch">x</div><div role="menuitem">Item<div role="menu">Inner</div></div><div contenteditable aria-label="Editor">Words</div>
		<div class="hand">Plain</div><h2 class="hand">Heading</h2><ul><li class="hand">Entry</ul><article class="hand" aria-label="Card">Body</article>
		<table><tr><th>Head<th>Other<tr class="hand"><td>Cell<td>Next</table>`
	_, start := madeUp(t, html, css, "")
	label := func(e wire.Element) string { return e.Role + " " + e.Name }
	ours, theirs := twins.Map(start(wire.ModeAX).Observation.Elements, label), twins.Map(open(t, "<style>"+css+"</style>"+html).Observation.Elements, label)
	if !slices.Equal(ours, theirs) || len(ours) < 35 {
		t.Errorf("the controls are\n%q\nbut Chromium has\n%q", ours, theirs)
	}
}

func TestHoverAndFocusDoNotWaitForAFrame(t *testing.T) {
	_, start := madeUp(t, `<p class="row"><button>Remove</button></p><p class="row">Below <b>Hovered</b></p><button id="once">Once</button>`,
		`.row { height: 40px } .row b { display: none } .row:hover b { display: inline }`,
		`onclick = ({ target }) => { if (target.id) target.disabled = true; else target.parentElement.remove() }`)
	for range 5 {
		p := start(wire.ModeAX)
		p.Click("Remove")
		p.shows("Below Hovered")
		p.Click("Once")
		if must(p.Observe(t.Context())); p.Named("Once").Focused {
			t.Error("a disabled button kept the focus")
		}
		p.Close()
	}
}

func TestADragEndsAlikeOnEveryPage(t *testing.T) {
	_, start := madeUp(t, `<a href="#/there">Link</a><input aria-label="Field"><div class="pane">`+strings.Repeat("<p>Some words to select", 99)+`</div>`,
		`input { width: 600px } .pane { height: 100px; overflow: auto }`, "")
	var seen []string
	for _, mode := range []wire.Mode{wire.ModeAX, "", wire.ModeAX, ""} {
		p := start(mode)
		p.Do(wire.Action{Action: "drag", Element: p.Named("Link").ID, To: &wire.Target{Element: p.Named("Field").ID}})
		p.shows("#/there")
		for _, to := range []float64{400, 115} { // past the pane's end, and just inside it
			o := p.Do(wire.Action{Action: "drag", X: new(20.0), Y: new(50.0), To: &wire.Target{X: new(60.0), Y: &to}, MoveMS: 100, DwellMS: 400}).Observation
			seen = append(seen, fmt.Sprint(*o.Text, o.Scroll))
		}
		p.Close()
	}
	if seen = slices.Compact(seen); len(seen) != 1 {
		t.Errorf("the screens are %q", seen)
	}
}

func TestAScriptThatAsksForFramesGetsThem(t *testing.T) {
	for _, script := range []string{"onkeydown = () => requestAnimationFrame(tell)", "new ResizeObserver(tell).observe(document.body)"} {
		_, start := madeUp(t, "", "", `const tell = () => document.body.append("Framed");`+script)
		p := start(wire.ModeAX)
		p.key("a")
		eventually(t, "a frame came", func() bool { return strings.Contains(must(p.Observe(t.Context())).ScreenText(), "Framed") })
	}
}

func TestATwinsUncaughtErrorIsCounted(t *testing.T) {
	server, start := madeUp(t, "", "", `onkeydown = () => { throw new Error("fault") }`)
	start(wire.ModeAX).key("a")
	eventually(t, "the error was counted", func() bool {
		answer := must(http.Get(server.URL + "/metrics"))
		defer answer.Body.Close()
		return strings.Contains(string(must(io.ReadAll(answer.Body))), "sandworld_twin_page_errors_total 1")
	})
}

func TestBackRetracesATwinsViews(t *testing.T) {
	p := play(t, "ledgerline", "ll-01", wire.ModeAX)
	seen := []string{*p.Observation.Text}
	p.Click("Invoices")
	p.Click("Next page") // a page of a list is no step back of its own
	seen = append(seen, *p.Observation.Text)
	p.Click(p.starting("INV-").Name)
	var retraced []string
	for range seen {
		retraced = slices.Insert(retraced, 0, *p.Do(wire.Action{Action: "back"}).Observation.Text)
	}
	if !slices.Equal(retraced, seen) {
		t.Errorf("going back showed %q, not %q", retraced, seen)
	}
	p.Refuses(wire.InvalidAction, wire.Action{Action: "back"})
}

func TestAMiddleClickStaysInTheEpisode(t *testing.T) {
	p := play(t, "ledgerline", "ll-01", wire.ModeAX)
	p.Do(wire.Action{Action: "click", Element: p.Named("Invoices").ID, Button: "middle"})
	p.Click("Invoices")
	p.Named("Next page")
}
