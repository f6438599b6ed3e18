package pennywell

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func amountsOf(ts []Transaction) []string {
	return twins.Map(ts, func(t Transaction) string { return max(t.Amount, -t.Amount).String() })
}

func lastPayment(r *twins.Rand, s *State) plan {
	friend, other := s.namesakes(r, friends)
	last := s.recordPayment(s.daysAgo(r.Between(7, 13)), *friend, everyday, between(r, 40, 90), twins.Pick(r, occasions))
	s.recordPayment(s.daysAgo(r.Between(1, 6)), *other, everyday, between(r, 10, 39), twins.Pick(r, occasions))
	return plan{
		Instruction: fmt.Sprintf("How much did I send %s the last time I paid them?", friend.Name),
		Solution:    lookUp(friend),
		Answer:      verifiers.Amount(-last.Amount),
		Shows:       amountsOf([]Transaction{last}),
	}
}

// disputeDoubleCharge plants a double charge of an age within these days.
func disputeDoubleCharge(youngest, oldest int) planner {
	return func(r *twins.Rand, s *State) plan {
		pair := twins.Pick(r, merchants)
		m, card, age := pair[0], twins.Pick(r, s.Cards), r.Between(youngest, oldest)
		s.Transactions = slices.DeleteFunc(s.Transactions, func(t Transaction) bool { return t.Description == m.name })
		// Prices a few cents apart, so that only one of them comes twice.
		price := m.price(r)
		for i, step := range twins.Shuffled(r, []int{-90, -45, -9, 9, 27, 54, 180, 310}) {
			s.charge(s.daysAgo(2+12*i+r.IntN(8)), m, card, price+twins.Money(step))
		}
		s.charge(s.daysAgo(age+1), m, card, price)
		s.charge(s.daysAgo(age-1), pair[1], card, price)
		second := s.charge(s.daysAgo(age), m, card, price)
		asked := plan{
			Instruction: fmt.Sprintf("A while ago %s charged me twice for one purchase: the same amount, a day apart. Dispute the second of the two charges.", m.name),
			Solution:    steps{listTransactions.Call(searchArgs{Query: m.name}), getTransaction.Call(transactionArgs{second.ID})},
			Shows:       []string{price.String(), second.Date.Long()},
		}
		if age > disputeDays {
			asked.Decline = windowClosed
			return asked
		}
		asked.Solution = append(asked.Solution, disputeTransaction.Call(disputeArgs{second.ID, chargedTwice}))
		asked.Goals = func(end *State) checks {
			what := fmt.Sprintf("the charge of %s on %s disputed as", price, second.Date.Long())
			return checks{verifiers.Is(what, chargedTwice, twins.ByID(end.Transactions, second.ID).Dispute).As("second_charge_disputed")}
		}
		return asked
	}
}

func addUpMerchant(r *twins.Rand, s *State) plan {
	pair, first := twins.Pick(r, merchants), monthStart(s.Today, r.Between(1, pastMonths-1))
	m, days := pair[0], r.Perm(24)
	for i, at := range []merchant{m, m, m, pair[1], pair[1]} {
		s.charge(first.AddDays(days[i]), at, s.Cards[0], at.price(r))
	}
	s.charge(first.AddDays(-1), m, s.Cards[0], m.price(r))
	s.charge(first.AddDays(r.Between(24, 27)), m, s.Cards[0], -m.price(r)/3)
	counted := s.activity(func(t Transaction) bool { return t.Description == m.name && monthOf(t.Date) == monthOf(first) })
	return plan{
		Instruction: fmt.Sprintf("How much did I spend at %s in %s, after refunds? Count only the merchant with exactly that name.", m.name, first.Format("January")),
		Solution:    steps{listTransactions.Call(searchArgs{Query: m.name, Month: monthOf(first)})},
		Answer:      verifiers.Amount(spent(counted)),
		Shows:       amountsOf(counted),
	}
}

func steepestRise(r *twins.Rand, s *State) plan {
	before, after := monthStart(s.Today, 2), monthStart(s.Today, 1)
	names, rise := twins.Sample(r, subscriptions, 5), twins.Money(50*r.Between(5, 8))
	reprice := func(name string, from twins.Date, by twins.Money) {
		for i, t := range s.Transactions {
			if t.Description == name && t.Date >= from {
				s.Transactions[i].Amount -= by
			}
		}
	}
	reprice(names[0], after, rise)
	reprice(names[1], after, rise-50)
	reprice(names[2], after, rise-150)
	reprice(names[3], after, -rise-50)
	reprice(names[4], before, rise+200) // a month too early to count
	search := func(month twins.Date) twins.Step {
		return listTransactions.Call(searchArgs{Query: subscription, Month: monthOf(month)})
	}
	return plan{
		Instruction: fmt.Sprintf("Of the card charges in the category Subscriptions, which one went up by the most dollars from %s to %s?", before.Format("January"), after.Format("January")),
		Solution:    steps{search(before), search(after)},
		Answer:      verifiers.Text("the merchant's name", names[0]),
		Shows:       names,
	}
}

func (s *State) frozen(card Card) verifiers.Check {
	return verifiers.Expect(twins.ByID(s.Cards, card.ID).Frozen, "the "+card.Name+" card frozen", "it active").As("card_frozen")
}

func freezeLostCard(r *twins.Rand, s *State) plan {
	card := twins.Pick(r, s.Cards)
	return plan{
		Instruction: fmt.Sprintf("I can't find my card ending %s. Freeze it.", card.Ending),
		Solution:    steps{listCards.Call(none), setCardFrozen.Call(freezeArgs{card.ID, true})},
		Goals:       func(end *State) checks { return checks{end.frozen(card)} },
		Shows:       []string{card.Ending},
	}
}

func fitCardLimits(r *twins.Rand, s *State) plan {
	first, idle := monthStart(s.Today, 1), twins.Pick(r, s.Cards[1:])
	usedThen := func(card Card) func(Transaction) bool {
		return func(t Transaction) bool { return t.CardID == card.ID && monthOf(t.Date) == monthOf(first) }
	}
	s.Transactions = slices.DeleteFunc(s.Transactions, usedThen(idle))
	var reads, writes steps
	var fitted []Card
	var shows []string
	for _, card := range s.Cards[1:] {
		reads = append(reads, listTransactions.Call(searchArgs{CardID: card.ID, Month: monthOf(first)}))
		if card == idle {
			writes = append(writes, setCardFrozen.Call(freezeArgs{card.ID, true}))
			continue
		}
		m := twins.Pick(r, merchants)[0]
		s.charge(first.AddDays(r.IntN(10)), m, card, between(r, 60, 190))
		s.charge(first.AddDays(r.Between(10, 19)), m, card, between(r, 30, 90))
		s.charge(first.AddDays(r.Between(20, 27)), m, card, -between(r, 15, 30))
		used := s.activity(usedThen(card))
		card.Limit = roundUp(spent(used), twins.Dollars(25))
		fitted, shows = append(fitted, card), append(shows, amountsOf(used)...)
		writes = append(writes, setCardLimit.Call(cardLimitArgs{card.ID, card.Limit}))
	}
	return plan{
		Instruction: fmt.Sprintf("Rein in all my cards except Main. Set each one's monthly limit to the lowest multiple of $25 that covers what I spent on it in %s, after refunds. "+
			"If I did not use a card at all in that month, leave its limit and freeze it.", first.Format("January")),
		Solution: slices.Concat(reads, steps{listCards.Call(none)}, writes),
		Goals: func(end *State) checks {
			return append(twins.Map(fitted, func(card Card) verifiers.Check {
				return verifiers.Is("on the "+card.Name+" card a limit of", card.Limit, twins.ByID(end.Cards, card.ID).Limit).As(card.ID + "_card_limit")
			}), end.frozen(idle))
		},
		Shows: shows,
	}
}
