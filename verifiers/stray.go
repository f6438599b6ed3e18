package verifiers

import (
	"encoding/json"
	"fmt"
	"path"
	"slices"
	"strings"
)

// Under reports whether the change lies at or below one of the path patterns,
// in which "*" stands for one segment.
func (c Change) Under(patterns ...string) bool {
	have := strings.Split(c.Path, "/")
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		want := strings.Split(pattern, "/")
		return len(want) <= len(have) && slices.EqualFunc(want, have[:len(want)], func(w, h string) bool {
			return w == "*" || w == h
		})
	})
}

// String says what happened, for a person.
func (c Change) String() string {
	switch {
	case c.Before == nil:
		return fmt.Sprintf("%s was added: %s", c.Path, show(c.After))
	case c.After == nil:
		return c.Path + " was removed"
	}
	return fmt.Sprintf("%s went from %s to %s", c.Path, show(c.Before), show(c.After))
}

// kind is what two changes share when one may stand in for the other.
func (c Change) kind() string {
	switch {
	case c.Before == nil && c.Numbered:
		return "add to " + path.Dir(c.Path)
	case c.After == nil:
		return "remove " + c.Path
	}
	return "set " + c.Path
}

// NoStrayChanges checks that each change made touches what one of the asked-for
// changes touches, or lies under a tolerated pattern. The goals judge the values.
func NoStrayChanges(made, asked []Change, tolerated []string) Check {
	budget := map[string]int{}
	for _, c := range asked {
		budget[c.kind()]++
	}
	var strays []string
	for _, c := range made {
		if budget[c.kind()]--; budget[c.kind()] < 0 && !c.Under(tolerated...) {
			strays = append(strays, c.String())
		}
	}
	const listed = 5
	if more := len(strays) - listed; more > 0 {
		strays = append(strays[:listed], fmt.Sprintf("and %d more", more))
	}
	return Expect(len(strays) == 0, "only the changes that the task asks for", "that "+strings.Join(strays, "; ")).As("no_stray_changes")
}

// show writes a value briefly, as JSON.
func show(v any) string {
	const longest = 400
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		return fmt.Sprint(v)
	}
	text := []rune(strings.TrimSpace(out.String()))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}
