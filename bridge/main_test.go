package bridge_test

import (
	"cmp"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/finderquest"
	"github.com/sandworld/sandworld/twins/ledgerline"
	"github.com/sandworld/sandworld/twins/mathsprint"
	"github.com/sandworld/sandworld/twins/quickbasket"
	"github.com/sandworld/sandworld/wire"
)

var worlds = twins.Worlds{quickbasket.World, ledgerline.World, mathsprint.World, finderquest.World}

// The tests share one bridge, and one site that serves their pages on two origins.
var (
	shared          *apitest.Server
	origin, faraway string
	pages           sync.Map
	pageCount       atomic.Int64
)

func TestMain(m *testing.M) {
	site := httptest.NewServer(http.HandlerFunc(serveSite))
	origin, faraway = site.URL, strings.Replace(site.URL, "127.0.0.1", "localhost", 1)
	var err error
	if shared, err = apitest.New(api.Options{Config: bridge.Config{Worlds: worlds, AllowOrigins: []string{origin, faraway}}}); err != nil {
		log.Fatal(err)
	}
	code := m.Run()
	shared.Close()
	site.Close()
	os.Exit(code)
}

// serveSite serves a stored page, after ?ms= if given. ?to= redirects, and ?save= makes it a download.
func serveSite(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	ms, _ := strconv.Atoi(query.Get("ms"))
	select {
	case <-time.After(time.Duration(ms) * time.Millisecond):
	case <-r.Context().Done():
	}
	if query.Has("to") {
		http.Redirect(w, r, query.Get("to"), http.StatusFound)
		return
	}
	if query.Has("save") {
		w.Header().Set("Content-Disposition", "attachment; filename="+query.Get("save"))
	}
	w.Header().Set("Content-Type", cmp.Or(query.Get("type"), "text/html; charset=utf-8"))
	page, _ := pages.Load(r.URL.Path)
	fmt.Fprint(w, cmp.Or(page, "{}"))
	if r.URL.Path == "/stream" {
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}
}

// store serves some text, and gives its path.
func store(text string) string {
	path := fmt.Sprintf("/page%d", pageCount.Add(1))
	pages.Store(path, text)
	return path
}

// host serves a page whose say(text) adds to a line of its own, and gives its path.
func host(body string) string {
	return store(`<!doctype html><title>Test</title><script>const say = (text) => said.append(text + ";")</script><p id="said">Log:</p>` + body)
}

type page struct{ *apitest.Session }

func open(t testing.TB, body string) page {
	t.Helper()
	return page{shared.Open(t, wire.SessionRequest{URL: origin + host(body), Mode: wire.ModeAX})}
}

func (p page) shows(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if !strings.Contains(p.Observation.ScreenText(), text) {
			p.T.Errorf("the screen lacks %q: %q", text, p.Observation.ScreenText())
		}
	}
}

func (p page) hides(texts ...string) {
	p.T.Helper()
	for _, text := range texts {
		if strings.Contains(p.Observation.ScreenText(), text) {
			p.T.Errorf("the screen has %q: %q", text, p.Observation.ScreenText())
		}
	}
}

// lists wants exactly these controls, each as "role name".
func (p page) lists(want ...string) {
	p.T.Helper()
	got := twins.Map(p.Observation.Elements, func(e wire.Element) string { return strings.TrimSpace(e.Role + " " + e.Name) })
	if !slices.Equal(got, want) {
		p.T.Errorf("the controls are %q, want %q", got, want)
	}
}

func (p page) key(key string) { p.T.Helper(); p.Do(wire.Action{Action: "key", Key: key}) }

func (p page) on(action, name string) wire.Action {
	p.T.Helper()
	return wire.Action{Action: action, Element: p.Named(name).ID}
}

func point(action string, x, y float64) wire.Action { return wire.Action{Action: action, X: &x, Y: &y} }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
