package bridge

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

const (
	defaultIdleSeconds = 1800
	// mostFinished is how many submitted sessions keep their verdict and trace, if nobody deletes them.
	mostFinished = 4096
)

// Session is one agent's episode or page. Calls on it are applied in turn.
type Session struct {
	// ID is the capability to act in the session, so it is never logged.
	ID string

	bridge  *Bridge
	request wire.SessionRequest
	mode    mode
	log     zerolog.Logger

	turn   sync.Mutex
	idle   *time.Timer
	used   time.Time
	gone   bool
	answer wire.Session
	// At most one of these is set: a url session has neither.
	episode  *twins.Episode
	remote   *siteEpisode
	screen   *screen
	viewport wire.Viewport

	trace      wire.Trace
	traceBytes int
	answers    answers
	kept       map[string]any
}

// reserve takes a place among the sessions.
func (b *Bridge) reserve(request wire.SessionRequest) (*Session, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.live >= b.config.MaxSessions {
		return nil, wire.Fail(wire.TooManySessions, "all %d sessions are in use; submit or delete one, or raise --max-sessions", b.config.MaxSessions)
	}
	b.live++
	s := &Session{ID: rand.Text(), bridge: b, request: request, mode: modeOf(request), kept: map[string]any{}}
	tag := sha256.Sum256([]byte(s.ID))
	s.log = b.config.Log.With().Str("session", hex.EncodeToString(tag[:4])).Logger()
	return s, nil
}

// admit makes a session reachable by its id.
func (b *Bridge) admit(s *Session) {
	s.turn.Lock()
	defer s.turn.Unlock()
	s.used = time.Now()
	s.idle = time.AfterFunc(s.idleLimit(), s.expire)
	b.metrics.started.WithLabelValues(cmp.Or(string(s.request.Mode), "default")).Inc()
	s.log.Debug().Str("env", s.request.Env).Str("task", s.request.TaskID).Int64("seed", s.request.Seed).Msg("session started")
	b.mu.Lock()
	defer b.mu.Unlock()
	b.sessions[s.ID] = s
}

// Session finds a session by its id.
func (b *Bridge) Session(id string) (*Session, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if s := b.sessions[id]; s != nil {
		return s, nil
	}
	if slices.Contains(b.expired, id) {
		return nil, wire.Fail(wire.NotFound, "this session expired because it was idle; start a new one, with a longer idle_ttl_s if need be")
	}
	return nil, errNoSession
}

var errNoSession = wire.Fail(wire.NotFound, "there is no such session; it may have been deleted, or the server restarted")

func (s *Session) idleLimit() time.Duration {
	return time.Duration(cmp.Or(s.request.IdleTTLS, defaultIdleSeconds)) * time.Second
}

// inTurn runs a call when those before it are done.
func inTurn[T any](s *Session, call func() (T, error)) (T, error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	if s.gone {
		var none T
		return none, errNoSession
	}
	defer func() { s.used = time.Now() }()
	return call()
}

func (s *Session) expire() {
	s.turn.Lock()
	defer s.turn.Unlock()
	if left := s.idleLimit() - time.Since(s.used); s.gone {
		return
	} else if left > 0 {
		s.idle.Reset(left)
		return
	}
	b := s.bridge
	b.mu.Lock()
	b.expired = append(b.expired[max(0, len(b.expired)-mostFinished):], s.ID)
	b.mu.Unlock()
	if s.trace.Verdict == nil {
		s.log.Info().Msg("session expired")
	}
	s.remove()
}

// Delete ends the session and forgets it.
func (s *Session) Delete() {
	s.turn.Lock()
	defer s.turn.Unlock()
	if !s.gone {
		s.remove()
	}
}

func (s *Session) remove() {
	s.gone = true
	s.idle.Stop()
	if s.trace.Verdict == nil {
		s.release()
	}
	b := s.bridge
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.sessions, s.ID)
	if i := slices.Index(b.finished, s); i >= 0 {
		b.finished = slices.Delete(b.finished, i, i+1)
	}
}

// release frees the session's page, its episode and its place. It is called once.
func (s *Session) release() {
	if s.screen != nil {
		s.screen.close()
	}
	if s.remote != nil {
		s.remote.end()
	}
	s.screen, s.episode, s.remote, s.answers = nil, nil, nil, answers{}
	clear(s.kept)
	s.bridge.mu.Lock()
	defer s.bridge.mu.Unlock()
	s.bridge.live--
}

// finish keeps only what a submitted session still answers with.
func (s *Session) finish(verdict *wire.Verdict) {
	s.trace.Verdict = verdict
	s.release()
	b := s.bridge
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.finished = append(b.finished, s); len(b.finished) > mostFinished {
		go b.finished[0].Delete()
		b.finished = slices.Delete(b.finished, 0, 1)
	}
}

var errOver = wire.Fail(wire.EpisodeOver, "this episode has been submitted; start a new session")
