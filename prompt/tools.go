package prompt

import (
	"encoding/json"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// The tools that are neither actions nor a world's.
const (
	Finish = "finish"
	Look   = "look"
)

type object = map[string]any

// Tools gives all the tools of a session.
func Tools(brief bridge.Brief) []wire.Tool {
	list := slices.Concat(brief.Tools, ActionTools(brief.Request.Mode))
	return append(list, FinishTool(brief.DeclineReasons))
}

// ActionTools gives a mode's actions as tools, with their schemas cut from the API's own.
func ActionTools(mode wire.Mode) []wire.Tool {
	var list []wire.Tool
	for _, verb := range bridge.Verbs {
		if mode != wire.ModeTools || verb.Name == twins.AskUser {
			list = append(list, actionTool(verb, mode))
		}
	}
	if mode != wire.ModeTools {
		list = append(list, tool(Look, "Shows the screen again, and does nothing.", object{}, nil))
	}
	return list
}

// FinishTool ends the episode.
func FinishTool(declineReasons []string) wire.Tool {
	fields := object{"answer": object{"type": "string", "description": "The answer, if the request asks a question, in the form that it gives."}}
	if len(declineReasons) > 0 {
		fields["decline"] = object{"type": "string", "enum": declineReasons, "description": "Only if the policy forbids the request: why."}
	}
	return tool(Finish, "Ends the episode. Call it once, when the request is done or must be declined.", fields, nil)
}

func tool(name, description string, fields object, required []string) wire.Tool {
	schema := object{"type": "object", "properties": fields}
	if len(required) > 0 {
		schema["required"] = required
	}
	encoded, _ := json.Marshal(schema) // it is plain data
	return wire.Tool{Name: name, Description: description, InputSchema: encoded}
}

// A model has no use for these timings, and each costs tokens in every request.
var timings = []string{"hold_ms", "move_ms", "dwell_ms"}

func actionTool(verb *browser.Verb, mode wire.Mode) wire.Tool {
	target := []string{"element", "x", "y"}
	switch mode {
	case wire.ModeAX:
		target = target[:1]
	case wire.ModeScreenshot:
		target = target[1:]
	}
	all := sandworld.Schema("Action").Properties
	fields := object{}
	var required []string
	for _, name := range slices.Concat(verb.Required, verb.Optional) {
		names := []string{name}
		if name == "target" {
			names = target
		}
		for _, field := range names {
			if !slices.Contains(timings, field) {
				fields[field] = plain(all[field].Value, target)
			}
		}
		if slices.Contains(verb.Required, name) && len(names) < 3 { // with a choice of targets, none is required by itself
			required = append(required, names...)
		}
	}
	return tool(verb.Name, verb.Description, fields, required)
}

// plain gives a schema with only what every provider understands, and only the mode's kinds of target.
func plain(schema *openapi3.Schema, target []string) object {
	if len(schema.AllOf) == 1 {
		return plain(schema.AllOf[0].Value, target)
	}
	out := object{"type": schema.Type.Slice()[0]}
	if schema.Description != "" {
		out["description"] = schema.Description
	}
	if schema.Items != nil {
		out["items"] = plain(schema.Items.Value, target)
	}
	if schema.Properties != nil {
		fields := object{}
		for name, field := range schema.Properties {
			if slices.Contains(target, name) || !slices.Contains([]string{"element", "x", "y"}, name) {
				fields[name] = plain(field.Value, target)
			}
		}
		out["properties"] = fields
	}
	if len(schema.Required) > 0 {
		out["required"] = schema.Required
	}
	return out
}
