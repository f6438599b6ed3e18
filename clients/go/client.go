// Package client calls a Sandworld server. Raw is generated from openapi.yaml;
// Client wraps it so that a call gives its answer or a *wire.Problem.
package client

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// Client is a connection to one server.
type Client struct{ *Raw }

// New makes a client. The token may be empty.
func New(url, token string) *Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.MaxIdleConnsPerHost = 256 // a connection for each episode that runs at once
	raw, _ := NewClient(url, WithHTTPClient(&http.Client{Transport: transport}),
		WithRequestEditorFn(func(_ context.Context, r *http.Request) error {
			if token != "" {
				r.Header.Set("Authorization", "Bearer "+token)
			}
			return nil
		})) // these options cannot fail
	return &Client{raw}
}

// maxAnswer is above the largest answer, which is a trace at its limit.
const maxAnswer = 256 << 20

// Read decodes the answer to a call of Raw.
func Read[T any](response *http.Response, err error) (*T, error) {
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= 300 {
		var problem wire.Problem
		if json.Unmarshal(body, &problem) == nil && problem.Code != "" {
			problem.Status = response.StatusCode
			return nil, &problem
		}
		return nil, fmt.Errorf("the server answered %s: %.200s", response.Status, body)
	}
	var answer T
	if response.StatusCode == http.StatusNoContent {
		return &answer, nil
	}
	if err := json.Unmarshal(body, &answer); err != nil {
		return nil, fmt.Errorf("the server's answer is not the JSON expected: %w", err)
	}
	return &answer, nil
}

// Running is a session on the server. Its Observation is the latest full one.
type Running struct {
	wire.Session
	raw *Raw
}

// Start begins a session.
func (c *Client) Start(ctx context.Context, request wire.SessionRequest) (*Running, error) {
	return c.running(Read[wire.Session](c.CreateSession(ctx, request)))
}

func (r *Raw) running(session *wire.Session, err error) (*Running, error) {
	if err != nil {
		return nil, err
	}
	return &Running{*session, r}, nil
}

// Act performs an action.
func (s *Running) Act(ctx context.Context, action wire.Action) (*wire.ActResult, error) {
	result, err := Read[wire.ActResult](s.raw.Act(ctx, s.ID, nil, action))
	if err == nil && result.Observation != nil {
		s.Observation = result.Observation
	}
	return result, err
}

// Observe takes a fresh observation.
func (s *Running) Observe(ctx context.Context) (*wire.Observation, error) {
	observation, err := Read[wire.Observation](s.raw.Observe(ctx, s.ID))
	if err == nil {
		s.Observation = observation
	}
	return observation, err
}

// Call runs one of the world's tools.
func (s *Running) Call(ctx context.Context, tool string, args json.RawMessage) (json.RawMessage, error) {
	answer, err := Read[wire.ToolResult](s.raw.CallTool(ctx, s.ID, tool, nil, args))
	if err != nil {
		return nil, err
	}
	return answer.Result, nil
}

// Submit ends the episode and gives its verdict.
func (s *Running) Submit(ctx context.Context, submission wire.Submission) (*wire.Verdict, error) {
	return Read[wire.Verdict](s.raw.Submit(ctx, s.ID, submission))
}

// Prompt gives what to show a model first.
func (s *Running) Prompt(ctx context.Context, somList bool) (*wire.Prompt, error) {
	return Read[wire.Prompt](s.raw.GetPrompt(ctx, s.ID, &wire.GetPromptParams{SomList: somList}))
}

// Step takes a model's tool call, and gives what to show it next.
func (s *Running) Step(ctx context.Context, call wire.ModelCall, somList bool) (*wire.Shown, error) {
	return Read[wire.Shown](s.raw.Step(ctx, s.ID, &wire.StepParams{SomList: somList}, call))
}

// Fork makes an independent copy of the session.
func (s *Running) Fork(ctx context.Context) (*Running, error) {
	return s.raw.running(Read[wire.Session](s.raw.Fork(ctx, s.ID)))
}

// Trace gives the steps and the call log.
func (s *Running) Trace(ctx context.Context) (*wire.Trace, error) {
	return Read[wire.Trace](s.raw.GetTrace(ctx, s.ID))
}

// Close deletes the session, even if the caller's work was cancelled. A session that cannot be deleted expires.
func (s *Running) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	_, _ = Read[struct{}](s.raw.DeleteSession(ctx, s.ID))
}
