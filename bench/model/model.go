// Package model talks to language models. Each adapter keeps its provider's own
// history and only ever adds to it, so that signatures stay valid and caches stay warm.
package model

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// Part is text, with a PNG after it if there is one.
type Part struct {
	Text  string
	Image []byte
}

// Call is a model's call of a tool.
type Call struct{ ID, Name, Arguments string }

// Result answers a call.
type Result struct {
	Call
	Part
	Failed bool
	// Observation is the screen as data, which only baselines read.
	Observation *wire.Observation
}

// Input is the next thing that a model is told: the results of all its last calls, or else a message.
type Input struct {
	Results []Result
	Message []Part
}

// Reply is one turn of a model.
type Reply struct {
	Text, Reasoning string
	Calls           []Call
	Tokens          results.Tokens
	// Refused says that the model or its provider would not go on.
	Refused bool
}

// Conversation is one growing exchange with a model.
type Conversation interface {
	Send(ctx context.Context, input Input) (Reply, error)
}

// Model starts conversations.
type Model func(system string, tools []wire.Tool) Conversation

// ErrContextFull says that the conversation is too long for the model.
var ErrContextFull = errors.New("the conversation is too long for the model")

// Failure is an error of a provider.
type Failure struct {
	// Status is the HTTP status, or 0 if there was no answer.
	Status  int
	Message string
}

func (f *Failure) Error() string { return f.Message }

// config is what an adapter is made from.
type config struct {
	model, effort, key, baseURL string
	http                        *http.Client
}

// provider is one kind of API.
type provider struct {
	// keys are the variables that may hold its key.
	keys    []string
	efforts []string
	connect func(config) (Model, error)
}

var providers = map[string]provider{"claude": claude, "openai": openAI, "gemini": gemini, "compat": compat}

// Baselines are the agents that need no model.
var Baselines = []string{"reference", "noop", "random"}

var effortWords = []string{"none", "minimal", "low", "medium", "high", "xhigh", "max"}

// ParseAgent reads provider:model[:effort], or the name of a baseline. A model's id may hold colons.
func ParseAgent(spec string) (results.Agent, error) {
	name, rest, _ := strings.Cut(strings.TrimSpace(spec), ":")
	agent := results.Agent{Provider: strings.ToLower(name), Model: rest}
	if agent.Baseline = slices.Contains(Baselines, agent.Provider); agent.Baseline && rest == "" {
		return agent, nil
	}
	p, known := providers[agent.Provider]
	if !known {
		return agent, fmt.Errorf("%q is not an agent. Give provider:model[:effort] with one of %s, or one of the baselines %s",
			spec, strings.Join(slices.Sorted(maps.Keys(providers)), ", "), strings.Join(Baselines, ", "))
	}
	if i := strings.LastIndexByte(rest, ':'); i >= 0 {
		// Only a local model's id holds colons, so for the others what follows one is meant as an effort.
		if last := strings.ToLower(rest[i+1:]); slices.Contains(effortWords, last) || agent.Provider != "compat" && !strings.HasPrefix(rest, "ft:") {
			if agent.Model, agent.Effort = rest[:i], last; !slices.Contains(p.efforts, last) {
				return agent, fmt.Errorf("%s has no effort %q; choose from %s", agent.Provider, last, strings.Join(p.efforts, ", "))
			}
		}
	}
	if agent.Model == "" {
		return agent, fmt.Errorf("%q names no model; write %s:MODEL", spec, agent.Provider)
	}
	return agent, nil
}

// Connect makes the model of an agent that is no baseline. It sends nothing yet.
func Connect(agent results.Agent, baseURL string) (Model, error) {
	p := providers[agent.Provider]
	c := config{model: agent.Model, effort: agent.Effort, baseURL: baseURL, http: &http.Client{Transport: newRetrier()}}
	for _, name := range p.keys {
		c.key = cmp.Or(c.key, strings.TrimSpace(os.Getenv(name)))
	}
	if c.key == "" && agent.Provider != "compat" {
		return nil, fmt.Errorf("%s needs a key; set %s", agent.Provider, p.keys[0])
	}
	return p.connect(c)
}

// Providers word a conversation that is too long in these ways.
var tooLong = []string{
	"prompt is too long", "context_length_exceeded", "context length", "context window", "context size", "maximum number of tokens",
	"request_too_large", "too many images", "exceed_context_size",
}

// failure gives an SDK's error in our terms, without the key, which a server may echo.
func (c config) failure(status int, err error) error {
	message := err.Error()
	if c.key != "" {
		message = strings.ReplaceAll(message, c.key, "[key]")
	}
	lower := strings.ToLower(message)
	if status == http.StatusRequestEntityTooLarge ||
		status == http.StatusBadRequest && slices.ContainsFunc(tooLong, func(words string) bool { return strings.Contains(lower, words) }) {
		return fmt.Errorf("%w: %.500s", ErrContextFull, message)
	}
	return &Failure{status, fmt.Sprintf("%.1000s", message)}
}

func dataURL(png []byte) string {
	return "data:image/png;base64," + base64.StdEncoding.EncodeToString(png)
}

func schemaOf(tool wire.Tool) map[string]any {
	var schema map[string]any
	_ = json.Unmarshal(tool.InputSchema, &schema) // the bridge made it
	if schema["properties"] == nil {
		schema["properties"] = map[string]any{} // some servers insist on it
	}
	return schema
}
