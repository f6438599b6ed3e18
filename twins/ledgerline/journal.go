package ledgerline

import "github.com/sandworld/sandworld/twins"

// Posting is one line of a journal entry. The lines of an entry share a source and a date.
type Posting struct {
	Date    twins.Date  `json:"date"`
	Source  string      `json:"source"`
	Account string      `json:"account"`
	Debit   twins.Money `json:"debit,omitempty"`
	Credit  twins.Money `json:"credit,omitempty"`
}

// The accounts, besides one for each Category.
const (
	checking     = "Checking account"
	receivable   = "Accounts receivable"
	payable      = "Accounts payable"
	taxPayable   = "Sales tax payable"
	capital      = "Owner's capital"
	sales        = "Sales"
	salesCredits = "Returns and credits"
)

const (
	booksOpened    twins.Date  = "2027-01-01"
	openingCapital twins.Money = 85_000_00
)

func debit(account string, amount twins.Money) Posting {
	return Posting{Account: account, Debit: amount}
}

func credit(account string, amount twins.Money) Posting {
	return Posting{Account: account, Credit: amount}
}

// post writes an entry as it is given. Whether it balances is for the invariant to find.
func (s *State) post(source string, date twins.Date, lines ...Posting) {
	for _, line := range lines {
		if line.Debit != 0 || line.Credit != 0 {
			line.Source, line.Date = source, date
			s.Journal = append(s.Journal, line)
		}
	}
}

// netDebits gives debits less credits by account, between two days that are both included.
func (s *State) netDebits(from, to twins.Date) map[string]twins.Money {
	net := map[string]twins.Money{}
	for _, p := range s.Journal {
		if from <= p.Date && p.Date <= to {
			net[p.Account] += p.Debit - p.Credit
		}
	}
	return net
}

func (s *State) send(i *Invoice) {
	i.Stage = sent
	s.post(i.ID, i.Date, debit(receivable, i.total()), credit(sales, i.subtotal()), credit(taxPayable, i.tax()))
}

func (s *State) void(i *Invoice, on twins.Date) {
	if i.Stage == sent {
		s.post(i.ID, on, debit(sales, i.subtotal()), debit(taxPayable, i.tax()), credit(receivable, i.total()))
	}
	i.Stage = voided
}

func (s *State) receive(p Payment) Payment {
	s.Payments = append(s.Payments, p)
	s.post(p.ID, p.Date, debit(checking, p.Amount), credit(receivable, p.Amount))
	return p
}

func (s *State) allow(c CreditNote) CreditNote {
	s.CreditNotes = append(s.CreditNotes, c)
	tax := twins.ByID(s.Invoices, c.InvoiceID).taxIn(c.Amount)
	s.post(c.ID, c.Date, debit(salesCredits, c.Amount-tax), debit(taxPayable, tax), credit(receivable, c.Amount))
	return c
}

func (s *State) approve(b *Bill, on twins.Date) {
	b.Status = approved
	s.post(b.ID, on, debit(string(b.Category), b.Amount), credit(payable, b.Amount))
}

func (s *State) pay(b *Bill, on twins.Date) {
	b.Status, b.PaidOn = paid, on
	s.post(b.ID, on, debit(payable, b.Amount), credit(checking, b.Amount))
}

func (s *State) spend(e Expense) Expense {
	s.Expenses = append(s.Expenses, e)
	s.post(e.ID, e.Date, debit(string(e.Category), e.Amount), credit(checking, e.Amount))
	return e
}

func (s *State) refile(e *Expense, to Category) {
	s.post(e.ID, e.Date, debit(string(to), e.Amount), credit(string(e.Category), e.Amount))
	e.Category = to
}
