package tackboard

import (
	"slices"
	"strconv"

	"github.com/a-h/templ"
)

// anyCard stands in a shortcut's view for the id of the card that it is pressed on. app.js fills it in.
const anyCard = "CARD"

// shortcut is one line of the help sheet, and what app.js does for its key.
type shortcut struct {
	Key, Does string
	// OnCard says that it needs a card.
	OnCard bool
	// Action holds a view in data-to, or a tap. It is nil where the key does nothing.
	Action templ.Attributer
}

func (p Priority) key() string { return strconv.Itoa(slices.Index(priorities, p) + 1) }

func (sc scene) shortcuts() []shortcut {
	to := func(view string) templ.Attributer { return templ.Attributes{"data-to": view} }
	var newCard templ.Attributer
	if sc.onBoard() {
		newCard = to(sc.With("card", "", "edit", "add "+string(toDo)))
	}
	all := []shortcut{
		{"?", "Show this sheet", false, to(sc.With("help", "keys"))},
		{"/", "Search all cards", false, to("/cards")},
		{"N", "Add a card to To do, on a board", false, newCard},
		{"Esc", "Close a dialog or a menu, or cancel an edit", false, nil},
		{"E", "Rename", true, to(sc.edit("title " + anyCard))},
		{"D", "Set the due date", true, to(sc.With("card", anyCard, "edit", "due"))},
		{"A", "Assign to me", true, assignCard.Tap(assignArgs{Assignee: sc.Me}).Notice("Assigned {id} to you")},
		{"X", "Archive", true, archives("")},
	}
	for _, p := range priorities {
		all = append(all, shortcut{p.key(), "Set the priority to " + string(p), true, setPriority.Tap(priorityArgs{Priority: p}).Notice("{id} is now {priority}")})
	}
	return all
}
