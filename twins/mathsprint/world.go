// Package mathsprint is a run of quick sums. It measures the action loop itself.
package mathsprint

import (
	"embed"
	"fmt"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Math Sprint.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "mathsprint", Title: "Math Sprint", Viewport: twins.Mobile,
		Policy: "Each sum takes one answer, and an answer cannot be taken back.",
	},
	Seed:      func(*twins.Rand) *State { return &State{} },
	Invariant: answeredInOrder,
	Tools:     []twins.AnyTool{getQuestion, answer},
	Tasks:     tasks,
	Recipes: []twins.Recipe{
		getQuestion.By(func(*twins.Pilot, *State, twins.None) {}),
		answer.By(func(p *twins.Pilot, _ *State, in answerArgs) { p.Click("button", fmt.Sprint(in.Value)) }),
	},
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/": func(s *twins.Screen) twins.Page {
			return twins.Page{Title: "Math Sprint", Body: board(getQuestion.Get(s, twins.None{}))}
		},
	},
	Assets: ui.Dir(files, "assets"),
})
