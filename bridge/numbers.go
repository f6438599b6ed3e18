package bridge

import (
	"slices"

	"github.com/sandworld/sandworld/bridge/browser"
)

// highestNumber keeps marks to three digits.
const highestNumber = 999

// identity is a control for as long as it keeps its number.
type identity struct{ ref, name string }

// numbers hands out the numbers of controls, in a round, so that one is used again as late as can be.
type numbers struct {
	controls map[int]identity
	byRef    map[string]int
	last     int
}

func (n *numbers) set(number int, c identity) {
	if n.controls == nil {
		n.controls, n.byRef = map[int]identity{}, map[string]int{}
	}
	if old, taken := n.controls[number]; taken {
		delete(n.byRef, old.ref)
	}
	if old, renamed := n.byRef[c.ref]; renamed {
		delete(n.controls, old)
	}
	n.controls[number], n.byRef[c.ref] = c, number
}

// assign gives each control its number.
func (n *numbers) assign(controls []browser.Control) {
	shown := make(map[int]bool, len(controls))
	for i := range controls {
		c := &controls[i]
		if c.ID = n.byRef[c.Ref]; n.controls[c.ID].name != c.Name {
			c.ID = 0
		}
		shown[c.ID] = true
	}
	// Only a screen with more controls than numbers goes past the highest.
	highest := max(highestNumber, len(controls))
	for i := range controls {
		c := &controls[i]
		if c.ID != 0 {
			continue
		}
		for n.last = n.last%highest + 1; shown[n.last]; {
			n.last = n.last%highest + 1
		}
		c.ID, shown[n.last] = n.last, true
		n.set(c.ID, identity{c.Ref, c.Name})
	}
}

// inherit makes a rebuilt screen's numbers mean what they meant on the old one.
// A replay nearly always arrives at the same numbers; they differ only if the old screen was looked at while at work.
func (n *numbers) inherit(controls []browser.Control, oldLast int, old []browser.Control) {
	same := func(a, b browser.Control) bool { return a.Role == b.Role && a.Name == b.Name && a.Box == b.Box }
	if n.last == oldLast && slices.EqualFunc(controls, old, func(a, b browser.Control) bool { return a.ID == b.ID && same(a, b) }) {
		return
	}
	*n = numbers{last: oldLast}
	for _, c := range controls {
		if i := slices.IndexFunc(old, func(o browser.Control) bool { return same(c, o) }); i >= 0 {
			n.set(old[i].ID, identity{c.Ref, c.Name})
		}
	}
	n.assign(controls)
}
