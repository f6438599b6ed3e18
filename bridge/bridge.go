// Package bridge runs sessions: it enforces modes and guards, turns actions
// into steps on a page, and keeps each session's trace.
package bridge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// DefaultMaxSessions is about 8 GB of pages.
const DefaultMaxSessions = 256

// Config says what a bridge offers.
type Config struct {
	Worlds twins.Worlds
	// Site is another server whose worlds are offered in place of Worlds, with its token if it has one.
	Site, SiteToken string
	// AllowOrigins are the origins that url sessions may open and reach.
	AllowOrigins []string
	// MaxSessions bounds the sessions that are open and not yet submitted.
	MaxSessions int
	// Browser is the browser's path; one is looked for when it is empty.
	Browser string
	// Browsers is the most that share the sessions of twins, and as many share the rest; one for every four cores if 0.
	Browsers int
	// PagesPerBrowser is how many pages a browser opens before a fresh one takes over.
	PagesPerBrowser int
	Log             zerolog.Logger
}

// Bridge holds the sessions and the browsers that show them.
type Bridge struct {
	// Stage serves twins' files, and the screens of episodes that are played in other browsers.
	Stage *twins.Stage

	config  Config
	origins []*url.URL
	site    *site
	gate    *gate
	// Twins have browsers of their own, which other people's pages cannot slow down or crash.
	still, lively *browser.Fleet
	metrics       *metrics

	closing  atomic.Bool
	mu       sync.Mutex
	sessions map[string]*Session
	live     int
	finished []*Session
	expired  []string
}

// New makes a bridge. Its browsers start with Warm, or when first needed.
func New(config Config) (*Bridge, error) {
	config.MaxSessions = cmp.Or(config.MaxSessions, DefaultMaxSessions)
	b := &Bridge{config: config, Stage: twins.NewStage(config.Worlds), sessions: map[string]*Session{}}
	b.metrics = newMetrics(b)
	for _, text := range config.AllowOrigins {
		origin, err := parseOrigin(text)
		if err != nil || strings.Trim(origin.Path, "/") != "" || origin.RawQuery != "" {
			return nil, fmt.Errorf("--allow-origin %q is not an origin such as http://localhost:3000", text)
		}
		b.origins = append(b.origins, origin)
	}
	var err error
	if config.Site != "" {
		if b.site, err = newSite(config.Site, config.SiteToken); err != nil {
			return nil, err
		}
	}
	path, err := browser.Install(config.Browser)
	if err != nil {
		return nil, err
	}
	if b.gate, err = openGate(b.Stage); err != nil {
		return nil, err
	}
	fleet := browser.Config{
		Path: path, Gate: b.gate.url, Log: config.Log, OnRestart: b.browserReplaced,
		Browsers: config.Browsers, PagesPerBrowser: config.PagesPerBrowser,
	}
	b.lively = browser.NewFleet(fleet)
	fleet.Twins = true
	b.still = browser.NewFleet(fleet)
	return b, nil
}

func (b *Bridge) browserReplaced(reason string) {
	b.metrics.restarts.WithLabelValues(reason).Inc()
	b.config.Log.Info().Str("reason", reason).Msg("a new browser takes over")
}

// Warm starts the browsers that this bridge will need, so that a broken one is found at once.
func (b *Bridge) Warm() error {
	var errs [2]error
	var starting sync.WaitGroup
	if b.site == nil {
		starting.Go(func() { errs[0] = b.still.Start() })
	}
	if b.site != nil || len(b.origins) > 0 {
		starting.Go(func() { errs[1] = b.lively.Start() })
	}
	starting.Wait()
	return cmp.Or(errs[:]...)
}

// Close ends all sessions and stops the browsers.
func (b *Bridge) Close() {
	b.closing.Store(true)
	b.mu.Lock()
	sessions := slices.Collect(maps.Values(b.sessions))
	b.mu.Unlock()
	var closing sync.WaitGroup
	closing.Go(b.still.Close)
	closing.Go(b.lively.Close)
	closing.Wait()
	for _, s := range sessions {
		closing.Go(s.Delete)
	}
	closing.Wait()
	b.gate.close()
}

// Processes gives the ids of the current drivers, browsers and renderers, by type.
func (b *Bridge) Processes() map[string][]int {
	all := map[string][]int{}
	b.still.Processes(all)
	b.lively.Processes(all)
	return all
}

// HasSite reports whether the worlds on offer are another server's.
func (b *Bridge) HasSite() bool { return b.site != nil }

// Envs lists the worlds on offer.
func (b *Bridge) Envs(ctx context.Context) ([]wire.Env, error) {
	if b.site != nil {
		return b.site.envs(ctx)
	}
	return twins.Map(b.config.Worlds, (*twins.World).Env), nil
}

// Tasks lists a world's tasks.
func (b *Bridge) Tasks(ctx context.Context, env string) ([]wire.Task, error) {
	if b.site != nil {
		return b.site.tasks(ctx, env)
	}
	world, err := b.config.Worlds.Find(env)
	if err != nil {
		return nil, err
	}
	return twins.Map(world.Tasks, (*twins.Task).Listing), nil
}

// StartEpisode begins an episode of a built-in world, with no session around it.
func (b *Bridge) StartEpisode(r wire.EpisodeRequest) (*twins.Episode, error) {
	return b.config.Worlds.Start(r)
}

func parseOrigin(text string) (*url.URL, error) {
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || strings.ContainsAny(u.Host, "*,;") {
		return nil, errors.New("not an http or https address")
	}
	return u, nil
}

func sameOrigin(a, b *url.URL) bool {
	return a.Scheme == b.Scheme && browser.HostPort(a) == browser.HostPort(b)
}

// AsProblem gives any error of this package as the API reports it.
func AsProblem(err error) *wire.Problem {
	if problem, ok := errors.AsType[*wire.Problem](err); ok {
		return problem
	}
	if refusal, ok := errors.AsType[*twins.Error](err); ok {
		return wire.Fail(string(refusal.Kind), "%s", refusal.Message)
	}
	if errors.Is(err, browser.ErrLost) {
		return wire.Fail(wire.PageFailed, "%v; start a new session", err)
	}
	return wire.Fail(wire.Internal, "%v", err)
}
