package browser

import (
	"fmt"

	"github.com/sandworld/sandworld/wire"
)

var selectOption = Verb{
	Name: "select", Description: "Chooses an option of a select or a combobox, by its label.",
	Required: []string{"target", "option"},
	perform: func(h *hand, a *wire.Action) error {
		target, err := h.inspect(at(a))
		switch {
		case err != nil:
			return err
		case target.Disabled:
			return h.refuse("the list is disabled", target.String())
		case target.Kind == "select":
			var found options
			if err := h.ask(request{Op: "choose", Point: at(a), Text: *a.Option}, &found); err != nil || found.Choices == nil {
				h.sent.Store(true)
				return err
			}
			return h.noSuchOption(*a.Option, found)
		case target.OpensList || target.Role == "option" || target.Role == "listbox":
			return h.pickFromList(target, *at(a), *a.Option)
		}
		return h.refuse("the target is not a select or a combobox; use click", target.String())
	},
}

// options is the answer to a search for an option: where to click it, or the labels that there are.
type options struct {
	Point   *Point
	Choices []string
}

func (h *hand) noSuchOption(wanted string, found options) error {
	const listed = 100
	return h.refuse(fmt.Sprintf("there is no option %q", wanted), fmt.Sprintf("; choose from %q", found.Choices[:min(listed, len(found.Choices))]))
}

// pickFromList opens an ARIA list, whose options may exist only then, and clicks one.
func (h *hand) pickFromList(target inspection, point Point, wanted string) error {
	var found options
	find := func(open func() error) error {
		if err := open(); err != nil {
			return err
		}
		if err := h.settle(); err != nil {
			return err
		}
		return h.ask(request{Op: "findOption", Ref: target.Ref, Text: wanted}, &found)
	}
	opens := target.OpensList && !target.Expanded
	err := find(func() error {
		if opens {
			return h.click(point)
		}
		return nil
	})
	// An editable one may list nothing until something is typed.
	if err == nil && found.Point == nil && len(found.Choices) == 0 && target.Kind == "text" && !target.ReadOnly {
		err = find(func() error { return h.enter(target, nil, wanted, false) })
		if target.HasDatalist {
			return err
		}
	}
	if err != nil {
		return err
	}
	if found.Point != nil {
		return h.click(*found.Point)
	}
	if opens {
		if err := h.closeList(target, point); err != nil {
			return err
		}
	}
	return h.noSuchOption(wanted, found)
}

// closeList leaves a list as it was found. Escape could close a dialog around it, so a second click comes first.
func (h *hand) closeList(target inspection, point Point) error {
	var now inspection
	if err := h.ask(request{Op: "inspect", Point: &point}, &now); err != nil {
		return err
	}
	if now.Ref == target.Ref && target.Kind != "text" {
		return h.click(point)
	}
	return h.page.Keyboard().Press("Escape")
}
