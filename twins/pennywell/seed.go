package pennywell

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// pastMonths is how many whole months of activity come before this one.
const pastMonths = 3

func seed(r *twins.Rand) *State {
	s := &State{
		Today:  twins.Date(fmt.Sprintf("2031-%02d-%d", r.Between(4, 11), r.Between(10, 20))),
		Holder: twins.Pick(r, holders),
		Accounts: []Account{
			{ID: everyday, Name: "Everyday", Balance: between(r, 2200, 4200)},
			{ID: bills, Name: "Bills", Balance: between(r, 1900, 2800)},
			{ID: rainyDay, Name: "Rainy Day", Savings: true, Balance: between(r, 5000, 9000), Reserve: twins.Dollars(250 * r.Between(8, 16))},
			{ID: holidayFund, Name: "Holiday Fund", Savings: true, Balance: between(r, 900, 2400)},
		},
		DailyLimit: twins.Dollars(250 * r.Between(4, 6)),
		Opening:    map[string]twins.Money{}, Holders: map[string]string{}, Issued: map[string]int{},
	}
	s.seedCards(r)
	s.seedPayees(r)
	s.seedRegulars(r)
	s.seedMonths(r)
	for _, notice := range notices {
		s.deliver(r.Between(1, 40), "Pennywell", notice.Subject, notice.Body)
	}
	return s
}

// between draws an amount with cents.
func between(r *twins.Rand, low, high int) twins.Money {
	return twins.Money(r.Between(low*100, high*100))
}

func (s *State) daysAgo(days int) twins.Date { return s.Today.AddDays(-days) }

func (s *State) seedCards(r *twins.Rand) {
	// The endings are the same four digits in different orders.
	digits := twins.Sample(r, strings.Split("123456789", ""), 4)
	for i, order := range twins.Shuffled(r, [][4]int{{0, 1, 2, 3}, {0, 1, 3, 2}, {1, 0, 2, 3}, {0, 2, 1, 3}, {3, 2, 1, 0}}) {
		ending := strings.Join(twins.Map(order[:], func(at int) string { return digits[at] }), "")
		s.Cards = append(s.Cards, Card{ID: strings.ToLower(cardNames[i]), Name: cardNames[i], Ending: ending, Limit: twins.Dollars(500 * r.Between(4, 8))})
	}
}

func (s *State) freshNumber(r *twins.Rand) string {
	for {
		p := Payee{Number: strconv.Itoa(r.Between(10_000_000, 99_999_999))}
		if twins.Find(s.Payees, func(other *Payee) bool { return other.ending() == p.ending() }) == nil {
			return p.Number
		}
	}
}

func (s *State) savePayee(r *twins.Rand, name string) Payee {
	p := Payee{ID: s.issueID("P"), Name: name, Number: s.freshNumber(r)}
	s.Payees = append(s.Payees, p)
	return p
}

// The seed pays none of these in the last two weeks, which are left to the tasks.
func (s *State) seedPayees(r *twins.Rand) {
	for _, pair := range twins.Shuffled(r, friends) {
		for _, name := range twins.Shuffled(r, pair[:]) {
			p := s.savePayee(r, name)
			for i := range r.Between(1, 3) {
				s.recordPayment(s.daysAgo(r.Between(15, 39)+25*i), p, everyday, between(r, 8, 70), twins.Pick(r, occasions))
			}
		}
	}
	for _, pair := range trades {
		for _, name := range twins.Shuffled(r, pair[:]) {
			s.savePayee(r, name)
		}
	}
	for _, name := range billers {
		p, days := s.savePayee(r, name), r.Between(25, 35)
		for i := range pastMonths {
			s.recordPayment(s.daysAgo(days+30*i), p, bills, between(r, 30, 140), code(r, "B", 1000))
		}
	}
}

// code draws a reference such as B-1204, in the thousand that begins at from.
func code(r *twins.Rand, prefix string, from int) string {
	return fmt.Sprintf("%s-%d", prefix, from+r.IntN(1000))
}

func (s *State) seedRegulars(r *twins.Rand) {
	first := monthStart(s.Today, pastMonths)
	for _, g := range twins.Shuffled(r, regulars) {
		p, period := s.savePayee(r, g.name), map[frequency]int{weekly: 7, monthly: 27}[g.repeat]
		due := Schedule{s.issueID("S"), p.ID, g.account, twins.Dollars(g.dollars * r.Between(85, 115) / 100), s.Today.AddDays(r.Between(1, period-1)), g.repeat, code(r, "AC", 3000)}
		s.Scheduled = append(s.Scheduled, due)
		for n := -1; due.occurrence(n) >= first; n-- {
			if day := due.occurrence(n); day < s.Today {
				s.recordPayment(day, p, due.AccountID, due.Amount, due.Reference)
			}
		}
	}
}

// occurrence gives the day of a repeating payment, n repeats after its next one.
func (due Schedule) occurrence(n int) twins.Date {
	if due.Repeat == weekly {
		return due.Next.AddDays(7 * n)
	}
	return twins.Date(due.Next.Time().AddDate(0, n, 0).Format("2006-01-02"))
}

func (s *State) seedMonths(r *twins.Rand) {
	salary, main := between(r, 5600, 6200), s.Cards[0]
	for back := range pastMonths + 1 {
		first := monthStart(s.Today, back)
		s.record("T", Transaction{Date: first, Description: "Halden Studio payroll", Category: "Income", Amount: salary, AccountID: everyday})
		s.recordTransfer(first.AddDays(1), s.account(everyday), s.account(bills), twins.Dollars(2600))
		s.recordTransfer(first.AddDays(2), s.account(everyday), s.account(rainyDay), twins.Dollars(50*r.Between(2, 6)))
		s.recordTransfer(first.AddDays(2), s.account(everyday), s.account(holidayFund), twins.Dollars(25*r.Between(2, 6)))
	}
	for _, name := range subscriptions {
		price, offset := twins.Dollars(r.Between(6, 24))-1, r.IntN(28)
		for back := range pastMonths + 1 {
			if day := monthStart(s.Today, back).AddDays(offset); day <= s.Today {
				s.charge(day, merchant{name: name, category: subscription}, main, price)
			}
		}
	}
	for day := monthStart(s.Today, pastMonths); day <= s.Today; day = day.AddDays(1) {
		for _, pair := range twins.Sample(r, merchants, r.IntN(3)) {
			m, card := twins.Pick(r, pair[:]), main
			if r.Chance(35) {
				card = twins.Pick(r, s.Cards[1:])
			}
			s.charge(day, m, card, m.price(r))
		}
	}
}

func (m merchant) price(r *twins.Rand) twins.Money { return between(r, m.dollars/4, m.dollars) }

// charge records a card purchase or, for a negative price, a refund.
func (s *State) charge(day twins.Date, m merchant, card Card, price twins.Money) Transaction {
	if price < 0 {
		m.category = "Refund"
	}
	return s.record("T", Transaction{Date: day, Description: m.name, Category: m.category, Amount: -price, AccountID: everyday, CardID: card.ID})
}

func (s *State) deliver(daysAgo int, from, subject, body string) {
	s.Messages = append(s.Messages, Message{s.daysAgo(daysAgo), from, subject, body})
}

// backdate works out the opening balances that lead to today's, so that history can be planted freely before it.
func (s *State) backdate() {
	for _, a := range s.Accounts {
		s.Opening[a.ID] = a.Balance - s.movement(a.ID)
	}
}
