package tackboard

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

var recipes = []twins.Recipe{
	getWorkspace.By(func(p *twins.Pilot, _ *State, _ twins.None) { visit(p, homeTitle) }),
	listPeople.By(func(p *twins.Pilot, _ *State, _ twins.None) { visit(p, teamTitle) }),
	getBoard.By(func(p *twins.Pilot, s *State, in boardRef) { visit(p, s.board(in.BoardID).Name) }),
	getCard.By(func(p *twins.Pilot, s *State, in cardRef) {
		openCard(p, s, in.CardID)
		p.Skim()
	}),
	searchCards.By(func(p *twins.Pilot, _ *State, in cardQuery) { search(p, in) }),
	getReport.By(func(p *twins.Pilot, s *State, in boardRef) {
		visit(p, s.board(in.BoardID).Name)
		p.Click("link", "Report")
		p.Click("button", "Show data")
	}),

	createCard.By(func(p *twins.Pilot, s *State, in createArgs) {
		if visit(p, s.board(in.BoardID).Name); in.Column == toDo {
			p.Key("n")
		} else {
			p.Click("button", "Add a card to "+string(in.Column))
		}
		p.Enter("Title of the new card", in.Title)
	}),
	moveCard.By(func(p *twins.Pilot, s *State, in moveArgs) {
		held, target := onBoard(p, s, in.CardID), endOf(in.Column)
		if in.Above != "" {
			target = s.card(in.Above).name()
		}
		p.Drag(held, p.Find("", target))
	}),
	setArchived.By(func(p *twins.Pilot, s *State, in archiveArgs) {
		if in.Archived {
			chooseFromMenu(p, s, in.CardID, "Archive")
			return
		}
		openCard(p, s, in.CardID)
		p.Click("button", "Restore card")
	}),
	setColumnLimit.By(func(p *twins.Pilot, s *State, in limitArgs) {
		visit(p, s.board(in.BoardID).Name)
		p.Click("button", "Edit the limit of "+string(in.Column))
		p.Enter("Limit of "+string(in.Column), strconv.Itoa(in.Limit))
	}),

	renameCard.By(func(p *twins.Pilot, s *State, in renameArgs) {
		chooseFromMenu(p, s, in.CardID, "Rename")
		p.Enter("Title", in.Title)
	}),
	setPriority.By(func(p *twins.Pilot, s *State, in priorityArgs) {
		hover(p, onBoard(p, s, in.CardID))
		p.Key(in.Priority.key())
	}),
	assignCard.By(func(p *twins.Pilot, s *State, in assignArgs) {
		openCard(p, s, in.CardID)
		p.Select("Assignee", cmp.Or(in.Assignee, nobody))
	}),
	setPoints.By(func(p *twins.Pilot, s *State, in pointsArgs) {
		openCard(p, s, in.CardID)
		p.Click("button", "Edit points")
		p.Enter("Points", strconv.Itoa(in.Points))
	}),
	setDueDate.By(func(p *twins.Pilot, s *State, in dueArgs) {
		openCard(p, s, in.CardID)
		p.Click("button", "Edit due date")
		p.Type("Due date", string(in.Due))
		p.Click("button", "Save")
	}),
	setLabel.By(func(p *twins.Pilot, s *State, in labelArgs) {
		openCard(p, s, in.CardID)
		p.Check("checkbox", string(in.Label), in.On)
	}),
	addItem.By(func(p *twins.Pilot, s *State, in textArgs) {
		openCard(p, s, in.CardID)
		p.Enter("New checklist item", in.Text)
	}),
	tickItem.By(func(p *twins.Pilot, s *State, in tickArgs) {
		openCard(p, s, in.CardID)
		p.Check("checkbox", in.Text, in.Done)
	}),
	removeItem.By(func(p *twins.Pilot, s *State, in textArgs) {
		openCard(p, s, in.CardID)
		p.Click("button", "Remove "+in.Text)
	}),
	addComment.By(func(p *twins.Pilot, s *State, in textArgs) {
		openCard(p, s, in.CardID)
		p.Enter("New comment", in.Text)
	}),
}

func closeDialog(p *twins.Pilot) {
	if p.Sees("link", homeTitle) == nil {
		p.Key("Escape")
	}
}

// visit shows a screen of the top bar, whose links are named as the screens are titled.
func visit(p *twins.Pilot, title string) {
	if closeDialog(p); p.Seen.Title != pageTitle(title) {
		p.Click("link", title)
	}
}

func search(p *twins.Pilot, q cardQuery) {
	if closeDialog(p); p.Seen.Title == pageTitle(searchTitle) {
		p.Click("link", searchTitle) // which clears the filters
	} else {
		p.Key("/")
	}
	p.Type("Search cards", q.Query)
	p.Select("Assignee", cmp.Or(q.Assignee, "Anyone"))
	p.Select("Column", cmp.Or(string(q.Column), "Any column"))
	p.Select("Label", cmp.Or(string(q.Label), "Any label"))
	p.Check("checkbox", "Archived", q.Archived)
	for range q.Page - 1 {
		p.Click("button", "Next page")
	}
}

func onBoard(p *twins.Pilot, s *State, id string) wire.Element {
	c := s.card(id)
	visit(p, s.board(c.Board).Name)
	return p.Find("button", c.name())
}

func openCard(p *twins.Pilot, s *State, id string) {
	c := s.card(id)
	if strings.HasPrefix(p.Seen.Title, id+" ") {
		return
	}
	if closeDialog(p); p.Sees("", c.name()) == nil {
		if c.Archived {
			search(p, cardQuery{Query: id, Archived: true})
		} else {
			onBoard(p, s, id)
		}
	}
	p.Click("", c.name())
}

func hover(p *twins.Pilot, over wire.Element) { p.Do(wire.Action{Action: "hover", Element: over.ID}) }

func chooseFromMenu(p *twins.Pilot, s *State, id, choice string) {
	onBoard(p, s, id)
	hover(p, p.Find("button", "Actions for "+id))
	p.Click("menuitem", choice+" "+id)
}
