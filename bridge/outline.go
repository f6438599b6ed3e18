package bridge

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/sandworld/sandworld/bridge/browser"
	"github.com/sandworld/sandworld/wire"
)

// A bracket in the page's own words is escaped, so that they can never pass for a control.
var (
	escapeText = strings.NewReplacer(`[`, `\[`).Replace
	escapeName = strings.NewReplacer(`[`, `\[`, `]`, `\]`).Replace
)

// outline writes a screen for a model: its text, with each control in brackets where it stands.
// A control takes the place of its own words when its name or value repeats them.
func outline(sight *browser.Sight, withText bool) string {
	var out strings.Builder
	var text []uint16
	if withText {
		text = utf16.Encode([]rune(sight.Text))
	}
	written := 0
	piece := func(from, to int) string {
		return string(utf16.Decode(text[min(from, len(text)):min(max(from, to), len(text))]))
	}
	for _, c := range sight.Controls {
		start := max(c.Span[0], written)
		out.WriteString(escapeText(piece(written, start)))
		if written = start; !withText && out.Len() > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(bracket(c.Element))
		own := squeeze(piece(start, c.Span[1]))
		if strings.Contains(squeeze(c.Name), own) || c.Value != nil && squeeze(*c.Value) == own {
			written = max(start, c.Span[1])
		}
	}
	out.WriteString(escapeText(piece(written, len(text))))
	return out.String()
}

// mostListed is how many of a select's options are written out. Choosing a wrong one lists more.
const mostListed = 25

func bracket(e wire.Element) string {
	text := "[" + strconv.Itoa(e.ID) + " " + e.Role
	if e.Name != "" {
		text += ": " + escapeName(e.Name)
	}
	if e.Value != nil && *e.Value != "" {
		text += " = " + escapeName(strconv.Quote(*e.Value))
	}
	if len(e.Options) > 0 {
		text += " of " + escapeName(strings.Join(e.Options[:min(mostListed, len(e.Options))], " | "))
		if more := len(e.Options) - mostListed; more > 0 {
			text += fmt.Sprintf(" | and %d more", more)
		}
	}
	state := func(on *bool, yes, no string) {
		if on != nil && *on {
			text += yes
		} else if on != nil {
			text += no
		}
	}
	state(e.Checked, " (checked)", " (unchecked)")
	state(e.Expanded, " (open)", "")
	state(e.Selected, " (selected)", "")
	state(&e.Disabled, " (disabled)", "")
	state(&e.Focused, " (focused)", "")
	return text + "]"
}
