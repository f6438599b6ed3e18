package api

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/wire"
)

var (
	listTasksTool = wire.Tool{Name: "list_tasks", Description: "Lists the worlds and their tasks.", InputSchema: noArguments}
	startTaskTool = wire.Tool{Name: "start_task", Description: "Starts an episode. Gives its session, its rules, the request and the first screen.",
		InputSchema: json.RawMessage(`{"type":"object","required":["env","task_id"],"properties":{
			"env":{"type":"string"},"task_id":{"type":"string"},"seed":{"type":"integer"},
			"mode":{"type":"string","enum":["gui-ax","gui-screenshot","gui-som","hybrid","tools"],"description":"gui-ax when left out."}}}`)}
	callTool = wire.Tool{Name: "call_tool", Description: "Calls one of the app's own tools, in the modes hybrid and tools.",
		InputSchema: json.RawMessage(`{"type":"object","required":["name"],"properties":{"name":{"type":"string"},"arguments":{"type":"object"}}}`)}
)

// Lobby gives an MCP server on which an agent picks tasks and plays them. Its tools cannot
// change with the session, so it has the actions of all modes, and each takes the session's id.
func Lobby(b *bridge.Bridge) *mcp.Server {
	server := newMCPServer("Sandworld has simulated apps with graded tasks. Call list_tasks, then start_task, and pass its session to the other tools.")
	addTool(server, listTasksTool, func(ctx context.Context, _ json.RawMessage) (*wire.Shown, error) { return listTasks(ctx, b) })
	addTool(server, startTaskTool, func(ctx context.Context, args json.RawMessage) (*wire.Shown, error) { return startTask(ctx, b, args) })
	for _, tool := range append(prompt.ActionTools(wire.ModeHybrid), callTool, withDecline(prompt.FinishTool(nil))) {
		addTool(server, withField(tool, "session", "The session that start_task gave.", true), func(_ context.Context, raw json.RawMessage) (*wire.Shown, error) {
			var args map[string]json.RawMessage
			var id string
			if json.Unmarshal(raw, &args) != nil || json.Unmarshal(args["session"], &id) != nil {
				return nil, wire.Fail(wire.InvalidRequest, "give the session that start_task gave")
			}
			session, err := b.Session(id)
			if err != nil {
				return nil, err
			}
			delete(args, "session")
			call := wire.ModelCall{Name: tool.Name}
			if call.Arguments, _ = json.Marshal(args); tool.Name == callTool.Name {
				call.Arguments = args["arguments"]
				_ = json.Unmarshal(args["name"], &call.Name) // a missing name is refused as an unknown tool
			}
			return mcpStep(prompt.Player{Session: session}, call.Name, call.Arguments)
		})
	}
	return server
}

func withDecline(finish wire.Tool) wire.Tool {
	return withField(finish, "decline", "Only if the policy forbids the request: one of the reasons that start_task listed.", false)
}

// withField adds a text argument to a tool.
func withField(tool wire.Tool, name, description string, required bool) wire.Tool {
	var schema struct {
		Type       string         `json:"type"`
		Properties map[string]any `json:"properties"`
		Required   []string       `json:"required,omitempty"`
	}
	_ = json.Unmarshal(tool.InputSchema, &schema) // the schemas are our own
	if schema.Properties[name] = map[string]string{"type": "string", "description": description}; required {
		schema.Required = append(schema.Required, name)
	}
	tool.InputSchema, _ = json.Marshal(schema)
	return tool
}

func listTasks(ctx context.Context, b *bridge.Bridge) (*wire.Shown, error) {
	envs, err := b.Envs(ctx)
	var text strings.Builder
	for _, env := range envs {
		tasks, err := b.Tasks(ctx, env.ID)
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&text, "env %s (%s)\n", env.ID, env.Title)
		for _, task := range tasks {
			fmt.Fprintf(&text, "  %s, %s: %s\n", task.ID, task.Difficulty, task.Title)
		}
	}
	return &wire.Shown{Text: text.String()}, err
}

func startTask(ctx context.Context, b *bridge.Bridge, args json.RawMessage) (*wire.Shown, error) {
	asked, err := prompt.Decode[wire.SessionRequest]("SessionRequest", args)
	if err != nil {
		return nil, err
	}
	started, err := b.Create(ctx, wire.SessionRequest{Env: asked.Env, TaskID: asked.TaskID, Seed: asked.Seed, Mode: cmp.Or(asked.Mode, wire.ModeAX)})
	if err != nil {
		return nil, err
	}
	session, err := b.Session(started.ID)
	if err != nil {
		return nil, err
	}
	shown, err := opening(prompt.Player{Session: session})
	if err != nil {
		return nil, err
	}
	head := "session: " + started.ID + "\n"
	if len(started.DeclineReasons) > 0 {
		head += "Reasons to decline: " + strings.Join(started.DeclineReasons, ", ") + "\n"
	}
	for _, tool := range started.Tools {
		head += fmt.Sprintf("call_tool %s: %s Arguments: %s\n", tool.Name, tool.Description, tool.InputSchema)
	}
	shown.Text = head + "\n" + shown.Text
	return shown, nil
}
