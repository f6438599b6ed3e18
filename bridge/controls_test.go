package bridge_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/wire"
)

const hit = `onclick="say(event.isTrusted ? 'hit' : 'fake')"`

// Each page lists exactly these controls, and a click on the last one by its number reaches it.
func TestControlsAreListedAndReached(t *testing.T) {
	shadow := func(mode, inner string) string {
		return fmt.Sprintf("<div id=h>Slotted</div><script>h.attachShadow({mode: %q}).innerHTML = `%s`</script>", mode, inner)
	}
	box := `<style>label::before { content: ""; display: inline-block; width: 16px; height: 16px; border: 1px solid }</style>`
	for name, c := range map[string]struct {
		body string
		want []string
	}{
		"native widgets": {`<a href="#a">A</a> <a>no link</a> <select aria-label=B><option>x</select> <textarea aria-label=C></textarea>
			<details><summary>D</summary><button>folded</button></details><input type=hidden><input type=submit value=E ` + hit + `>`,
			[]string{"link A", "combobox B", "textbox C", "button D", "button E"}},
		"ARIA widgets":          {`<div role=tablist><div role=tab>A</div></div><div role=switch aria-checked=false ` + hit + `>B</div>`, []string{"tab A", "switch B"}},
		"open shadow root":      {shadow("open", `<button `+hit+`>In</button>`), []string{"button In"}},
		"closed shadow root":    {shadow("closed", `<button `+hit+`>In</button>`), []string{"button In"}},
		"slotted label":         {shadow("closed", `<button `+hit+`><slot></slot></button>`), []string{"button Slotted"}},
		"declared closed root":  {`<div><template shadowrootmode="closed"><button ` + hit + `>In</button></template></div>`, []string{"button In"}},
		"undisplayed checkbox":  {box + `<input id=c type=checkbox hidden ` + hit + `><label for=c>Gift</label>`, []string{"checkbox Gift"}},
		"clipped radio":         {box + `<label><input type=radio style="position:absolute;clip:rect(0,0,0,0)" ` + hit + `>Fast</label>`, []string{"radio Fast"}},
		"far-off checkbox":      {box + `<label><input type=checkbox style="position:absolute;left:-9999px" ` + hit + `>Far</label>`, []string{"checkbox Far"}},
		"see-through checkbox":  {`<span style="background:red"><input type=checkbox aria-label=Row style="opacity:0" ` + hit + `></span>`, []string{"checkbox Row"}},
		"label of a seen field": {`<label style="cursor:pointer"><input type=checkbox ` + hit + `>Once</label>`, []string{"checkbox Once"}},
		"listener":              {`<div id=d>Press</div><script>d.addEventListener("mousedown", () => say("hit"))</script>`, []string{"generic Press"}},
		"removed listener": {`<div id=d>Was</div><script>d.addEventListener("click", say); d.removeEventListener("click", say)</script>
			<b ` + hit + `>Is</b>`, []string{"generic Is"}},
		"pointer cursor":              {`<div style="cursor:pointer"><b>Open</b> <i>card</i></div><script>document.onclick = () => say("hit")</script>`, []string{"generic Open card"}},
		"cursor on hover":             {`<style>@media all { .x:hover { cursor: pointer } }</style><div class=x>Row</div><script>document.onclick = () => say("hit")</script>`, []string{"generic Row"}},
		"delegating list":             {`<ul ` + hit + `><li><button>A</button><li><button>B</button></ul>`, []string{"button A", "button B"}},
		"rows of a list that listens": {`<ul ` + hit + `><li style="float:left">Ann<li style="float:left">Bob</ul>`, []string{"listitem Ann", "listitem Bob"}},
		"handle that takes keys":      {`<div ` + hit + `><span tabindex=0 onkeydown="0">Handle</span></div>`, []string{"generic Handle"}},
		"link in a tab":               {`<li role=tab ` + hit + `><a href="#" role=presentation tabindex=-1>One</a></li>`, []string{"tab One"}},
		"face-down card":              {`<div style="font-size:0;width:40px;height:40px" ` + hit + `>11</div>`, []string{"generic"}},
		"icon in a link":              {`<a href="#" ` + hit + `><span onclick="0" style="cursor:pointer">Go</span></a>`, []string{"link Go"}},
		"floated link":                {`<a href="#" ` + hit + `><div style="float:left">Float</div></a>`, []string{"link Float"}},
		"editor":                      {`<div contenteditable aria-label=Body ` + hit + `><p>Dear <b>Ada</b></p></div>`, []string{"textbox Body"}},
		"canvas":                      {`<canvas aria-label=Map ` + hit + `></canvas>`, []string{"canvas Map"}},
		"drawn shape":                 {`<svg width=90 height=90><circle aria-label=Ring role=button cx=45 cy=45 r=35 fill=none stroke=red stroke-width=20 ` + hit + `/></svg>`, []string{"button Ring"}},
		"wrapped link":                {`<p style="width:300px;text-indent:250px;font:16px/40px monospace"><a href="#" ` + hit + `>two lines</a> more</p>`, []string{"link two lines"}},
		"mostly covered": {`<button style="position:fixed;left:0;top:100px;width:300px;height:60px" ` + hit + `>Edge</button>
			<div style="position:fixed;left:0;top:90px;width:294px;height:90px;background:red"></div>`, []string{"button Edge"}},
		"click-through layer": {`<button ` + hit + `>Under</button><div style="position:fixed;inset:0;background:#0003;pointer-events:none"></div>`, []string{"button Under"}},
		"pseudo-element veil": {`<style>.busy { position: relative } .busy::after { content: ""; position: absolute; inset: 0 }</style>
			<div class=busy><button>Veiled</button></div><button ` + hit + `>Free</button>`, []string{"button Free"}},
		"modal dialog": {`<button>Behind</button><dialog id=d><button ` + hit + `>Front</button></dialog><script>d.showModal()</script>`, []string{"button Front"}},
		"unseen kinds": {`<button inert>A</button><button style="opacity:0">B</button><button style="visibility:hidden">C</button>
			<div style="height:0;overflow:hidden"><button>D</button></div><button style="position:absolute;top:2000px">E</button><button ` + hit + `>F</button>`, []string{"button F"}},
		"escapes its clip": {`<div style="overflow:hidden;height:5px;margin-top:3000px"><button style="position:fixed;top:90px" ` + hit + `>Out</button></div>`, []string{"button Out"}},
		"dimmed disabled":  {`<button disabled style="pointer-events:none">Off</button><button ` + hit + `>On</button>`, []string{"button Off", "button On"}},
		"strict page":      {`<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'"><script>JSON.stringify = null</script><button ` + hit + `>Go</button>`, []string{"button Go"}},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, c.body)
			if p.lists(c.want...); !t.Failed() {
				p.Do(wire.Action{Action: "click", Element: p.Observation.Elements[len(c.want)-1].ID})
				p.shows("Log:hit;")
			}
		})
	}
}

func TestACardIsClickedBesideItsOwnButton(t *testing.T) {
	p := open(t, `<div style="width:300px;text-align:center" onclick="say('card')">Tea<br><button onclick="event.stopPropagation(); say('buy')">Buy</button><br>Cheap</div>`)
	p.Click("Tea Buy Cheap")
	p.shows("Log:card;")
}

func TestANameKeepsOnlyTheNoBreakSpacesThatBelongToIt(t *testing.T) {
	open(t, `<button>&nbsp;Save&nbsp;all&nbsp;</button><button aria-label="&nbsp;Undo">x</button>`).lists("button Save\u00a0all", "button \u00a0Undo")
}

func TestControlsCarryTheirState(t *testing.T) {
	p := open(t, `<input aria-label=Name value=Ada autofocus><input type=checkbox aria-label=Ok checked><button aria-expanded=false disabled>Menu</button>
		<select aria-label=Size><option value=1>Small<option value=2 selected>Large</select><div role=tab aria-selected=true>Tab</div>
		<input type=password aria-label=Pin value=1234>`)
	got := ""
	for _, e := range p.Observation.Elements {
		e.ID, e.Box = 0, wire.Box{}
		got += strings.NewReplacer(`"box":{"height":0,"width":0,"x":0,"y":0},`, "", `"id":0,`, "").Replace(string(must(json.Marshal(e)))) + "\n"
	}
	want := `{"focused":true,"name":"Name","role":"textbox","value":"Ada"}
{"checked":true,"name":"Ok","role":"checkbox"}
{"disabled":true,"expanded":false,"name":"Menu","role":"button"}
{"name":"Size","options":["Small","Large"],"role":"combobox","value":"Large"}
{"name":"Tab","role":"tab","selected":true}
{"name":"Pin","role":"textbox","value":"••••"}
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	p.hides("1234")
}

func TestTextIsWhatAPersonSees(t *testing.T) {
	for name, c := range map[string]struct{ body, want string }{
		"inline pieces":     {`<p>To<b>tal</b>: <i>$</i>12</p><p>Next<br>line</p>`, "Total: $12\nNext\nline"},
		"table":             {`<table><tr><th>Item<th>Note<th>Sum<tr><td><p>Green</p><p>tea</p><td><td>3.50</table>`, "Item\tNote\tSum\nGreen tea\t\t3.50"},
		"empty first cells": {`<table><tr><th>Su<th>Mo<th>Tu<tr><td>&nbsp;<td><td>1</table>`, "Su\tMo\tTu\n\t\t1"},
		"row of blocks":     {`<div style="display:flex;gap:90px"><p>Subtotal</p><p>$4</p></div>`, "Subtotal $4"},
		"fields":            {`<label>City <input value=Lyon></label> <select><option>A<option selected>B</select>`, "City Lyon B"},
		"preformatted":      {"<pre>a\n  b</pre>", "a\n  b"},
		"hidden kinds":      {`<p hidden>a<p style="opacity:0">b<p style="color:transparent">c<p style="font-size:0">d<details>e</details><p>f`, "f"},
		"reader only":       {`<span style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">skip</span><span aria-hidden=true>seen</span>`, "seen"},
		"clipped lines":     {`<p style="width:6ch;height:40px;overflow:hidden;font:16px/20px monospace">first second third fourth</p>`, "first second"},
		"opaque cover":      {`<p>under</p><div style="position:fixed;inset:45px 0 0;background:#fff">over</div>`, "over"},
		"clear cover":       {`<p>under</p><div style="position:fixed;inset:0"></div>`, "under"},
		"layer beneath":     {`<div style="position:fixed;inset:45px 0 0;z-index:-1;background:#fff"></div><p>above</p>`, "above"},
		"slots in order":    {`<div id=h><b slot=two>2</b><b slot=one>1</b>unslotted</div><script>h.attachShadow({mode: "open"}).innerHTML = "<p><slot name=one></slot><p><slot name=two></slot>"</script>`, "1\n2"},
	} {
		t.Run(name, func(t *testing.T) {
			if got := open(t, c.body).Observation.ScreenText(); got != "Log:\n"+c.want {
				t.Errorf("the text is %q, want %q after the log", got, c.want)
			}
		})
	}
}

func TestFrames(t *testing.T) {
	inner := host(`<body style="margin:0"><button style="position:absolute;left:20px;top:60px;width:80px;height:30px" ` + hit + `>Pay</button>`)
	frame := func(attributes, style string) string {
		return `<iframe ` + attributes + ` style="position:absolute;left:100px;top:200px;border:5px solid;padding:10px;` + style + `"></iframe>`
	}
	plain := wire.Box{X: 135, Y: 275, Width: 80, Height: 30}
	for name, c := range map[string]struct {
		body string
		box  wire.Box
	}{
		"same site":  {frame(`src="`+inner+`"`, ""), plain},
		"cross site": {frame(`src="`+faraway+inner+`"`, ""), plain},
		"sandboxed":  {frame(`sandbox="allow-scripts" src="`+inner+`"`, ""), plain},
		"scaled":     {frame(`src="`+faraway+inner+`"`, "transform:scale(2);transform-origin:0 0"), wire.Box{X: 170, Y: 350, Width: 160, Height: 60}},
		"nested": {frame(`width=600 height=500 src="`+faraway+store(frame(`src="`+origin+inner+`"`, ""))+`"`, ""),
			wire.Box{X: 250, Y: 490, Width: 80, Height: 30}},
		"half covered": {frame(`src="`+faraway+inner+`"`, "") + `<div style="position:fixed;left:0;top:260px;width:200px;height:90px;background:red"></div>`, plain},
		"written": {frame(`id=f`, "") + `<script>fetch("` + inner + `").then((r) => r.text()).then((html) => {
			f.contentDocument.write(html); f.contentDocument.close() })</script>`, plain},
	} {
		t.Run(name, func(t *testing.T) {
			p := open(t, c.body)
			if got := p.Named("Pay").Box; got != c.box {
				t.Errorf("the box is %+v, want %+v", got, c.box)
			}
			p.Click("Pay")
			p.shows("Log:hit;")
		})
	}
	t.Run("covered by the page around it", func(t *testing.T) {
		p := open(t, frame(`src="`+faraway+inner+`"`, "")+`<button onclick="tour.showModal()">Tour</button><dialog id=tour aria-label="Welcome">Hi</dialog>`)
		pay := p.on("click", "Pay")
		p.Click("Tour")
		p.lists()
		if detail := p.Refuses(wire.ElementCovered, pay); !strings.Contains(detail, "Welcome") {
			t.Errorf("the cover is not named: %s", detail)
		}
	})
	t.Run("the page never hears the agents", func(t *testing.T) {
		p := open(t, `<script>addEventListener("message", () => say("heard"), true)</script>`+frame(`src="`+faraway+inner+`"`, ""))
		p.Click("Pay")
		p.hides("heard")
	})
}

func TestDocumentsThatAreNoOrdinaryPage(t *testing.T) {
	for name, c := range map[string]struct{ path, text string }{
		"plain text":   {store("Words") + "?type=text/plain", "Words"},
		"a drawing":    {store(`<svg xmlns="http://www.w3.org/2000/svg"><text y="20">Words</text></svg>`) + "?type=image/svg%2Bxml", "Words"},
		"a feed":       {store(`<?xml-stylesheet href="data:text/css,"?><feed>Words</feed>`) + "?type=text/xml", "Words"},
		"a bad image":  {store("") + "?type=image/png", ""},
		"with no root": {host(`<script>onload = () => document.documentElement.remove()</script>`), ""},
	} {
		for where, path := range map[string]string{"": c.path, " in a frame": host(`<iframe src="` + c.path + `" style="position:fixed;inset:0"></iframe>`)} {
			t.Run(name+where, func(t *testing.T) {
				p := page{shared.Open(t, wire.SessionRequest{URL: origin + path, Mode: wire.ModeAX})}
				p.Do(point("click", 10, 10))
				p.key("Tab")
				p.Do(wire.Action{Action: "scroll", Direction: "down"})
				p.shows(c.text)
			})
		}
	}
}

func TestAnOpenListHidesWhatIsUnderItAndPastItsEnd(t *testing.T) {
	p := open(t, `<style>select, ::picker(select) { appearance: base-select; width: 200px } ::picker(select) { height: 100px } option { height: 25px; box-sizing: border-box }</style>
		<select aria-label=S><option>First<option>Second<option>Third<option>Fourth<option>Fifth<option>Last</select>
		<p>Under<span style="margin-left:300px">Beside</span></p><p style="margin-top:80px">Below</p>`)
	p.Click("S")
	p.shows("Fourth", "Beside", "Below")
	p.hides("Under", "Last")
	p.key("End")
	p.shows("Last")
	p.hides("Second")
}
