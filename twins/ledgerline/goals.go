package ledgerline

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

type (
	plan   = twins.Plan[State]
	steps  = []twins.Step
	checks = []verifiers.Check
)

// is checks one value, which what names.
func is[T comparable](id, what string, want, got T) verifiers.Check {
	return verifiers.Is(what, want, got).As(id)
}

// reads checks free text, however it is spelled.
func reads(id, what, want, got string) verifiers.Check {
	return verifiers.Reads(what, want, got).As(id)
}

func emailIs(want, got string) verifiers.Check {
	return is("email", "the email address", want, strings.ToLower(got))
}

// describeLines words an invoice's lines so that their order, or a split of one in two, makes no difference.
func (s *State) describeLines(lines []Line) string {
	var merged []Line
	for _, line := range lines {
		if same := twins.Find(merged, func(m *Line) bool { return m.ItemID == line.ItemID && m.UnitPrice == line.UnitPrice }); same != nil {
			same.Quantity += line.Quantity
		} else {
			merged = append(merged, line)
		}
	}
	words := twins.Map(merged, func(l Line) string { return fmt.Sprintf("%s at %s", s.units(l), l.UnitPrice) })
	slices.Sort(words)
	return strings.Join(words, "; ")
}

func (s *State) units(l Line) string {
	return fmt.Sprintf("%d × %q", l.Quantity, twins.ByID(s.Items, l.ItemID).Name)
}

// newInvoice wants one more invoice, like this one.
func (s *State) newInvoice(want Invoice) func(*State) checks {
	before := len(s.Invoices)
	return func(end *State) checks {
		got := twins.Added(end.Invoices, before)
		return checks{
			is("customer", "a new invoice for", end.customerName(want.CustomerID), end.customerName(got.CustomerID)),
			is("lines", "the lines", end.describeLines(want.Lines), end.describeLines(got.Lines)),
			is("date", "the invoice date", want.Date, got.Date),
			is("terms", "the terms", want.Terms, got.Terms),
			is("tax_rate", "the tax rate", want.Tax, got.Tax),
			reads("po_number", "the PO number", want.PO, got.PO),
			is("stage", "an invoice marked", want.Stage, got.Stage),
		}
	}
}

// paymentOn checks the first payment on an invoice among the new ones. An empty reference is left to the agent.
func paymentOn(prefix string, want paymentArgs, fresh []Payment) checks {
	got := *cmp.Or(twins.Find(fresh, func(p *Payment) bool { return p.InvoiceID == want.InvoiceID }), &Payment{})
	of := "a new payment on " + want.InvoiceID
	all := checks{
		is(prefix+"_amount", of+" of", want.Amount, got.Amount),
		is(prefix+"_date", of+" dated", want.Date, got.Date),
		is(prefix+"_method", of+" by", want.Method, got.Method),
	}
	if want.Reference != "" {
		all = append(all, reads(prefix+"_reference", of+" with the reference", want.Reference, got.Reference))
	}
	return all
}

func expenseIs(want expenseArgs, got Expense) checks {
	return checks{
		reads("expense_payee", "a new expense paid to", want.Payee, got.Payee),
		is("expense_amount", "a new expense of", want.Amount, got.Amount),
		is("expense_category", "a new expense under", want.Category, got.Category),
		is("expense_date", "a new expense dated", want.Date, got.Date),
	}
}

func (s *State) billIs(id string, b Bill, want BillStatus) verifiers.Check {
	return is(id, fmt.Sprintf("%s from %s to be", b.ID, b.Vendor), want, twins.ByID(s.Bills, b.ID).Status)
}

func searchInvoices(query string) twins.Step {
	return listInvoices.Call(invoiceQuery{Listing: Listing[invoiceSort]{Query: query}})
}

func searchBills(query string) twins.Step {
	return listBills.Call(billQuery{Listing: Listing[billSort]{Query: query}})
}

func searchCustomers(query string) twins.Step {
	return listCustomers.Call(Listing[customerSort]{Query: query})
}
