package bridge_test

import (
	"bytes"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/wire"
)

func TestClickVariants(t *testing.T) {
	p := open(t, `<button id=b>B</button><script>let down
		b.onmousedown = (e) => { down = e.timeStamp }
		b.onclick = (e) => say("click" + e.detail + (e.shiftKey ? " shift" : "") + (e.timeStamp - down > 100 ? " held" : ""))
		b.oncontextmenu = (e) => { e.preventDefault(); say("menu") }</script>`)
	id := p.Named("B").ID
	for _, a := range []wire.Action{{Count: 2}, {Button: "right"}, {Modifiers: []string{"SHIFT"}}, {HoldMS: 150}} {
		a.Action, a.Element = "click", id
		p.Do(a)
	}
	p.shows("Log:click1;click2;menu;click1 shift;click1 held;")
}

func TestHoverOpensAMenu(t *testing.T) {
	p := open(t, `<style>div a { display: none } div:hover a { display: block }</style><div><button>File</button><a href="#" `+hit+`>Save</a></div>`)
	p.Do(p.on("hover", "File"))
	p.Click("Save")
	p.shows("hit;")

	p = open(t, `<button onmouseover="setTimeout(() => say('open'), 200)">Menu</button>`)
	p.Do(p.on("hover", "Menu"))
	p.shows("open;")
}

func TestGridCoordinates(t *testing.T) {
	p := page{shared.Open(t, wire.SessionRequest{
		URL: origin + host(`<script>onclick = (e) => say(e.x + "," + e.y)</script>`), Coordinates: wire.Grid1000, Viewport: &wire.Viewport{Width: 400, Height: 600},
	})}
	p.Do(point("click", 500, 250))
	p.Do(point("click", 1000, 1000))
	p.shows("200,150;399,599;")
	p.Refuses(wire.InvalidAction, point("click", 1001, 5))
}

func TestTyping(t *testing.T) {
	for name, c := range map[string]struct{ field, text, appended, want string }{
		"any script":     {`<input aria-label=F value=old>`, "Żółć 東京 مرحبا 👩‍🚀", "!", "Żółć 東京 مرحبا 👩‍🚀!"},
		"key by key":     {`<input aria-label=F value=old onkeydown="0">`, "Żó A-b", "?", "Żó A-b?"},
		"email":          {`<input aria-label=F type=email value=a@b.c>`, "x@example", ".com", "x@example.com"},
		"number":         {`<input aria-label=F type=number value=7>`, "12", "5", "125"},
		"lines":          {`<textarea aria-label=F onkeydown="if (event.key == 'Enter') say('sent')">old</textarea>`, "a\nb", "\nc", "a\nb\nc"},
		"editor":         {`<div contenteditable aria-label=F><b>old</b> text</div>`, "new", " words", "new words"},
		"masked by keys": {`<input aria-label=F onkeypress="return /\d/.test(event.key)">`, "1a2", "b3", "123"},
		"cleared":        {`<input aria-label=F value=old>`, "", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, c.field)
			p.Type("F", c.text)
			p.Do(wire.Action{Action: "type", Text: &c.appended, Append: true})
			if got := *p.Named("F").Value; got != c.want {
				t.Errorf("the field holds %q, want %q", got, c.want)
			}
			p.hides("sent")
		})
	}
	t.Run("a style switched on in an editor", func(t *testing.T) {
		p := open(t, `<div contenteditable aria-label=F oninput="say(this.querySelector('b')?.innerText + ' ' + this.querySelector('i')?.innerText)"></div>`)
		p.Click("F")
		p.key("ctrl+b")
		p.Type("F", "one")
		p.key("ctrl+i")
		p.Do(wire.Action{Action: "type", Text: new("two"), Append: true})
		p.shows("onetwo two;")
	})
	t.Run("pickers", func(t *testing.T) {
		p := open(t, `<form onchange="say(event.target.value)"><input aria-label=D type=date><input aria-label=T type=datetime-local><input aria-label=R type=range></form>`)
		p.Type("D", "2031-03-09")
		p.Type("T", "2031-03-09T17:45")
		p.Type("R", "70")
		p.shows("2031-03-09;2031-03-09T17:45;70;")
		if detail := p.Refuses(wire.InvalidAction, wire.Action{Action: "type", Element: p.Named("D").ID, Text: new("03/09/2031")}); !strings.Contains(detail, "2031-03-09") {
			t.Errorf("no example in: %s", detail)
		}
	})
	t.Run("what takes no text is not clicked", func(t *testing.T) {
		p := open(t, `<button `+hit+`>B</button><input aria-label=R readonly>`)
		for _, element := range []int{p.Named("B").ID, p.Named("R").ID, 0} {
			p.Refuses(wire.InvalidAction, wire.Action{Action: "type", Element: element, Text: new("x")})
		}
		must(p.Observe(t.Context()))
		p.hides("hit")
	})
	t.Run("a password stays out of the trace", func(t *testing.T) {
		p := open(t, `<input type=password aria-label=P>`)
		p.Type("P", "hunter")
		if got := *must(p.Trace(t.Context())).Steps[0].Action.Text; got != "••••••" {
			t.Errorf("the trace has %q", got)
		}
	})
}

func TestKeys(t *testing.T) {
	p := open(t, `<script>onkeydown = (e) => { e.preventDefault(); if (!/Control|Shift/.test(e.key)) say((e.ctrlKey ? "^" : "") + e.key) }</script>`)
	for _, key := range []string{"esc", "Page_Down", "page up", "CTRL+A", "ctrl-shift-k", "ctrl++", "A", "f5", "KP_Enter", "minus"} {
		p.key(key)
	}
	p.shows("Log:Escape;PageDown;PageUp;^a;^K;^+;A;F5;Enter;-;")
}

func TestEachSessionHasItsOwnClipboard(t *testing.T) {
	const fields = `<input aria-label=From value=secret><input aria-label=To>`
	first, second := open(t, fields), open(t, fields)
	first.Click("From")
	first.key("ctrl+a")
	first.key("ctrl+c")
	for p, want := range map[page]string{first: "secret", second: ""} {
		p.Click("To")
		p.key("ctrl+v")
		if got := *p.Named("To").Value; got != want {
			t.Errorf("pasted %q, want %q", got, want)
		}
	}
}

func TestACopyMadeAsATabOpensIsKept(t *testing.T) {
	p := open(t, `<button onclick="navigator.clipboard.writeText('code'); window.open('`+host("Shop")+`')">Go</button><input aria-label=To>`)
	p.Click("Go")
	p.Do(wire.Action{Action: "back"})
	p.Click("To")
	p.key("ctrl+v")
	p.shows("code")
}

func TestAMiddleClickPastesNothingOfAnotherSession(t *testing.T) {
	first, second := open(t, `<input aria-label="Field" value="secret">`), open(t, `<input aria-label="Field">`)
	first.Do(wire.Action{Action: "click", Element: first.Named("Field").ID, Count: 3})
	second.Do(wire.Action{Action: "click", Element: second.Named("Field").ID, Button: "middle"})
	second.hides("secret")
}

func TestSelect(t *testing.T) {
	choose := func(p page, option string) wire.Action {
		return wire.Action{Action: "select", Element: p.Named("S").ID, Option: &option}
	}
	t.Run("native", func(t *testing.T) {
		p := open(t, `<select aria-label=S onchange="say(selectedIndex)"><option value=b>a<option value=c>b<option value=z>Cee<option disabled>Off</select>`)
		for _, option := range []string{"b", "z", "a", "CEE"} {
			p.Do(choose(p, option))
		}
		p.shows("1;2;0;2;")
		if detail := p.Refuses(wire.InvalidAction, choose(p, "Off")); !strings.Contains(detail, `"Cee"`) {
			t.Errorf("the choices are missing from: %s", detail)
		}
	})
	t.Run("a late and long ARIA list", func(t *testing.T) {
		p := open(t, `<div id=s role=combobox aria-label=S aria-expanded=false>none</div><div id=list role=listbox style="max-height:60px;overflow:auto"></div><script>
			const show = (open) => { s.ariaExpanded = open; list.innerHTML = open ? Array.from({length: 40}, (_, i) => "<div role=option>No " + i + "</div>").join("") : "" }
			s.onclick = () => setTimeout(show, 50, s.ariaExpanded == "false")
			list.onclick = (e) => { say(e.target.textContent); show(false) }</script>`)
		p.Refuses(wire.InvalidAction, choose(p, "No 99"))
		if must(p.Observe(t.Context())); *p.Named("S").Expanded {
			t.Error("the list was left open")
		}
		p.Do(choose(p, "No 33"))
		p.shows("Log:No 33;")
	})
}

func TestScroll(t *testing.T) {
	const long = `<div style="height:3000px"></div>`
	down := wire.Action{Action: "scroll", Direction: "down", Amount: 300}
	for name, body := range map[string]string{
		"the page":      long,
		"the main pane": `<nav style="position:fixed;top:0;height:100%;width:99px;overflow:auto">` + long + `</nav><main style="position:fixed;inset:0 0 0 99px;overflow:auto">` + long + `<br></main>`,
		"a dialog":      `<div style="height:9000px"></div><div style="position:fixed;inset:0"><div role=dialog style="margin:200px;height:400px;overflow:auto">` + long + `</div></div>`,
		"a frame":       `<iframe style="width:90%;height:600px" src="` + faraway + store(long) + `"></iframe>`,
		"smoothly":      `<style>html { scroll-behavior: smooth }</style>` + long,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, body)
			if at := p.Do(down).Observation.Scroll; at.Y != 300 || at.MaxY < 2000 || at.MaxY > 3000 {
				t.Errorf("the scroll is %+v", at)
			}
		})
	}
	t.Run("the pane under a target", func(t *testing.T) {
		p := open(t, `<div style="width:200px;overflow:auto" onscroll="say(scrollLeft)"><div style="width:900px"><button>In</button></div></div>`+long)
		p.Do(wire.Action{Action: "scroll", Direction: "right", Amount: 40, Element: p.Named("In").ID})
		p.shows("40;")
	})
	t.Run("a real wheel for a listener", func(t *testing.T) {
		p := open(t, `<canvas aria-label=Map onwheel="say(event.isTrusted && event.deltaY)"></canvas>`)
		down.Element = p.Named("Map").ID
		p.Do(down)
		p.shows("300;")
	})
	t.Run("what scrolling loads", func(t *testing.T) {
		p := open(t, long+`<p id=end>Loading</p><script>new IntersectionObserver(([e]) => e.isIntersecting && fetch("/?ms=80").then(() => end.textContent = "More")).observe(end)</script>`)
		p.Do(wire.Action{Action: "scroll", Direction: "down", Amount: 9000})
		p.shows("More")
	})
}

func TestDrag(t *testing.T) {
	to := &wire.Target{X: new(600.0), Y: new(400.0)}
	t.Run("HTML5", func(t *testing.T) {
		p := open(t, `<div draggable=true style="width:90px" ondragstart="event.dataTransfer.setData('text', 'card')" ondragend="say('end')">Card</div>
			<div style="position:fixed;inset:300px" ondragover="return false" ondrop="say(event.isTrusted && event.dataTransfer.getData('text'))">Tray</div><button `+hit+`>B</button>`)
		p.Do(wire.Action{Action: "drag", Element: p.Named("Card").ID, To: &wire.Target{Element: p.Named("Tray").ID}})
		p.Do(wire.Action{Action: "drag", Element: p.Named("Card").ID, To: &wire.Target{X: new(50.0), Y: new(700.0)}})
		p.Click("B")
		p.shows("Log:card;end;end;hit;")
	})
	t.Run("pointer", func(t *testing.T) {
		p := open(t, `<div id=k style="width:90px;user-select:none">Knob</div><script>let moves = 0, start
			k.onpointerdown = (e) => { k.setPointerCapture(e.pointerId); start = e.timeStamp }
			k.onpointermove = (e) => { moves += e.buttons }
			k.onpointerup = (e) => say([e.x, e.y, moves > 2, e.timeStamp - start > 290])</script>`)
		p.Do(wire.Action{Action: "drag", Element: p.Named("Knob").ID, To: to, HoldMS: 100, MoveMS: 100, DwellMS: 100})
		p.shows("600,400,true,true;")
	})
}

func TestUploadsAndDownloads(t *testing.T) {
	const read = `<script>const read = async (files) => { for (const f of files) say(f.name + "=" + await f.text()) }</script>`
	files := []wire.File{{Name: "a.txt", ContentBase64: []byte("one")}}
	for name, body := range map[string]string{
		"input":        `<input type=file aria-label=U onchange="read(files)">`,
		"label":        `<label>U<input type=file hidden onchange="read(files)"></label>`,
		"late chooser": `<button onclick="setTimeout(() => f.click(), 100)">U</button><input id=f type=file hidden onchange="read(files)">`,
		"drop zone":    `<div ondragover="return false" ondrop="event.preventDefault(); read([...event.dataTransfer.files])">U</div>`,
		"in a frame":   `<iframe src="` + faraway + host(read+`<input type=file aria-label=U onchange="read(files)">`) + `"></iframe>`,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, read+body)
			p.Do(wire.Action{Action: "upload", Element: p.Named("U").ID, Files: files})
			p.shows("a.txt=one;")
		})
	}
	file := store("1,2")
	for name, link := range map[string]string{
		"download attribute": `<a href="` + file + `" download="n.csv">Get</a>`,
		"attachment":         `<a href="` + file + `?save=n.csv&ms=100">Get</a>`,
		"in a new tab":       `<a href="` + file + `?save=n.csv" target=_blank>Get</a>`,
		"blob":               `<button onclick="Object.assign(document.createElement('a'), {href: window.URL.createObjectURL(new Blob(['1,2'])), download: 'n.csv'}).click()">Get</button>`,
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, read+link+`<input type=file aria-label=U onchange="read(files)">`)
			p.Click("Get")
			if got := p.Observation.Downloads; len(got) != 1 || got[0] != (wire.Download{Name: "n.csv", Size: 3}) || !p.Observation.Settled {
				t.Fatalf("the downloads are %v, settled %t", got, p.Observation.Settled)
			}
			p.Do(wire.Action{Action: "upload", Element: p.Named("U").ID, Files: []wire.File{{Name: "n.csv"}}})
			p.shows("n.csv=1,2;")
		})
	}
	t.Run("never a host path", func(t *testing.T) {
		p := open(t, `<input type=file aria-label=U>`)
		for _, name := range []string{must(filepath.Abs("bridge.go")), "../go.mod", "bridge.go"} {
			p.Refuses(wire.InvalidAction, wire.Action{Action: "upload", Element: p.Named("U").ID, Files: []wire.File{{Name: name}}})
		}
	})
}

func TestDialogs(t *testing.T) {
	answer := func(accept bool) wire.Action { return wire.Action{Action: "dialog", Accept: &accept} }
	t.Run("one after another", func(t *testing.T) {
		p := open(t, `<button onclick="say(confirm('Sure?')); say(prompt('Name?', 'Ada'))">B</button>`)
		p.Refuses(wire.InvalidAction, answer(true))
		p.Click("B")
		p.Refuses(wire.DialogOpen, p.on("click", "B"))
		if got := p.Do(answer(false)).Observation.Dialog; got == nil || *got != (wire.Dialog{Type: "prompt", Message: "Name?"}) {
			t.Fatalf("the dialog is %v", got)
		}
		p.Do(answer(true))
		p.shows("false;Ada;")
	})
	t.Run("after a request", func(t *testing.T) {
		p := open(t, `<button onclick="fetch('/?ms=50').then(() => alert('Saved'))">B</button>`)
		if p.Click("B"); p.Observation.Dialog == nil {
			t.Error("no dialog")
		}
	})
	t.Run("while loading", func(t *testing.T) {
		p := page{shared.Open(t, wire.SessionRequest{URL: origin + host(`<script>alert("Hi")</script>Ready`), Marks: true})}
		if p.Observation.Dialog == nil || p.Observation.MarkedScreenshot == nil {
			t.Fatalf("the observation is %+v", p.Observation)
		}
		p.Do(answer(true))
		p.shows("Ready")
	})
	t.Run("on leaving", func(t *testing.T) {
		p := open(t, `<a href="`+host("Away")+`">Go</a><script>onbeforeunload = (e) => e.preventDefault()</script>`)
		p.Click("Go")
		p.Do(answer(false))
		p.Click("Go")
		p.Do(answer(true))
		p.shows("Away")
	})
}

func TestTabsAndHistory(t *testing.T) {
	back := wire.Action{Action: "back"}
	second := host(`<button onclick="window.close()">Close</button>Second`)
	p := page{shared.Open(t, wire.SessionRequest{URL: origin + host(`<a href="`+second+`?ms=100">Link</a><a href="`+faraway+second+`" target=_blank>Tab</a>
		<button onclick="window.open('`+second+`', '', 'width=300,height=200')">Pop</button>First`)})}
	p.Refuses(wire.InvalidAction, back)
	for _, way := range [][2]string{{"Link", ""}, {"Tab", ""}, {"Tab", "Close"}, {"Pop", "Close"}} {
		p.Click(way[0])
		p.shows("Second")
		if size := must(png.DecodeConfig(bytes.NewReader(p.Observation.Screenshot))); size.Width != 1280 || size.Height != 800 {
			t.Errorf("after %s the screenshot is %d×%d", way[0], size.Width, size.Height)
		}
		if way[1] == "" {
			p.Do(back)
		} else {
			p.Click(way[1])
		}
		p.shows("First")
	}
}
