// Package finderquest is a desktop whose files are sorted by dragging. It
// measures whether drags, downloads and uploads really land.
package finderquest

import (
	"embed"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

const policy = `Sort files as the rules on the quest board say. Every file keeps its name and its content.
Keep one copy of each file: downloading a file again makes a second copy, which must be deleted. Delete nothing but duplicates.
Leave Downloads empty.
The board takes back only the three files that it offers. Drag each onto the board once it is out of Downloads, or upload it. A returned file also stays in its folder.`

// World is Finder Quest.
var World = twins.New(twins.Spec[State]{
	Info:      twins.Info{ID: "finderquest", Title: "Finder Quest", Viewport: twins.Web, Policy: policy},
	Seed:      func(r *twins.Rand) *State { return &State{Start: drawLayout(r)} },
	Configure: configure,
	Invariant: sound,
	Tools: []twins.AnyTool{
		getBoard, listFiles, readFile, getLayout,
		moveFile, moveFiles, deleteFile, downloadFile, returnFile, uploadFile,
	},
	Tasks:   tasks,
	Recipes: recipes,
	Screens: map[string]func(*twins.Screen) twins.Page{"/": desktopScreen},
	Assets:  ui.Dir(files, "assets"),
	Sprites: sprites(),
})
