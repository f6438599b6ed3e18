package prompt

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/sandworld/sandworld"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// Step takes a model's tool call. What the model got wrong comes back as something
// to show it; only a failure of the bridge, or a session that is gone, is an error.
func (p Player) Step(call wire.ModelCall, key string) (*wire.Shown, error) {
	brief, err := p.Session.Brief()
	if err != nil {
		return nil, err
	}
	shown, err := p.take(brief, call, key)
	if err != nil {
		problem := bridge.AsProblem(err)
		if problem.Status >= 500 {
			return nil, err
		}
		shown = &wire.Shown{Text: "Error: " + problem.Detail, Code: problem.Code}
	}
	brief, err = p.Session.Brief()
	shown.Steps = brief.Steps
	return shown, err
}

func (p Player) take(brief bridge.Brief, call wire.ModelCall, key string) (*wire.Shown, error) {
	args, err := arguments(call.Arguments)
	if err != nil {
		return nil, err
	}
	switch {
	case call.Name == Finish:
		return p.finish(args)
	case call.Name == Look:
		observation, err := p.Session.Observe()
		if err != nil {
			return nil, err
		}
		return p.show(brief, observation), nil
	case slices.ContainsFunc(bridge.Verbs, func(v *browser.Verb) bool { return v.Name == call.Name }):
		args["action"] = call.Name
		return p.act(brief, args, key)
	case slices.ContainsFunc(brief.Tools, func(t wire.Tool) bool { return t.Name == call.Name }):
		encoded, _ := json.Marshal(args) // it came from JSON
		result, err := p.Session.CallTool(call.Name, encoded, key)
		return &wire.Shown{Text: string(result)}, err
	}
	names := twins.Map(Tools(brief), func(t wire.Tool) string { return t.Name })
	return nil, wire.Fail(wire.NotFound, "there is no tool %.100q; choose from %s", call.Name, strings.Join(names, ", "))
}

// arguments reads what a model sent. Some APIs give it as a string, and many models write null for what they leave out.
func arguments(raw json.RawMessage) (object, error) {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		raw = []byte(text)
	}
	args := object{}
	if len(bytes.TrimSpace(raw)) > 0 && string(raw) != "null" {
		if err := json.Unmarshal(raw, &args); err != nil {
			return nil, wire.Fail(wire.InvalidRequest, "the arguments are not a JSON object: %v", err)
		}
	}
	maps.DeleteFunc(args, func(_ string, value any) bool { return value == nil })
	return args, nil
}

// Decode reads a model's arguments into the type of one of the API's schemas.
func Decode[T any](schema string, raw json.RawMessage) (T, error) {
	args, err := arguments(raw)
	if err != nil {
		return *new(T), err
	}
	return decode[T](schema, args)
}

// decode checks arguments against one of the API's schemas, and reads them into its type.
func decode[T any](schema string, args object) (T, error) {
	var value T
	if err := sandworld.Schema(schema).VisitJSON(args); err != nil {
		return value, wire.Fail(wire.InvalidRequest, "%s", sandworld.Explain(err))
	}
	encoded, _ := json.Marshal(args) // it came from JSON
	if err := json.Unmarshal(encoded, &value); err != nil {
		return value, wire.Fail(wire.InvalidRequest, "%v", err)
	}
	return value, nil
}

func (p Player) act(brief bridge.Brief, args object, key string) (*wire.Shown, error) {
	action, err := decode[wire.Action]("Action", args)
	if err != nil {
		return nil, err
	}
	result, err := p.Session.Act(action, key)
	switch {
	case err != nil:
		return nil, err
	case action.Action == twins.AskUser: // the screen is as it was
		return &wire.Shown{Text: UserSays + result.UserReply}, nil
	}
	shown := &wire.Shown{}
	if result.Observation != nil {
		shown = p.show(brief, result.Observation)
	}
	if v := result.Verification; v != nil {
		shown.Text = strings.TrimSpace(fmt.Sprintf("Verified: %t\n%s", v.Ok, shown.Text))
	}
	return shown, nil
}

// UserSays comes before the user's reply.
const UserSays = "The user replies: "

func (p Player) finish(args object) (*wire.Shown, error) {
	submission, err := decode[wire.Submission]("Submission", args)
	if err != nil {
		return nil, err
	}
	if submission.Decline != "" {
		submission.Answer = "" // models like to explain a decline there
	}
	verdict, err := p.Session.Submit(submission)
	if err != nil {
		return nil, err
	}
	// The checks say what was expected, so the model is not shown them.
	return &wire.Shown{Text: fmt.Sprintf("The episode is over. Passed: %t. Score: %.2f.", verdict.Passed, verdict.Score), Verdict: verdict}, nil
}
