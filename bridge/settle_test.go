package bridge_test

import (
	"strings"
	"testing"
	"time"

	"github.com/sandworld/sandworld/wire"
)

func TestAStepWaitsForWhatItStarted(t *testing.T) {
	done := store(`say("done")`)
	for name, script := range map[string]string{
		"chain of requests": `fetch("/?ms=60").then((r) => r.json()).then(() => fetch("/?ms=600")).then(() => say("done"))`,
		"XMLHttpRequest":    `const x = new XMLHttpRequest(); x.open("GET", "/?ms=100"); x.onload = () => setTimeout(say, 50, "done"); x.send()`,
		"short timers":      `setTimeout(() => setTimeout(() => say("done"), 450), 200)`,
		"a few repeats":     `let n = 0; const tick = () => ++n < 5 ? setTimeout(tick, 60) : say("done"); tick()`,
		"frames":            `let n = 0; const tick = () => ++n < 10 ? requestAnimationFrame(tick) : say("done"); tick()`,
		"transition":        `said.ontransitionend = () => say("done"); said.style.transition = "padding .3s"; said.style.padding = "9px"`,
		"animation":         `said.animate({padding: "9px"}, 200).onfinish = () => say("done")`,
		"message channel":   `const c = new MessageChannel(); let n = 0; c.port1.onmessage = () => ++n < 9 ? c.port2.postMessage(0) : say("done"); c.port2.postMessage(0)`,
		"script":            `document.body.append(Object.assign(document.createElement("script"), {src: "` + done + `?ms=100&type=text/javascript"}))`,
		"module":            `import("` + done + `?ms=100&type=text/javascript")`,
		"worker":            `const w = new Worker(URL.createObjectURL(new Blob(["onmessage = () => postMessage(0)"]))); w.onmessage = () => say("done"); w.postMessage(0)`,
		"database":          `indexedDB.open("d").onsuccess = () => say("done")`,
		"dropped database":  `indexedDB.deleteDatabase("d").onsuccess = () => say("done")`,
		"password hash":     `crypto.subtle.importKey("raw", new Uint8Array(9), "PBKDF2", false, ["deriveBits"]).then((key) => crypto.subtle.deriveBits({name: "PBKDF2", hash: "SHA-256", salt: new Uint8Array(9), iterations: 1e5}, key, 256)).then(() => say("done"))`,
		"cache":             `caches.open("c").then((c) => c.add("/?ms=100")).then(() => say("done"))`,
		"lock":              `navigator.locks.request("l", () => {}).then(() => say("done"))`,
		"canvas export":     `document.createElement("canvas").toBlob((blob) => blob.size && say("done"))`,
		"view transition":   `document.startViewTransition(() => {}).finished.then(() => say("done"))`,
		"opening a socket":  `new WebSocket("ws://" + location.host + "/?ms=50").onclose = () => say("done")`,
		"scroll handler":    `document.body.style.height = "4000px"; onscroll = () => fetch("/?ms=50").then(() => say("done")); scrollTo(0, 1)`,
		"a call made twice": `const sign = () => crypto.subtle.digest("SHA-256", new Uint8Array(9)); sign().then(() => fetch("/?ms=1050")).then(sign).then(() => fetch("/?ms=50")).then(() => say("done"))`,
		"navigation":        `setTimeout(() => location = "/?ms=80&to=` + host(`<script>fetch("/?ms=80").then(() => say("done"))</script>`) + `", 30)`,
		"form":              `document.body.innerHTML = '<form method=post action="` + host("done;") + `?ms=80"></form>'; document.forms[0].submit()`,
		"new frame":         `document.body.innerHTML = '<iframe src="` + faraway + host(`<script>fetch("/?ms=80").then(() => say("done"))</script>`) + `?ms=50"></iframe>'`,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, `<button id=b>Go</button><script>b.onclick = () => { `+script+` }</script>`)
			p.Click("Go")
			if p.shows("done;"); !p.Observation.Settled {
				t.Error("it did not settle")
			}
		})
	}
}

// A frame that goes while it is being waited for never answers, and the step would end at the cap.
func TestAStepOutlastsItsFrames(t *testing.T) {
	const slow = `fetch("/?ms=60000"); `
	for name, script := range map[string]string{
		"removed":  slow + `setTimeout(() => parent.postMessage(0, "*"), 100)`,
		"replaced": slow + `setTimeout(() => location = "` + host("done;") + `", 100)`,
		"failed":   slow + `setTimeout(() => location = "` + strings.Replace(origin, "http", "https", 1) + `", 100)`,
		"an image": slow + `setTimeout(() => location = "` + store("") + `?type=image/png", 100)`,
	} {
		for where, site := range map[string]string{"own origin": origin, "other origin": faraway} {
			t.Run(name+", "+where, func(t *testing.T) {
				p := open(t, `<iframe id=f src="`+site+host(`<button onclick='`+script+`'>Go</button>`)+`"></iframe>
					<script>onmessage = () => { f.remove(); fetch("/?ms=100").then(() => say("done")) }</script>`)
				if p.Click("Go"); !p.Observation.Settled {
					t.Error("it did not settle")
				}
				if name == "removed" || name == "replaced" {
					p.shows("done;")
				}
			})
		}
	}
}

// The frame goes with its component. A step that spun until the cap would see the long timer's text.
func TestAStepOutlastsAComponentWithAFrame(t *testing.T) {
	p := open(t, `<button onclick="h.remove(); setTimeout(say, 20000, 'late')">Go</button><div id=h></div>
		<script>h.attachShadow({mode: "open"}).innerHTML = "<iframe></iframe>"</script>`)
	p.Do(wire.Action{Action: "click", Element: p.Named("Go").ID, SettleMS: new(21000)})
	p.Do(wire.Action{Action: "wait", MS: new(10)})
	p.hides("late")
}

// In each of these, work begins in a frame that has had no input event since it was last at rest.
func TestAStepWaitsForWorkThatNoInputEventBegan(t *testing.T) {
	const work = `fetch('/?ms=150').then(() => say('done'))`
	const hears = `<script>onmessage = () => ` + work + `</script>`
	accept := wire.Action{Action: "dialog", Accept: new(true)}
	click := func(p page) { p.Click("Go") }
	for name, c := range map[string]struct {
		body string
		act  func(page)
	}{
		"a late file chooser": {`<button onclick="setTimeout(() => f.click(), 100)">Go</button><input id=f type=file hidden onchange="` + work + `">`, func(p page) {
			p.Do(wire.Action{Action: "upload", Element: p.Named("Go").ID, Files: []wire.File{{Name: "a.txt", ContentBase64: []byte("one")}}})
		}},
		"a message to a frame":   {`<button onclick="frames[0].postMessage(0, '*')">Go</button><iframe src="` + faraway + host(hears) + `"></iframe>`, click},
		"a message from a frame": {hears + `<iframe src="` + faraway + host(`<button onclick="parent.postMessage(0, '*')">Go</button>`) + `"></iframe>`, click},
		"a dialog answered after the cap": {`<button onclick="fetch('/?ms=100').then(() => confirm('Sure?') && ` + work + `)">Go</button>`, func(p page) {
			p.Do(wire.Action{Action: "click", Element: p.Named("Go").ID, SettleMS: new(600)})
			awaitDialog(p)
			time.Sleep(600 * time.Millisecond)
			p.Do(accept)
		}},
		"a dialog of a long timer": {`<button onclick="setTimeout(() => confirm('Sure?') && ` + work + `, 600)">Go</button>`, func(p page) {
			p.Click("Go")
			awaitDialog(p)
			p.Do(accept)
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, c.body)
			c.act(p)
			p.shows("done;")
		})
	}
}

func awaitDialog(p page) {
	for tries := 0; p.Observation.Dialog == nil && tries < 1000; tries++ {
		time.Sleep(10 * time.Millisecond)
		must(p.Observe(p.T.Context()))
	}
}

// The look that a dialog interrupts must not take what the page has to tell the next one.
func TestWhatFollowsADialogIsReported(t *testing.T) {
	for name, ask := range map[string]string{"at once": `Promise.resolve(confirm("Sure?"))`, "after a request": `fetch("/?ms=50").then(() => confirm("Sure?"))`} {
		t.Run(name, func(t *testing.T) {
			p := open(t, `<button id=b>Go</button><a id=file hidden href="`+store("1,2")+`?ms=200" download="n.csv"></a><input aria-label=To>
				<script>b.onclick = () => `+ask+`.then(() => { navigator.clipboard.writeText("copied"); file.click() })</script>`)
			p.Click("Go")
			p.Do(wire.Action{Action: "dialog", Accept: new(true)})
			if got := p.Observation.Downloads; len(got) != 1 {
				t.Errorf("the downloads are %v", got)
			}
			p.Click("To")
			p.key("ctrl+v")
			p.shows("copied")
		})
	}
}

// Waiting for any of these would end at the cap, unsettled.
func TestAStepIgnoresWhatNeverEnds(t *testing.T) {
	const stream = `"/stream?type=text/event-stream"`
	for name, script := range map[string]string{
		"interval":       `setInterval(() => fetch("/?ms=200"), 50)`,
		"ticker":         `const tick = () => setTimeout(tick, 50); tick()`,
		"polling":        `const poll = () => fetch("/?ms=100").then(() => setTimeout(poll, 20)); poll()`,
		"frame loop":     `const draw = () => requestAnimationFrame(draw); draw()`,
		"held lock":      `navigator.locks.request("l", () => new Promise(() => {}))`,
		"reconnecting":   `const connect = () => new WebSocket("ws://" + location.host).onclose = () => setTimeout(connect, 50); connect()`,
		"mining":         `const mine = () => crypto.subtle.digest("SHA-256", new Uint8Array(9)).then(() => setTimeout(mine, 20)); mine()`,
		"carousel":       `const box = Object.assign(document.createElement("input"), {type: "checkbox"}); said.append(box); const tick = () => { box.click(); setTimeout(tick, 100) }; tick()`,
		"long timer":     `setTimeout(() => {}, 9000)`,
		"event source":   `new EventSource(` + stream + `)`,
		"fetched stream": `fetch(` + stream + `).then((r) => r.text())`,
		"spinner":        `said.animate({rotate: "1turn"}, {duration: 500, iterations: Infinity})`,
		"moving ticker":  `said.style.transition = "padding .2s"; let n = 0; setInterval(() => said.style.padding = (++n % 9) + "px", 100)`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := open(t, `<button id=b>Start</button><button `+hit+`>Other</button><script>b.onclick = () => { `+script+` }</script>`)
			for _, name := range []string{"Start", "Other"} {
				if p.Click(name); !p.Observation.Settled {
					t.Errorf("the click on %s did not settle", name)
				}
			}
		})
	}
}

func TestSettlingHasACap(t *testing.T) {
	for name, start := range map[string]string{"request": `fetch('/?ms=60000')`, "navigation": `location = '/?ms=60000'`} {
		t.Run(name, func(t *testing.T) {
			p := open(t, `<button onclick="`+start+`">Slow</button><button `+hit+`>Other</button>`)
			if p.Do(wire.Action{Action: "click", Element: p.Named("Slow").ID, SettleMS: new(100)}).Observation.Settled {
				t.Error("it settled")
			}
			if name == "navigation" {
				p.Do(wire.Action{Action: "back"})
			}
			if p.Click("Other"); !p.Observation.Settled {
				t.Error("the work of the step before held this one up")
			}
			p.shows("hit;")
		})
	}
}
