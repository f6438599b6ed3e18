package api

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/wire"
)

type mcpServerKey struct{}

// mcpHandler serves one session's tools at /mcp?session=ID, and the lobby at /mcp.
// MCP over HTTP is stateless, so the session travels in the address or in the arguments.
func (s *server) mcpHandler() http.Handler {
	lobby := Lobby(s.Bridge)
	serve := mcp.NewStreamableHTTPHandler(func(r *http.Request) *mcp.Server { return r.Context().Value(mcpServerKey{}).(*mcp.Server) },
		&mcp.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}) // checkCaller has seen to that
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server, err := lobby, s.authorize(r) // the lobby starts sessions
		if r.URL.Query().Has("session") {
			server, err = inSession(s, r.URL.Query().Get("session"), SessionServer)
		}
		if err != nil {
			writeProblem(w, r, err)
			return
		}
		r.Body = http.MaxBytesReader(w, r.Body, largestAction)
		serve.ServeHTTP(w, r.WithContext(context.WithValue(r.Context(), mcpServerKey{}, server)))
	})
}

func newMCPServer(instructions string) *mcp.Server {
	return mcp.NewServer(&mcp.Implementation{Name: "sandworld", Version: sandworld.Spec().Info.Version}, &mcp.ServerOptions{Instructions: instructions})
}

// SessionServer gives an MCP server that plays one session and can do nothing else.
func SessionServer(session *bridge.Session) (*mcp.Server, error) {
	kept, err := session.Keep("mcp", func(brief bridge.Brief) any {
		player := prompt.Player{Session: session}
		server := newMCPServer("You have one task to do in a simulated app. Call get_task first.")
		addTool(server, wire.Tool{Name: "get_task", Description: "Gives the task, its rules and the screen.", InputSchema: noArguments},
			func(context.Context, json.RawMessage) (*wire.Shown, error) { return opening(player) })
		for _, tool := range prompt.Tools(brief) {
			addTool(server, tool, func(_ context.Context, args json.RawMessage) (*wire.Shown, error) {
				return mcpStep(player, tool.Name, args)
			})
		}
		return server
	})
	server, _ := kept.(*mcp.Server)
	return server, err
}

var noArguments = json.RawMessage(`{"type":"object","properties":{}}`)

func opening(player prompt.Player) (*wire.Shown, error) {
	p, err := player.Prompt()
	if err != nil {
		return nil, err
	}
	shown := &wire.Shown{Text: p.System + "\n\n# Request\n\n" + p.Task}
	if p.Screen != nil {
		shown.Text, shown.Image = shown.Text+"\n\n"+p.Screen.Text, p.Screen.Image
	}
	return shown, nil
}

// mcpStep is a step, except that an episode is finished only once.
func mcpStep(player prompt.Player, name string, args json.RawMessage) (*wire.Shown, error) {
	if brief, err := player.Session.Brief(); err == nil && brief.Over {
		return nil, wire.Fail(wire.EpisodeOver, "this episode is over")
	}
	return player.Step(wire.ModelCall{Name: name, Arguments: args}, "")
}

// addTool adds a tool whose errors go to the model as results, which it can read.
func addTool(server *mcp.Server, tool wire.Tool, call func(context.Context, json.RawMessage) (*wire.Shown, error)) {
	server.AddTool(&mcp.Tool{Name: tool.Name, Description: tool.Description, InputSchema: tool.InputSchema},
		func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			shown, err := call(ctx, request.Params.Arguments)
			if err != nil {
				problem := bridge.AsProblem(err)
				shown = &wire.Shown{Text: "Error: " + problem.Detail, Code: problem.Code}
			}
			result := &mcp.CallToolResult{IsError: shown.Code != "", Content: []mcp.Content{&mcp.TextContent{Text: shown.Text}}}
			if shown.Image != nil {
				result.Content = append(result.Content, &mcp.ImageContent{Data: shown.Image, MIMEType: "image/png"})
			}
			return result, nil
		})
}
