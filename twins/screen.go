package twins

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"
)

// Page is a drawn screen.
type Page struct {
	Title string
	Body  templ.Component
}

// Screen is all that a screen function is given: the view to draw, and what
// came of the last tap. It reads the state with a read tool's Get.
type Screen struct {
	// Path and Query are the view. All that a screen remembers (filters, tabs, an open dialog) lives there.
	Path  string
	Query url.Values
	// Draft holds the fields of forms marked data-draft, as they are filled in now.
	Draft url.Values
	// Notice confirms the last tap, and Problem is why it was refused.
	Notice  string
	Problem *Error

	params  map[string]string
	episode *Episode
}

// Param gives a part of the path, by its name in the view's pattern.
func (s *Screen) Param(name string) string { return s.params[name] }

// Int gives a number from the query, or 0.
func (s *Screen) Int(name string) int {
	n, _ := strconv.Atoi(s.Query.Get(name))
	return min(max(n, -maxInteger), maxInteger)
}

// With gives this view with query fields changed, in pairs of name and value. An empty value removes its field.
func (s *Screen) With(pairs ...string) string { return view(s.Path, maps.Clone(s.Query), pairs) }

// View builds a view from a path and pairs of name and value. Empty values are left out.
func View(path string, pairs ...string) string { return view(path, url.Values{}, pairs) }

func view(path string, query url.Values, pairs []string) string {
	for pair := range slices.Chunk(pairs, 2) {
		if query.Set(pair[0], pair[1]); pair[1] == "" {
			query.Del(pair[0])
		}
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// Href is the address of a link to a view.
func Href(view string) templ.SafeURL { return templ.SafeURL("#" + view) }

// Field gives what a draft field holds now, or its initial value before the form was touched.
func (s *Screen) Field(name, initial string) string {
	if s.Draft.Has(name) {
		return s.Draft.Get(name)
	}
	return initial
}

// FieldProblem gives the refusal's message if it is about this field.
func (s *Screen) FieldProblem(name string) string {
	if s.Problem != nil && s.Problem.Field == name {
		return s.Problem.Message
	}
	return ""
}

// OtherProblem gives the refusal's message, unless it is about one of these fields, which show it themselves.
func (s *Screen) OtherProblem(fields ...string) string {
	if s.Problem == nil || slices.Contains(fields, s.Problem.Field) {
		return ""
	}
	return s.Problem.Message
}

// Try runs a read tool for a screen.
func (t Tool[S, In, Out]) Try(s *Screen, in In) (Out, error) {
	if t.Writes || !slices.Contains(s.episode.Task.World.Tools, t.ToolInfo) {
		panic(fmt.Sprintf("twins: a screen reads with %s, which is not one of the world's read tools", t.Name))
	}
	out, err := t.run(s.episode.state, in)
	result, _ := out.(Out)
	return result, err
}

// Get is Try for a read that the screen cannot do without. If it is refused,
// the app stays where it was and shows the refusal.
func (t Tool[S, In, Out]) Get(s *Screen, in In) Out {
	out, err := t.Try(s, in)
	if err != nil {
		panic(unreadable{err})
	}
	return out
}

type unreadable struct{ error }

type route struct {
	pattern string
	draw    func(*Screen) Page
}

func newRoutes(screens map[string]func(*Screen) Page) []route {
	// "{" sorts after letters, so "/orders/new" is tried before "/orders/{id}".
	return Map(slices.Sorted(maps.Keys(screens)), func(pattern string) route { return route{pattern, screens[pattern]} })
}

func (r route) match(path string) (map[string]string, bool) {
	params := map[string]string{}
	return params, slices.EqualFunc(strings.Split(r.pattern, "/"), strings.Split(path, "/"), func(want, got string) bool {
		if name, isParam := strings.CutPrefix(want, "{"); isParam {
			params[strings.TrimSuffix(name, "}")], _ = url.PathUnescape(got)
			return true
		}
		return want == got
	})
}

// Drawing is a screen as HTML.
type Drawing struct {
	View  string `json:"view"`
	Title string `json:"title"`
	HTML  string `json:"html"`
}

// Draw renders a view of the episode.
func (e *Episode) Draw(view string) (Drawing, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.draw(view, Screen{})
}

func (e *Episode) draw(view string, s Screen) (drawing Drawing, err error) {
	defer func() {
		switch fault := recover().(type) {
		case nil:
		case unreadable:
			err = asError(fault.error)
		default:
			err = fmt.Errorf("the screen %s has a fault: %v", view, fault)
		}
	}()
	path, query, _ := strings.Cut(view, "?")
	s.Path, s.episode = path, e
	s.Query, _ = url.ParseQuery(query)
	for _, r := range e.Task.World.routes {
		if params, ok := r.match(path); ok {
			s.params = params
			page := r.draw(&s)
			var html strings.Builder
			err := page.Body.Render(context.Background(), &html)
			return Drawing{view, page.Title, html.String()}, err
		}
	}
	return Drawing{}, &Error{Kind: NotFound, Message: "That page does not exist."}
}

func asError(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return &Error{Kind: Refused, Message: err.Error()}
}
