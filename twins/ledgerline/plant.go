package ledgerline

import (
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

func choose[T interface {
	~string
	twins.Enum
}](r *twins.Rand) T {
	return T(twins.Pick(r, T("").Choices()))
}

func (s seeder) ago(days int) twins.Date { return s.Today.AddDays(-days) }

// someTimeAfter draws the day on which a document was settled: 5 to 30 days on, but never after today.
func (s seeder) someTimeAfter(date twins.Date) twins.Date {
	age := s.Today.DaysSince(date)
	return date.AddDays(s.r.Between(min(5, age), min(30, age)))
}

// cents draws an amount between two whole numbers of dollars.
func (s seeder) cents(low, high int) twins.Money { return twins.Money(s.r.Between(100*low, 100*high)) }

// serials draws different five-digit numbers, above all that the seed uses.
func (s seeder) serials(n int) []string {
	first, step := s.r.Between(60000, 98000), s.r.Between(3, 40)
	return twins.Map(s.r.Perm(n), func(i int) string { return strconv.Itoa(first + i*step) })
}

func (s seeder) orderNumbers(n int) []string {
	return twins.Map(s.serials(n), func(serial string) string { return "PO-" + serial })
}

// lines draws n different items at their list prices.
func (s seeder) lines(n int) []Line {
	return twins.Map(s.r.Perm(len(s.Items))[:n], func(i int) Line {
		return Line{s.Items[i].ID, s.r.Between(2, 12), s.Items[i].Price}
	})
}

// sale drafts an invoice of some days ago. It is not in the books until it is filed or issued.
func (s seeder) sale(c Customer, age int, lines []Line) Invoice {
	return Invoice{CustomerID: c.ID, Date: s.ago(age), Terms: c.Terms, Tax: choose[TaxRate](s.r), Lines: lines, Stage: draft}
}

// order is a sale under a purchase order.
func (s seeder) order(c Customer, age int, po string) Invoice {
	invoice := s.sale(c, age, s.lines(3))
	invoice.PO = po
	return invoice
}

func (s seeder) file(i Invoice) Invoice {
	i.ID = datedID(s.Invoices, "INV", 1000, i.Date)
	s.Invoices = append(s.Invoices, i)
	return i
}

func (s seeder) issue(i Invoice) Invoice {
	s.file(i)
	filed := &s.Invoices[len(s.Invoices)-1]
	s.send(filed)
	return *filed
}

func (s seeder) paidIn(i Invoice, on twins.Date, amount twins.Money) Payment {
	method := twins.Pick(s.r, []Method{byTransfer, byTransfer, byCheck, "Card"})
	return s.receive(Payment{datedID(s.Payments, "PAY", 3000, on), i.ID, on, amount, method, strconv.Itoa(s.r.Between(1000, 9999))})
}

func (s seeder) credited(i Invoice, on twins.Date, amount twins.Money, reason CreditReason) CreditNote {
	return s.allow(CreditNote{datedID(s.CreditNotes, "CN", 2000, on), i.ID, on, amount, reason})
}

// purchase drafts a bill of some days ago. It is not in the books until it is billed.
func (s seeder) purchase(v Vendor, age int, amount twins.Money) Bill {
	return Bill{Vendor: v.Name, Date: s.ago(age), Due: s.ago(age - 30), Category: v.Category, Amount: amount, Status: awaiting}
}

func (s seeder) billed(b Bill, status BillStatus) Bill {
	b.ID = datedID(s.Bills, "BILL", 5000, b.Date)
	if status != awaiting {
		s.approve(&b, b.Date)
	}
	if status == paid {
		s.pay(&b, s.someTimeAfter(b.Date))
	}
	s.Bills = append(s.Bills, b)
	return b
}

func (s seeder) spent(shop Vendor, on twins.Date, amount twins.Money) Expense {
	return s.spend(Expense{datedID(s.Expenses, "EXP", 7000, on), on, shop.Name, shop.Category, amount})
}

// reported adds a line to the bank statement, worded as a bank would.
func (s seeder) reported(on twins.Date, what string, amount twins.Money, match string) BankLine {
	kind := "DEPOSIT "
	if amount < 0 {
		kind = "DEBIT "
	}
	line := BankLine{datedID(s.BankLines, "BL", 8500, on), on, kind + strings.ToUpper(what), amount, match}
	s.BankLines = append(s.BankLines, line)
	return line
}
