package twins

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"
)

// ToolInfo is a tool without its Go types.
type ToolInfo struct {
	Name, Description string
	Writes            bool

	resolved func() *jsonschema.Resolved
	decode   func(args []byte) (any, error)
	run      func(state, in any) (any, error)
}

// Schema describes the tool's arguments.
func (t *ToolInfo) Schema() *jsonschema.Schema { return t.resolved().Schema() }

func (t *ToolInfo) info() *ToolInfo { return t }

// parse checks JSON arguments against the schema and gives them in the tool's own type.
func (t *ToolInfo) parse(args json.RawMessage) (any, error) {
	var loose any
	if err := json.Unmarshal(args, &loose); err != nil {
		return nil, invalid("the arguments of %s are not JSON: %v", t.Name, err)
	}
	if err := t.resolved().Validate(loose); err != nil {
		reason := strings.NewReplacer("validating root: ", "", "validating /properties/", "", "additional properties", "fields").Replace(err.Error())
		return nil, invalid("bad arguments for %s: %s", t.Name, reason)
	}
	in, err := t.decode(args)
	if err != nil {
		return nil, invalid("bad arguments for %s: %v", t.Name, err)
	}
	return in, nil
}

// AnyTool is a Tool of any types.
type AnyTool interface{ info() *ToolInfo }

// Tool is one typed function on the state S. Its schema comes from In: a field
// is required unless it is omitempty, and a `jsonschema:"..."` tag describes it.
type Tool[S, In, Out any] struct{ *ToolInfo }

// None is the argument type of a tool that takes none.
type None struct{}

// Read defines a tool that leaves the state as it is.
func Read[S, In, Out any](name, description string, run func(*S, In) (Out, error)) Tool[S, In, Out] {
	return Tool[S, In, Out]{&ToolInfo{
		Name:        name,
		Description: description,
		resolved:    sync.OnceValue(func() *jsonschema.Resolved { return schemaOf(reflect.TypeFor[In]()) }),
		decode: func(args []byte) (any, error) {
			var in In
			err := json.Unmarshal(args, &in)
			return in, err
		},
		run: func(state, in any) (any, error) { return run(state.(*S), in.(In)) },
	}}
}

// Write defines a tool that changes the state. If it returns an error, whatever it changed is undone.
func Write[S, In, Out any](name, description string, run func(*S, In) (Out, error)) Tool[S, In, Out] {
	tool := Read(name, description, run)
	tool.Writes = true
	return tool
}

// Rule is a part of the policy that the world leaves to the agent to keep.
type Rule struct {
	id, tool string
	breach   func(state, in any) string
}

// Rule defines a policy check on this tool's accepted calls. Given the state
// before a call, breach says what the policy expected and what the call did, or
// "" if all is well. Rules of several tools may share an id.
func (t Tool[S, In, Out]) Rule(id string, breach func(before *S, in In) string) Rule {
	return Rule{id, t.Name, func(state, in any) string { return breach(state.(*S), in.(In)) }}
}

// Step is one move of a reference solution: a tool call, or a question to the user.
type Step struct {
	Tool     string
	Args     json.RawMessage
	Question string
	// MustFail marks a first attempt that the world is expected to refuse.
	MustFail bool
}

// Call is the step that calls this tool.
func (t Tool[S, In, Out]) Call(in In) Step { return Step{Tool: t.Name, Args: mustJSON(in)} }

// Ask is the step that puts a question to the user.
func Ask(question string) Step { return Step{Question: question} }

// Refused marks the step as one that the world refuses.
func (s Step) Refused() Step {
	s.MustFail = true
	return s
}

func (s Step) String() string {
	if s.Tool == "" {
		return fmt.Sprintf("ask_user %q", s.Question)
	}
	const longest = 300
	return fmt.Sprintf("%s %.*s", s.Tool, longest, s.Args)
}

func mustJSON(v any) json.RawMessage {
	data, err := json.Marshal(v)
	if err != nil {
		panic(fmt.Sprintf("twins: %T is not plain data: %v", v, err))
	}
	return data
}
