package bridge

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Create starts a session, and gives its first answer.
func (b *Bridge) Create(ctx context.Context, request wire.SessionRequest) (*wire.Session, error) {
	defer b.metrics.time("create")()
	if err := b.checkRequest(request); err != nil {
		return nil, err
	}
	return b.create(request, func(s *Session) error {
		if err := s.start(ctx); err != nil {
			return err
		}
		return ctx.Err() // nobody would learn the id of a session whose caller has gone
	})
}

func (b *Bridge) create(request wire.SessionRequest, start func(*Session) error) (*wire.Session, error) {
	s, err := b.reserve(request)
	if err != nil {
		return nil, err
	}
	admitted := false
	defer func() {
		if !admitted {
			s.release()
		}
	}()
	s.trace = wire.Trace{FormatVersion: wire.TraceVersion, Session: request, Steps: []wire.Step{}, Calls: []wire.Call{}}
	if err := start(s); err != nil {
		return nil, err
	}
	s.trace.Instruction = s.answer.Instruction
	if s.screen != nil {
		s.viewport = s.screen.viewport
	}
	answer := s.answer
	answer.ID, answer.DeclineReasons = s.ID, append([]string{}, answer.DeclineReasons...)
	if s.screen != nil {
		if answer.Observation, err = s.screen.observation(); err != nil {
			return nil, err
		}
	}
	b.admit(s)
	admitted = true
	return &answer, nil
}

func (b *Bridge) checkRequest(r wire.SessionRequest) error {
	bad := func(detail string) error { return wire.Fail(wire.InvalidRequest, "%s", detail) }
	switch {
	case r.URL != "" && (r.Env != "" || r.TaskID != "" || r.Params != nil || r.Look != ""):
		return bad("give url, or env and task_id, not both")
	case r.URL == "" && (r.Env == "" || r.TaskID == ""):
		return bad("give env and task_id, or url")
	case r.URL == "" && r.Viewport != nil:
		return bad("viewport is for url sessions; a world has its own")
	case modeOf(r).tools && (r.URL != "" || b.site != nil):
		return wire.Fail(wire.NotSupported, "only built-in worlds have tools; choose a gui mode")
	case r.URL == "":
		return nil
	}
	page, err := parseOrigin(r.URL)
	if err != nil || !slices.ContainsFunc(b.origins, func(o *url.URL) bool { return sameOrigin(o, page) }) {
		allowed := strings.Join(b.config.AllowOrigins, ", ")
		return wire.Fail(wire.OriginNotAllowed, "the url is not on an allowed origin [%s]; start the server with --allow-origin for it", allowed)
	}
	return nil
}

func (s *Session) start(ctx context.Context) (err error) {
	b, r := s.bridge, s.request
	wanted := wire.EpisodeRequest{Env: r.Env, TaskID: r.TaskID, Seed: r.Seed, Params: r.Params, Look: r.Look}
	switch {
	case r.URL != "":
		spec := browser.Spec{URL: r.URL, Viewport: wire.Viewport{Width: 1280, Height: 800}, Origins: b.origins}
		if r.Viewport != nil {
			spec.Viewport = *r.Viewport
		}
		return s.openForeign(spec)
	case b.site != nil:
		if s.remote, err = b.site.start(ctx, wanted); err != nil {
			return err
		}
		e := s.remote
		s.answer = wire.Session{Instruction: e.Instruction, Policy: e.Policy, DeclineReasons: e.DeclineReasons}
		return s.openForeign(browser.Spec{
			URL: e.PlayURL, Viewport: e.viewport, Origins: append(slices.Clone(b.origins), b.site.base),
			Mobile: e.viewport == wire.Viewport{Width: twins.Mobile.Width, Height: twins.Mobile.Height},
		})
	}
	episode, err := b.StartEpisode(wanted)
	if err != nil {
		return err
	}
	world := episode.Task.World
	s.answer = wire.Session{Instruction: episode.Instruction, Policy: world.Policy, DeclineReasons: world.DeclineReasons}
	if s.mode.tools {
		s.answer.Tools = world.Listing()
	}
	return s.rebuild(episode, nil)
}

func (s *Session) openForeign(spec browser.Spec) (err error) {
	// A browser that died a moment ago may not have been missed yet.
	for range 2 {
		if s.screen, err = s.openScreen(spec, nil); !errors.Is(err, browser.ErrLost) {
			break
		}
	}
	return err
}

// openTwin shows an episode on a page of its own.
func (s *Session) openTwin(episode *twins.Episode) (*screen, error) {
	size := episode.Task.World.Viewport
	spec := browser.Spec{URL: twinOrigin + episode.ShellPath(), Viewport: wire.Viewport{Width: size.Width, Height: size.Height}, Mobile: size == twins.Mobile}
	return s.openScreen(spec, &browser.Twin{React: episode.React, OnError: func(err error) {
		s.bridge.metrics.pageErrors.Inc()
		s.log.Error().Str("env", s.request.Env).Err(err).Msg("a twin's page failed")
	}})
}
