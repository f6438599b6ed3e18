// Package tackboard is a project board for the web: cards that are dragged between columns, edited in place and charted.
package tackboard

import (
	"embed"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Tackboard.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "tackboard", Title: "Tackboard", Viewport: twins.Web, Policy: policy,
		DeclineReasons: []string{blockedCard, overCapacity, openCustomerCard},
	},
	Seed:      seed,
	Invariant: soundBoards,
	Tools: []twins.AnyTool{
		getWorkspace, getBoard, getCard, searchCards, listPeople, getReport,
		createCard, moveCard, setArchived, setColumnLimit,
		renameCard, assignCard, setPriority, setPoints, setDueDate, setLabel,
		addItem, tickItem, removeItem, addComment,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: recipes,
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/":                   homeScreen,
		"/boards/{id}":        boardScreen,
		"/boards/{id}/report": reportScreen,
		"/cards":              searchScreen,
		"/team":               teamScreen,
	},
	Assets: ui.Dir(files, "assets"),
})
