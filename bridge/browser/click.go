package browser

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/sandworld/sandworld/wire"
)

var click = Verb{
	Name: "click", Description: "Clicks a control or a point.",
	Required: []string{"target"}, Optional: []string{"button", "count", "modifiers", "hold_ms"},
	check: func(a *wire.Action) error {
		if !slices.Contains([]string{"", "left", "right", "middle"}, strings.ToLower(a.Button)) {
			return invalid("%q is not a button; choose from left, right, middle", a.Button)
		}
		_, err := modifierKeys(a.Modifiers)
		return err
	},
	perform: func(h *hand, a *wire.Action) (err error) {
		h.touch()
		held, _ := modifierKeys(a.Modifiers)
		for _, key := range held {
			if err := h.page.Keyboard().Down(key); err != nil {
				return err
			}
			defer func() { err = errors.Join(err, h.page.Keyboard().Up(key)) }()
		}
		// The driver sends the move, the press and the release without waiting between them.
		return h.page.Mouse().Click(*a.X, *a.Y, playwright.MouseClickOptions{
			Button:     new(playwright.MouseButton(cmp.Or(strings.ToLower(a.Button), "left"))),
			ClickCount: new(max(1, a.Count)),
			Delay:      new(float64(a.HoldMS)),
		})
	},
}

func (h *hand) click(point Point) error {
	h.touch()
	return h.page.Mouse().Click(point.X, point.Y)
}

var hover = Verb{
	Name: "hover", Description: "Moves the pointer over a control or a point.", Required: []string{"target"},
	perform: func(h *hand, a *wire.Action) error {
		h.touch()
		return h.page.Mouse().Move(*a.X, *a.Y)
	},
}
