package ledgerline

import (
	"cmp"
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

// leaveDialog closes a dialog that an earlier step left open.
func leaveDialog(p *twins.Pilot) {
	if p.Sees("button", "Close") != nil {
		p.Click("button", "Close")
	}
}

func visit(p *twins.Pilot, section string) {
	leaveDialog(p)
	p.Click("link", section)
}

// isOn reports whether a page is showing, with any dialog over it closed.
func isOn(p *twins.Pilot, title string) bool {
	leaveDialog(p)
	return p.Seen.Title == pageTitle(title)
}

// narrow applies a listing to the table on screen.
func narrow[K ~string](p *twins.Pilot, noun string, in Listing[K]) {
	if in.Query != "" {
		p.Enter("Search "+noun, in.Query)
	}
	if in.Sort != "" {
		p.Click("button", "Sort by "+string(in.Sort))
		if in.Descending {
			p.Click("button", "Sort by "+string(in.Sort))
		}
	}
	for page := 1; page < in.Page; page++ {
		p.Click("button", "Next page")
	}
}

func filterBy[T ~string](p *twins.Pilot, name string, value T) {
	if value != "" {
		p.Select(name, string(value))
	}
}

// press clicks a row's control. If that is not on screen, it first searches a section for the row.
func press(p *twins.Pilot, role, name, section, noun, query string) {
	if leaveDialog(p); p.Sees(role, name) == nil {
		visit(p, section)
	}
	if p.Sees(role, name) == nil {
		p.Enter("Search "+noun, query)
	}
	p.Click(role, name)
}

func openInvoice(p *twins.Pilot, id string) {
	if !isOn(p, id) {
		press(p, "link", id, "Invoices", "invoices", id)
	}
}

func openBill(p *twins.Pilot, id string) {
	if !isOn(p, id) {
		press(p, "link", id, "Bills", "bills", id)
	}
}

func openCustomer(p *twins.Pilot, name string) {
	if !isOn(p, name) {
		press(p, "link", name, "Customers", "customers", name)
	}
}

func openMatches(p *twins.Pilot, lineID string) {
	if p.Sees("button", "Close") == nil || !p.Reads("Match "+lineID) {
		press(p, "button", "Find match for "+lineID, "Reconcile", "statement lines", lineID)
	}
}

func openReport(p *twins.Pilot, name string) {
	if !isOn(p, name) {
		visit(p, "Reports")
		p.Click("link", name)
	}
}

// showSection is the recipe of a read that is a whole section.
func showSection(name string) func(*twins.Pilot, *State, twins.None) {
	return func(p *twins.Pilot, _ *State, _ twins.None) {
		if !isOn(p, name) {
			visit(p, name)
		}
	}
}

// showList is the recipe of a list that has no filter but its search.
func showList[K ~string](section, noun string) func(*twins.Pilot, *State, Listing[K]) {
	return func(p *twins.Pilot, _ *State, in Listing[K]) {
		visit(p, section)
		narrow(p, noun, in)
	}
}

func typeValue(p *twins.Pilot, name string, value any) { p.Type(name, fmt.Sprint(value)) }

var readRecipes = []twins.Recipe{
	getOverview.By(showSection("Dashboard")),
	getSettings.By(showSection("Settings")),
	listItems.By(showSection("Price list")),
	listVendors.By(showSection("Vendors")),
	listCustomers.By(showList[customerSort]("Customers", "customers")),
	listPayments.By(showList[settlementSort]("Payments", "payments")),
	listCreditNotes.By(showList[settlementSort]("Credit notes", "credit notes")),
	listJournal.By(showList[journalSort]("Journal", "postings")),
	getAgeing.By(showList[ageingSort]("Reports", "customers")),
	listInvoices.By(func(p *twins.Pilot, _ *State, in invoiceQuery) {
		visit(p, "Invoices")
		filterBy(p, "Status", in.Status)
		narrow(p, "invoices", in.Listing)
	}),
	listBills.By(func(p *twins.Pilot, _ *State, in billQuery) {
		visit(p, "Bills")
		filterBy(p, "Status", in.Status)
		narrow(p, "bills", in.Listing)
	}),
	listExpenses.By(func(p *twins.Pilot, _ *State, in expenseQuery) {
		visit(p, "Expenses")
		filterBy(p, "Filter by category", in.Category)
		narrow(p, "expenses", in.Listing)
	}),
	listBankLines.By(func(p *twins.Pilot, _ *State, in bankQuery) {
		visit(p, "Reconcile")
		filterBy(p, "Status", in.Status)
		narrow(p, "statement lines", in.Listing)
	}),
	getCustomer.By(func(p *twins.Pilot, s *State, in customerRef) {
		openCustomer(p, s.customerName(in.CustomerID))
		p.Skim()
	}),
	getInvoice.By(func(p *twins.Pilot, _ *State, in invoiceRef) {
		openInvoice(p, in.InvoiceID)
		p.Skim()
	}),
	getBill.By(func(p *twins.Pilot, _ *State, in billRef) {
		openBill(p, in.BillID)
		p.Skim()
	}),
	findMatches.By(func(p *twins.Pilot, _ *State, in lineRef) { openMatches(p, in.LineID) }),
	getProfitAndLoss.By(func(p *twins.Pilot, s *State, in period) {
		openReport(p, "Profit and loss")
		typeValue(p, "From", cmp.Or(in.From, booksOpened))
		typeValue(p, "To", cmp.Or(in.To, s.Today))
		p.Click("button", "Run report")
	}),
	getBalanceSheet.By(func(p *twins.Pilot, s *State, in asOf) {
		openReport(p, "Balance sheet")
		typeValue(p, "As of", cmp.Or(in.Date, s.Today))
		p.Click("button", "Run report")
	}),
}
