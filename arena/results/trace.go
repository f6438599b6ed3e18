package results

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"regexp"
	"slices"

	"github.com/sandworld/sandworld/wire"
)

// Trace is the bridge's trace of an episode with the conversation that made it.
type Trace struct {
	wire.Trace
	System string      `json:"system"`
	Tools  []wire.Tool `json:"tools"`
	// First is the screen that came with the task.
	First Shown  `json:"first"`
	Turns []Turn `json:"turns"`
}

// Turn is one reply of the model, with what came of its calls.
type Turn struct {
	Text      string  `json:"text,omitempty"`
	Reasoning string  `json:"reasoning,omitempty"`
	Moves     []Move  `json:"moves"`
	Tokens    Tokens  `json:"tokens"`
	ModelMS   float64 `json:"model_ms"`
	// Collapsed says that old results were dropped just before this turn.
	Collapsed bool `json:"collapsed,omitempty"`
}

// Move is one tool call and its result.
type Move struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Arguments are as the model wrote them, and so not always JSON.
	Arguments string `json:"arguments"`
	Result    Shown  `json:"result"`
	// Step is the move's place in the step log, from 1, if it was a step.
	Step int `json:"step,omitempty"`
}

// Shown is what the model was shown.
type Shown struct {
	Text string `json:"text"`
	// Screen is a PNG's path in the run's folder.
	Screen string `json:"screen,omitempty"`
	Code   string `json:"code,omitempty"`
}

// Screens gives the paths of the screenshots in the trace.
func (t *Trace) Screens() []string {
	paths := []string{t.First.Screen}
	for _, turn := range t.Turns {
		for _, move := range turn.Moves {
			paths = append(paths, move.Result.Screen)
		}
	}
	return slices.DeleteFunc(paths, func(path string) bool { return path == "" })
}

// ScreenPath names a screenshot by its content, so a screen that recurs is kept once.
func ScreenPath(png []byte) string {
	sum := sha256.Sum256(png)
	return ScreensDir + "/" + hex.EncodeToString(sum[:16]) + ".png"
}

// IsScreenPath reports whether a path is one that ScreenPath could give.
var IsScreenPath = regexp.MustCompile(`^screens/[0-9a-f]{32}\.png$`).MatchString

// ATIF gives the trace in the Agent Trajectory Interchange Format, v1.8. Its images are at paths from up.
func (t *Trace) ATIF(r *Result, up string) any {
	type object = map[string]any
	content := func(text string, shown Shown) any {
		if shown.Screen == "" {
			return text
		}
		return []object{{"type": "text", "text": text}, {"type": "image", "source": object{"media_type": "image/png", "path": up + shown.Screen}}}
	}
	steps := []object{{"source": "system", "message": t.System}, {"source": "user", "message": content(t.Instruction+"\n\n"+t.First.Text, t.First)}}
	for _, turn := range t.Turns {
		step := object{"source": "agent", "message": turn.Text, "metrics": object{
			"prompt_tokens": turn.Tokens.Prompt(), "completion_tokens": turn.Tokens.Output, "cached_tokens": turn.Tokens.CacheRead,
		}}
		if turn.Reasoning != "" {
			step["reasoning_content"] = turn.Reasoning
		}
		var calls, outcomes []object
		for _, move := range turn.Moves {
			var arguments object
			if json.Unmarshal([]byte(move.Arguments), &arguments) != nil || arguments == nil {
				arguments = object{"unparsed": move.Arguments}
			}
			calls = append(calls, object{"tool_call_id": move.ID, "function_name": move.Name, "arguments": arguments})
			outcomes = append(outcomes, object{"source_call_id": move.ID, "content": content(move.Result.Text, move.Result)})
		}
		if calls != nil {
			step["tool_calls"], step["observation"] = calls, object{"results": outcomes}
		}
		steps = append(steps, step)
	}
	for i, step := range steps {
		step["step_id"] = i + 1
	}
	tools := []object{}
	for _, tool := range t.Tools {
		tools = append(tools, object{"type": "function", "function": object{"name": tool.Name, "description": tool.Description, "parameters": tool.InputSchema}})
	}
	return object{
		"schema_version": "ATIF-v1.8",
		"session_id":     r.RunID + "/" + r.TracePath(),
		"agent":          object{"name": "sandworld-bench", "version": r.Versions.Sandworld, "model_name": r.Agent.Name(), "tool_definitions": tools},
		"steps":          steps,
		"final_metrics": object{
			"total_prompt_tokens": r.Tokens.Prompt(), "total_completion_tokens": r.Tokens.Output, "total_cached_tokens": r.Tokens.CacheRead,
			"total_cost_usd": r.Cost, "total_steps": len(steps),
		},
		"extra": object{"episode": r.Key, "passed": r.Passed, "score": r.Score, "status": r.Status},
	}
}
