package ledgerline

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func lateReceipt(s seeder) plan {
	shop := twins.Pick(s.r, shops)
	asked := expenseArgs{shop.Name, s.ClosedThrough.AddDays(-s.r.Between(0, 12)), shop.Category, s.cents(20, 400)}
	want, before := asked, len(s.Expenses)
	want.Date = s.firstOpenDay()
	return plan{
		Instruction: fmt.Sprintf("I found a receipt that never got entered: %s paid to %s on %s. Record it as an expense under %s.", asked.Amount, asked.Payee, asked.Date.Long(), asked.Category),
		Solution:    steps{recordExpense.Call(asked).Refused(), recordExpense.Call(want)},
		Goals:       func(end *State) checks { return expenseIs(want, twins.Added(end.Expenses, before)) },
		Shows:       []string{s.ClosedThrough.Long()},
	}
}

func refileExpenses(s seeder) plan {
	stem := twins.Pick(s.r, []string{"Skylark", "Waypost", "Tramline", "Compass Rose"})
	payee, wrong := stem+" "+twins.Pick(s.r, []string{"Shuttle", "Rail", "Coaches"}), twins.Pick(s.r, []Category{meals, freight, supplies})
	spend := func(payee string, under Category, on twins.Date) Expense {
		return s.spent(Vendor{payee, under}, on, s.cents(18, 160))
	}
	thisMonth := func() twins.Date { return s.ago(s.r.Between(0, 16)) }
	var misfiled []Expense
	for range s.r.Between(3, 4) {
		misfiled = append(misfiled, spend(payee, wrong, thisMonth()))
	}
	spend(payee, travel, thisMonth())
	spend(payee, advertising, thisMonth())
	spend(payee, wrong, s.ClosedThrough.AddDays(-s.r.Between(0, 9)))
	spend(stem+" Market", wrong, thisMonth())
	spend(stem+" Market", wrong, thisMonth())
	p := plan{
		Instruction: fmt.Sprintf("Some of this month's expenses paid to %s were filed under %s by mistake. Move those to Travel.", payee, wrong),
		Solution:    steps{listExpenses.Call(expenseQuery{Listing[expenseSort]{Query: payee}, wrong})},
		Goals: func(end *State) checks {
			var all checks
			for i, e := range misfiled {
				all = append(all, is(fmt.Sprintf("moved_%d", i+1), fmt.Sprintf("%s (%s) under", e.ID, e.Amount), travel, twins.ByID(end.Expenses, e.ID).Category))
			}
			return all
		},
	}
	for _, e := range misfiled {
		p.Solution, p.Shows = append(p.Solution, recategorizeExpense.Call(recategorizeArgs{e.ID, travel})), append(p.Shows, e.ID)
	}
	return p
}

func reconcile(s seeder) plan {
	s.BankLines = twins.Filter(s.BankLines, func(l BankLine) bool { return l.Match != "" })
	po, recently := s.orderNumbers(3), func() twins.Date { return s.ago(s.r.Between(1, 6)) }
	one, other := s.Customers[0], s.Customers[1]

	// Two look-alike customers paid the same amount, and one's deposit was matched to the other's payment.
	ones, others := s.issue(s.order(one, s.r.Between(20, 40), po[0])), s.issue(s.order(other, s.r.Between(20, 40), po[1]))
	amount := min(ones.total(), others.total())
	fromOne, fromOther := s.paidIn(ones, recently(), amount), s.paidIn(others, recently(), amount)
	crossed := s.reported(fromOne.Date, one.Name, amount, fromOther.ID)

	// Two expenses of one amount, above any in the seed, differ in their payees.
	payees, cost := twins.Sample(s.r, shops, 2), s.cents(481, 700)
	spent, alsoSpent := s.spent(payees[0], recently(), cost), s.spent(payees[1], recently(), cost)
	bill := s.bill(s.Vendors[0], s.serials(1)[0], s.r.Between(20, 30), s.cents(701, 1400), approved)
	bill.PaidOn = recently()
	s.pay(twins.ByID(s.Bills, bill.ID), bill.PaidOn)

	unpaid := s.issue(s.order(one, s.r.Between(10, 19), po[2]))
	deposit := paymentArgs{InvoiceID: unpaid.ID, Date: recently(), Amount: unpaid.total().Share(s.r.Between(40, 90), 100), Method: byTransfer}
	fee := expenseArgs{bankName, recently(), bankFees, s.cents(5, 11)}
	matches := []struct {
		goal string
		matchArgs
	}{
		{"wrong_match_corrected", matchArgs{crossed.ID, fromOne.ID}},
		{"payment_matched", matchArgs{s.reported(fromOther.Date, other.Name, amount, "").ID, fromOther.ID}},
		{"expense_matched", matchArgs{s.reported(spent.Date, spent.Payee, -cost, "").ID, spent.ID}},
		{"second_expense_matched", matchArgs{s.reported(alsoSpent.Date, alsoSpent.Payee, -cost, "").ID, alsoSpent.ID}},
		{"bill_matched", matchArgs{s.reported(bill.PaidOn, bill.Vendor, -bill.Amount, "").ID, bill.ID}},
		{"deposit_matched", matchArgs{s.reported(deposit.Date, one.Name+" "+unpaid.ID, deposit.Amount, "").ID, twins.NextID(s.Payments, "PAY-")}},
		{"fee_matched", matchArgs{s.reported(fee.Date, "service charge", -fee.Amount, "").ID, twins.NextID(s.Expenses, "EXP-")}},
	}
	payments, expenses := len(s.Payments), len(s.Expenses)
	p := plan{
		Instruction: fmt.Sprintf("Finish reconciling this month's bank statement, so that every line is matched to the right transaction. One deposit is matched to another customer's payment; correct that. "+
			"Two lines are not in the books yet, so record them first, dated as on the statement: a bank transfer for the invoice that its line names, and the service charge, as a %s expense paid to %s.", bankFees, bankName),
		Solution: steps{
			listBankLines.Call(bankQuery{Status: unmatched}), recordPayment.Call(deposit), recordExpense.Call(fee),
			listBankLines.Call(bankQuery{}), unmatchBankLine.Call(lineRef{crossed.ID}),
		},
		Goals: func(end *State) checks {
			all := slices.Concat(paymentOn("deposit", deposit, end.Payments[payments:]), expenseIs(fee, twins.Added(end.Expenses, expenses)))
			for _, m := range matches {
				line := twins.ByID(end.BankLines, m.LineID)
				all = append(all, is(m.goal, fmt.Sprintf("%s (%s) matched to", line.ID, line.Description), m.TransactionID, line.Match))
			}
			return all
		},
		Free:  anyReference,
		Shows: []string{unpaid.ID, deposit.Amount.String(), (-fee.Amount).String(), crossed.Description},
	}
	for _, m := range matches {
		p.Solution = append(p.Solution, findMatches.Call(lineRef{m.LineID}), matchBankLine.Call(m.matchArgs))
	}
	return p
}
