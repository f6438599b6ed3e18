package smoke

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

// ViaHTTP opens sessions on the HTTP API.
func ViaHTTP(c *client.Client) Opener {
	return func(ctx context.Context, env, task string, seed int64) (Session, error) {
		return c.Start(ctx, wire.SessionRequest{Env: env, TaskID: task, Seed: seed, Mode: wire.ModeAX})
	}
}

// ViaMCP opens sessions that are played through MCP, from the text that a model would read.
func ViaMCP(c *client.Client) Opener {
	return func(ctx context.Context, env, task string, seed int64) (Session, error) {
		running, err := c.Start(ctx, wire.SessionRequest{Env: env, TaskID: task, Seed: seed, Mode: wire.ModeAX})
		if err != nil {
			return nil, err
		}
		transport := &mcp.StreamableClientTransport{Endpoint: c.Server + "mcp?session=" + running.ID}
		connection, err := mcp.NewClient(&mcp.Implementation{Name: "sandworld-smoke"}, nil).Connect(ctx, transport, nil)
		if err != nil {
			running.Close()
			return nil, err
		}
		return &mcpSession{running, connection}, nil
	}
}

type mcpSession struct {
	running    *client.Running
	connection *mcp.ClientSession
}

func (s *mcpSession) call(ctx context.Context, name string, args any) (string, error) {
	result, err := s.connection.CallTool(ctx, &mcp.CallToolParams{Name: name, Arguments: args})
	if err != nil {
		return "", err
	}
	text := result.Content[0].(*mcp.TextContent).Text
	if result.IsError {
		return "", errors.New(text)
	}
	return text, nil
}

var control = regexp.MustCompile(`\[(\d+) (\w+): (.*?)(?: \(\w+\))*\]`)

func readScreen(text string) *wire.Observation {
	if !strings.Contains(text, "Screen: ") {
		return nil
	}
	seen := &wire.Observation{Text: &text}
	for _, found := range control.FindAllStringSubmatch(text, -1) {
		id, _ := strconv.Atoi(found[1])
		seen.Elements = append(seen.Elements, wire.Element{ID: id, Role: found[2], Name: found[3]})
	}
	return seen
}

func (s *mcpSession) Act(ctx context.Context, action wire.Action) (*wire.ActResult, error) {
	args, _ := json.Marshal(action) // it is plain data
	text, err := s.call(ctx, action.Action, json.RawMessage(args))
	return &wire.ActResult{Observation: readScreen(text), Verification: &wire.Verification{Ok: strings.HasPrefix(text, "Verified: true")}}, err
}

func (s *mcpSession) Observe(ctx context.Context) (*wire.Observation, error) {
	text, err := s.call(ctx, "look", struct{}{})
	return readScreen(text), err
}

func (s *mcpSession) Submit(ctx context.Context, submission wire.Submission) (*wire.Verdict, error) {
	text, err := s.call(ctx, "finish", submission)
	return &wire.Verdict{Passed: strings.Contains(text, "Passed: true")}, err
}

func (s *mcpSession) Close() {
	_ = s.connection.Close()
	s.running.Close()
}
