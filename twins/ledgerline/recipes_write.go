package ledgerline

import (
	"cmp"
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

// startNew presses a "New" button, here if this screen has it and else in its section.
func startNew(p *twins.Pilot, button, section string) {
	if leaveDialog(p); p.Sees("button", button) == nil {
		visit(p, section)
	}
	p.Click("button", button)
}

// typeOptional fills a field that starts empty, unless it is to stay so.
func typeOptional(p *twins.Pilot, name, text string) {
	if value := p.Find("textbox", name).Value; text != "" || value != nil && *value != "" {
		p.Type(name, text)
	}
}

// fillInvoice turns an editor that holds some rows into the form, and saves it.
func fillInvoice(p *twins.Pilot, s *State, rows int, in InvoiceForm) {
	p.Select("Customer", s.customerName(in.CustomerID))
	typeValue(p, "Invoice date", in.Date)
	p.Select("Terms", cmp.Or(string(in.Terms), defaultTerms))
	p.Select("Tax rate", string(in.Tax))
	typeOptional(p, "PO number (optional)", in.PO)
	for place, line := range in.Lines {
		item := twins.ByID(s.Items, line.ItemID).Name
		// A saved row that holds another item makes way, so that its price does not linger.
		for ; place < rows-1 && *p.Find("combobox", lineLabel(place, "item")).Value != item; rows-- {
			p.Click("button", fmt.Sprintf("Remove line %d", place+1))
		}
		if place == rows {
			p.Click("button", "Add line")
			rows++
		}
		p.Select(lineLabel(place, "item"), item)
		typeValue(p, lineLabel(place, "quantity"), line.Quantity)
		price := ""
		if line.UnitPrice != nil {
			price = line.UnitPrice.Plain()
		}
		typeOptional(p, lineLabel(place, "unit price"), price)
	}
	for ; rows > len(in.Lines); rows-- {
		p.Click("button", fmt.Sprintf("Remove line %d", rows))
	}
	p.Click("button", map[bool]string{false: "Save as draft", true: "Save and send"}[in.Send])
}

func fillProfile(p *twins.Pilot, in Profile) {
	p.Type("Company name", in.Name)
	p.Type("Contact person", in.Contact)
	p.Type("Email", in.Email)
	p.Type("City", in.City)
	p.Select("Default terms", string(in.Terms))
	p.Click("button", "Save customer")
}

var writeRecipes = []twins.Recipe{
	createCustomer.By(func(p *twins.Pilot, _ *State, in Profile) {
		startNew(p, "New customer", "Customers")
		fillProfile(p, in)
	}),
	updateCustomer.By(func(p *twins.Pilot, s *State, in updateCustomerArgs) {
		openCustomer(p, s.customerName(in.CustomerID))
		p.Click("button", "Edit customer")
		fillProfile(p, in.Profile)
	}),
	setCreditHold.By(func(p *twins.Pilot, s *State, in holdArgs) {
		openCustomer(p, s.customerName(in.CustomerID))
		p.Click("button", map[bool]string{false: "Lift credit hold", true: "Place credit hold"}[in.OnHold])
	}),
	createInvoice.By(func(p *twins.Pilot, s *State, in InvoiceForm) {
		startNew(p, "New invoice", "Invoices")
		fillInvoice(p, s, 1, in)
	}),
	updateDraft.By(func(p *twins.Pilot, s *State, in updateDraftArgs) {
		openInvoice(p, in.InvoiceID)
		p.Click("button", "Edit draft")
		fillInvoice(p, s, len(twins.ByID(s.Invoices, in.InvoiceID).Lines), in.InvoiceForm)
	}),
	sendInvoice.By(func(p *twins.Pilot, _ *State, in invoiceRef) {
		openInvoice(p, in.InvoiceID)
		p.Click("button", "Send invoice")
	}),
	voidInvoice.By(func(p *twins.Pilot, _ *State, in invoiceRef) {
		openInvoice(p, in.InvoiceID)
		p.Click("button", "Void")
		p.Click("button", "Void invoice")
	}),
	recordPayment.By(func(p *twins.Pilot, _ *State, in paymentArgs) {
		openInvoice(p, in.InvoiceID)
		p.Click("button", "Record payment")
		p.Type("Amount", in.Amount.Plain())
		typeValue(p, "Date", in.Date)
		p.Select("Method", string(in.Method))
		typeOptional(p, "Reference (optional)", in.Reference)
		p.Click("button", "Save payment")
	}),
	issueCreditNote.By(func(p *twins.Pilot, _ *State, in creditArgs) {
		openInvoice(p, in.InvoiceID)
		p.Click("button", "Issue credit note")
		p.Type("Amount", in.Amount.Plain())
		typeValue(p, "Date", in.Date)
		p.Select("Reason", string(in.Reason))
		p.Click("button", "Save credit note")
	}),
	enterBill.By(func(p *twins.Pilot, _ *State, in billArgs) {
		startNew(p, "New bill", "Bills")
		p.Select("Vendor", in.Vendor)
		p.Type("Vendor invoice number", in.Reference)
		typeValue(p, "Bill date", in.Date)
		typeValue(p, "Due date", in.Due)
		p.Select("Category", string(in.Category))
		p.Type("Amount", in.Amount.Plain())
		p.Click("button", "Save bill")
	}),
	approveBill.By(func(p *twins.Pilot, _ *State, in billRef) {
		openBill(p, in.BillID)
		p.Click("button", "Approve")
	}),
	rejectBill.By(func(p *twins.Pilot, _ *State, in rejectArgs) {
		openBill(p, in.BillID)
		p.Click("button", "Reject")
		p.Select("Reason", string(in.Reason))
		p.Click("button", "Reject bill")
	}),
	payBill.By(func(p *twins.Pilot, _ *State, in payBillArgs) {
		openBill(p, in.BillID)
		p.Click("button", "Pay bill")
		typeValue(p, "Date", in.Date)
		p.Click("button", "Confirm payment")
	}),
	recordExpense.By(func(p *twins.Pilot, _ *State, in expenseArgs) {
		startNew(p, "New expense", "Expenses")
		p.Type("Payee", in.Payee)
		typeValue(p, "Date", in.Date)
		p.Select("Category", string(in.Category))
		p.Type("Amount", in.Amount.Plain())
		p.Click("button", "Save expense")
	}),
	recategorizeExpense.By(func(p *twins.Pilot, _ *State, in recategorizeArgs) {
		press(p, "button", "Recategorize "+in.ExpenseID, "Expenses", "expenses", in.ExpenseID)
		p.Select("Category", string(in.Category))
		p.Click("button", "Save category")
	}),
	matchBankLine.By(func(p *twins.Pilot, _ *State, in matchArgs) {
		openMatches(p, in.LineID)
		p.Click("button", "Match "+in.TransactionID)
	}),
	unmatchBankLine.By(func(p *twins.Pilot, _ *State, in lineRef) {
		press(p, "button", "Unmatch "+in.LineID, "Reconcile", "statement lines", in.LineID)
	}),
}
