package ledgerline

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func balanceOfOrder(s seeder) plan {
	c, po := s.Customers[0], s.orderNumbers(2)
	invoice := s.issue(s.order(c, s.r.Between(15, 55), po[0]))
	s.paidIn(invoice, invoice.Date.AddDays(9), invoice.total().Share(s.r.Between(20, 60), 100))
	s.credited(invoice, invoice.Date.AddDays(5), s.cents(10, 45), goodwill)
	s.issue(s.order(c, s.r.Between(15, 55), po[1]))
	s.issue(s.order(s.Customers[1], s.r.Between(15, 55), po[0]))
	return plan{
		Instruction: fmt.Sprintf("How much does %s still owe on the invoice for their order %s?", c.Name, invoice.PO),
		Answer:      verifiers.Amount(s.balance(invoice)),
		Solution:    steps{searchInvoices(invoice.PO), getInvoice.Call(invoiceRef{invoice.ID})},
		Shows:       []string{s.balance(invoice).String()},
	}
}

func cashAfterDebts(s seeder) plan {
	end := s.month(s.r.Between(1, 5)).To
	// A bill of the month's last days is paid in the next, so there is always something payable.
	bill := s.purchase(s.Vendors[0], s.Today.DaysSince(end)+s.r.Between(0, 3), s.cents(500, 4000))
	bill.Reference = s.serials(1)[0]
	s.billed(bill, paid)
	net := s.netDebits(booksOpened, end)
	return plan{
		Instruction: fmt.Sprintf("Going by the balance sheet at the end of %s, how much would have been left in the checking account if we had paid all of our liabilities that day?", end.Format("January 2006")),
		Answer:      verifiers.Amount(net[checking] + net[payable] + net[taxPayable]),
		Solution:    steps{getBalanceSheet.Call(asOf{end})},
		Shows:       []string{net[checking].String(), (-net[payable] - net[taxPayable]).String()},
	}
}

func mostOverdue(s seeder) plan {
	from := twins.Pick(s.r, []int{1, 31, 61})
	key := ageingSort(fmt.Sprintf("%d-%d days", from, from+29))
	for _, c := range twins.Sample(s.r, s.Customers, 4) {
		s.lateInvoice(c, s.r.Between(from, from+29))
	}
	rows, report := s.ageingBy(key)
	// One more for the leader rules out a tie.
	leader := *twins.ByID(s.Customers, rows[0].ID)
	s.lateInvoice(leader, s.r.Between(from, from+29))
	return plan{
		Instruction: fmt.Sprintf("Which customer owes us the most on invoices that are %d to %d days past due?", from, from+29),
		Answer:      verifiers.Text("the customer's full name", leader.Name),
		Solution:    steps{report},
		Shows:       []string{leader.Name},
	}
}

func spendingGap(s seeder) plan {
	vendor, backs := s.Vendors[0], s.r.Perm(5)
	months := []period{s.month(backs[0] + 1), s.month(backs[1] + 1)}
	spent := func(m period) twins.Money { return s.netDebits(m.From, m.To)[string(vendor.Category)] }
	for i, serial := range s.serials(2) {
		bill := s.purchase(vendor, s.Today.DaysSince(months[i].From)-s.r.Between(0, 27), s.cents(400, 3000))
		bill.Reference = serial
		s.billed(bill, paid)
		s.spent(vendor, months[i].To, s.cents(30, 300))
	}
	if spent(months[0]) < spent(months[1]) {
		months[0], months[1] = months[1], months[0]
	}
	// One more in the higher month rules out a tie.
	s.spent(vendor, months[0].From, s.cents(30, 300))
	high, low := spent(months[0]), spent(months[1])
	return plan{
		Instruction: fmt.Sprintf("According to the profit and loss report, how much more did %s cost us in %s than in %s this year?",
			vendor.Category, months[0].From.Format("January"), months[1].From.Format("January")),
		Answer:   verifiers.Amount(high - low),
		Solution: steps{getProfitAndLoss.Call(months[0]), getProfitAndLoss.Call(months[1])},
		Shows:    []string{high.String(), low.String()},
	}
}
