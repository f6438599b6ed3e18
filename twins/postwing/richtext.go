package postwing

import (
	"html"
	"regexp"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

// span is a stretch of text in one style.
type span struct {
	text         string
	bold, italic bool
}

// line is a paragraph, or an item of a bulleted list.
type line struct {
	bullet bool
	spans  []span
}

var (
	tokens  = regexp.MustCompile(`\\[\\*-]|\s\*+\s|\*{1,3}|[^\\*\s]+|(?s:.)`)
	escapes = strings.NewReplacer(`\\`, `\`, `\*`, `*`, `\-`, `-`)
)

// parseRich reads the Markdown subset of message bodies, which assets/editor.js writes.
func parseRich(body string) []line {
	return twins.Map(strings.Split(body, "\n"), func(text string) line {
		text, bullet := strings.CutPrefix(text, "- ")
		return line{bullet, parseSpans(text)}
	})
}

// parseSpans switches italics at one star, bold at two and both at three.
// In a line that leaves a style open, all stars are text.
func parseSpans(text string) []span {
	var spans []span
	var open span
	for _, token := range append(tokens.FindAllString(text, -1), "") {
		if strings.Trim(token, "*") != "" {
			open.text += escapes.Replace(token)
			continue
		}
		if open.text != "" {
			spans = append(spans, open)
		}
		open = span{bold: open.bold != (len(token) >= 2), italic: open.italic != (len(token)%2 == 1)}
	}
	if open.bold || open.italic {
		return []span{{text: escapes.Replace(text)}}
	}
	return spans
}

// wordsOf gives the text of the spans that keep accepts, on one line.
func wordsOf(body string, keep func(line, span) bool) string {
	var out strings.Builder
	for _, l := range parseRich(body) {
		for _, s := range l.spans {
			if keep(l, s) {
				out.WriteString(s.text)
			}
		}
		out.WriteByte(' ')
	}
	return strings.Join(strings.Fields(out.String()), " ")
}

func plainText(body string) string { return wordsOf(body, func(line, span) bool { return true }) }

// snippet is the start of a body on one line, cut between words so that no figure is shown in part.
func snippet(body string) string {
	const longest = 60
	text := []rune(plainText(strings.ReplaceAll(body, "\n- ", "\n• ")))
	if len(text) <= longest {
		return string(text)
	}
	start := string(text[:longest+1])
	if i := strings.LastIndex(start, " "); i > 0 {
		start = start[:i]
	}
	return strings.TrimRight(start, " .,:•") + "…"
}

// richText draws a body. It is built by hand because a template would put spaces between the spans.
func richText(body string) templ.Component {
	if body == "" {
		return templ.NopComponent
	}
	var out strings.Builder
	for _, l := range parseRich(body) {
		inner := strings.Join(twins.Map(l.spans, span.markup), "")
		if inner == "" {
			inner = "<br>"
		}
		if l.bullet {
			out.WriteString("<ul><li>" + inner + "</li></ul>")
		} else {
			out.WriteString("<div>" + inner + "</div>")
		}
	}
	return templ.Raw(strings.ReplaceAll(out.String(), "</ul><ul>", ""))
}

func (s span) markup() string {
	text := html.EscapeString(s.text)
	if s.italic {
		text = "<i>" + text + "</i>"
	}
	if s.bold {
		text = "<b>" + text + "</b>"
	}
	return text
}
