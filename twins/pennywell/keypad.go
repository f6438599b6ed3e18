package pennywell

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

const (
	deleteKey   = "delete"
	wholeDigits = 6
)

// press gives what the keypad holds after one more key. A key that would not leave an amount does nothing.
func press(typed, key string) string {
	_, cents, pointed := strings.Cut(typed, ".")
	switch {
	case key == deleteKey:
		return typed[:max(len(typed)-1, 0)]
	case key == "." && typed == "":
		return "0."
	case key == "." && !pointed:
		return typed + key
	case len(key) != 1 || key < "0" || key > "9", len(cents) >= 2, !pointed && len(typed) >= wholeDigits:
		return typed
	case typed == "0":
		return key
	}
	return typed + key
}

// keyed is the keypad's text. A key sends only itself, and is applied here to
// the draft, so that taps in quick succession all count.
func keyed(s *twins.Screen) string { return press(s.Draft.Get("typed"), s.Draft.Get("key")) }

func keyedAmount(s *twins.Screen) twins.Money {
	amount, _ := twins.ParseMoney(strings.TrimSuffix(keyed(s), ".")) // nothing typed is zero
	return amount
}

// display shows the amount as far as it is typed: $1,200. and then $1,200.5.
func display(s *twins.Screen) string {
	dollars, _, _ := strings.Cut(keyedAmount(s).String(), ".")
	if _, cents, pointed := strings.Cut(keyed(s), "."); pointed {
		return dollars + "." + cents
	}
	return dollars
}

// entry is a screen on which an amount is keyed in, reviewed and confirmed.
type entry struct {
	title, back, hint string
	fields            []templ.Component
	review            []fact
	confirm           string
	tap               twins.Tap
}

// fact is one row of a summary.
type fact struct{ label, value string }

func (e entry) page(s *twins.Screen) twins.Page {
	return twins.Page{Title: e.title, Body: entryScreen(s, e)}
}
