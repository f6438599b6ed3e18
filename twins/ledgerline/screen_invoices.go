package ledgerline

import (
	"fmt"
	"strconv"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

var invoiceColumns = []column[invoiceRow]{
	numbered[invoiceRow]("Invoice", "/invoices"),
	text("Customer", func(i invoiceRow) string { return i.Customer }),
	text("PO number", func(i invoiceRow) string { return i.PO }),
	day("Date", func(i invoiceRow) twins.Date { return i.Date }),
	day("Due", func(i invoiceRow) twins.Date { return i.Due }),
	status(func(i invoiceRow) invoiceStatus { return i.Status }),
	money("Total", func(i invoiceRow) twins.Money { return i.Total }),
	money("Balance", func(i invoiceRow) twins.Money { return i.Balance }),
}

func invoicesScreen(s *twins.Screen) twins.Page {
	in := invoiceQuery{listingOf[invoiceSort](s), invoiceStatus(s.Query.Get("status"))}
	return layout{Title: "Invoices", Subtitle: "What you have billed, and what is still owed", Actions: []action{{"New invoice", goTo("/invoices/new"), true}}}.page(s,
		browse(s, newBrowser(s, "invoices", listInvoices.Get(s, in), invoiceOrders, invoiceColumns, choice("Status", "status", in.Status).orNone("All statuses"))))
}

func (l lineDetail) number() string { return l.ItemID }

var lineColumns = []column[lineDetail]{
	text("Item", func(l lineDetail) string { return l.Item }),
	text("Code", lineDetail.number),
	numeric("Quantity", func(l lineDetail) templ.Component { return numberCell(strconv.Itoa(l.Quantity)) }),
	money("Unit price", func(l lineDetail) twins.Money { return l.UnitPrice }),
	money("Amount", func(l lineDetail) twins.Money { return l.Amount }),
}

// settlement is a payment or a credit note in an invoice's history.
type settlement struct {
	id, kind, detail string
	date             twins.Date
	amount           twins.Money
}

func (s settlement) number() string { return s.id }

var settlementColumns = []column[settlement]{
	text("Number", settlement.number),
	day("Date", func(s settlement) twins.Date { return s.date }),
	text("Type", func(s settlement) string { return s.kind }),
	text("Reference or reason", func(s settlement) string { return s.detail }),
	money("Amount", func(s settlement) twins.Money { return s.amount }),
}

func (i invoiceDetail) settlements() []settlement {
	all := twins.Map(i.Payments, func(p Payment) settlement {
		return settlement{p.ID, "Payment, " + string(p.Method), p.Reference, p.Date, p.Amount}
	})
	for _, c := range i.CreditNotes {
		all = append(all, settlement{c.ID, "Credit note", string(c.Reason), c.Date, c.Amount})
	}
	return sorted(all, newestFirst(func(s settlement) twins.Date { return s.date }))
}

func invoiceScreen(s *twins.Screen) twins.Page {
	i := getInvoice.Get(s, invoiceRef{s.Param("id")})
	warning := templ.Component(templ.NopComponent)
	if i.CreditHold {
		warning = holdWarning(i.Customer)
	}
	return layout{Title: i.ID, Subtitle: i.Customer, Badge: string(i.Status), Actions: invoiceActions(s, i), Dialog: invoiceDialog(s, i)}.page(s,
		warning,
		facts(fact{"Invoice date", i.Date.Long()}, fact{"Terms", string(i.Terms)}, fact{"Due date", i.Due.Long()},
			fact{"PO number", i.PO}, fact{"Tax rate", string(i.TaxRate)}, fact{"Balance due", i.Balance.String()}),
		card("", table(newGrid(lineColumns, i.Lines, "")), totals(figure{"Subtotal", i.Subtotal}, figure{"Tax", i.Tax}, figure{"Total", i.Total})),
		card("Payments and credit notes", table(newGrid(settlementColumns, i.settlements(), "Nothing has been paid or credited."))))
}

func invoiceActions(s *twins.Screen, i invoiceDetail) []action {
	actions := []action{{"View customer", goTo("/customers/" + i.CustomerID), false}}
	if i.Status != invoiceStatus(voided) && len(i.Payments)+len(i.CreditNotes) == 0 {
		actions = append(actions, action{"Void", opens(s, "void"), false})
	}
	if i.Status == invoiceStatus(draft) {
		return append(actions, action{"Edit draft", goTo(s.Path + "/edit"), false},
			action{"Send invoice", sendInvoice.Tap(invoiceRef{i.ID}).Notice("{id} was sent to {customer}."), true})
	}
	if i.Balance > 0 {
		return append(actions, action{"Issue credit note", opens(s, "credit"), false}, action{"Record payment", opens(s, "payment"), true})
	}
	return actions
}

func invoiceDialog(s *twins.Screen, i invoiceDetail) templ.Component {
	owed := fmt.Sprintf("%s owes %s on %s.", i.Customer, i.Balance, i.ID)
	switch s.Query.Get("dialog") {
	case "payment":
		return formDialog(s, form{"Record payment", owed, "Save payment",
			recordPayment.Tap(paymentArgs{InvoiceID: i.ID}).Notice("Payment {id} was recorded."),
			[]field{amountInput(), dateInput("Date", "date", today(s)), choice("Method", "method", byTransfer), input("Reference (optional)", "reference", "")}})
	case "credit":
		return formDialog(s, form{"Issue credit note", owed + " Enter the credit including tax.", "Save credit note",
			issueCreditNote.Tap(creditArgs{InvoiceID: i.ID}).Notice("Credit note {id} was issued."),
			[]field{amountInput(), dateInput("Date", "date", today(s)), choice("Reason", "reason", CreditReason(""))}})
	case "void":
		return formDialog(s, form{"Void " + i.ID + "?", fmt.Sprintf("This cancels the invoice to %s for %s. It cannot be undone.", i.Customer, i.Total), "Void invoice",
			voidInvoice.Tap(invoiceRef{i.ID}).Notice("{id} was voided."), nil})
	}
	return nil
}

// invoiceLink leads from a payment or a credit note to its invoice.
func invoiceLink[T record](invoiceID func(T) string) column[T] {
	return custom("Invoice", func(row T) templ.Component {
		id := invoiceID(row)
		return linkCell(id, id+" of "+row.number(), "/invoices/"+id)
	})
}

var paymentColumns = []column[paymentRow]{
	text("Payment", paymentRow.number),
	day("Date", func(p paymentRow) twins.Date { return p.Date }),
	text("Customer", func(p paymentRow) string { return p.Customer }),
	invoiceLink(func(p paymentRow) string { return p.InvoiceID }),
	text("Method", func(p paymentRow) Method { return p.Method }),
	text("Reference", func(p paymentRow) string { return p.Reference }),
	money("Amount", func(p paymentRow) twins.Money { return p.Amount }),
}

func paymentsScreen(s *twins.Screen) twins.Page {
	return layout{Title: "Payments", Subtitle: "Money received. To record a payment, open its invoice."}.page(s,
		browse(s, newBrowser(s, "payments", listPayments.Get(s, listingOf[settlementSort](s)), paymentOrders, paymentColumns)))
}

var creditColumns = []column[creditRow]{
	text("Credit note", creditRow.number),
	day("Date", func(c creditRow) twins.Date { return c.Date }),
	text("Customer", func(c creditRow) string { return c.Customer }),
	invoiceLink(func(c creditRow) string { return c.InvoiceID }),
	text("Reason", func(c creditRow) CreditReason { return c.Reason }),
	money("Amount", func(c creditRow) twins.Money { return c.Amount }),
}

func creditNotesScreen(s *twins.Screen) twins.Page {
	return layout{Title: "Credit notes", Subtitle: "Amounts include tax. To issue a credit note, open its invoice."}.page(s,
		browse(s, newBrowser(s, "credit notes", listCreditNotes.Get(s, listingOf[settlementSort](s)), creditOrders, creditColumns)))
}

var itemColumns = []column[Item]{
	text("Item", func(i Item) string { return i.Name }),
	text("Code", Item.number),
	money("List price", func(i Item) twins.Money { return i.Price }),
}

func itemsScreen(s *twins.Screen) twins.Page {
	return layout{Title: "Price list", Subtitle: "Prices are per unit, before tax"}.page(s,
		compact(card("", table(newGrid(itemColumns, listItems.Get(s, twins.None{}), "")))))
}
