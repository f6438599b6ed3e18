// Package postwing is a mail and calendar web app: threads, rich text, attachments, a week view and time zones.
package postwing

import (
	"embed"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Postwing.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "postwing", Title: "Postwing", Viewport: twins.Web, Policy: policy,
		DeclineReasons: []string{confidentialMaterial, shortNotice, outsideGuestHours},
	},
	Seed:      seed,
	Invariant: sound,
	Tools: []twins.AnyTool{
		listThreads, getThread, previewAttachment, downloadAttachment, starThread, moveThreads, labelThreads,
		searchContacts, sendMessage, replyToThread, forwardMessage,
		getWeek, getEvent, createEvent, updateEvent, moveEvent, cancelEvent, answerInvitation,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: slices.Concat(mailRecipes, calendarRecipes),
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/":                               mailboxScreen,
		"/threads/{id}":                   threadScreen,
		"/threads/{id}/reply":             replyScreen,
		"/threads/{id}/forward/{message}": forwardScreen,
		"/compose":                        composeScreen,
		"/people":                         peopleScreen,
		"/calendar":                       weekScreen,
		"/events/new":                     newEventScreen,
		"/events/{id}":                    eventScreen,
		"/events/{id}/edit":               editEventScreen,
	},
	Assets: ui.Dir(files, "assets"),
})
