package api

import (
	"cmp"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"io/fs"
	"mime"
	"net/http"
	"path"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/arena/pages"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/wire"
)

// page answers a person's browser. Its error is shown as a page too.
type page func(w http.ResponseWriter, r *http.Request) error

func (p page) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Security-Policy", "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'")
	w.Header().Set("Referrer-Policy", "same-origin")
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	if err := p(w, r); err != nil {
		problem := bridge.AsProblem(err)
		w.WriteHeader(problem.Status)
		_ = draw(w, r, pages.Failure(problem.Title, problem.Detail, problem.Code == wire.Unauthorized))
	}
}

func draw(w http.ResponseWriter, r *http.Request, content templ.Component) error {
	_ = content.Render(r.Context(), w) // it fails only when the browser has gone
	return nil
}

func (s *server) mountPages(router chi.Router) {
	// A page that asks for the token takes it in a POST to its own address.
	both := func(pattern string, p page) {
		router.Method(http.MethodGet, pattern, p)
		router.Method(http.MethodPost, pattern, p)
	}
	router.Method(http.MethodGet, "/", page(s.home))
	router.Method(http.MethodGet, "/reference", page(func(w http.ResponseWriter, r *http.Request) error {
		return draw(w, r, pages.Reference(sandworld.Spec()))
	}))
	router.Get("/pictures/{name}", func(w http.ResponseWriter, r *http.Request) {
		http.ServeFileFS(w, r, sandworld.Pictures, picturePath(chi.URLParam(r, "name")))
	})
	both("/try/{world}", s.unlocked(s.startTry))
	router.Method(http.MethodGet, "/try/{world}/{id}", page(s.try))
	router.Method(http.MethodGet, "/arena", page(s.arenaFile))
	router.Method(http.MethodGet, pages.Root, page(s.arenaFile))
	both(pages.Root+"{name}", s.arenaFile)
	both(pages.Root+"runs/{id}/export", s.unlocked(s.exportRun))
	router.Method(http.MethodPost, pages.Root+"runs/{id}/delete", s.unlocked(s.deleteRun))
}

const passCookie = "sandworld_pass"

// unlocked wants the token, or the cookie that giving it once has earned. Browsers
// send a cookie to every port of a host, so it is not the token, and opens pages only.
func (s *server) unlocked(next page) page {
	sum := sha256.Sum256([]byte("pages of " + s.Token))
	pass := hex.EncodeToString(sum[:])
	return func(w http.ResponseWriter, r *http.Request) error {
		cookie, noCookie := r.Cookie(passCookie)
		r.Body = http.MaxBytesReader(w, r.Body, 1<<16)
		switch {
		case s.authorize(r) == nil, noCookie == nil && subtle.ConstantTimeCompare([]byte(cookie.Value), []byte(pass)) == 1:
		case s.isToken(r.PostFormValue("token")):
			http.SetCookie(w, &http.Cookie{Name: passCookie, Value: pass, Path: "/", HttpOnly: true, SameSite: http.SameSiteStrictMode})
		default:
			return errNoToken
		}
		return next(w, r)
	}
}

func picturePath(name string) string { return "docs/images/" + name }

func (s *server) home(w http.ResponseWriter, r *http.Request) error {
	envs, err := s.Bridge.Envs(r.Context())
	if err != nil {
		return err
	}
	worlds := make([]pages.World, len(envs))
	for i, env := range envs {
		worlds[i].Env = env
		if worlds[i].Tasks, err = s.Bridge.Tasks(r.Context(), env.ID); err != nil {
			return err
		}
		if _, err := fs.Stat(sandworld.Pictures, picturePath(env.ID+".png")); err == nil {
			worlds[i].Picture = "/pictures/" + env.ID + ".png"
		}
	}
	return draw(w, r, pages.Home(worlds, !s.Bridge.HasSite()))
}

func (s *server) startTry(w http.ResponseWriter, r *http.Request) error {
	episode, err := s.startPlay(r)
	if err == nil {
		http.Redirect(w, r, path.Join(r.URL.Path, episode.ID), http.StatusSeeOther)
	}
	return err
}

func (s *server) try(w http.ResponseWriter, r *http.Request) error {
	episode, err := s.hosted.find(chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return draw(w, r, pages.Try(episode.Task.World.Env(), wire.EpisodeRequest{TaskID: episode.Task.ID, Seed: episode.Seed}, episode.told))
}

func (s *server) arenaFile(w http.ResponseWriter, r *http.Request) error {
	name := cmp.Or(chi.URLParam(r, "name"), "index.html")
	show := func(w http.ResponseWriter, r *http.Request) error {
		file, err := pages.Site{Store: s.Arena}.File(name, r.URL.Query())
		if err != nil {
			return err
		}
		w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
		return draw(w, r, file)
	}
	if pages.ShowsTrace(name) {
		show = s.unlocked(show)
	}
	return show(w, r)
}

func (s *server) exportRun(w http.ResponseWriter, r *http.Request) error {
	zip, err := s.ExportRun(r.Context(), ExportRunRequestObject{ID: chi.URLParam(r, "id")})
	if err != nil {
		return err
	}
	return zip.VisitExportRunResponse(w)
}

func (s *server) deleteRun(w http.ResponseWriter, r *http.Request) error {
	err := s.Arena.Delete(r.Context(), chi.URLParam(r, "id"))
	if err == nil {
		http.Redirect(w, r, pages.Root, http.StatusSeeOther)
	}
	return err
}
