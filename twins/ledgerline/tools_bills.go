package ledgerline

import (
	"cmp"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

func (b Bill) words() []string {
	return []string{b.ID, b.Vendor, b.Reference, string(b.Category), b.Amount.Plain()}
}

var billOrders = orders[Bill]{
	"":       newestFirst(func(b Bill) twins.Date { return b.Date }),
	"bill":   twins.By(Bill.number),
	"vendor": twins.By(func(b Bill) string { return b.Vendor }),
	"date":   twins.By(func(b Bill) twins.Date { return b.Date }),
	"due":    twins.By(func(b Bill) twins.Date { return b.Due }),
	"amount": twins.By(func(b Bill) twins.Money { return b.Amount }),
}

type billSort string

func (billSort) Choices() []string { return billOrders.keys() }

type billQuery struct {
	Listing[billSort]
	Status BillStatus `json:"status,omitempty"`
}

var listBills = twins.Read("list_bills", "Lists vendors' bills, newest first. The query searches bill number, vendor, the vendor's invoice number, category and amount.",
	func(s *State, in billQuery) (twins.Paged[Bill], error) {
		return list(twins.Filter(s.Bills, func(b Bill) bool { return fits(in.Status, b.Status) }), in.Listing, billOrders), nil
	})

type billRef struct {
	BillID string `json:"bill_id" jsonschema:"Our bill number, such as BILL-5120"`
}

type billDetail struct {
	Bill
	Others []Bill `json:"other_bills_from_vendor"`
}

var getBill = twins.Read("get_bill", "Gives a bill, and the other bills from its vendor.",
	func(s *State, in billRef) (billDetail, error) {
		b, err := twins.Lookup(s.Bills, "bill", in.BillID)
		if err != nil {
			return billDetail{}, err
		}
		others := twins.Filter(s.Bills, func(o Bill) bool { return o.Vendor == b.Vendor && o.ID != b.ID })
		return billDetail{*b, sorted(others, billOrders[""])}, nil
	})

type vendorRow struct {
	Vendor
	Owed twins.Money `json:"approved_and_unpaid"`
}

var listVendors = twins.Read("list_vendors", "Lists all vendors, with what we owe each on approved bills.",
	func(s *State, _ twins.None) ([]vendorRow, error) {
		rows := twins.Map(s.Vendors, func(v Vendor) vendorRow {
			owed := twins.Filter(s.Bills, func(b Bill) bool { return b.Vendor == v.Name && b.Status == approved })
			return vendorRow{v, twins.Sum(owed, func(b Bill) twins.Money { return b.Amount })}
		})
		return sorted(rows, twins.By(func(v vendorRow) string { return v.Name })), nil
	})

type billArgs struct {
	Vendor    string      `json:"vendor" jsonschema:"A name from list_vendors"`
	Reference string      `json:"vendor_invoice_number"`
	Date      twins.Date  `json:"date"`
	Due       twins.Date  `json:"due_date"`
	Category  Category    `json:"category"`
	Amount    twins.Money `json:"amount"`
}

var enterBill = twins.Write("enter_bill", "Enters a vendor's invoice as a bill that awaits approval. It cannot be edited afterwards.",
	func(s *State, in billArgs) (Bill, error) {
		vendor := twins.Find(s.Vendors, func(v *Vendor) bool { return strings.EqualFold(v.Name, in.Vendor) })
		if vendor == nil {
			return Bill{}, twins.RefuseField("vendor", "Choose one of the vendors.")
		}
		if err := cmp.Or(checkName("vendor_invoice_number", "the number on the vendor's invoice", &in.Reference),
			s.checkPostingDate(in.Date), checkAmount("amount", in.Amount)); err != nil {
			return Bill{}, err
		}
		if in.Due < in.Date {
			return Bill{}, twins.RefuseField("due_date", "Enter a due date on or after the bill date.")
		}
		b := Bill{ID: twins.NextID(s.Bills, "BILL-"), Vendor: vendor.Name, Reference: in.Reference, Date: in.Date, Due: in.Due, Category: in.Category, Amount: in.Amount, Status: awaiting}
		s.Bills = append(s.Bills, b)
		return b, nil
	})

// moveBill applies an action to a bill that has the status which the action needs.
func (s *State) moveBill(id string, from BillStatus, action string, apply func(*Bill) error) (Bill, error) {
	b, err := twins.Lookup(s.Bills, "bill", id)
	if err != nil {
		return Bill{}, err
	}
	if b.Status != from {
		return Bill{}, twins.Refuse("%s cannot be %s: it is marked %s, not %s.", id, action, b.Status, from)
	}
	err = apply(b)
	return *b, err
}

var approveBill = twins.Write("approve_bill", "Approves a bill that awaits approval, which puts it in the books. It cannot be undone.",
	func(s *State, in billRef) (Bill, error) {
		return s.moveBill(in.BillID, awaiting, "approved", func(b *Bill) error {
			s.approve(b, max(b.Date, s.firstOpenDay()))
			return nil
		})
	})

type rejectArgs struct {
	BillID string       `json:"bill_id"`
	Reason RejectReason `json:"reason"`
}

var rejectBill = twins.Write("reject_bill", "Rejects a bill that awaits approval. It cannot be undone.",
	func(s *State, in rejectArgs) (Bill, error) {
		return s.moveBill(in.BillID, awaiting, "rejected", func(b *Bill) error {
			b.Status, b.Rejection = rejected, in.Reason
			return nil
		})
	})

type payBillArgs struct {
	BillID string     `json:"bill_id"`
	Date   twins.Date `json:"date"`
}

var payBill = twins.Write("pay_bill", "Pays an approved bill in full from the checking account. It cannot be undone.",
	func(s *State, in payBillArgs) (Bill, error) {
		return s.moveBill(in.BillID, approved, "paid", func(b *Bill) error {
			if err := cmp.Or(s.checkPostingDate(in.Date), checkNotBefore(in.Date, b.Date, b.ID)); err != nil {
				return err
			}
			s.pay(b, in.Date)
			return nil
		})
	})
