package tackboard

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

const (
	homeTitle   = "Home"
	searchTitle = "All cards"
	teamTitle   = "Team"
	nobody      = "Unassigned"
)

// scene is what every screen knows. Besides a screen's own fields, a view's query may
// name the open "card", the "edit" that is under way, and the "help" sheet.
type scene struct {
	*twins.Screen
	workspace
	// open is the card whose dialog shows.
	open *cardDetail
}

func sceneOf(s *twins.Screen) scene {
	sc := scene{Screen: s, workspace: getWorkspace.Get(s, twins.None{})}
	if id := s.Query.Get("card"); id != "" {
		sc.open = new(getCard.Get(s, cardRef{id}))
	}
	return sc
}

func pageTitle(title string) string { return title + " · Tackboard" }

func (sc scene) page(title string, content templ.Component) twins.Page {
	if sc.open != nil {
		title = sc.open.name()
	}
	return twins.Page{Title: pageTitle(title), Body: frame(sc, content)}
}

func (sc scene) helping() bool           { return sc.Query.Has("help") }
func (sc scene) editing(key string) bool { return sc.Query.Get("edit") == key }
func (sc scene) edit(key string) string  { return sc.With("edit", key) }
func (sc scene) opens(id string) string  { return sc.With("card", id, "edit", "") }

func (sc scene) onBoard() bool { return sc.Path == boardView(sc.Param("id")) }

func (sc scene) hint() string {
	const keys = "Press ? for keyboard shortcuts."
	switch {
	case sc.Query.Has("edit"):
		return "Not saved yet. Press Enter to save, or Esc to cancel."
	case sc.open != nil:
		return "Changes are saved as you make them."
	case sc.onBoard():
		return "Drop a card on another to put it above that one, or below a column's cards to put it last. " + keys
	}
	return keys
}

func (sc scene) summary(boardID string) boardSummary { return *twins.ByID(sc.Boards, boardID) }

func (sc scene) people() []ui.Option {
	return options(twins.Map(listPeople.Get(sc.Screen, twins.None{}), func(m member) string { return m.Name }))
}

func homeScreen(s *twins.Screen) twins.Page {
	sc := sceneOf(s)
	mine := searchCards.Get(s, cardQuery{Assignee: sc.Me, Page: s.Int("page")})
	return sc.page(homeTitle, homePage(sc, mine))
}

func boardScreen(s *twins.Screen) twins.Page {
	sc, b := sceneOf(s), getBoard.Get(s, boardRef{s.Param("id")})
	return sc.page(b.Name, boardPage(sc, b))
}

func reportScreen(s *twins.Screen) twins.Page {
	sc, r := sceneOf(s), getReport.Get(s, boardRef{s.Param("id")})
	b := sc.summary(s.Param("id"))
	return sc.page(b.Name+" report", reportPage(sc, b, r, getBoard.Get(s, boardRef{b.ID}).Columns))
}

func searchScreen(s *twins.Screen) twins.Page {
	sc, get := sceneOf(s), s.Query.Get
	q := cardQuery{get("query"), get("assignee"), Stage(get("column")), Label(get("label")), s.Query.Has("archived"), s.Int("page")}
	return sc.page(searchTitle, searchPage(sc, q, searchCards.Get(s, q)))
}

func teamScreen(s *twins.Screen) twins.Page {
	return sceneOf(s).page(teamTitle, teamPage(listPeople.Get(s, twins.None{})))
}

func (sc scene) paging(found twins.Paged[Card]) ui.Paging {
	return ui.Paging{Page: found.Page, Pages: found.Pages, Size: pageSize, Total: found.Total,
		View: func(page int) string { return sc.With("page", strconv.Itoa(page)) }}
}

// editor is a one-field form that stands in the place of the value that it edits.
type editor struct {
	Label, Name, Type, Value string
	Tap                      twins.Tap
}

func titleEditor(c Card) editor {
	return editor{"Title", "title", "text", c.Title, renameCard.Tap(renameArgs{CardID: c.ID}).Notice("Renamed {id}")}
}

func moves(to Stage, above string) twins.Tap {
	return moveCard.Tap(moveArgs{Column: to, Above: above}).Notice("Moved {id}")
}

func archives(id string) twins.Tap {
	return setArchived.Tap(archiveArgs{id, true}).Notice("Archived {id}")
}

// endOf names the drop target below a column's cards.
func endOf(stage Stage) string { return "Bottom of " + string(stage) }

func boardView(id string) string { return "/boards/" + id }

func options(values []string) []ui.Option {
	return twins.Map(values, func(v string) ui.Option { return ui.Option{Value: v, Label: v} })
}

func inPoints(n int) string {
	if n == 1 {
		return "1 pt"
	}
	return strconv.Itoa(n) + " pts"
}

func shortDate(d twins.Date) string { return d.Format("Jan 2") }

func dueText(c Card) string {
	if c.Due == "" {
		return "None"
	}
	return c.Due.Long()
}

func owner(c Card) string { return cmp.Or(c.Assignee, nobody) }

func initials(name string) string {
	return strings.Join(twins.Map(strings.Fields(name), func(word string) string { return word[:1] }), "")
}

// stageClass names a column's colour.
func stageClass(stage Stage) string { return "stage" + strconv.Itoa(slices.Index(stages, stage)) }
