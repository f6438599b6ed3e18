package browser

import (
	"slices"
	"strings"
	"testing"
)

func TestOurFlagKeepsPlaywrightsList(t *testing.T) {
	if err := installDriver(); err != nil {
		t.Fatal(err)
	}
	if flag := disabledFeatures("Ours"); !strings.HasPrefix(flag, "--disable-features=Ours,") || !strings.Contains(flag, ",HttpsUpgrades,") {
		t.Errorf("the flag is %s", flag)
	}
}

func TestAMissingBrowserSaysWhatToDo(t *testing.T) {
	if _, err := Install("/no/such/browser"); err == nil || !strings.Contains(err.Error(), "leave the flag out") {
		t.Errorf("got %v", err)
	}
}

// Whatever is accepted is modifiers and then one key, and is accepted again as written out.
func FuzzChord(f *testing.F) {
	for _, seed := range []string{"ctrl+a", "Page_Down", "ctrl++", "+", "shift-Tab", "é", " ", "cmd + Shift + 1", "ctrl+"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, chord string) {
		keys, err := parseChord(chord)
		if err != nil {
			return
		}
		if _, err := modifierKeys(keys[:len(keys)-1]); err != nil {
			t.Errorf("%q gave %q", chord, keys)
		}
		if again, err := parseChord(strings.Join(keys, "+")); err != nil || !slices.Equal(again, keys) {
			t.Errorf("%q gave %q, and that gave %q, %v", chord, keys, again, err)
		}
	})
}
