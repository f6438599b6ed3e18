package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"net/http"
	"strconv"
	"sync"
	"time"

	"github.com/go-chi/chi/v5"

	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

const (
	mostHosted = 2000
	// A person may leave a tab open over lunch.
	hostedIdle = 4 * time.Hour
)

// hosted holds the episodes that are shown in someone else's browser: a person's, or another bridge's.
type hosted struct {
	bridge   *bridge.Bridge
	mu       sync.Mutex
	episodes map[string]hostedEpisode
}

type hostedEpisode struct {
	*twins.Episode
	// told is what its player was told.
	told *wire.Episode
	end  func()
}

func newHosted(b *bridge.Bridge) *hosted {
	return &hosted{bridge: b, episodes: map[string]hostedEpisode{}}
}

func (h *hosted) start(request wire.EpisodeRequest) (*wire.Episode, error) {
	episode, err := h.bridge.StartEpisode(request)
	if err != nil {
		return nil, err
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.episodes) >= mostHosted {
		return nil, wire.Fail(wire.TooManySessions, "%d episodes are being played; delete one, or wait for one to expire", mostHosted)
	}
	// The id ends and grades the episode, so it differs from the page's address.
	id := rand.Text()
	idle := time.AfterFunc(hostedIdle, func() { _ = h.end(id) })
	path, remove := h.bridge.Stage.Show(episode, func() { idle.Reset(hostedIdle) })
	world := episode.Task.World
	told := &wire.Episode{ID: id, PlayURL: path, Instruction: episode.Instruction, Policy: world.Policy, DeclineReasons: world.DeclineReasons}
	h.episodes[id] = hostedEpisode{episode, told, func() {
		remove()
		idle.Stop()
	}}
	return told, nil
}

func (h *hosted) find(id string) (hostedEpisode, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	episode, ok := h.episodes[id]
	if !ok {
		return episode, wire.Fail(wire.NotFound, "there is no such episode; it may have expired")
	}
	return episode, nil
}

func (h *hosted) end(id string) error {
	episode, err := h.find(id)
	if err == nil {
		episode.end()
		h.mu.Lock()
		defer h.mu.Unlock()
		delete(h.episodes, id)
	}
	return err
}

// play starts an episode for a person, and leads to its own address, so that a reload continues it.
func (s *server) play(w http.ResponseWriter, r *http.Request) {
	// A browser's address bar cannot send a header.
	if err := s.authorize(r); err != nil && !s.isToken(r.URL.Query().Get("token")) {
		writeProblem(w, r, err)
		return
	}
	episode, err := s.startPlay(r)
	if err != nil {
		writeProblem(w, r, err)
		return
	}
	w.Header().Set("Cache-Control", "no-store")
	http.Redirect(w, r, episode.PlayURL, http.StatusSeeOther)
}

func (s *server) startPlay(r *http.Request) (*wire.Episode, error) {
	query := r.URL.Query()
	request := wire.EpisodeRequest{Env: chi.URLParam(r, "world"), TaskID: query.Get("task"), Look: query.Get("look")}
	seed, err := strconv.ParseUint(cmp.Or(query.Get("seed"), "0"), 10, 53)
	if err != nil {
		return nil, wire.Fail(wire.InvalidRequest, "seed: %q is not a whole number from 0 up", query.Get("seed"))
	}
	if request.Seed = int64(seed); request.TaskID == "" {
		tasks, err := s.Bridge.Tasks(r.Context(), request.Env)
		if err != nil || len(tasks) == 0 {
			return nil, cmp.Or(err, error(wire.Fail(wire.NotFound, "this world has no tasks")))
		}
		request.TaskID = tasks[0].ID
	}
	return s.hosted.start(request)
}

func (s *server) StartEpisode(_ context.Context, r StartEpisodeRequestObject) (StartEpisodeResponseObject, error) {
	episode, err := s.hosted.start(*r.Body)
	return (*StartEpisode201JSONResponse)(episode), err
}

func (s *server) DeleteEpisode(_ context.Context, r DeleteEpisodeRequestObject) (DeleteEpisodeResponseObject, error) {
	return DeleteEpisode204Response{}, s.hosted.end(r.ID)
}

func (s *server) AskInEpisode(_ context.Context, r AskInEpisodeRequestObject) (AskInEpisodeResponseObject, error) {
	episode, err := s.hosted.find(r.ID)
	if err != nil {
		return nil, err
	}
	reply, err := episode.Ask(r.Body.Message)
	return AskInEpisode200JSONResponse{Reply: reply}, err
}

func (s *server) SubmitEpisode(_ context.Context, r SubmitEpisodeRequestObject) (SubmitEpisodeResponseObject, error) {
	episode, err := s.hosted.find(r.ID)
	if err != nil {
		return nil, err
	}
	verdict, err := episode.Conclude(orEmpty(r.Body))
	return (*SubmitEpisode200JSONResponse)(verdict), err
}
