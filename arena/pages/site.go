// Package pages draws the server's own pages: the Arena, the home page and the API reference.
//
// The Arena's pages have flat file names, so that the same ones serve as a static copy.
package pages

import (
	"cmp"
	"context"
	"embed"
	"io"
	"net/url"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

//go:embed assets
var assets embed.FS

// Root is where a server has the Arena.
const Root = "/arena/"

// Site draws an Arena.
type Site struct {
	Store *arena.Store
	// static says that the pages go into files, with no server behind them.
	static bool
}

func (s Site) link(name string) templ.SafeURL {
	if s.static {
		return templ.SafeURL(name)
	}
	return templ.SafeURL(Root + name)
}

func runName(id string) string     { return "run-" + id + ".html" }
func episodeName(id string) string { return "episode-" + id + ".html" }

func compareName(a *arena.Episode, b arena.Entry) string {
	if results.CompareModes(a.Mode, b.Mode) > 0 {
		return "episode-" + b.ID + "-" + a.ID + ".html"
	}
	return "episode-" + a.ID + "-" + b.ID + ".html"
}

func screenName(runID, path string) string {
	return "screen-" + runID + "-" + strings.TrimPrefix(path, results.ScreensDir+"/")
}

// ShowsTrace reports whether a file shows a part of a trace, and so may give a task's answer away.
func ShowsTrace(name string) bool {
	return strings.HasPrefix(name, "episode-") || strings.HasPrefix(name, "screen-")
}

// File gives one of the Arena's files. Its type follows from its name.
func (s Site) File(name string, query url.Values) (templ.Component, error) {
	stem, _, _ := strings.Cut(name, ".")
	parts := strings.Split(stem, "-")
	switch isPage := strings.HasSuffix(name, ".html"); {
	case name == "index.html":
		return s.leaderboard(filterOf(query))
	case name == "grid.html":
		return s.grid(filterOf(query))
	case isPage && parts[0] == "run" && len(parts) == 2:
		page, _ := strconv.ParseUint(query.Get("page"), 10, 16)
		return s.run(parts[1], query.Get("task"), cmp.Or(int(page), 1))
	case isPage && parts[0] == "episode" && (len(parts) == 2 || len(parts) == 3):
		return s.episodes(parts[1:])
	case strings.HasSuffix(name, ".png") && parts[0] == "screen" && len(parts) == 3:
		png, err := s.Store.File(parts[1], results.ScreensDir+"/"+parts[2]+".png")
		return raw(png), err
	}
	asset, err := assets.ReadFile("assets/" + name)
	if err != nil {
		return nil, wire.Fail(wire.NotFound, "the Arena has no such page")
	}
	return raw(asset), nil
}

func raw(content []byte) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

// count writes a number with its noun.
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// place gives a style that sets custom properties, which come as a name and then a share from 0 to 1.
func place(pairs ...any) templ.SafeCSS {
	var css string
	for i := 0; i < len(pairs); i += 2 {
		css += "--" + pairs[i].(string) + ":" + strconv.FormatFloat(100*pairs[i+1].(float64), 'f', 1, 64) + "%;"
	}
	return templ.SafeCSS(css)
}
