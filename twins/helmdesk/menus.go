package helmdesk

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// selection is the tickets that the menus act on: the ticked ones, or the one that is open.
type selection []Ticket

func (sel selection) ids() []string { return twins.Map(sel, func(t Ticket) string { return t.ID }) }

func (sel selection) has(id string) bool { return slices.Contains(sel.ids(), id) }

// coverage says, as aria-checked does, how much of a page is selected, and gives the selection after a click on that box.
func (sel selection) coverage(rows []ticketRow) (checked, toggled string) {
	onPage := twins.Map(rows, func(r ticketRow) string { return r.ID })
	elsewhere := twins.Filter(sel.ids(), func(id string) bool { return !slices.Contains(onPage, id) })
	switch len(sel) - len(elsewhere) {
	case 0:
		checked = "false"
	case len(rows):
		return "true", strings.Join(elsewhere, ",")
	default:
		checked = "mixed"
	}
	return checked, strings.Join(append(elsewhere, onPage...), ",")
}

func (sel selection) String() string {
	if len(sel) == 1 {
		return "#" + sel[0].ID
	}
	return "{tickets} tickets"
}

// submenu is one entry of a drop-down menu, with the items that it opens.
type submenu struct {
	Label string
	Items []menuItem
}

type menuItem struct {
	Label string
	Tap   twins.Tap
}

// afterwards is where a menu's action leads: the menu closes, and the selection is used up.
func afterwards(s *twins.Screen) string { return calm(s, "pick", "") }

func updateMenu(s *twins.Screen, sel selection) []submenu {
	var names, away []string
	for _, a := range listAgents.Get(s, twins.None{}) {
		if names = append(names, a.Name); a.Away {
			away = append(away, a.Name)
		}
	}
	return twins.Map(addTag.Choices(), func(name string) submenu {
		f := Field(name)
		values := twins.Filter(f.values(names), func(value string) bool { return f != removeTag || slices.ContainsFunc(sel, tagged(Tag(value))) })
		return submenu{f.label(), twins.Map(values, func(value string) menuItem {
			item := menuItem{value, updateTickets.Tap(updateArgs{sel.ids(), f, value}).Then(afterwards(s)).Notice("Updated " + sel.String() + ". " + f.label() + ": " + value)}
			if slices.Contains(away, value) {
				item.Label += " (away)"
			}
			return item
		})}
	})
}

func macroMenu(s *twins.Screen, sel selection) []submenu {
	macros := macrosOf(s)
	return twins.Map(generalMacros.Choices(), func(folder string) submenu {
		return submenu{folder, twins.Map(twins.Filter(macros, func(m Macro) bool { return m.Folder == Folder(folder) }), func(m Macro) menuItem {
			return menuItem{m.Name, applyMacro.Tap(applyArgs{sel.ids(), m.ID}).Then(afterwards(s)).Notice("Applied “" + m.Name + "” to " + sel.String())}
		})}
	})
}
