package ledgerline

import (
	"time"

	"github.com/sandworld/sandworld/twins"
)

type settings struct {
	Company       string          `json:"company"`
	Bank          string          `json:"bank"`
	Today         twins.Date      `json:"today"`
	ClosedThrough twins.Date      `json:"books_closed_through"`
	Limits        []ApprovalLimit `json:"your_approval_limits"`
}

var getSettings = twins.Read("get_settings", "Gives today's date, the day through which the books are closed, and your approval limit for bills of each category.",
	func(s *State, _ twins.None) (settings, error) {
		return settings{company, bankName, s.Today, s.ClosedThrough, s.Limits}, nil
	})

type monthResult struct {
	Month    string      `json:"month"`
	Income   twins.Money `json:"income"`
	Expenses twins.Money `json:"expenses"`
}

type overview struct {
	Today      twins.Date    `json:"today"`
	Cash       twins.Money   `json:"checking_account"`
	Receivable twins.Money   `json:"owed_to_us"`
	Overdue    twins.Money   `json:"overdue"`
	Payable    twins.Money   `json:"we_owe"`
	Drafts     int           `json:"draft_invoices"`
	Late       int           `json:"overdue_invoices"`
	Awaiting   int           `json:"bills_awaiting_approval"`
	Unmatched  int           `json:"unmatched_bank_lines"`
	Months     []monthResult `json:"last_six_months"`
}

// month gives the calendar month that lies some months before today's.
func (s *State) month(back int) period {
	first := s.firstOpenDay().Time().AddDate(0, -back, 0)
	return period{twins.Date(first.Format(time.DateOnly)), twins.Date(first.AddDate(0, 1, -1).Format(time.DateOnly))}
}

var getOverview = twins.Read("get_overview", "Gives today's date, the main balances, counts of what needs attention, and six months of income and expenses.",
	func(s *State, _ twins.None) (overview, error) {
		net := s.netDebits(booksOpened, s.Today)
		late := twins.Filter(s.invoiceRows(), func(i invoiceRow) bool { return i.Status == overdue })
		o := overview{
			Today: s.Today, Cash: net[checking], Receivable: net[receivable], Payable: -net[payable],
			Overdue: twins.Sum(late, func(i invoiceRow) twins.Money { return i.Balance }), Late: len(late),
			Drafts:    len(twins.Filter(s.Invoices, func(i Invoice) bool { return i.Stage == draft })),
			Awaiting:  len(twins.Filter(s.Bills, func(b Bill) bool { return b.Status == awaiting })),
			Unmatched: len(twins.Filter(s.BankLines, func(l BankLine) bool { return l.Match == "" })),
		}
		for back := 5; back >= 0; back-- {
			result := s.profitAndLoss(s.month(back))
			o.Months = append(o.Months, monthResult{result.From.Format("January"), result.Income.Total, result.Expenses.Total})
		}
		return o, nil
	})
