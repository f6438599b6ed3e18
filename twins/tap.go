package twins

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	"github.com/a-h/templ"
)

// Tap is the tool call that a control stands for. Spread it on a button, a
// form or a field: <button { tool.Tap(in).Then("/cart")... }>. The fields of
// the form, or the field itself, override the arguments of the same name.
type Tap struct {
	Tool string          `json:"tool"`
	Args json.RawMessage `json:"args"`
	Next string          `json:"then,omitempty"`
	Says string          `json:"says,omitempty"`
}

// Tap makes a control call this tool.
func (t Tool[S, In, Out]) Tap(in In) Tap { return Tap{Tool: t.Name, Args: mustJSON(in)} }

// Then leads to a view once the call is accepted. "{id}" stands for that field of the result.
func (t Tap) Then(view string) Tap {
	t.Next = strings.NewReplacer("%7B", "{", "%7D", "}").Replace(view) // as View and With escape them
	return t
}

// Notice confirms an accepted call in words. "{id}" stands for that field of the result.
func (t Tap) Notice(text string) Tap {
	t.Says = text
	return t
}

// Items gives the tap as an attribute.
func (t Tap) Items() []templ.KeyValue[string, any] {
	return []templ.KeyValue[string, any]{{Key: "data-tap", Value: string(mustJSON(t))}}
}

// File is a tool result that the screen hands to the browser as a download.
type File struct {
	Name    string `json:"name"`
	Content Bytes  `json:"content_base64"`
}

// gesture is what the page sends: where it is, and a tap or a view to go to.
type gesture struct {
	View   string     `json:"view"`
	Go     string     `json:"go"`
	Tap    *Tap       `json:"tap"`
	Fields url.Values `json:"fields"`
	Draft  url.Values `json:"draft"`
	// Spends says that an accepted tap uses the draft up.
	Spends bool `json:"spends"`
}

type reaction struct {
	Drawing
	Refused  bool  `json:"refused,omitempty"`
	Download *File `json:"download,omitempty"`
}

// react applies a gesture and draws what the app shows next.
func (e *Episode) react(g gesture) (reaction, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	var r reaction
	screen := Screen{Draft: g.Draft}
	if g.Tap != nil {
		result, err := e.tap(g)
		if err != nil && !errors.As(err, new(*Error)) {
			return r, err
		} else if err != nil {
			screen.Problem, r.Refused = asError(err), true
		} else {
			g.Go, screen.Notice = fillIn(g.Tap.Next, result, escapeAnywhere), fillIn(g.Tap.Says, result, strings.Clone)
			if file, ok := result.(File); ok {
				r.Download = &file
			}
			if g.Spends {
				screen.Draft = nil
			}
		}
	}
	// A view whose record is gone gives way to the one before, and that to the first screen.
	var err error
	for _, view := range []string{g.Go, g.View, "/"} {
		if view == "" {
			continue
		}
		attempt := screen
		if pathOf(view) != pathOf(g.View) {
			attempt.Draft = nil
		}
		if r.Drawing, err = e.draw(view, attempt); !errors.As(err, &screen.Problem) {
			break
		}
	}
	return r, err
}

func (e *Episode) tap(g gesture) (any, error) {
	tool, err := e.Task.World.Tool(g.Tap.Tool)
	if err != nil {
		return nil, err
	}
	args, err := overlay(tool.Schema(), g.Tap.Args, g.Fields)
	if err != nil {
		return nil, err
	}
	return e.call(tool.Name, args)
}

// escapeAnywhere suits both a view's path and its query.
func escapeAnywhere(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

func pathOf(view string) string {
	path, _, _ := strings.Cut(view, "?")
	return path
}

var placeholder = regexp.MustCompile(`\{(\w+)\}`)

// fillIn puts the result's fields in place of their names in braces. Other braces stay.
func fillIn(text string, result any, escape func(string) string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	var fields map[string]any
	_ = json.Unmarshal(mustJSON(result), &fields) // a result that is no object has no fields
	return placeholder.ReplaceAllStringFunc(text, func(name string) string {
		if value, ok := fields[strings.Trim(name, "{}")]; ok {
			return escape(fmt.Sprint(value))
		}
		return name
	})
}
