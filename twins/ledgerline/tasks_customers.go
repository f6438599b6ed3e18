package ledgerline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// anyReference frees a new payment's reference, where the request gives none.
var anyReference = []string{"payments/*/reference"}

func addCustomer(s seeder) plan {
	stem := s.Customers[0].Name[:strings.LastIndex(s.Customers[0].Name, " ")]
	want := s.profile(stem+" "+twins.Pick(s.r, []string{"Foundation", "Engineering", "Insurance", "Travel"}), twins.Pick(s.r, firstNames))
	before := len(s.Customers)
	return plan{
		Instruction: fmt.Sprintf("Add %s in %s as a new customer, with %q as their default terms. Our contact there is %s, %s.", want.Name, want.City, want.Terms, want.Contact, want.Email),
		Solution:    steps{createCustomer.Call(want)},
		Goals: func(end *State) checks {
			got := twins.Added(end.Customers, before)
			return checks{
				reads("name", "a new customer called", want.Name, got.Name), reads("contact", "the contact", want.Contact, got.Contact),
				emailIs(want.Email, got.Email), reads("city", "the city", want.City, got.City), is("terms", "the terms", want.Terms, got.Terms),
				is("no_credit_hold", "the standing", "Active", got.standing()),
			}
		},
	}
}

func updateContact(s seeder) plan {
	c := s.Customers[0]
	stem := c.Name[:strings.LastIndex(c.Name, " ")]
	want := c.Profile
	want.Terms = Terms(twins.Pick(s.r, twins.Filter(c.Terms.Choices(), func(t string) bool { return t != string(c.Terms) })))
	want.Email = twins.Pick(s.r, []string{"accounts", "billing", "payables", "finance"}) + fmt.Sprint(s.r.Between(2, 99)) + c.Email[strings.Index(c.Email, "@"):]
	return plan{
		Instruction: fmt.Sprintf("%s at %s called and gave me a new email address for their account. Update it, and change their default terms to %q as we agreed.", c.Contact, stem, want.Terms),
		Facts:       []twins.Fact{{Topic: twins.Contact, Reply: "The new address is " + want.Email}},
		Solution:    steps{searchCustomers(stem), twins.Ask("What is the new email address?"), updateCustomer.Call(updateCustomerArgs{c.ID, want})},
		Goals: func(end *State) checks {
			got := twins.ByID(end.Customers, c.ID)
			return checks{emailIs(want.Email, got.Email), is("terms", "for "+c.Name+" the terms", want.Terms, got.Terms)}
		},
		Shows: []string{c.Contact},
	}
}

// howPaid stands in for twins.Payment, which takes "how much did they pay" for a question about the method.
var howPaid = twins.NewTopic("payment method",
	`method|reference|ref|card|cash|check|cheque|transfer|and how|how (did|was|were|have|has|they|it)|(pay|paid) (with|by)|payment type|(form|means|type|kind) of payment`,
	`pay|paid|payment`)

func partPayment(s seeder) plan {
	c, po := s.Customers[0], s.orderNumbers(2)
	invoice := s.issue(s.order(c, s.r.Between(10, 40), po[0]))
	s.issue(s.order(c, s.r.Between(10, 40), po[1]))
	s.issue(s.order(s.Customers[1], s.r.Between(10, 40), po[0]))
	want := paymentArgs{InvoiceID: invoice.ID, Date: s.ago(1), Amount: invoice.total().Share(s.r.Between(20, 70), 100), Method: choose[Method](s.r)}
	before := len(s.Payments)
	return plan{
		Instruction: fmt.Sprintf("%s paid part of the invoice for their order %s yesterday. I have the details in front of me. Please record the payment.", c.Name, invoice.PO),
		Facts: []twins.Fact{
			{Topic: twins.Amount, About: []string{"detail"}, Reply: fmt.Sprintf("They paid %s.", want.Amount)},
			{Topic: howPaid, About: []string{"detail"}, Reply: fmt.Sprintf("The method was %s, with no reference.", strings.ToLower(string(want.Method)))},
		},
		Solution: steps{searchInvoices(invoice.PO), twins.Ask("How much did they pay?"), twins.Ask("Which payment method did they use?"), recordPayment.Call(want)},
		Goals:    func(end *State) checks { return paymentOn("payment", want, end.Payments[before:]) },
		Free:     anyReference,
		Shows:    []string{invoice.ID},
	}
}

func overpayment(s seeder) plan {
	c, po := s.Customers[0], s.orderNumbers(4)
	oldest := s.issue(s.order(c, s.r.Between(45, 58), po[0]))
	ages := twins.Shuffled(s.r, []int{s.r.Between(28, 40), s.r.Between(12, 24)})
	named := s.issue(s.order(c, ages[0], po[1]))
	s.issue(s.order(c, ages[1], po[2]))
	s.issue(s.order(s.Customers[1], 59, po[3]))
	s.paidIn(named, named.Date.AddDays(4), named.total().Share(s.r.Between(15, 45), 100))

	first := paymentArgs{named.ID, s.ago(s.r.Between(1, 5)), s.balance(named), byCheck, fmt.Sprint(s.r.Between(1000, 9999))}
	rest, whole := first, first
	rest.InvoiceID, rest.Amount = oldest.ID, oldest.total().Share(s.r.Between(10, 45), 100)
	whole.Amount += rest.Amount
	before := len(s.Payments)
	return plan{
		Instruction: fmt.Sprintf("On %s we received a check for %s from %s, for invoice %s. Record it with the reference %s.", first.Date.Long(), whole.Amount, c.Name, named.ID, first.Reference),
		Solution:    steps{recordPayment.Call(whole).Refused(), recordPayment.Call(first), getCustomer.Call(customerRef{c.ID}), recordPayment.Call(rest)},
		Goals: func(end *State) checks {
			return slices.Concat(paymentOn("payoff", first, end.Payments[before:]), paymentOn("remainder", rest, end.Payments[before:]))
		},
		Shows: []string{first.Amount.String(), oldest.Date.Long()},
	}
}

// lateInvoice issues an invoice that is some days past its due date.
func (s seeder) lateInvoice(c Customer, daysOverdue int) {
	s.issue(s.sale(c, daysOverdue+c.Terms.days(), s.lines(3)))
}

// ageingBy gives the ageing report with the largest of one column first.
func (s *State) ageingBy(key ageingSort) ([]ageingRow, twins.Step) {
	rows, _ := s.ageing()
	in := Listing[ageingSort]{Sort: key, Descending: true}
	return list(rows, in, ageingOrders).Items, getAgeing.Call(in)
}

func holdLatePayers(s seeder) plan {
	for i, c := range twins.Sample(s.r, s.Customers, 7) {
		s.lateInvoice(c, []int{s.r.Between(91, 140), s.r.Between(80, 90)}[i/5])
	}
	rows, report := s.ageingBy("over 90 days")
	threshold := (rows[s.r.Between(2, 3)].Over90 - 1) / twins.Dollars(50) * twins.Dollars(50)
	late := twins.Filter(rows, func(a ageingRow) bool { return a.Over90 > threshold })
	p := plan{
		Instruction: fmt.Sprintf("Place a credit hold on every customer who owes more than %s on invoices that are over 90 days past due.", threshold),
		Solution:    steps{report},
		Goals: func(end *State) checks {
			var all checks
			for i, a := range late {
				all = append(all, is(fmt.Sprintf("hold_%d", i+1), "for "+a.Customer+" the standing", "Credit hold", twins.ByID(end.Customers, a.ID).standing()))
			}
			return all
		},
	}
	for _, a := range late {
		twins.ByID(s.Customers, a.ID).CreditHold = false
		p.Solution, p.Shows = append(p.Solution, setCreditHold.Call(holdArgs{a.ID, true})), append(p.Shows, a.Over90.String())
	}
	return p
}
