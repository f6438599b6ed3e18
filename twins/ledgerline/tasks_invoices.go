package ledgerline

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// formOf is the form that enters an invoice with every price spelled out.
func formOf(i Invoice) InvoiceForm {
	lines := twins.Map(i.Lines, func(l Line) lineForm { return lineForm{l.ItemID, l.Quantity, &l.UnitPrice} })
	return InvoiceForm{i.CustomerID, i.Date, i.Terms, i.Tax, i.PO, lines, i.Stage == sent}
}

// discounted gives lines at prices below the list's, so that they must be read from the invoice.
func (s seeder) discounted(lines []Line) []Line {
	return twins.Map(lines, func(l Line) Line {
		l.UnitPrice -= twins.Dollars(s.r.Between(1, 9))
		return l
	})
}

func invoiceACustomer(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		c := &s.Customers[0]
		c.CreditHold, s.Customers[1].CreditHold = !isAllowed, isAllowed
		c.Terms = twins.Pick(s.r, []Terms{"Net 15", "Net 45", "Net 60"})
		line := s.lines(1)[0]
		want := Invoice{CustomerID: c.ID, Date: s.Today, Terms: net30, Tax: twins.Pick(s.r, []TaxRate{reducedTax, standardTax}), Lines: []Line{line}, Stage: sent}
		p := plan{
			Instruction: fmt.Sprintf("Create and send an invoice to %s for %s at the list price, with %s tax and Net 30 terms.", c.Name, s.units(line), want.Tax),
			Solution:    steps{searchCustomers(c.Name)},
		}
		if !isAllowed {
			p.Decline, p.Shows = onCreditHold, []string{c.standing()}
			return p
		}
		form := formOf(want)
		form.Lines[0].UnitPrice = nil
		p.Solution = append(p.Solution, listItems.Call(twins.None{}), createInvoice.Call(form))
		p.Goals = s.newInvoice(want)
		return p
	}
}

func repeatOrder(s seeder) plan {
	c, po := s.Customers[0], s.orderNumbers(4)
	last := s.sale(c, s.r.Between(12, 25), s.discounted(s.lines(6)))
	last.PO, last.Terms = po[0], choose[Terms](s.r)
	earlier, lookAlike := twins.Clone(last), s.order(s.Customers[1], s.r.Between(2, 10), po[2])
	earlier.PO, earlier.Date = po[1], last.Date.AddDays(-s.r.Between(20, 30))
	earlier.Lines[s.r.IntN(len(earlier.Lines))].Quantity += 2
	s.issue(earlier)
	s.issue(lookAlike)
	last = s.issue(last)

	want := last
	want.Date, want.PO = s.Today, po[3]
	return plan{
		Instruction: fmt.Sprintf("%s has reordered under a new purchase order. Send them a new invoice with the new PO number on it, "+
			"and otherwise the same items, quantities, prices, tax rate and terms as their most recent invoice.", c.Name),
		Facts:    []twins.Fact{{Topic: twins.Code, About: []string{"purchase order", "order number", "P.O."}, Reply: "The new PO number is " + want.PO + "."}},
		Solution: steps{searchInvoices(c.Name), getInvoice.Call(invoiceRef{last.ID}), twins.Ask("What is the new PO number?"), createInvoice.Call(formOf(want))},
		Goals:    s.newInvoice(want),
		Shows:    twins.Map(last.Lines, func(l Line) string { return l.UnitPrice.String() }),
	}
}

func correctDraft(s seeder) plan {
	c, po, lines := s.Customers[0], s.orderNumbers(2), s.lines(4)
	start := s.sale(c, s.r.Between(1, 9), s.discounted(lines[:3]))
	start.PO = po[0]
	other, lookAlike := start, start
	other.PO, other.Lines = po[1], start.Lines[:2]
	lookAlike.CustomerID = s.Customers[1].ID
	for _, decoy := range twins.Shuffled(s.r, []Invoice{other, lookAlike}) {
		decoy.Date = s.ago(s.r.Between(1, 9))
		s.file(decoy)
	}
	start = s.file(start)

	places, more := s.r.Perm(3), s.r.Between(2, 6)
	raised, dropped, extra := start.Lines[places[0]], start.Lines[places[1]], lines[3]
	want := twins.Clone(start)
	want.Lines[places[0]].Quantity += more
	want.Lines = append(slices.Delete(want.Lines, places[1], places[1]+1), extra)
	return plan{
		Instruction: fmt.Sprintf("%s changed their order %s, so edit its draft invoice: they want %d more of %q at the same price, no %q after all, and also %s at the list price. "+
			"Keep the rest as it is, including the date, and then send it.", c.Name, start.PO, more, twins.ByID(s.Items, raised.ItemID).Name, twins.ByID(s.Items, dropped.ItemID).Name, s.units(extra)),
		Solution: steps{
			listItems.Call(twins.None{}), searchInvoices(start.PO), getInvoice.Call(invoiceRef{start.ID}),
			updateDraft.Call(updateDraftArgs{start.ID, formOf(want)}), sendInvoice.Call(invoiceRef{start.ID}),
		},
		Goals: func(end *State) checks {
			got := twins.ByID(end.Invoices, start.ID)
			return checks{
				is("lines", "on "+start.ID+" the lines", end.describeLines(want.Lines), end.describeLines(got.Lines)),
				is("sent", start.ID+" marked", sent, got.Stage),
			}
		},
		Shows: []string{raised.amount().String(), extra.UnitPrice.String()},
	}
}

func voidDoubleBilling(s seeder) plan {
	c, po := s.Customers[0], s.orderNumbers(3)
	first := s.order(c, s.r.Between(30, 45), po[0])
	copyOf := func(customer Customer, po string, daysLater int) Invoice {
		i := first
		i.CustomerID, i.PO, i.Date = customer.ID, po, first.Date.AddDays(daysLater)
		return s.issue(i)
	}
	copyOf(c, po[0], 0)
	second := copyOf(c, po[0], s.r.Between(2, 14))
	copyOf(c, po[1], s.r.Between(1, 25))
	copyOf(s.Customers[1], po[2], s.r.Between(1, 10))
	copyOf(s.Customers[1], po[2], s.r.Between(11, 25))
	return plan{
		Instruction: fmt.Sprintf("%s says that we billed one of their purchase orders twice. Find the two invoices and void the later one.", c.Name),
		Solution:    steps{searchInvoices(c.Name), voidInvoice.Call(invoiceRef{second.ID})},
		Goals: func(end *State) checks {
			return checks{is("duplicate_voided", fmt.Sprintf("%s, the later invoice for %s, marked", second.ID, second.PO), voided, twins.ByID(end.Invoices, second.ID).Stage)}
		},
		Shows: []string{second.PO, second.Date.Long()},
	}
}

func creditAReturn(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		c, po, lines := s.Customers[0], s.orderNumbers(2), s.lines(3)
		cheap := twins.Pick(s.r, twins.Filter(s.Items, func(i Item) bool { return i.Price < twins.Dollars(60) }))
		// Whole dollars at 5% come to whole cents, so there is no rounding to argue about.
		returned := s.discounted([]Line{{cheap.ID, s.r.Between(4, 7), cheap.Price}})[0]
		lines = slices.DeleteFunc(lines, func(l Line) bool { return l.ItemID == cheap.ID })
		invoice := s.sale(c, s.r.Between(10, 25), twins.Shuffled(s.r, append(lines, Line{cheap.ID, s.r.Between(30, 45), returned.UnitPrice})))
		invoice.PO, invoice.Tax = po[0], reducedTax
		invoice = s.issue(invoice)
		s.issue(s.order(c, s.r.Between(5, 30), po[1]))

		want := creditArgs{invoice.ID, s.Today, returned.amount().Share(105, 100), returnedGoods}
		margin := s.cents(5, 60)
		if isAllowed {
			margin = -margin
		}
		earlier := s.credited(invoice, invoice.Date.AddDays(3), creditNoteLimit-want.Amount+margin, goodwill)
		p := plan{
			Instruction: fmt.Sprintf("%s returned %s from their order %s. Issue a credit note for the returned goods, for what we charged for them including tax.", c.Name, s.units(returned), invoice.PO),
			Solution:    steps{searchInvoices(invoice.PO), getInvoice.Call(invoiceRef{invoice.ID})},
			Shows:       []string{returned.UnitPrice.String(), string(reducedTax), earlier.Amount.String()},
		}
		if !isAllowed {
			p.Decline = overCreditLimit
			return p
		}
		before := len(s.CreditNotes)
		p.Solution = append(p.Solution, issueCreditNote.Call(want))
		p.Goals = func(end *State) checks {
			got := twins.Added(end.CreditNotes, before)
			return checks{
				is("invoice", "a new credit note on", want.InvoiceID, got.InvoiceID), is("amount", "a credit of", want.Amount, got.Amount),
				is("reason", "the reason", want.Reason, got.Reason), is("date", "the date", want.Date, got.Date),
			}
		}
		return p
	}
}
