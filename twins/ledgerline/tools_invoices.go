package ledgerline

import "github.com/sandworld/sandworld/twins"

// invoiceStatus is an invoice's stage, with a sent one told apart by what is owed and since when.
type invoiceStatus string

const (
	open       invoiceStatus = "Open"
	overdue    invoiceStatus = "Overdue"
	paidInFull invoiceStatus = "Paid"
	// unpaid is only a filter: open or overdue.
	unpaid invoiceStatus = "Unpaid"
)

func (invoiceStatus) Choices() []string {
	return labels(invoiceStatus(draft), unpaid, open, overdue, paidInFull, invoiceStatus(voided))
}

type invoiceRow struct {
	ID         string        `json:"id"`
	CustomerID string        `json:"customer_id"`
	Customer   string        `json:"customer"`
	PO         string        `json:"po_number"`
	Date       twins.Date    `json:"date"`
	Due        twins.Date    `json:"due_date"`
	Status     invoiceStatus `json:"status"`
	Total      twins.Money   `json:"total"`
	Balance    twins.Money   `json:"balance"`
}

func (i invoiceRow) number() string  { return i.ID }
func (i invoiceRow) words() []string { return []string{i.ID, i.Customer, i.PO, i.Total.Plain()} }

var invoiceOrders = orders[invoiceRow]{
	"":         newestFirst(func(i invoiceRow) twins.Date { return i.Date }),
	"invoice":  twins.By(invoiceRow.number),
	"customer": twins.By(func(i invoiceRow) string { return i.Customer }),
	"date":     twins.By(func(i invoiceRow) twins.Date { return i.Date }),
	"due":      twins.By(func(i invoiceRow) twins.Date { return i.Due }),
	"total":    twins.By(func(i invoiceRow) twins.Money { return i.Total }),
	"balance":  twins.By(func(i invoiceRow) twins.Money { return i.Balance }),
}

type invoiceSort string

func (invoiceSort) Choices() []string { return invoiceOrders.keys() }

func (s *State) invoiceRow(i Invoice, settled twins.Money) invoiceRow {
	row := invoiceRow{i.ID, i.CustomerID, s.customerName(i.CustomerID), i.PO, i.Date, i.due(), invoiceStatus(i.Stage), i.total(), 0}
	if i.Stage != sent {
		return row
	}
	switch row.Balance = row.Total - settled; {
	case row.Balance == 0:
		row.Status = paidInFull
	case row.Due < s.Today:
		row.Status = overdue
	default:
		row.Status = open
	}
	return row
}

func (s *State) invoiceRows() []invoiceRow {
	settled := s.settled()
	return twins.Map(s.Invoices, func(i Invoice) invoiceRow { return s.invoiceRow(i, settled[i.ID]) })
}

type invoiceQuery struct {
	Listing[invoiceSort]
	Status invoiceStatus `json:"status,omitempty" jsonschema:"Open is owed and not yet due; Unpaid is Open or Overdue"`
}

var listInvoices = twins.Read("list_invoices", "Lists invoices, newest first. The query searches invoice number, customer name, PO number and total.",
	func(s *State, in invoiceQuery) (twins.Paged[invoiceRow], error) {
		rows := twins.Filter(s.invoiceRows(), func(i invoiceRow) bool {
			return fits(in.Status, i.Status) || in.Status == unpaid && i.Balance > 0
		})
		return list(rows, in.Listing, invoiceOrders), nil
	})

type invoiceRef struct {
	InvoiceID string `json:"invoice_id" jsonschema:"The invoice number, such as INV-1042"`
}

type lineDetail struct {
	Line
	Item   string      `json:"item"`
	Amount twins.Money `json:"amount"`
}

type invoiceDetail struct {
	invoiceRow
	CreditHold  bool         `json:"customer_on_credit_hold"`
	Terms       Terms        `json:"terms"`
	TaxRate     TaxRate      `json:"tax_rate"`
	Lines       []lineDetail `json:"lines"`
	Subtotal    twins.Money  `json:"subtotal"`
	Tax         twins.Money  `json:"tax"`
	Payments    []Payment    `json:"payments"`
	CreditNotes []CreditNote `json:"credit_notes"`
}

func (s *State) invoiceDetail(i Invoice) invoiceDetail {
	return invoiceDetail{
		s.invoiceRow(i, s.settled()[i.ID]), twins.ByID(s.Customers, i.CustomerID).CreditHold, i.Terms, i.Tax,
		twins.Map(i.Lines, func(l Line) lineDetail { return lineDetail{l, twins.ByID(s.Items, l.ItemID).Name, l.amount()} }),
		i.subtotal(), i.tax(),
		twins.Filter(s.Payments, func(p Payment) bool { return p.InvoiceID == i.ID }),
		twins.Filter(s.CreditNotes, func(c CreditNote) bool { return c.InvoiceID == i.ID }),
	}
}

var getInvoice = twins.Read("get_invoice", "Gives an invoice with its lines, tax, payments and credit notes.",
	func(s *State, in invoiceRef) (invoiceDetail, error) {
		i, err := twins.Lookup(s.Invoices, "invoice", in.InvoiceID)
		if err != nil {
			return invoiceDetail{}, err
		}
		return s.invoiceDetail(*i), nil
	})

var listItems = twins.Read("list_items", "Gives the price list: every item that can go on an invoice, with its id and list price.",
	func(s *State, _ twins.None) ([]Item, error) { return s.Items, nil })
