// Floor is the least that a step can cost through playwright-go: trusted input, a wait for a
// text that it is told, and a crude list of the screen. It takes a scene as JSON, and prints its times.
package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/bridge/browser"
)

//go:embed look.js
var look string

type scene struct {
	URL           string
	Width, Height int
	Episodes      int
	Setup, Clicks []click
}

type click struct {
	X, Y  float64
	Shows string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	var s scene
	must(0, json.NewDecoder(os.Stdin).Decode(&s))
	options := playwright.BrowserTypeLaunchOptions{Args: browser.Flags(true), ExecutablePath: new(must(browser.Install(os.Args[1])))}
	driver := must(playwright.Run(&playwright.RunOptions{Stdout: io.Discard}))
	defer func() { _ = driver.Stop() }()
	chromium := must(driver.Chromium.Launch(options))

	times := map[string][]float64{}
	timed := func(row string, do func()) {
		start := time.Now()
		do()
		times[row] = append(times[row], time.Since(start).Seconds()*1000)
	}
	var page playwright.Page
	var cdp playwright.CDPSession
	see := func(shows string) {
		must(cdp.Send("Runtime.evaluate", map[string]any{"expression": fmt.Sprintf("%s\nlook(%q)", look, shows), "awaitPromise": true}))
	}
	open := func() {
		page = must(chromium.NewPage(playwright.BrowserNewPageOptions{Viewport: &playwright.Size{Width: s.Width, Height: s.Height}}))
		cdp = must(page.Context().NewCDPSession(page))
		must(page.Goto(s.URL))
		see("")
	}
	step := func(c click) {
		must(0, page.Mouse().Click(c.X, c.Y))
		see(c.Shows)
	}
	for range s.Episodes {
		timed("episode", open)
		must(0, page.Close())
	}
	for _, row := range []string{"text", "png"} {
		open()
		for _, c := range s.Setup {
			step(c)
		}
		for _, c := range s.Clicks {
			timed(row, func() {
				if step(c); row == "png" {
					must(cdp.Send("Page.captureScreenshot", map[string]any{"optimizeForSpeed": true}))
				}
			})
		}
		must(0, page.Close())
	}
	must(0, json.NewEncoder(os.Stdout).Encode(times))
}
