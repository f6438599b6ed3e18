package tackboard

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

type columnCount struct {
	Name  Stage `json:"name"`
	Cards int   `json:"cards"`
}

type boardSummary struct {
	ID      string        `json:"id"`
	Name    string        `json:"name"`
	Lead    string        `json:"lead"`
	Columns []columnCount `json:"columns"`
}

type workspace struct {
	Today  twins.Date     `json:"today"`
	Me     string         `json:"signed_in_as"`
	Sprint Sprint         `json:"current_sprint"`
	Boards []boardSummary `json:"boards"`
}

var getWorkspace = twins.Read("get_workspace", "Gives today's date, who is signed in, the current sprint, and the boards with their leads.",
	func(s *State, _ twins.None) (workspace, error) {
		return workspace{s.Today, s.Me, s.Sprint, twins.Map(s.Boards, func(b Board) boardSummary {
			return boardSummary{b.ID, b.Name, b.Lead, twins.Map(b.Columns, func(c Column) columnCount { return columnCount{c.Name, len(c.Cards)} })}
		})}, nil
	})

type boardRef struct {
	BoardID string `json:"board_id" jsonschema:"An id from get_workspace, such as WEB"`
}

type lane struct {
	Name   Stage  `json:"name"`
	Limit  int    `json:"card_limit,omitempty"`
	Points int    `json:"points"`
	Cards  []Card `json:"cards"`
}

type boardDetail struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Lead    string `json:"lead"`
	Columns []lane `json:"columns"`
}

var getBoard = twins.Read("get_board", "Gives a board's columns from left to right, each with its cards from the top down. Descriptions, checklists and comments are in get_card.",
	func(s *State, in boardRef) (boardDetail, error) {
		b, err := twins.Lookup(s.Boards, "board", in.BoardID)
		if err != nil {
			return boardDetail{}, err
		}
		return boardDetail{b.ID, b.Name, b.Lead, twins.Map(b.Columns, func(c Column) lane {
			cards := twins.Map(c.Cards, func(id string) Card { return s.card(id).face() })
			return lane{c.Name, c.Limit, points(cards), cards}
		})}, nil
	})

type cardRef struct {
	CardID string `json:"card_id" jsonschema:"Such as WEB-120"`
}

type awaited struct {
	Title  string `json:"title"`
	Column Stage  `json:"column"`
}

type cardDetail struct {
	Card
	Awaited *awaited `json:"awaited_card,omitempty"`
}

var getCard = twins.Read("get_card", "Gives a card with its description, its checklist, its comments from oldest to newest, and the column of the card that it waits for.",
	func(s *State, in cardRef) (cardDetail, error) {
		c, err := twins.Lookup(s.Cards, "card", in.CardID)
		if err != nil {
			return cardDetail{}, err
		}
		detail := cardDetail{Card: *c}
		if first := s.card(c.WaitsFor); first != nil {
			detail.Awaited = &awaited{first.Title, first.Column}
		}
		return detail, nil
	})

const pageSize = 15

type cardQuery struct {
	Query    string `json:"query,omitempty" jsonschema:"Words that must all be in a card's id or title"`
	Assignee string `json:"assignee,omitempty" jsonschema:"A full name from list_people"`
	Column   Stage  `json:"column,omitempty"`
	Label    Label  `json:"label,omitempty"`
	Archived bool   `json:"archived,omitempty" jsonschema:"Search the archive instead of the boards"`
	Page     int    `json:"page,omitempty" jsonschema:"Counted from 1"`
}

func (s *State) matching(q cardQuery) []Card {
	return twins.Filter(s.Cards, func(c Card) bool {
		return c.Archived == q.Archived && (q.Assignee == "" || c.Assignee == q.Assignee) && (q.Column == "" || c.Column == q.Column) &&
			(q.Label == "" || c.has(q.Label)) && twins.Matches(q.Query, c.ID, c.Title)
	})
}

var searchCards = twins.Read("search_cards", "Lists the cards of all boards that pass the filters, by id, a page at a time.",
	func(s *State, in cardQuery) (twins.Paged[Card], error) {
		if err := s.checkPerson(in.Assignee); err != nil {
			return twins.Paged[Card]{}, err
		}
		found := twins.Map(s.matching(in), Card.face)
		slices.SortFunc(found, twins.By(func(c Card) string { return c.ID }))
		return twins.PageOf(found, in.Page, pageSize), nil
	})

type member struct {
	Person
	Load int `json:"load"`
}

var listPeople = twins.Read("list_people", "Lists the team. A person's load is the points of their cards in To do, In progress and In review on all boards.",
	func(s *State, _ twins.None) ([]member, error) {
		team := twins.Map(s.People, func(p Person) member { return member{p, s.load(p.Name)} })
		slices.SortFunc(team, twins.By(func(m member) string { return m.Name }))
		return team, nil
	})

type reading struct {
	Date      twins.Date `json:"date"`
	Remaining int        `json:"remaining"`
	Ideal     int        `json:"ideal"`
}

type report struct {
	Start    int        `json:"points_at_sprint_start"`
	Burndown []reading  `json:"burndown"`
	Velocity []Velocity `json:"velocity"`
}

// ideal is the points that an even pace leaves after so many days, to the nearest point.
func (b Burndown) ideal(days int) int { return (b.Start*(sprintDays-days) + sprintDays/2) / sprintDays }

var getReport = twins.Read("get_report", "Gives a board's two charts as figures: the burndown (points left at the end of each day of this sprint, and the ideal) and the velocity (points planned and completed in finished sprints).",
	func(s *State, in boardRef) (report, error) {
		b, err := twins.Lookup(s.Boards, "board", in.BoardID)
		if err != nil {
			return report{}, err
		}
		out := report{Start: b.Burndown.Start, Velocity: b.Velocity}
		for day, left := range b.Burndown.Remaining {
			out.Burndown = append(out.Burndown, reading{workday(s.Sprint.First, day), left, b.Burndown.ideal(day + 1)})
		}
		return out, nil
	})
