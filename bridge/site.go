package bridge

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

const siteLimit = 30 * time.Second

// site is another server that hosts worlds. docs/sites.md has its protocol.
type site struct {
	base   *url.URL
	client *client.Client
}

func newSite(address, token string) (*site, error) {
	base, err := parseOrigin(strings.TrimRight(address, "/") + "/")
	if err != nil {
		return nil, fmt.Errorf("--site %q is %w", address, err)
	}
	return &site{base, client.New(address, token)}, nil
}

// askSite makes one call. What the site says of a bad request is passed on; any other failure is the site's.
func askSite[T any](ctx context.Context, call func(context.Context) (*http.Response, error)) (*T, error) {
	ctx, cancel := context.WithTimeout(ctx, siteLimit)
	defer cancel()
	answer, err := client.Read[T](call(ctx))
	if problem, ok := errors.AsType[*wire.Problem](err); ok && slices.Contains([]int{400, 404, 409, 422, 429}, problem.Status) {
		problem.Title = http.StatusText(problem.Status)
		return nil, problem
	}
	if failure, ok := errors.AsType[*url.Error](err); ok {
		err = failure.Err // the address holds the episode's id, which is not the agent's to know
	}
	if err != nil {
		return nil, wire.Fail(wire.SiteFailed, "the site failed: %v", err)
	}
	return answer, nil
}

func (s *site) envs(ctx context.Context) ([]wire.Env, error) {
	list, err := askSite[wire.EnvList](ctx, func(ctx context.Context) (*http.Response, error) { return s.client.ListEnvs(ctx) })
	if err != nil {
		return nil, err
	}
	return append([]wire.Env{}, list.Envs...), nil
}

func (s *site) tasks(ctx context.Context, env string) ([]wire.Task, error) {
	list, err := askSite[wire.TaskList](ctx, func(ctx context.Context) (*http.Response, error) { return s.client.ListTasks(ctx, env) })
	if err != nil {
		return nil, err
	}
	return twins.Map(list.Tasks, func(t wire.Task) wire.Task {
		t.Tags = append([]string{}, t.Tags...)
		return t
	}), nil
}

// siteEpisode is an episode that a site runs and grades.
type siteEpisode struct {
	wire.Episode
	site     *site
	viewport wire.Viewport
}

func (s *site) start(ctx context.Context, request wire.EpisodeRequest) (*siteEpisode, error) {
	envs, err := s.envs(ctx)
	if err != nil {
		return nil, err
	}
	env := twins.Find(envs, func(e *wire.Env) bool { return e.ID == request.Env })
	if env == nil {
		ids := twins.Map(envs, func(e wire.Env) string { return e.ID })
		return nil, wire.Fail(wire.NotFound, "there is no world %q; choose from %s", request.Env, strings.Join(ids, ", "))
	}
	started, err := askSite[wire.Episode](ctx, func(ctx context.Context) (*http.Response, error) { return s.client.StartEpisode(ctx, request) })
	if err != nil {
		return nil, err
	}
	episode := &siteEpisode{*started, s, env.Viewport}
	page, err := s.base.Parse(started.PlayURL)
	size := env.Viewport
	if err != nil || started.ID == "" || !sameOrigin(page, s.base) || min(size.Width, size.Height) < 100 || size.Width > 3840 || size.Height > 2160 {
		episode.end()
		return nil, wire.Fail(wire.SiteFailed, "the site must give an id, a play_url on its own origin, and a viewport from 100×100 to 3840×2160")
	}
	episode.PlayURL = page.String()
	return episode, nil
}

func (e *siteEpisode) ask(message string) (string, error) {
	answer, err := askSite[wire.Reply](context.Background(), func(ctx context.Context) (*http.Response, error) {
		return e.site.client.AskInEpisode(ctx, e.ID, wire.Question{Message: message})
	})
	if err != nil {
		return "", err
	}
	return answer.Reply, nil
}

func (e *siteEpisode) submit(submission wire.Submission) (*wire.Verdict, error) {
	// A missing field must not pass for a failed episode.
	verdict, err := askSite[struct {
		wire.Verdict
		Passed *bool    `json:"passed"`
		Score  *float64 `json:"score"`
	}](context.Background(), func(ctx context.Context) (*http.Response, error) {
		return e.site.client.SubmitEpisode(ctx, e.ID, submission)
	})
	if err != nil {
		return nil, err
	}
	if verdict.Passed == nil || verdict.Score == nil || *verdict.Score < 0 || *verdict.Score > 1 {
		return nil, wire.Fail(wire.SiteFailed, "the site's verdict must have passed, and a score from 0 to 1")
	}
	return &wire.Verdict{
		Passed: *verdict.Passed, Score: *verdict.Score, TaskVersion: verdict.TaskVersion,
		FailedChecks: append([]string{}, verdict.FailedChecks...), Checks: append([]wire.Check{}, verdict.Checks...),
	}, nil
}

func (e *siteEpisode) end() {
	_, _ = askSite[struct{}](context.Background(), func(ctx context.Context) (*http.Response, error) { return e.site.client.DeleteEpisode(ctx, e.ID) })
}
