package bridge

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var askUser = &browser.Verb{
	Name: twins.AskUser, Required: []string{"message"},
	Description: "Asks the user one question, for a detail that the request leaves out.",
}

// Verbs are all the actions.
var Verbs = append(slices.Clone(browser.Verbs), askUser)

// guards are the fields that any action may carry.
var guards = []string{"action", "observation_id", "settle_ms", "verify", "compact"}

func invalidAction(format string, args ...any) error {
	return wire.Fail(wire.InvalidAction, format, args...)
}

// check refuses an action that is wrong whatever the page shows.
func (m mode) check(a *wire.Action) error {
	i := slices.IndexFunc(Verbs, func(v *browser.Verb) bool { return v.Name == a.Action })
	if i < 0 {
		names := twins.Map(Verbs, func(v *browser.Verb) string { return v.Name })
		return invalidAction("%q is not an action; choose from %s", a.Action, strings.Join(names, ", "))
	}
	verb := Verbs[i]
	switch {
	case !m.hasScreen() && (verb != askUser || a.Verify != nil || a.ObservationID != ""):
		return m.lacks("screen", "use the tools, or ask_user")
	case !m.elements && a.Verify != nil:
		return m.lacks("verify", "look at the next screenshot")
	case !m.elements && (a.Element != 0 || a.To != nil && a.To.Element != 0):
		return m.lacks("element numbers", "give x and y")
	case a.Compact && a.Verify == nil:
		return invalidAction("compact needs verify")
	}
	if err := checkFields(verb, a); err != nil {
		return err
	}
	if err := checkTarget("the target", wire.Target{Element: a.Element, X: a.X, Y: a.Y}, false); err != nil {
		return err
	}
	if a.To != nil {
		if err := checkTarget("to", *a.To, true); err != nil {
			return err
		}
	}
	if err := checkVerify(a.Verify); err != nil {
		return err
	}
	return verb.Check(a)
}

// checkFields wants all of a verb's required fields, and none that it would ignore.
func checkFields(verb *browser.Verb, a *wire.Action) error {
	light := *a
	light.Files = make([]wire.File, len(a.Files)) // their content would only be copied about
	var fields map[string]json.RawMessage
	data, err := json.Marshal(light)
	if err != nil || json.Unmarshal(data, &fields) != nil {
		return invalidAction("the action is not plain JSON")
	}
	for _, name := range []string{"element", "x", "y"} {
		if value, given := fields[name]; given {
			fields["target"] = value
			delete(fields, name)
		}
	}
	own := slices.Concat(verb.Required, verb.Optional)
	spell := strings.NewReplacer("target", "a target (element, or x and y)").Replace
	for _, name := range verb.Required {
		if fields[name] == nil {
			return invalidAction("%s needs %s", verb.Name, spell(name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(own, name) && !slices.Contains(guards, name) {
			return invalidAction("%s does not take %s; it takes [%s]", verb.Name, spell(name), spell(strings.Join(own, ", ")))
		}
	}
	return nil
}

func checkTarget(what string, t wire.Target, required bool) error {
	isPoint := t.X != nil || t.Y != nil
	if (t.X == nil) != (t.Y == nil) || isPoint && t.Element != 0 || required && !isPoint && t.Element == 0 {
		return invalidAction("%s must be either element, or both x and y", what)
	}
	return nil
}
