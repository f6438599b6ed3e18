package bridge

import (
	"fmt"
	"testing"

	"github.com/sandworld/sandworld/bridge/browser"
)

func TestNumbersComeRoundOnlyWhenUsedUp(t *testing.T) {
	var n numbers
	for i := range 2000 {
		screen := []browser.Control{{Ref: "lasting"}, {Ref: fmt.Sprint(i)}}
		n.assign(screen)
		if want := 2 + i%998; screen[0].ID != 1 || screen[1].ID != want {
			t.Fatalf("screen %d has the numbers %d and %d, want 1 and %d", i, screen[0].ID, screen[1].ID, want)
		}
	}
	crowd := make([]browser.Control, 1500)
	for i := range crowd {
		crowd[i].Ref = fmt.Sprint("crowd", i)
	}
	n.assign(crowd)
	if len(n.controls) != len(crowd) {
		t.Errorf("%d controls share %d numbers", len(crowd), len(n.controls))
	}
}
