package twins

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/wire"
)

// Pilot operates a screen as an agent must: it sees observations and sends
// actions. When it cannot do as told, the recipe stops there with the reason.
//
// Controls are picked by role and name. An empty role is any role, and a name
// that ends in "*" matches by its beginning.
type Pilot struct {
	// Seen is the latest observation.
	Seen *wire.Observation
	// Send performs an action and gives the observation after it.
	Send func(wire.Action) (*wire.Observation, error)
}

type stuck struct{ error }

func (p *Pilot) attempt(recipe func()) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			reason, ok := fault.(stuck)
			if !ok {
				panic(fault)
			}
			err = reason.error
		}
	}()
	p.dismissInterruptions()
	recipe()
	return nil
}

// Fail stops the recipe.
func (p *Pilot) Fail(format string, args ...any) { panic(stuck{fmt.Errorf(format, args...)}) }

// Do sends any action.
func (p *Pilot) Do(action wire.Action) {
	seen, err := p.Send(action)
	if err != nil {
		p.Fail("%s: %w", action.Action, err)
	}
	p.Seen = seen
	p.dismissInterruptions()
}

// Sees gives a control that is on screen now, or nil. Two that match are the screen's fault.
func (p *Pilot) Sees(role, name string) *wire.Element {
	prefix, loose := strings.CutSuffix(name, "*")
	found := Filter(p.Seen.Elements, func(e wire.Element) bool {
		return (role == "" || e.Role == role) && (e.Name == name || loose && strings.HasPrefix(e.Name, prefix))
	})
	if len(found) > 1 {
		p.Fail("%d controls match %s %q: %s", len(found), role, name, describe(found))
	}
	if len(found) == 0 {
		return nil
	}
	return &found[0]
}

// Reads reports whether this text is on screen now. In a mode without text it never is, so a recipe may only use it for a short cut.
func (p *Pilot) Reads(text string) bool {
	return strings.Contains(strings.Join(strings.Fields(p.Seen.ScreenText()), " "), text)
}

// Seek scrolls down, and then up, until found holds. It reports whether it did.
func (p *Pilot) Seek(found func() bool) bool {
	for _, direction := range []string{"down", "up"} {
		for !found() && p.Scroll(direction) {
			continue
		}
	}
	return found()
}

// Scroll moves most of a screen "down" or "up", unless that end is reached. It reports whether it moved.
func (p *Pilot) Scroll(direction string) bool {
	before := p.Seen.Scroll
	if direction == "down" && before.Y >= before.MaxY || direction == "up" && before.Y <= 0 {
		return false
	}
	p.Do(wire.Action{Action: "scroll", Direction: direction})
	return p.Seen.Scroll != before
}

// Skim scrolls to the end, so that all of a long screen has been seen.
func (p *Pilot) Skim() {
	for p.Scroll("down") {
		continue
	}
}

// Find gives a control, scrolling to it if need be.
func (p *Pilot) Find(role, name string) wire.Element {
	if !p.Seek(func() bool { return p.Sees(role, name) != nil }) {
		p.Fail("%q has no %s %q; it shows %s", p.Seen.Title, role, name, describe(p.Seen.Elements))
	}
	return *p.Sees(role, name)
}

// Click finds a control and clicks it.
func (p *Pilot) Click(role, name string) {
	p.Do(wire.Action{Action: "click", Element: p.Find(role, name).ID})
}

// Check leaves a checkbox, switch or radio button on or off.
func (p *Pilot) Check(role, name string, on bool) {
	if control := p.Find(role, name); control.Checked == nil || *control.Checked != on {
		p.Click(role, name)
	}
}

// Type leaves a field holding this text.
func (p *Pilot) Type(name, text string) {
	if field := p.field(name); field.Value == nil || *field.Value != text {
		p.Do(wire.Action{Action: "type", Element: field.ID, Text: &text})
	}
}

// Enter types into a field and presses Enter.
func (p *Pilot) Enter(name, text string) {
	p.Do(wire.Action{Action: "type", Element: p.field(name).ID, Text: &text, PressEnter: true})
}

// field finds a control that takes text, although a button or a link may share its name.
func (p *Pilot) field(name string) wire.Element {
	roles := []string{"textbox", "searchbox", "spinbutton", "combobox"}
	role := func() int { return slices.IndexFunc(roles, func(r string) bool { return p.Sees(r, name) != nil }) }
	if p.Seek(func() bool { return role() >= 0 }) {
		return *p.Sees(roles[role()], name)
	}
	return p.Find("textbox", name)
}

// Select leaves a select showing the option with this label.
func (p *Pilot) Select(name, label string) {
	if field := p.Find("combobox", name); field.Value == nil || *field.Value != label {
		p.Do(wire.Action{Action: "select", Element: field.ID, Option: &label})
	}
}

// Key presses a key or a chord.
func (p *Pilot) Key(key string) { p.Do(wire.Action{Action: "key", Key: key}) }

// Drag drags one control onto another.
func (p *Pilot) Drag(from, to wire.Element) {
	p.Do(wire.Action{Action: "drag", Element: from.ID, To: &wire.Target{Element: to.ID}})
}

func describe(elements []wire.Element) string {
	return joinAll(elements, func(e wire.Element) string { return fmt.Sprintf("%s %q", e.Role, e.Name) })
}
