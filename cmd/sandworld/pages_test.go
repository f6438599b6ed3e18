package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model/modeltest"
	"github.com/sandworld/sandworld/bridge/browser"
)

// visitor is a person's browser.
type visitor struct {
	playwright.Page
	t *testing.T
}

func visit(t *testing.T, url string) visitor {
	options := playwright.BrowserTypeLaunchOptions{}
	if path := must(browser.Install("")); path != "" {
		options.ExecutablePath = &path
	}
	driver := must(playwright.Run(&playwright.RunOptions{Stdout: io.Discard}))
	t.Cleanup(func() { _ = driver.Stop() })
	v := visitor{must(must(driver.Chromium.Launch(options)).NewPage()), t}
	v.OnPageError(func(err error) { t.Error(err) })
	must(v.Goto(url))
	return v
}

func (v visitor) do(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v visitor) click(selector string) { v.t.Helper(); v.do(v.Locator(selector).First().Click()) }

func (v visitor) sees(selectors ...string) {
	v.t.Helper()
	for _, selector := range selectors {
		v.do(v.Locator(selector + " >> visible=true").First().WaitFor())
	}
}

// isAccessible runs axe-core on a phone in the dark, and on a desk in the light.
func (v visitor) isAccessible() {
	v.t.Helper()
	v.do(v.WaitForLoadState())
	must(v.Evaluate(string(must(os.ReadFile("../../node_modules/axe-core/axe.min.js"))) + ";0"))
	for i, scheme := range []*playwright.ColorScheme{playwright.ColorSchemeDark, playwright.ColorSchemeLight} {
		v.do(v.EmulateMedia(playwright.PageEmulateMediaOptions{ColorScheme: scheme}))
		v.do(v.SetViewportSize([]int{390, 1280}[i], 800))
		faults := must(v.Evaluate(`async () => (await axe.run({ iframes: false })).violations
			.filter((v) => ["serious", "critical"].includes(v.impact)).map((v) => v.id + " " + v.nodes[0].html)
			.concat(document.documentElement.scrollWidth > innerWidth ? "wider than the screen" : []).join("\n")`))
		if faults != "" {
			v.t.Errorf("%s, %s: %s", v.URL(), *scheme, faults)
		}
	}
}

func TestFromAnUploadToAFailedStep(t *testing.T) {
	const markup = "<img/src=x/onerror=fail()>"
	_, url := serve(t, "--data", t.TempDir(), "--token", "secret")
	v := visit(t, url+"/arena")
	v.sees("text=sandworld bench --agent reference")
	provider := modeltest.Start(t, "compat", func(r request) say {
		turn := []say{calling("click", `{"x":100,"y":640}`), calling("click", `{"element":999}`), calling("finish", "{}")}[r.Turns]
		turn.Text = markup
		return turn
	}, nil)
	flags := "--mode tools,gui-som --tasks ms-01 --upload-token secret --upload " + url
	dir, all := bench(t, 0, flags+" --agent compat:"+markup+" --base-url "+provider)
	flipped, _ := bench(t, 0, "--mode tools,gui-som --tasks ms-01 --agent noop")
	path := filepath.Join(flipped, results.ResultsFile)
	v.do(os.WriteFile(path, []byte(strings.Replace(string(must(os.ReadFile(path))), `"passed":false`, `"passed":true`, 1)), 0o600))
	_, message := run(t, 1, "upload --url "+url, flipped)
	contains(t, message, "unauthorized")
	run(t, 0, "upload --token secret --url "+url, flipped)
	for shard := range 2 {
		bench(t, 0, fmt.Sprintf("%s --agent reference --seeds 1-2 --shard %d/2", flags, shard+1))
	}

	must(v.Reload())
	v.sees("tr:has-text('noop (baseline)') >> text=Not matching", "tr:has-text('reference') >> text=100.0%", "text=2 seeds", ".tax", ".dot")
	v.isAccessible()
	must(v.Locator("select[name=mode]").SelectOption(playwright.SelectOptionValues{Values: &[]string{"gui-som"}}))
	v.click("text=Apply")
	v.click("text=These tasks, run by run")
	v.isAccessible()
	contains(t, v.URL(), "grid.html?mode=gui-som")
	v.click("a:has-text('onerror')")
	v.isAccessible()
	v.click("a[aria-label*='in gui-som']")
	v.do(v.Locator("[name=token]").Fill("secret"))
	v.click("button:has-text('Open')")
	v.sees("text=round_02", "text=It became", "circle.ring", ".said:has-text('"+markup+"')")
	v.do(v.Keyboard().Press("ArrowRight"))
	v.sees("pre.fail:has-text('there is no element 999')")
	v.isAccessible()
	v.click("text=Beside tools")
	v.sees("h2:has-text('tools')", "h2:has-text('gui-som')")
	v.isAccessible()

	for _, path := range []string{strings.TrimPrefix(v.URL(), url), "/arena/runs/" + all[0].RunID + "/export", "/runs/" + all[0].RunID, "/try/mathsprint"} {
		response := must(http.Get(url + path))
		if _ = response.Body.Close(); response.StatusCode != http.StatusUnauthorized {
			t.Errorf("%s without the token gave %s", path, response.Status)
		}
	}

	index, _ := run(t, 0, "report --html", dir)
	must(v.Goto("file://" + strings.TrimSpace(index)))
	v.click("tbody a")
	v.click("a[aria-label*='in gui-som']")
	must(v.WaitForFunction(`document.querySelector(".screen img")?.naturalWidth === 390`, nil))
}

func TestALocalRunShowsUpAndAPersonCanPlay(t *testing.T) {
	_, url := serve(t)
	run(t, 0, "bench --agent noop --mode tools --tasks ms-01 --seeds 1 --out", t.TempDir())
	v := visit(t, url+"/arena")
	v.click("text=noop (baseline)")
	v.OnDialog(func(d playwright.Dialog) { go func() { _ = d.Accept() }() })
	v.click("button:has-text('Delete')")
	v.sees("text=No runs yet")
	v.click("nav >> text=API")
	v.sees("text=POST /sessions/{id}/act")
	v.click("nav >> text=Worlds")
	v.isAccessible()
	v.click("[aria-label='Play Math Sprint']")
	v.do(v.FrameLocator("iframe").Locator("button").First().Click())
	v.do(v.FrameLocator("iframe").GetByText("Round 2 of").WaitFor())
	must(v.Reload())
	v.do(v.FrameLocator("iframe").GetByText("Round 2 of").WaitFor())
	v.click("button:has-text('Submit')")
	v.sees("text=Failed. Score", "text=round_02")
	v.isAccessible()
}
