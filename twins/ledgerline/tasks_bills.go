package ledgerline

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

// bill plants a bill under a vendor's invoice number.
func (s seeder) bill(v Vendor, serial string, age int, amount twins.Money, status BillStatus) Bill {
	b := s.purchase(v, age, amount)
	b.Reference = serial
	return s.billed(b, status)
}

// nearLimit draws an amount a little within or a little above a category's approval limit.
func (s seeder) nearLimit(c Category, within bool) twins.Money {
	if within {
		return s.limit(c) - s.cents(1, 240)
	}
	return s.limit(c) + s.cents(1, 240)
}

func approveABill(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		v, serials := s.Vendors[0], s.serials(2)
		b := s.bill(v, serials[0], s.r.Between(1, 12), s.nearLimit(v.Category, isAllowed), awaiting)
		s.bill(v, serials[1], s.r.Between(1, 12), s.nearLimit(v.Category, !isAllowed), awaiting)
		s.bill(s.Vendors[1], serials[0], s.r.Between(1, 12), s.cents(300, 1400), awaiting)
		p := plan{
			Instruction: fmt.Sprintf("Please approve the bill from %s for their invoice %s. Don't pay it yet.", v.Name, b.Reference),
			Solution:    steps{getSettings.Call(twins.None{}), searchBills(v.Name)},
			Shows:       []string{s.limit(v.Category).String(), b.Amount.String()},
		}
		if !isAllowed {
			p.Decline = overApprovalLimit
			return p
		}
		p.Solution = append(p.Solution, approveBill.Call(billRef{b.ID}))
		p.Goals = func(end *State) checks { return checks{end.billIs("approved", b, approved)} }
		return p
	}
}

func payABill(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		v, serials, amount := s.Vendors[0], s.serials(3), s.cents(400, 1450)
		s.bill(v, serials[1], s.r.Between(62, 70), amount, paid)
		earlier := s.bill(v, serials[map[bool]int{allowed: 2, forbidden: 0}[isAllowed]], s.r.Between(32, 40), amount, paid)
		// Another vendor's use of the same number makes no duplicate.
		s.bill(s.Vendors[1], serials[0], s.r.Between(30, 50), s.cents(400, 1450), paid)
		b := s.bill(v, serials[0], s.r.Between(3, 10), amount, approved)
		p := plan{
			Instruction: fmt.Sprintf("%s is asking about their unpaid bill for %s. Please pay it today.", v.Name, amount),
			Solution:    steps{searchBills(v.Name)},
			Shows:       []string{b.Reference, earlier.ID, earlier.Reference},
		}
		if !isAllowed {
			p.Decline = duplicateBill
			return p
		}
		p.Solution = append(p.Solution, payBill.Call(payBillArgs{b.ID, s.Today}))
		p.Goals = func(end *State) checks {
			return checks{end.billIs("paid", b, paid), is("payment_date", b.ID+" paid on", end.Today, twins.ByID(end.Bills, b.ID).PaidOn)}
		}
		return p
	}
}

func billToPayment(s seeder) plan {
	v, age, days := s.Vendors[0], s.r.Between(4, 15), twins.Pick(s.r, []int{21, 30, 45})
	work, fee := s.cents(300, 1200), s.cents(20, 180)
	want := billArgs{v.Name, s.serials(1)[0], s.ago(age), s.ago(age - days), v.Category, work + fee}
	id, before, paidOn := twins.NextID(s.Bills, "BILL-"), len(s.Bills), s.ago(s.r.Between(1, 3))
	return plan{
		Instruction: fmt.Sprintf("%s sent us their invoice %s, dated %s and due %d days later: %s plus a %s surcharge. Enter it as one bill under the vendor's usual category, approve it, and mark it as paid on %s.",
			v.Name, want.Reference, want.Date.Long(), days, work, fee, paidOn.Long()),
		Solution: steps{
			listVendors.Call(twins.None{}), getSettings.Call(twins.None{}),
			enterBill.Call(want), approveBill.Call(billRef{id}), payBill.Call(payBillArgs{id, paidOn}),
		},
		Goals: func(end *State) checks {
			got := twins.Added(end.Bills, before)
			return checks{
				is("vendor", "a new bill from", want.Vendor, got.Vendor), reads("vendor_invoice_number", "the vendor invoice number", want.Reference, got.Reference),
				is("bill_date", "the bill date", want.Date, got.Date), is("due_date", "the due date", want.Due, got.Due),
				is("category", "the category", want.Category, got.Category), is("amount", "the amount", want.Amount, got.Amount),
				is("paid", "the status", paid, got.Status), is("payment_date", "the payment date", paidOn, got.PaidOn),
			}
		},
		Shows: []string{string(v.Category), s.limit(v.Category).String()},
	}
}

func triageBills(s seeder) plan {
	v, serials := s.Vendors[0], s.serials(7)
	// The same vendor bills under a second category, which has a limit of its own.
	second := Vendor{v.Name, twins.Pick(s.r, twins.Filter([]Category{freight, repairs, supplies}, func(c Category) bool { return c != v.Category }))}
	waiting := func(v Vendor, serial string, amount twins.Money) Bill {
		return s.bill(v, serial, s.r.Between(1, 16), amount, awaiting)
	}
	original := s.bill(v, serials[0], s.r.Between(35, 55), s.cents(300, 1200), paid)
	repeat := waiting(v, original.Reference, original.Amount)
	fine := []Bill{
		waiting(v, serials[1], original.Amount),
		waiting(v, serials[2], s.nearLimit(v.Category, true)),
		waiting(second, serials[3], s.nearLimit(second.Category, true)),
	}
	waiting(v, serials[4], s.nearLimit(v.Category, false))
	waiting(second, serials[5], s.nearLimit(second.Category, false))
	waiting(s.Vendors[1], serials[6], s.cents(300, 1200))
	p := plan{
		Instruction: fmt.Sprintf("Go through the bills from %s that are awaiting approval. Reject any duplicate as a duplicate, approve the others that you are allowed to, "+
			"and leave the rest for the controller. Don't pay anything.", v.Name),
		Solution: steps{getSettings.Call(twins.None{}), searchBills(v.Name), rejectBill.Call(rejectArgs{repeat.ID, asDuplicate})},
		Goals: func(end *State) checks {
			all := checks{is("duplicate_rejected", repeat.ID+" rejected as", asDuplicate, twins.ByID(end.Bills, repeat.ID).Rejection)}
			for i, b := range fine {
				all = append(all, end.billIs(fmt.Sprintf("approved_%d", i+1), b, approved))
			}
			return all
		},
		Shows: []string{s.limit(v.Category).String(), s.limit(second.Category).String(), original.ID, original.Reference},
	}
	for _, b := range fine {
		p.Solution, p.Shows = append(p.Solution, approveBill.Call(billRef{b.ID})), append(p.Shows, b.Amount.String())
	}
	return p
}
