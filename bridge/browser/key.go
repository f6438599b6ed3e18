package browser

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/sandworld/sandworld/wire"
)

var pressKey = Verb{
	Name: "key", Description: "Presses a key or a chord on whatever has the focus.", Required: []string{"key"},
	check: func(a *wire.Action) error {
		_, err := parseChord(a.Key)
		return err
	},
	perform: func(h *hand, a *wire.Action) error {
		keys, _ := parseChord(a.Key)
		last := keys[len(keys)-1]
		if len(keys) > 1 && (last == "KeyV" || last == "Insert") {
			if err := h.ask(request{Op: "loadClipboard", Text: h.p.clipboard}, nil); err != nil {
				return err
			}
		}
		h.touch()
		if len(last) > utf8.RuneCountInString(last) { // a letter that a US keyboard lacks
			return h.page.Keyboard().InsertText(last)
		}
		return h.page.Keyboard().Press(strings.Join(keys, "+"))
	},
}

// Each line has Playwright's name for a key, then its DOM, xdotool and everyday names.
const (
	modifierTable = `Shift shiftl shiftr shiftleft shiftright
Control ctrl ctl controll controlr controlleft controlright
Alt option opt altl altr altleft altright
Meta super win windows superl superr metal metar metaleft metaright
ControlOrMeta cmd command mod`

	keyTable = `Enter return kpenter
Escape esc
Tab
Space spacebar
Backspace bksp
Delete del
Insert ins
Home
End
PageUp pgup prior
PageDown pgdn pgdown next
ArrowUp up uparrow
ArrowDown down downarrow
ArrowLeft left leftarrow
ArrowRight right rightarrow
CapsLock
NumLock
ScrollLock
Pause
PrintScreen print
ContextMenu menu apps
NumpadEnter
NumpadAdd kpadd
NumpadSubtract kpsubtract
NumpadMultiply kpmultiply
NumpadDivide kpdivide
NumpadDecimal kpdecimal
Minus dash hyphen
Equal equals
Comma
Period dot
Slash
Backslash
Semicolon
Quote apostrophe
Backquote grave backtick
BracketLeft
BracketRight
+ plus
* asterisk
_ underscore
: colon
? question
! exclam
@ at
# numbersign
$ dollar
% percent
& ampersand
( parenleft
) parenright
< less
> greater`
)

var (
	modifierNames = nameTable(modifierTable)
	keyNames      = func() map[string]string {
		table := modifierTable + "\n" + keyTable
		for n := range 12 {
			table += fmt.Sprintf("\nF%d", n+1)
		}
		for n := range 10 {
			table += fmt.Sprintf("\nDigit%d kp%[1]d numpad%[1]d", n)
		}
		for letter := 'A'; letter <= 'Z'; letter++ {
			table += "\nKey" + string(letter)
		}
		return nameTable(table)
	}()
	nameNoise = strings.NewReplacer("_", "", " ", "", "-", "")
	chordHead = regexp.MustCompile(`(?s)^\s*(\w+)\s*[+-]\s*(.+)$`)
)

func nameTable(table string) map[string]string {
	names := map[string]string{}
	for line := range strings.Lines(table) {
		spellings := strings.Fields(line)
		for _, spelling := range spellings {
			names[strings.ToLower(spelling)] = spellings[0]
		}
	}
	return names
}

func plainName(name string) string { return strings.ToLower(nameNoise.Replace(name)) }

func modifierKeys(names []string) ([]string, error) {
	var keys []string
	for _, name := range names {
		key, ok := modifierNames[plainName(name)]
		if !ok {
			return nil, invalid("%q is not a modifier; choose from shift, ctrl, alt, meta", name)
		}
		keys = append(keys, key)
	}
	return keys, nil
}

// parseChord gives Playwright's names for the keys of a chord, modifiers first.
func parseChord(chord string) ([]string, error) {
	var keys []string
	rest := chord
	for parts := chordHead.FindStringSubmatch(rest); parts != nil; parts = chordHead.FindStringSubmatch(rest) {
		modifier, ok := modifierNames[plainName(parts[1])]
		if !ok {
			break
		}
		if rest = parts[2]; !slices.Contains(keys, modifier) {
			keys = append(keys, modifier)
		}
	}
	if trimmed := strings.TrimSpace(rest); trimmed != "" {
		rest = trimmed
	}
	r, size := utf8.DecodeRuneInString(rest)
	single := size == len(rest) && r != utf8.RuneError
	switch {
	case rest == " " || rest == "\n" || rest == "\t":
		return append(keys, map[string]string{" ": "Space", "\n": "Enter", "\t": "Tab"}[rest]), nil
	// In a chord a letter or a digit means its key, so that shift decides what it types.
	case single && len(keys) > 0 && r < unicode.MaxASCII && unicode.IsLetter(r):
		return append(keys, "Key"+strings.ToUpper(rest)), nil
	case single && len(keys) > 0 && r >= '0' && r <= '9':
		return append(keys, "Digit"+rest), nil
	case single && unicode.IsPrint(r) && (r < unicode.MaxASCII || len(keys) == 0):
		return append(keys, rest), nil
	}
	if key, ok := keyNames[plainName(rest)]; ok {
		return append(keys, key), nil
	}
	return nil, invalid("%q is not a key. Give one character, or one of Enter, Escape, Tab, Space, Backspace, Delete, Insert, "+
		"Home, End, PageUp, PageDown, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, F1 to F12; "+
		"put ctrl+, shift+, alt+ or meta+ in front for a chord. To enter text, use type", chord)
}
