// Floor is the least that a step can cost through playwright-go: trusted input, a wait for a
// text that it is told, and a crude list of the screen. It answers each line of JSON with one line.
package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"os"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/bridge/browser"
)

//go:embed look.js
var look string

type command struct {
	// Do is open, click, look or close.
	Do, URL, Shows string
	Width, Height  int
	X, Y           float64
	PNG            bool
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func main() {
	options := playwright.BrowserTypeLaunchOptions{Args: browser.Flags(true), ExecutablePath: new(must(browser.Install(os.Args[1])))}
	driver := must(playwright.Run(&playwright.RunOptions{Stdout: io.Discard}))
	defer func() { _ = driver.Stop() }()
	chromium := must(driver.Chromium.Launch(options))

	var page playwright.Page
	var cdp playwright.CDPSession
	for commands := json.NewDecoder(os.Stdin); commands.More(); {
		var c command
		must(0, commands.Decode(&c))
		switch c.Do {
		case "open":
			page = must(chromium.NewPage(playwright.BrowserNewPageOptions{Viewport: &playwright.Size{Width: c.Width, Height: c.Height}}))
			cdp = must(page.Context().NewCDPSession(page))
			must(page.Goto(c.URL))
		case "click":
			must(0, page.Mouse().Click(c.X, c.Y))
		case "close":
			must(0, page.Close())
			fmt.Println()
			continue
		}
		reply := must(cdp.Send("Runtime.evaluate", map[string]any{"expression": fmt.Sprintf("%s\nlook(%q)", look, c.Shows), "awaitPromise": true}))
		if c.PNG {
			must(cdp.Send("Page.captureScreenshot", map[string]any{"optimizeForSpeed": true}))
		}
		fmt.Println(reply.(map[string]any)["result"].(map[string]any)["value"])
	}
}
