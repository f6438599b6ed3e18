package ledgerline

import (
	"cmp"

	"github.com/sandworld/sandworld/twins"
)

type paymentRow struct {
	Payment
	Customer string `json:"customer"`
}

func (p paymentRow) words() []string {
	return []string{p.ID, p.InvoiceID, p.Customer, p.Reference, p.Amount.Plain()}
}

var paymentOrders = orders[paymentRow]{
	"":         newestFirst(func(p paymentRow) twins.Date { return p.Date }),
	"date":     twins.By(func(p paymentRow) twins.Date { return p.Date }),
	"customer": twins.By(func(p paymentRow) string { return p.Customer }),
	"amount":   twins.By(func(p paymentRow) twins.Money { return p.Amount }),
}

type creditRow struct {
	CreditNote
	Customer string `json:"customer"`
}

func (c creditRow) words() []string {
	return []string{c.ID, c.InvoiceID, c.Customer, string(c.Reason), c.Amount.Plain()}
}

var creditOrders = orders[creditRow]{
	"":         newestFirst(func(c creditRow) twins.Date { return c.Date }),
	"date":     twins.By(func(c creditRow) twins.Date { return c.Date }),
	"customer": twins.By(func(c creditRow) string { return c.Customer }),
	"amount":   twins.By(func(c creditRow) twins.Money { return c.Amount }),
}

// settlementSort sorts payments and credit notes alike.
type settlementSort string

func (settlementSort) Choices() []string { return paymentOrders.keys() }

var listPayments = twins.Read("list_payments", "Lists payments from customers, newest first. The query searches payment and invoice number, customer, reference and amount.",
	func(s *State, in Listing[settlementSort]) (twins.Paged[paymentRow], error) {
		return list(twins.Map(s.Payments, func(p Payment) paymentRow { return paymentRow{p, s.payer(p.InvoiceID)} }), in, paymentOrders), nil
	})

var listCreditNotes = twins.Read("list_credit_notes", "Lists credit notes, newest first. The query searches credit note and invoice number, customer, reason and amount.",
	func(s *State, in Listing[settlementSort]) (twins.Paged[creditRow], error) {
		return list(twins.Map(s.CreditNotes, func(c CreditNote) creditRow { return creditRow{c, s.payer(c.InvoiceID)} }), in, creditOrders), nil
	})

// checkSettlement refuses a payment or credit that an invoice cannot take.
func (s *State) checkSettlement(invoiceID, action string, date twins.Date, amount twins.Money) error {
	i, err := s.invoiceAt(sent, invoiceID, action)
	if err != nil {
		return err
	}
	if balance := s.balance(*i); amount > balance {
		return twins.RefuseField("amount", "%s is more than the balance of %s, which is %s.", amount, i.ID, balance)
	}
	return cmp.Or(checkAmount("amount", amount), s.checkPostingDate(date), checkNotBefore(date, i.Date, i.ID))
}

type paymentArgs struct {
	InvoiceID string      `json:"invoice_id"`
	Date      twins.Date  `json:"date"`
	Amount    twins.Money `json:"amount"`
	Method    Method      `json:"method"`
	Reference string      `json:"reference,omitempty" jsonschema:"Such as a check number"`
}

var recordPayment = twins.Write("record_payment", "Records money received against one sent invoice, up to its balance. It cannot be undone.",
	func(s *State, in paymentArgs) (Payment, error) {
		if err := cmp.Or(s.checkSettlement(in.InvoiceID, "paid", in.Date, in.Amount), checkLength("reference", &in.Reference)); err != nil {
			return Payment{}, err
		}
		return s.receive(Payment{twins.NextID(s.Payments, "PAY-"), in.InvoiceID, in.Date, in.Amount, in.Method, in.Reference}), nil
	})

type creditArgs struct {
	InvoiceID string       `json:"invoice_id"`
	Date      twins.Date   `json:"date"`
	Amount    twins.Money  `json:"amount" jsonschema:"Dollars, including tax"`
	Reason    CreditReason `json:"reason"`
}

var issueCreditNote = twins.Write("issue_credit_note", "Lowers the balance of one sent invoice, by at most that balance. It cannot be undone.",
	func(s *State, in creditArgs) (CreditNote, error) {
		if err := s.checkSettlement(in.InvoiceID, "credited", in.Date, in.Amount); err != nil {
			return CreditNote{}, err
		}
		return s.allow(CreditNote{twins.NextID(s.CreditNotes, "CN-"), in.InvoiceID, in.Date, in.Amount, in.Reason}), nil
	})
