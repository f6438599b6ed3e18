package ledgerline

import (
	"cmp"

	"github.com/sandworld/sandworld/twins"
)

type ageingRow struct {
	Customer string      `json:"customer"`
	ID       string      `json:"customer_id,omitempty"`
	Current  twins.Money `json:"not_yet_due"`
	To30     twins.Money `json:"days_1_30"`
	To60     twins.Money `json:"days_31_60"`
	To90     twins.Money `json:"days_61_90"`
	Over90   twins.Money `json:"over_90_days"`
	Total    twins.Money `json:"total"`
}

func (a ageingRow) number() string  { return a.ID }
func (a ageingRow) words() []string { return []string{a.Customer} }

func (a *ageingRow) add(daysOverdue int, balance twins.Money) {
	buckets := [...]*twins.Money{&a.Current, &a.To30, &a.To60, &a.To90, &a.Over90}
	*buckets[min(max(daysOverdue+29, 0)/30, len(buckets)-1)] += balance
	a.Total += balance
}

var ageingOrders = orders[ageingRow]{
	"":             twins.By(func(a ageingRow) string { return a.Customer }),
	"customer":     twins.By(func(a ageingRow) string { return a.Customer }),
	"not yet due":  twins.By(func(a ageingRow) twins.Money { return a.Current }),
	"1-30 days":    twins.By(func(a ageingRow) twins.Money { return a.To30 }),
	"31-60 days":   twins.By(func(a ageingRow) twins.Money { return a.To60 }),
	"61-90 days":   twins.By(func(a ageingRow) twins.Money { return a.To90 }),
	"over 90 days": twins.By(func(a ageingRow) twins.Money { return a.Over90 }),
	"total":        twins.By(func(a ageingRow) twins.Money { return a.Total }),
}

type ageingSort string

func (ageingSort) Choices() []string { return ageingOrders.keys() }

func (s *State) ageing() (rows []ageingRow, all ageingRow) {
	all.Customer = "All customers"
	for _, i := range s.invoiceRows() {
		if i.Balance == 0 {
			continue
		}
		if twins.ByID(rows, i.CustomerID) == nil {
			rows = append(rows, ageingRow{Customer: i.Customer, ID: i.CustomerID})
		}
		late := s.Today.DaysSince(i.Due)
		twins.ByID(rows, i.CustomerID).add(late, i.Balance)
		all.add(late, i.Balance)
	}
	return rows, all
}

type ageingReport struct {
	twins.Paged[ageingRow]
	All ageingRow `json:"all_customers"`
}

var getAgeing = twins.Read("get_receivables_ageing", "Reports what each customer owes today, split by days past the due date. The query searches customer names.",
	func(s *State, in Listing[ageingSort]) (ageingReport, error) {
		rows, all := s.ageing()
		return ageingReport{list(rows, in, ageingOrders), all}, nil
	})

type figure struct {
	Label  string      `json:"label"`
	Amount twins.Money `json:"amount"`
}

type section struct {
	Title    string      `json:"title"`
	Accounts []figure    `json:"accounts"`
	Total    twins.Money `json:"total"`
}

// The sides on which a section's accounts grow.
const (
	debitSide  = 1
	creditSide = -1
)

func newSection(title string, net map[string]twins.Money, side int, accounts ...string) section {
	figures := twins.Map(accounts, func(account string) figure { return figure{account, net[account].Times(side)} })
	return section{title, figures, twins.Sum(figures, func(f figure) twins.Money { return f.Amount })}
}

type period struct {
	From twins.Date `json:"from,omitempty" jsonschema:"The first day, YYYY-MM-DD; the start of the year if left out"`
	To   twins.Date `json:"to,omitempty" jsonschema:"The last day, YYYY-MM-DD; today if left out"`
}

type profitAndLoss struct {
	period
	Income    section     `json:"income"`
	Expenses  section     `json:"expenses"`
	NetProfit twins.Money `json:"net_profit"`
}

func (s *State) profitAndLoss(p period) profitAndLoss {
	net := s.netDebits(p.From, p.To)
	income, spending := newSection("Income", net, creditSide, sales, salesCredits), newSection("Expenses", net, debitSide, Category("").Choices()...)
	return profitAndLoss{p, income, spending, income.Total - spending.Total}
}

var getProfitAndLoss = twins.Read("get_profit_and_loss", "Reports income and expenses by account for a period. Approved bills count, paid or not.",
	func(s *State, in period) (profitAndLoss, error) {
		in = period{cmp.Or(in.From, booksOpened), cmp.Or(in.To, s.Today)}
		if in.To < in.From {
			return profitAndLoss{}, twins.Refuse("The period ends on %s, before it starts on %s.", in.To.Long(), in.From.Long())
		}
		return s.profitAndLoss(in), nil
	})

type asOf struct {
	Date twins.Date `json:"as_of,omitempty" jsonschema:"The day at whose end the balances are taken, YYYY-MM-DD; today if left out"`
}

type balanceSheet struct {
	asOf
	Assets      section     `json:"assets"`
	Liabilities section     `json:"liabilities"`
	Equity      section     `json:"equity"`
	Claims      twins.Money `json:"liabilities_and_equity"`
}

var getBalanceSheet = twins.Read("get_balance_sheet", "Reports assets, liabilities and equity at the end of a day.",
	func(s *State, in asOf) (balanceSheet, error) {
		const earnings = "Earnings this year"
		in.Date = cmp.Or(in.Date, s.Today)
		net := s.netDebits(booksOpened, in.Date)
		net[earnings] = -s.profitAndLoss(period{booksOpened, in.Date}).NetProfit
		owed, owned := newSection("Liabilities", net, creditSide, payable, taxPayable), newSection("Equity", net, creditSide, capital, earnings)
		return balanceSheet{in, newSection("Assets", net, debitSide, checking, receivable), owed, owned, owed.Total + owned.Total}, nil
	})

func (p Posting) number() string  { return p.Source }
func (p Posting) words() []string { return []string{p.Source, p.Account} }

var journalOrders = orders[Posting]{
	"":        newestFirst(func(p Posting) twins.Date { return p.Date }),
	"date":    twins.By(func(p Posting) twins.Date { return p.Date }),
	"account": twins.By(func(p Posting) string { return p.Account }),
	"debit":   twins.By(func(p Posting) twins.Money { return p.Debit }),
	"credit":  twins.By(func(p Posting) twins.Money { return p.Credit }),
}

type journalSort string

func (journalSort) Choices() []string { return journalOrders.keys() }

var listJournal = twins.Read("list_journal", "Lists the debits and credits behind the reports, newest first. The query searches source document and account.",
	func(s *State, in Listing[journalSort]) (twins.Paged[Posting], error) {
		return list(s.Journal, in, journalOrders), nil
	})
