package ledgerline

import (
	"slices"
	"strconv"
	"strings"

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

// byID gives the record with this number, or nil.
func byID[T record](records []T, id string) *T {
	if i := slices.IndexFunc(records, func(r T) bool { return r.number() == id }); i >= 0 {
		return &records[i]
	}
	return nil
}

// lookUp is byID for a tool, which refuses an unknown number.
func lookUp[T record](records []T, kind, id string) (*T, error) {
	if found := byID(records, id); found != nil {
		return found, nil
	}
	return nil, twins.Refuse("There is no %s %q.", kind, id)
}

// nextID continues the numbering of records, of which the seed always makes some.
func nextID[T record](records []T) string {
	var prefix string
	highest := 0
	for _, r := range records {
		var digits string
		prefix, digits, _ = strings.Cut(r.number(), "-")
		n, _ := strconv.Atoi(digits)
		highest = max(highest, n)
	}
	return prefix + "-" + strconv.Itoa(highest+1)
}

// datedID numbers a past record by its date, so that one which a task plants does not stand out.
func datedID[T record](records []T, prefix string, first int, date twins.Date) string {
	const perDay = 3
	for n := first + perDay*date.Time().YearDay(); ; n++ {
		if id := prefix + "-" + strconv.Itoa(n); byID(records, id) == nil {
			return id
		}
	}
}

func (s *State) customerName(id string) string {
	if c := byID(s.Customers, id); c != nil {
		return c.Name
	}
	return ""
}

func (s *State) payer(invoiceID string) string {
	return s.customerName(byID(s.Invoices, invoiceID).CustomerID)
}
