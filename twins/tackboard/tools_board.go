package tackboard

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func (c *Column) checkRoom() error {
	if c.Limit > 0 && len(c.Cards) >= c.Limit {
		return twins.Refuse("%s is full: its limit is %d cards.", c.Name, c.Limit)
	}
	return nil
}

type createArgs struct {
	BoardID string `json:"board_id"`
	Column  Stage  `json:"column"`
	Title   string `json:"title"`
}

var createCard = twins.Write("create_card", "Adds a card at the bottom of a column, with Medium priority and nothing else set. A card can be archived later, but not deleted.",
	func(s *State, in createArgs) (Card, error) {
		b, err := twins.Lookup(s.Boards, "board", in.BoardID)
		if err != nil {
			return Card{}, err
		}
		column := b.column(in.Column)
		if err := cmp.Or(checkText("title", &in.Title, longestTitle), column.checkRoom()); err != nil {
			return Card{}, err
		}
		c := Card{ID: twins.NextID(s.Cards, b.ID+"-"), Board: b.ID, Title: in.Title, Column: in.Column, Priority: medium}
		s.Cards, column.Cards = append(s.Cards, c), append(column.Cards, c.ID)
		return c, nil
	})

type moveArgs struct {
	CardID string `json:"card_id"`
	Column Stage  `json:"column"`
	Above  string `json:"above_card_id,omitempty" jsonschema:"The card in that column to go directly above. Without it, the card goes to the bottom"`
}

var moveCard = twins.Write("move_card", "Moves a card within its column, or to another column of its board. A full column takes no card, and Done takes none with unticked checklist items.",
	func(s *State, in moveArgs) (Card, error) {
		return s.edit(in.CardID, func(c *Card) error {
			to := s.board(c.Board).column(in.Column)
			s.columnOf(c).remove(c.ID)
			place := len(to.Cards)
			if in.Above != "" {
				place = slices.Index(to.Cards, in.Above)
			}
			if place < 0 {
				return twins.Refuse("%s is not another card in %s on this board.", in.Above, in.Column)
			}
			if in.Column == done && len(c.unticked()) > 0 {
				return twins.Refuse("%s cannot go to Done until its checklist is complete.", c.ID)
			}
			if err := to.checkRoom(); err != nil {
				return err
			}
			c.Column, to.Cards = in.Column, slices.Insert(to.Cards, place, c.ID)
			return nil
		})
	})

type archiveArgs struct {
	CardID   string `json:"card_id"`
	Archived bool   `json:"archived"`
}

var setArchived = twins.Write("set_archived", "Archives a card, which takes it off its board, or restores it to the bottom of the column that it left.",
	func(s *State, in archiveArgs) (Card, error) {
		if in.Archived {
			return s.edit(in.CardID, func(c *Card) error {
				s.columnOf(c).remove(c.ID)
				c.Archived = true
				return nil
			})
		}
		c, err := twins.Lookup(s.Cards, "card", in.CardID)
		if err != nil {
			return Card{}, err
		} else if !c.Archived {
			return Card{}, twins.Refuse("%s is not archived.", c.ID)
		}
		column := s.columnOf(c)
		if err := column.checkRoom(); err != nil {
			return Card{}, err
		}
		c.Archived, column.Cards = false, append(column.Cards, c.ID)
		return *c, nil
	})

type limitArgs struct {
	BoardID string `json:"board_id"`
	Column  Stage  `json:"column"`
	Limit   int    `json:"limit" jsonschema:"The most cards that the column takes, or 0 for no limit"`
}

const highestNumber = 99

var setColumnLimit = twins.Write("set_column_limit", "Sets how many cards a column takes. The limit cannot be below the number that it holds.",
	func(s *State, in limitArgs) (limitArgs, error) {
		b, err := twins.Lookup(s.Boards, "board", in.BoardID)
		if err != nil {
			return in, err
		}
		column := b.column(in.Column)
		if in.Limit != 0 && (in.Limit < len(column.Cards) || in.Limit > highestNumber) {
			return in, twins.RefuseField("limit", "Enter a limit from %d to %d, or 0 for none.", max(1, len(column.Cards)), highestNumber)
		}
		column.Limit = in.Limit
		return in, nil
	})
