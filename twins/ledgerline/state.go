package ledgerline

import "github.com/sandworld/sandworld/twins"

// State is one company's books.
type State struct {
	Today twins.Date `json:"today"`
	// ClosedThrough is the last day on which nothing more may be posted.
	ClosedThrough twins.Date      `json:"closed_through"`
	Limits        []ApprovalLimit `json:"approval_limits"`
	Items         []Item          `json:"items"`
	Customers     []Customer      `json:"customers"`
	Invoices      []Invoice       `json:"invoices"`
	Payments      []Payment       `json:"payments"`
	CreditNotes   []CreditNote    `json:"credit_notes"`
	Vendors       []Vendor        `json:"vendors"`
	Bills         []Bill          `json:"bills"`
	Expenses      []Expense       `json:"expenses"`
	BankLines     []BankLine      `json:"bank_lines"`
	// Journal depends on the route taken, so the documents are graded and the invariant ties it to them.
	Journal []Posting `json:"journal" diff:"-"`
}

// ApprovalLimit is the largest bill of a category that the bookkeeper may approve.
type ApprovalLimit struct {
	Category Category    `json:"category" diff:"key"`
	Limit    twins.Money `json:"limit"`
}

// Item is a product or service on the price list.
type Item struct {
	ID    string      `json:"id"`
	Name  string      `json:"name"`
	Price twins.Money `json:"list_price"`
}

// Customer is a company that is invoiced.
type Customer struct {
	ID string `json:"id"`
	Profile
	CreditHold bool `json:"credit_hold"`
}

// Profile is the part of a customer that a form edits.
type Profile struct {
	Name    string `json:"name" jsonschema:"The company's name"`
	Contact string `json:"contact" jsonschema:"The contact person's name"`
	Email   string `json:"email"`
	City    string `json:"city"`
	Terms   Terms  `json:"terms" jsonschema:"The terms that new invoices get by default"`
}

// Invoice is a sale. What is left to pay follows from its payments and credit notes.
type Invoice struct {
	ID         string     `json:"id"`
	CustomerID string     `json:"customer_id"`
	Date       twins.Date `json:"date"`
	Terms      Terms      `json:"terms"`
	Tax        TaxRate    `json:"tax_rate"`
	PO         string     `json:"po_number"`
	Lines      []Line     `json:"lines"`
	Stage      Stage      `json:"stage"`
}

// Line is one row of an invoice.
type Line struct {
	ItemID    string      `json:"item_id"`
	Quantity  int         `json:"quantity"`
	UnitPrice twins.Money `json:"unit_price"`
}

// Payment is money received against one invoice.
type Payment struct {
	ID        string      `json:"id"`
	InvoiceID string      `json:"invoice_id"`
	Date      twins.Date  `json:"date"`
	Amount    twins.Money `json:"amount"`
	Method    Method      `json:"method"`
	Reference string      `json:"reference"`
}

// CreditNote lowers what is owed on one invoice. Its amount includes tax.
type CreditNote struct {
	ID        string       `json:"id"`
	InvoiceID string       `json:"invoice_id"`
	Date      twins.Date   `json:"date"`
	Amount    twins.Money  `json:"amount"`
	Reason    CreditReason `json:"reason"`
}

// Vendor is a company that sends bills.
type Vendor struct {
	Name     string   `json:"name" diff:"key"`
	Category Category `json:"usual_category"`
}

// Bill is a vendor's invoice. It enters the books when it is approved.
type Bill struct {
	ID        string       `json:"id"`
	Vendor    string       `json:"vendor"`
	Reference string       `json:"vendor_invoice_number"`
	Date      twins.Date   `json:"date"`
	Due       twins.Date   `json:"due_date"`
	Category  Category     `json:"category"`
	Amount    twins.Money  `json:"amount"`
	Status    BillStatus   `json:"status"`
	PaidOn    twins.Date   `json:"paid_on,omitempty"`
	Rejection RejectReason `json:"rejection_reason,omitempty"`
}

// Expense is money paid straight from the bank account, without a bill.
type Expense struct {
	ID       string      `json:"id"`
	Date     twins.Date  `json:"date"`
	Payee    string      `json:"payee"`
	Category Category    `json:"category"`
	Amount   twins.Money `json:"amount"`
}

// BankLine is a line of this month's bank statement. Money out is negative.
type BankLine struct {
	ID          string      `json:"id"`
	Date        twins.Date  `json:"date"`
	Description string      `json:"description"`
	Amount      twins.Money `json:"amount"`
	// Match is the payment, bill or expense that the line stands for, once reconciled.
	Match string `json:"matched_to"`
}

func (l Line) amount() twins.Money { return l.UnitPrice.Times(l.Quantity) }

func (i Invoice) subtotal() twins.Money { return twins.Sum(i.Lines, Line.amount) }
func (i Invoice) tax() twins.Money      { return i.subtotal().Share(i.Tax.basisPoints(), 10000) }
func (i Invoice) total() twins.Money    { return i.subtotal() + i.tax() }
func (i Invoice) due() twins.Date       { return i.Date.AddDays(i.Terms.days()) }

// taxIn is the part of an amount with tax that is tax.
func (i Invoice) taxIn(gross twins.Money) twins.Money {
	return gross.Share(i.Tax.basisPoints(), 10000+i.Tax.basisPoints())
}

func (s *State) firstOpenDay() twins.Date { return s.ClosedThrough.AddDays(1) }

func (s *State) limit(c Category) twins.Money {
	return twins.Find(s.Limits, func(l *ApprovalLimit) bool { return l.Category == c }).Limit
}

// settled gives what has been paid or credited, by invoice.
func (s *State) settled() map[string]twins.Money {
	sums := make(map[string]twins.Money, len(s.Invoices))
	for _, p := range s.Payments {
		sums[p.InvoiceID] += p.Amount
	}
	for _, c := range s.CreditNotes {
		sums[c.InvoiceID] += c.Amount
	}
	return sums
}

func (s *State) balance(i Invoice) twins.Money { return i.total() - s.settled()[i.ID] }
