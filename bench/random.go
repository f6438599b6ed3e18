package bench

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// chancer fills in arguments at random, mostly with things that it has seen.
type chancer struct {
	*twins.Rand
	screen *wire.Observation
	// words are the strings of the last result, which hold the ids that tools take.
	words []string
	// target is the control that this call is aimed at.
	target wire.Element
}

var (
	quoted   = regexp.MustCompile(`:"([^"\\]{1,40})"`)
	oddWords = []string{"milk", "12.50", "2031-03-09", "0", "-3", "", "<b>x</b>", "東京", "a@example.com", "99999999999"}
	choices  = map[string][]string{
		"content_base64": {"aGk="}, "direction": {"down", "down", "up", "right"}, "button": {"left", "right"}, "modifiers": {"shift", "ctrl"},
		"key": {"Enter", "Escape", "Tab", "shift+Tab", "ArrowDown", "Space", "Backspace", "ctrl+a", "PageDown", "e"},
	}
)

// randomScript never finishes, so it plays until its cap. Half of its calls on a screen are clicks.
func randomScript(r *twins.Rand, tools []wire.Tool, first *wire.Observation) script {
	c := &chancer{Rand: r, screen: first}
	tools = twins.Filter(tools, func(t wire.Tool) bool { return t.Name != prompt.Finish })
	click := twins.Find(tools, func(t *wire.Tool) bool { return t.Name == "click" })
	return func(last model.Result) (model.Call, error) {
		if c.screen = cmp.Or(last.Observation, c.screen); last.Observation == nil && !last.Failed {
			c.words = twins.Map(quoted.FindAllStringSubmatch(last.Text, -1), func(found []string) string { return found[1] })
		}
		tool := twins.Pick(r, tools)
		if click != nil && r.Chance(50) {
			tool = *click
		}
		var schema jsonschema.Schema
		err := json.Unmarshal(tool.InputSchema, &schema)
		return callOf(tool.Name, c.value("", &schema)), err
	}
}

func (c *chancer) value(name string, schema *jsonschema.Schema) any {
	is := func(kind string) bool { return schema.Type == kind || slices.Contains(schema.Types, kind) }
	switch {
	case schema.Enum != nil:
		return twins.Pick(c.Rand, schema.Enum)
	case is("object"):
		return c.object(schema)
	case is("array"):
		return []any{c.value(name, schema.Items)}
	case choices[name] != nil:
		return twins.Pick(c.Rand, choices[name])
	case name == "option" && c.target.Options != nil:
		return twins.Pick(c.Rand, c.target.Options)
	case is("boolean"):
		return c.Chance(50)
	case is("integer"):
		return c.Between(1, 3)
	case len(c.words) > 0 && c.Chance(70):
		return twins.Pick(c.Rand, c.words)
	}
	return twins.Pick(c.Rand, oddWords)
}

func (c *chancer) object(schema *jsonschema.Schema) map[string]any {
	object := map[string]any{}
	fields := schema.Properties
	if fields["element"] != nil && len(c.screen.Elements) > 0 && (fields["x"] == nil || c.Chance(85)) {
		c.target = twins.Pick(c.Rand, c.screen.Elements)
		object["element"] = c.target.ID
	} else if fields["x"] != nil && c.screen != nil {
		object["x"], object["y"] = c.IntN(c.screen.Viewport.Width), c.IntN(c.screen.Viewport.Height)
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if name != "element" && name != "x" && name != "y" && (slices.Contains(schema.Required, name) || name == "content_base64" || c.Chance(15)) {
			object[name] = c.value(name, fields[name])
		}
	}
	return object
}
