package ledgerline

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	customerPairs = 20
	seededSales   = 130
	seededBills   = 60
	seededSpends  = 70
	// The first pair of customers and of vendors are the cast of the tasks. Their seeded
	// history is settled and at least quietDays old, so what a task plants is all that is open.
	cast      = 2
	quietDays = 60
)

// seeder writes history into the books, for the seed and for a task's plan alike.
type seeder struct {
	*State
	r *twins.Rand
}

func seed(r *twins.Rand) *State {
	month := twins.Date(fmt.Sprintf("2027-%02d-01", r.Between(8, 11)))
	s := seeder{&State{Today: month.AddDays(r.Between(17, 26)), ClosedThrough: month.AddDays(-1), Journal: make([]Posting, 0, 1000)}, r}
	s.post("Opening", booksOpened, debit(checking, openingCapital), credit(capital, openingCapital))
	s.seedLists()
	s.seedCustomers()
	s.seedSales()
	s.seedPurchases()
	s.seedStatement()
	return s.State
}

func (s seeder) seedLists() {
	for _, category := range Category("").Choices() {
		s.Limits = append(s.Limits, ApprovalLimit{Category(category), twins.Dollars(250 * s.r.Between(6, 24))})
	}
	for i, item := range priceList {
		s.Items = append(s.Items, Item{"SKU-" + strconv.Itoa(101+i), item.name, twins.Dollars(item.dollars * s.r.Between(90, 115) / 100)})
	}
	for _, pair := range twins.Shuffled(s.r, vendorPairs) {
		s.Vendors = append(s.Vendors, twins.Shuffled(s.r, pair[:])...)
	}
}

func (s seeder) seedCustomers() {
	numbers := s.r.Perm(2 * customerPairs)
	for _, stem := range twins.Sample(s.r, stems, customerPairs) {
		pair, people := twins.Pick(s.r, trades), twins.Sample(s.r, firstNames, 2)
		for i, trade := range twins.Shuffled(s.r, pair[:]) {
			n := len(s.Customers)
			s.Customers = append(s.Customers, Customer{"C-" + strconv.Itoa(201+numbers[n]), s.profile(stem+" "+trade, people[i]), n >= cast && s.r.Chance(8)})
		}
	}
}

func (s seeder) profile(name, firstName string) Profile {
	email := strings.ToLower(firstName + "@" + strings.ReplaceAll(name, " ", "") + ".example.com")
	return Profile{name, firstName + " " + twins.Pick(s.r, lastNames), email, twins.Pick(s.r, cities), choose[Terms](s.r)}
}

// pastDay draws how many days ago something happened, leaning to the recent.
func (s seeder) pastDay() int {
	if s.r.Chance(15) {
		return s.r.Between(0, 16)
	}
	return s.r.Between(0, s.Today.DaysSince(booksOpened))
}

func (s seeder) seedSales() {
	for n := range seededSales {
		who, age := n%len(s.Customers), s.pastDay()
		if who < cast {
			age = max(age, quietDays+n/4)
		}
		c := s.Customers[who]
		invoice := s.sale(c, age, s.lines(s.r.Between(1, 4)))
		invoice.PO = "PO-" + strconv.Itoa(10000+350*n+s.r.IntN(350))
		if age < 12 && !c.CreditHold && s.r.Chance(25) {
			s.file(invoice)
			continue
		}
		invoice = s.issue(invoice)
		left, settledOn := invoice.total(), s.someTimeAfter(invoice.Date)
		if who >= cast && s.r.Chance(3) {
			s.void(twins.ByID(s.Invoices, invoice.ID), invoice.Date)
			continue
		}
		if n%11 == 0 {
			left -= s.credited(invoice, settledOn, min(left/10, s.cents(40, 400)), choose[CreditReason](s.r)).Amount
		}
		switch {
		case who < cast || s.r.Chance(min(20+age, 86)):
			s.paidIn(invoice, settledOn, left)
		case s.r.Chance(30):
			s.paidIn(invoice, settledOn, left/2)
		}
	}
}

func (s seeder) seedPurchases() {
	for n := range seededBills {
		who, age := n%len(s.Vendors), s.pastDay()
		status := paid
		switch {
		case who < cast:
			age = max(age, quietDays+n/2)
		case age < 14:
			status = twins.Pick(s.r, []BillStatus{awaiting, awaiting, approved})
		case age < 40 && s.r.Chance(50):
			status = approved
		}
		bill := s.purchase(s.Vendors[who], age, s.cents(300, 6500))
		bill.Reference = strconv.Itoa(10000 + 700*n + s.r.IntN(700))
		s.billed(bill, status)
	}
	for range seededSpends {
		s.spent(twins.Pick(s.r, shops), s.ago(s.pastDay()), s.cents(12, 480))
	}
}

// seedStatement has the bank report this month's transactions. The last week's are still to be matched.
func (s seeder) seedStatement() {
	transactions := s.transactions()
	slices.SortStableFunc(transactions, twins.By(func(t transaction) twins.Date { return t.Date }))
	for _, t := range transactions {
		switch age := s.Today.DaysSince(t.Date); {
		case age > 7:
			s.reported(t.Date, t.Party, t.Amount, t.ID)
		case age > 1:
			s.reported(t.Date, t.Party, t.Amount, "")
		}
	}
}
