package ledgerline

import (
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

// record is anything with a number such as INV-1042.
type record interface{ number() string }

func (i Item) number() string       { return i.ID }
func (c Customer) number() string   { return c.ID }
func (i Invoice) number() string    { return i.ID }
func (p Payment) number() string    { return p.ID }
func (c CreditNote) number() string { return c.ID }
func (b Bill) number() string       { return b.ID }
func (e Expense) number() string    { return e.ID }
func (l BankLine) number() string   { return l.ID }

// datedID numbers a past record by its date, so that one which a task plants does not stand out.
func datedID[T record](records []T, prefix string, first int, date twins.Date) string {
	const perDay = 3
	for n := first + perDay*date.Time().YearDay(); ; n++ {
		if id := prefix + "-" + strconv.Itoa(n); twins.ByID(records, id) == nil {
			return id
		}
	}
}

func (s *State) customerName(id string) string {
	if c := twins.ByID(s.Customers, id); c != nil {
		return c.Name
	}
	return ""
}

func (s *State) payer(invoiceID string) string {
	return s.customerName(twins.ByID(s.Invoices, invoiceID).CustomerID)
}
