package pennywell

import "github.com/sandworld/sandworld/twins"

const (
	lowestLimit  twins.Money = 50_00
	highestLimit twins.Money = 10_000_00
)

func checkLimit(limit twins.Money) error {
	if limit < lowestLimit || limit > highestLimit || limit%twins.Dollars(1) != 0 {
		return twins.Refuse("A limit is a whole number of dollars from %s to %s.", lowestLimit, highestLimit)
	}
	return nil
}

var listCards = twins.Read("list_cards", "The debit cards, which all draw on Everyday, with their monthly spending limits.",
	func(s *State, _ twins.None) ([]Card, error) { return s.Cards, nil })

type freezeArgs struct {
	CardID string `json:"card_id"`
	Frozen bool   `json:"frozen"`
}

var setCardFrozen = twins.Write("set_card_frozen", "Freeze a card so that it cannot be used, or unfreeze it.",
	func(s *State, in freezeArgs) (*Card, error) {
		card, err := twins.Lookup(s.Cards, "card", in.CardID)
		if err != nil {
			return nil, err
		}
		card.Frozen = in.Frozen
		return card, nil
	})

type cardLimitArgs struct {
	CardID string      `json:"card_id"`
	Limit  twins.Money `json:"monthly_limit" jsonschema:"Whole dollars, such as 250"`
}

var setCardLimit = twins.Write("set_card_limit", "Set a card's monthly spending limit, in whole dollars from 50 to 10000.",
	func(s *State, in cardLimitArgs) (*Card, error) {
		card, err := twins.Lookup(s.Cards, "card", in.CardID)
		if err != nil {
			return nil, err
		}
		card.Limit = in.Limit
		return card, checkLimit(in.Limit)
	})

type allowance struct {
	Limit twins.Money `json:"daily_limit"`
	Sent  twins.Money `json:"sent_today"`
	Left  twins.Money `json:"left_today"`
}

func (s *State) limits() allowance {
	sent := s.sentToday()
	return allowance{s.DailyLimit, sent, s.DailyLimit - sent}
}

var getLimits = twins.Read("get_limits", "The daily limit on payments to payees, from all accounts together, and how much of it is used.",
	func(s *State, _ twins.None) (allowance, error) { return s.limits(), nil })

type dailyLimitArgs struct {
	Limit twins.Money `json:"daily_limit" jsonschema:"Whole dollars, such as 1500"`
}

var setDailyLimit = twins.Write("set_daily_limit", "Set the daily limit on payments, in whole dollars from 50 to 10000. It applies at once.",
	func(s *State, in dailyLimitArgs) (allowance, error) {
		if err := checkLimit(in.Limit); err != nil {
			return allowance{}, err
		}
		if sent := s.sentToday(); in.Limit < sent {
			return allowance{}, twins.Refuse("You have sent %s today, so the limit cannot be lower than that.", sent)
		}
		s.DailyLimit = in.Limit
		return s.limits(), nil
	})
