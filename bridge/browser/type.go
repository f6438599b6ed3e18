package browser

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/wire"
)

var typeText = Verb{
	Name: "type", Description: "Types into a field, or into the focus without a target. It replaces the content unless append is set.",
	Required: []string{"text"}, Optional: []string{"target", "press_enter", "append"},
	perform: func(h *hand, a *wire.Action) error {
		target, err := h.inspect(at(a))
		if err != nil {
			return err
		}
		text, enter := *a.Text, a.PressEnter
		if trimmed := strings.TrimRight(text, "\r\n"); !target.Multiline && trimmed != text {
			text, enter = trimmed, true // a line break in a one-line field is the Enter key
		}
		h.secret.Store(target.Secret)
		if err := h.enter(target, at(a), text, a.Append); err != nil || !enter {
			return err
		}
		h.touch()
		return h.page.Keyboard().Press("Enter")
	},
}

// inspection is how an element takes input.
type inspection struct {
	// Kind is text, picker, select, file or other.
	Kind, Ref, Role, Name                                string
	Multiline, Disabled, ReadOnly, Secret, Focused       bool
	HearsKeys, TakesDrops, HearsDrops                    bool
	OpensList, Expanded, HasDatalist, Scripted, Multiple bool
}

func (i inspection) String() string { return fmt.Sprintf(" (%s %q)", i.Role, i.Name) }

func (h *hand) inspect(point *Point) (inspection, error) {
	var found inspection
	err := h.ask(request{Op: "inspect", Point: point}, &found)
	return found, err
}

// These roles do something when clicked, so a click to focus them would be an action that nobody asked for.
var clickRoles = []string{"button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option"}

func (h *hand) enter(target inspection, point *Point, text string, appending bool) error {
	switch {
	case target.Disabled || target.ReadOnly:
		return h.refuse("the field cannot be edited", target.String())
	case target.Kind == "select":
		return h.refuse("the target is a list to choose from; use select", target.String())
	case target.Kind == "picker":
		var set struct{ Refusal string }
		if err := h.ask(request{Op: "setPicker", Point: point, Text: text}, &set); err != nil || set.Refusal == "" {
			h.sent.Store(true)
			return err
		}
		return invalid("%s", set.Refusal)
	case target.Kind != "text" && point == nil && (!target.HearsKeys || slices.Contains(clickRoles, target.Role)):
		return h.refuse("no text field has the focus; give a target", "")
	case target.Kind != "text" && point != nil && (slices.Contains(clickRoles, target.Role) || !target.HearsKeys && !target.OpensList && !target.Scripted):
		return h.refuse("the target is not a text field", target.String())
	}
	if point != nil && !target.Focused {
		if err := h.click(*point); err != nil {
			return err
		}
		if target.Kind != "text" { // a stand-in for a field, which the click opens
			if err := h.settle(); err != nil {
				return err
			}
		}
	}
	h.touch()
	if err := h.ask(request{Op: "readyField", Append: appending}, &target); err != nil {
		return err
	}
	return h.keyIn(target, text, appending)
}

// mostKeys is how much of a text is typed key by key, at 2 ms a key. What comes before is inserted in one piece.
const mostKeys = 200

func (h *hand) keyIn(target inspection, text string, appending bool) error {
	keyboard := h.page.Keyboard()
	if text == "" {
		if appending || target.Kind != "text" {
			return nil
		}
		return keyboard.Press("Delete")
	}
	// Keys that no listener hears would only cost time. A line break or a tab is text here, never a key.
	runes := []rune(text)
	keysFrom := len(runes)
	for target.HearsKeys && keysFrom > max(0, len(runes)-mostKeys) && (target.Kind != "text" || runes[keysFrom-1] >= ' ') {
		keysFrom--
	}
	if keysFrom > 0 {
		if err := keyboard.InsertText(string(runes[:keysFrom])); err != nil {
			return err
		}
	}
	if keysFrom < len(runes) {
		return keyboard.Type(string(runes[keysFrom:]))
	}
	return nil
}
