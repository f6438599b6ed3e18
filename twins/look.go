package twins

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins/ui"
)

// Looks are the ways in which any world can be drawn. None changes a state or a verdict.
var Looks = []string{"default", "dark", "dense", ui.Interruptions}

func checkLook(look string) error {
	if !slices.Contains(Looks, cmp.Or(look, Looks[0])) {
		return invalid("%q is not a look; choose from %s", look, strings.Join(Looks, ", "))
	}
	return nil
}

// dismissInterruptions clears what the interruptions look has put in the way.
func (p *Pilot) dismissInterruptions() {
	for _, name := range []string{ui.DeclinePromotion, ui.DeclineCookies} {
		if p.Sees("button", name) != nil {
			p.Click("button", name)
		}
	}
}
