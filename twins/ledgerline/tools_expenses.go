package ledgerline

import (
	"cmp"

	"github.com/sandworld/sandworld/twins"
)

func (e Expense) words() []string { return []string{e.ID, e.Payee, e.Amount.Plain()} }

var expenseOrders = orders[Expense]{
	"":         newestFirst(func(e Expense) twins.Date { return e.Date }),
	"date":     twins.By(func(e Expense) twins.Date { return e.Date }),
	"payee":    twins.By(func(e Expense) string { return e.Payee }),
	"category": twins.By(func(e Expense) Category { return e.Category }),
	"amount":   twins.By(func(e Expense) twins.Money { return e.Amount }),
}

type expenseSort string

func (expenseSort) Choices() []string { return expenseOrders.keys() }

type expenseQuery struct {
	Listing[expenseSort]
	Category Category `json:"category,omitempty"`
}

var listExpenses = twins.Read("list_expenses", "Lists what was paid without a bill, newest first. The query searches expense number, payee and amount.",
	func(s *State, in expenseQuery) (twins.Paged[Expense], error) {
		return list(twins.Filter(s.Expenses, func(e Expense) bool { return fits(in.Category, e.Category) }), in.Listing, expenseOrders), nil
	})

type expenseArgs struct {
	Payee    string      `json:"payee"`
	Date     twins.Date  `json:"date"`
	Category Category    `json:"category"`
	Amount   twins.Money `json:"amount"`
}

var recordExpense = twins.Write("record_expense", "Records money paid from the checking account without a bill. Only its category can be changed afterwards.",
	func(s *State, in expenseArgs) (Expense, error) {
		if err := cmp.Or(checkName("payee", "who was paid", &in.Payee), s.checkPostingDate(in.Date), checkAmount("amount", in.Amount)); err != nil {
			return Expense{}, err
		}
		return s.spend(Expense{twins.NextID(s.Expenses, "EXP-"), in.Date, in.Payee, in.Category, in.Amount}), nil
	})

type recategorizeArgs struct {
	ExpenseID string   `json:"expense_id" jsonschema:"Such as EXP-7120"`
	Category  Category `json:"category"`
}

var recategorizeExpense = twins.Write("recategorize_expense", "Moves an expense of the open period to another category.",
	func(s *State, in recategorizeArgs) (Expense, error) {
		e, err := twins.Lookup(s.Expenses, "expense", in.ExpenseID)
		switch {
		case err != nil:
			return Expense{}, err
		case e.Date <= s.ClosedThrough:
			return Expense{}, twins.Refuse("%s is in a closed period. The books are closed through %s.", e.ID, s.ClosedThrough.Long())
		case e.Category == in.Category:
			return Expense{}, twins.RefuseField("category", "%s is under %s already.", e.ID, e.Category)
		}
		s.refile(e, in.Category)
		return *e, nil
	})
