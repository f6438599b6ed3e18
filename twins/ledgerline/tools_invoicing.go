package ledgerline

import (
	"cmp"
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

const (
	mostLines       = 20
	largestQuantity = 999
)

// InvoiceForm is an invoice as it is entered.
type InvoiceForm struct {
	CustomerID string     `json:"customer_id"`
	Date       twins.Date `json:"date" jsonschema:"The invoice date, YYYY-MM-DD"`
	Terms      Terms      `json:"terms,omitempty" jsonschema:"The customer's default terms if left out"`
	Tax        TaxRate    `json:"tax_rate" jsonschema:"The sales tax on the whole invoice"`
	PO         string     `json:"po_number,omitempty" jsonschema:"The customer's purchase order number"`
	Lines      []lineForm `json:"lines"`
	Send       bool       `json:"send,omitempty" jsonschema:"True sends the invoice at once; otherwise it is saved as a draft"`
}

type lineForm struct {
	ItemID    string       `json:"item_id" jsonschema:"An id from list_items, such as SKU-104"`
	Quantity  int          `json:"quantity"`
	UnitPrice *twins.Money `json:"unit_price,omitempty" jsonschema:"Dollars before tax; the list price if left out"`
}

func (s *State) readLine(place int, in lineForm) (Line, error) {
	field := fmt.Sprintf("lines.%d.", place)
	item := twins.ByID(s.Items, in.ItemID)
	if item == nil {
		return Line{}, twins.RefuseField(field+"item_id", "Choose an item from the price list for line %d.", place+1)
	}
	if in.Quantity < 1 || in.Quantity > largestQuantity {
		return Line{}, twins.RefuseField(field+"quantity", "Enter a quantity from 1 to %d for line %d.", largestQuantity, place+1)
	}
	price := *cmp.Or(in.UnitPrice, &item.Price)
	return Line{item.ID, in.Quantity, price}, checkAmount(field+"unit_price", price)
}

// fill makes a draft what the form says, and sends it if the form says so.
func (s *State) fill(i *Invoice, in InvoiceForm) (invoiceDetail, error) {
	customer := twins.ByID(s.Customers, in.CustomerID)
	if customer == nil {
		return invoiceDetail{}, twins.RefuseField("customer_id", "Choose one of the customers.")
	}
	if err := cmp.Or(s.checkPostingDate(in.Date), checkLength("po_number", &in.PO)); err != nil {
		return invoiceDetail{}, err
	}
	if len(in.Lines) == 0 || len(in.Lines) > mostLines {
		return invoiceDetail{}, twins.Refuse("An invoice has from 1 to %d lines.", mostLines)
	}
	*i = Invoice{i.ID, customer.ID, in.Date, cmp.Or(in.Terms, customer.Terms), in.Tax, in.PO, nil, draft}
	for place, form := range in.Lines {
		line, err := s.readLine(place, form)
		if err != nil {
			return invoiceDetail{}, err
		}
		i.Lines = append(i.Lines, line)
	}
	if i.subtotal() > largestAmount {
		return invoiceDetail{}, twins.Refuse("An invoice may come to at most %s before tax.", largestAmount)
	}
	if in.Send {
		s.send(i)
	}
	return s.invoiceDetail(*i), nil
}

// invoiceAt gives an invoice that is at the stage which an action needs.
func (s *State) invoiceAt(stage Stage, id, action string) (*Invoice, error) {
	i, err := twins.Lookup(s.Invoices, "invoice", id)
	if err == nil && i.Stage != stage {
		return nil, twins.Refuse("%s cannot be %s: it is marked %s, not %s.", id, action, i.Stage, stage)
	}
	return i, err
}

var createInvoice = twins.Write("create_invoice", "Creates an invoice, as a draft or sent. Only a sent invoice is in the books, and it can no longer be edited.",
	func(s *State, in InvoiceForm) (invoiceDetail, error) {
		s.Invoices = append(s.Invoices, Invoice{ID: twins.NextID(s.Invoices, "INV-")})
		return s.fill(&s.Invoices[len(s.Invoices)-1], in)
	})

type updateDraftArgs struct {
	InvoiceID string `json:"invoice_id"`
	InvoiceForm
}

var updateDraft = twins.Write("update_draft", "Replaces all of a draft invoice, lines included, so repeat whatever stays.",
	func(s *State, in updateDraftArgs) (invoiceDetail, error) {
		i, err := s.invoiceAt(draft, in.InvoiceID, "edited")
		if err != nil {
			return invoiceDetail{}, err
		}
		return s.fill(i, in.InvoiceForm)
	})

var sendInvoice = twins.Write("send_invoice", "Sends a draft invoice to its customer, which puts it in the books on its invoice date.",
	func(s *State, in invoiceRef) (invoiceDetail, error) {
		i, err := s.invoiceAt(draft, in.InvoiceID, "sent")
		if err != nil {
			return invoiceDetail{}, err
		}
		s.send(i)
		return s.invoiceDetail(*i), nil
	})

var voidInvoice = twins.Write("void_invoice", "Cancels for good an invoice that has no payments or credit notes. A sent one is reversed in the books today.",
	func(s *State, in invoiceRef) (invoiceDetail, error) {
		i, err := twins.Lookup(s.Invoices, "invoice", in.InvoiceID)
		switch {
		case err != nil:
			return invoiceDetail{}, err
		case i.Stage == voided:
			return invoiceDetail{}, twins.Refuse("%s is void already.", i.ID)
		case s.settled()[i.ID] > 0:
			return invoiceDetail{}, twins.Refuse("%s has payments or credit notes, so it cannot be voided.", i.ID)
		}
		s.void(i, s.Today)
		return s.invoiceDetail(*i), nil
	})
