// Package twins is the kit that simulated apps are built from. A world is typed
// state plus typed tools; its screens reach the state through those tools alone.
package twins

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/wire"
)

// Viewport is a screen size in CSS pixels.
type Viewport struct{ Width, Height int }

// The two screens that twins are drawn for.
var (
	Mobile = Viewport{390, 844}
	Web    = Viewport{1280, 800}
)

// Info is what anyone may know about a world.
type Info struct {
	ID, Title string
	Viewport  Viewport
	// Policy is the written rules that every agent in this world is given.
	Policy string
	// DeclineReasons is the same for all tasks, so it gives nothing away.
	DeclineReasons []string
}

// Spec defines a world whose state is S: plain data with exported fields.
type Spec[S any] struct {
	Info
	// Seed builds the state that all tasks of a seed start from.
	Seed func(r *Rand) *S
	// Configure applies a session's params to the seeded state. Without it the world takes none.
	Configure func(s *S, params json.RawMessage) error
	// Invariant reports what is wrong with a state that no calls should be able to reach.
	Invariant func(s *S) error
	Tools     []AnyTool
	// Rules are the parts of the policy that are checked on the call log.
	Rules []Rule
	Tasks []Template[S]
	// Recipes perform the tools through the screen, one for each tool.
	Recipes []Recipe
	// Screens maps view patterns such as "/orders/{id}" to what draws them. "/" is the first screen.
	Screens map[string]func(*Screen) Page
	// Assets holds app.css and, if the world has gestures of its own, app.js.
	Assets fs.FS
	// Sprites is markup that all screens share, such as SVG symbols. It is sent once.
	Sprites templ.Component
}

// World is a Spec made ready to run.
type World struct {
	Info
	Tools []*ToolInfo
	Tasks []*Task

	seed      func(*Rand) any
	configure func(any, json.RawMessage) error
	invariant func(any) error
	rules     []Rule
	recipes   []Recipe
	routes    []route
	assets    fs.FS
	sprites   templ.Component
	listOnce  sync.Once
	listed    []wire.Tool
}

// New makes a world of a spec.
func New[S any](spec Spec[S]) *World {
	w := &World{
		Info:      spec.Info,
		seed:      func(r *Rand) any { return spec.Seed(r) },
		invariant: func(any) error { return nil },
		rules:     spec.Rules,
		recipes:   spec.Recipes,
		routes:    newRoutes(spec.Screens),
		assets:    spec.Assets,
		sprites:   spec.Sprites,
	}
	if spec.Configure != nil {
		w.configure = func(s any, params json.RawMessage) error { return spec.Configure(s.(*S), params) }
	}
	if spec.Invariant != nil {
		w.invariant = func(s any) error { return spec.Invariant(s.(*S)) }
	}
	for _, tool := range spec.Tools {
		w.Tools = append(w.Tools, tool.info())
	}
	for _, template := range spec.Tasks {
		w.Tasks = append(w.Tasks, template.task(w))
	}
	return w
}

// Tool finds a tool by name.
func (w *World) Tool(name string) (*ToolInfo, error) {
	return lookUp(w.Tools, w.ID+" has no tool", name, func(t *ToolInfo) string { return t.Name })
}

// Task finds a task by id.
func (w *World) Task(id string) (*Task, error) {
	return lookUp(w.Tasks, w.ID+" has no task", id, func(t *Task) string { return t.ID })
}

// Worlds is the set of worlds that a server offers.
type Worlds []*World

// Find gives the world with this id.
func (ws Worlds) Find(id string) (*World, error) {
	return lookUp(ws, "there is no world", id, func(w *World) string { return w.ID })
}

// Tasks gives the tasks of the named worlds that have the named ids. An empty list means all.
func (ws Worlds) Tasks(worldIDs, taskIDs []string) ([]*Task, error) {
	var tasks []*Task
	for _, id := range worldIDs {
		if _, err := ws.Find(id); err != nil {
			return nil, err
		}
	}
	for _, w := range ws {
		if len(worldIDs) == 0 || slices.Contains(worldIDs, w.ID) {
			tasks = append(tasks, w.Tasks...)
		}
	}
	for _, id := range taskIDs {
		if _, err := lookUp(tasks, "there is no task", id, func(t *Task) string { return t.ID }); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(tasks, func(t *Task) bool { return len(taskIDs) > 0 && !slices.Contains(taskIDs, t.ID) }), nil
}

func lookUp[T any](items []T, missing, id string, key func(T) string) (T, error) {
	if i := slices.IndexFunc(items, func(item T) bool { return key(item) == id }); i >= 0 {
		return items[i], nil
	}
	var none T
	return none, &Error{Kind: NotFound, Message: fmt.Sprintf("%s %q; choose from %s", missing, id, joinAll(items, key))}
}
