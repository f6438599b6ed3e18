package twins

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"sync"

	"github.com/go-chi/chi/v5"

	"github.com/sandworld/sandworld/twins/ui"
)

// maxGesture leaves room for a form with the largest file that a tool takes.
const maxGesture = 4 << 20

// Stage serves the screens of running episodes under /play. An episode's
// address is unguessable, and is all that its page can reach.
type Stage struct {
	http.Handler
	worlds   Worlds
	episodes sync.Map
}

// NewStage makes a stage for these worlds.
func NewStage(worlds Worlds) *Stage {
	s := &Stage{worlds: worlds}
	router := chi.NewRouter()
	router.Get("/play/kit/*", func(w http.ResponseWriter, r *http.Request) { serveAsset(w, r, ui.Assets) })
	router.Get("/play/{world}/assets/*", s.asset)
	router.Get("/play/{world}/shell/{look}", s.shell)
	router.Get("/play/{world}/{episode}", s.withEpisode(firstScreen))
	router.Post("/play/{world}/{episode}", s.withEpisode(nextScreen))
	s.Handler = router
	return s
}

// Show puts an episode on the stage, and gives its path and the way to take it off.
// Each request for it calls visited.
func (s *Stage) Show(e *Episode, visited func()) (path string, remove func()) {
	path = "/play/" + e.Task.World.ID + "/" + rand.Text()
	s.episodes.Store(path, func() *Episode {
		visited()
		return e
	})
	return path, func() { s.episodes.Delete(path) }
}

func (s *Stage) withEpisode(serve func(http.ResponseWriter, *http.Request, *Episode) error) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		if visit, ok := s.episodes.Load(r.URL.Path); !ok {
			http.Error(w, "This episode has ended.", http.StatusNotFound)
		} else if err := serve(w, r, visit.(func() *Episode)()); errors.As(err, new(*Error)) {
			http.Error(w, err.Error(), http.StatusBadRequest)
		} else if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}
}

func firstScreen(w http.ResponseWriter, r *http.Request, e *Episode) error {
	drawing, err := e.Draw("/")
	if err != nil {
		return err
	}
	return writeDocument(w, r, e.Task.World, ui.Shell{Look: e.look, Title: drawing.Title, HTML: drawing.HTML})
}

// HoldPath is a script that a shell waits for before it is drawn. The bridge never sends it, and so decides when drawing starts.
const HoldPath = "/play/kit/hold"

// ShellPath is where the stage has this episode's document with no screen in it.
// The bridge loads that ahead of time, and sends the screens over a line of its own.
func (e *Episode) ShellPath() string {
	return "/play/" + e.Task.World.ID + "/shell/" + cmp.Or(e.look, Looks[0])
}

func (s *Stage) shell(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	look := chi.URLParam(r, "look")
	if world, err := s.worlds.Find(chi.URLParam(r, "world")); err != nil || checkLook(look) != nil {
		http.NotFound(w, r)
	} else {
		_ = writeDocument(w, r, world, ui.Shell{Look: look, Title: world.Title, Hold: HoldPath}) // it fails only when the browser has gone
	}
}

func writeDocument(w http.ResponseWriter, r *http.Request, world *World, shell ui.Shell) error {
	_, noScript := fs.Stat(world.assets, "app.js")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'none'")
	shell.World, shell.Name, shell.Look, shell.Sprites = world.ID, world.Title, cmp.Or(shell.Look, Looks[0]), world.sprites
	shell.Mobile, shell.Scripted = world.Viewport == Mobile, noScript == nil
	return ui.Document(shell).Render(r.Context(), w)
}

func nextScreen(w http.ResponseWriter, r *http.Request, e *Episode) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxGesture))
	if err != nil {
		return invalid("this is not a gesture: %v", err)
	}
	next, err := e.React(body)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = w.Write(next)
	return nil
}

// React takes what the page script sends, and gives what it shows next. Both are JSON.
func (e *Episode) React(sent []byte) ([]byte, error) {
	var g gesture
	if err := json.Unmarshal(sent, &g); err != nil {
		return nil, invalid("this is not a gesture: %v", err)
	}
	next, err := e.react(g)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err = encoder.Encode(next)
	return out.Bytes(), err
}

func (s *Stage) asset(w http.ResponseWriter, r *http.Request) {
	world, err := s.worlds.Find(chi.URLParam(r, "world"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	serveAsset(w, r, world.assets)
}

func serveAsset(w http.ResponseWriter, r *http.Request, files fs.FS) {
	http.ServeFileFS(w, r, files, chi.URLParam(r, "*"))
}
