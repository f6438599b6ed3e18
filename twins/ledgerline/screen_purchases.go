package ledgerline

import (
	"fmt"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

var billColumns = []column[Bill]{
	numbered[Bill]("Bill", "/bills"),
	text("Vendor", func(b Bill) string { return b.Vendor }),
	text("Vendor invoice", func(b Bill) string { return b.Reference }),
	text("Category", func(b Bill) Category { return b.Category }),
	day("Date", func(b Bill) twins.Date { return b.Date }),
	day("Due", func(b Bill) twins.Date { return b.Due }),
	status(func(b Bill) BillStatus { return b.Status }),
	money("Amount", func(b Bill) twins.Money { return b.Amount }),
}

func billsScreen(s *twins.Screen) twins.Page {
	l := layout{Title: "Bills", Subtitle: "A vendor's invoice is approved, and then paid", Actions: []action{{"New bill", opens(s, "new"), true}}}
	if s.Query.Get("dialog") == "new" {
		vendor := input("Vendor", "vendor", "").orNone("Choose a vendor")
		vendor.Options = options(twins.Map(listVendors.Get(s, twins.None{}), vendorRow.number))
		l.Dialog = formDialog(s, form{"New bill", "", "Save bill", enterBill.Tap(billArgs{}).Then("/bills/{id}").Notice("{id} was entered, and awaits approval."), []field{
			vendor, input("Vendor invoice number", "vendor_invoice_number", ""), dateInput("Bill date", "date", today(s)), dateInput("Due date", "due_date", ""),
			choice("Category", "category", Category("")), amountInput(),
		}})
	}
	in := billQuery{listingOf[billSort](s), BillStatus(s.Query.Get("status"))}
	return l.page(s, browse(s, newBrowser(s, "bills", listBills.Get(s, in), billOrders, billColumns, choice("Status", "status", in.Status).orNone("All statuses"))))
}

func billScreen(s *twins.Screen) twins.Page {
	b := getBill.Get(s, billRef{s.Param("id")})
	l := layout{Title: b.ID, Subtitle: b.Vendor, Badge: string(b.Status)}
	details := []fact{
		{"Vendor invoice number", b.Reference}, {"Bill date", b.Date.Long()}, {"Due date", b.Due.Long()},
		{"Category", string(b.Category)}, {"Amount", b.Amount.String()},
	}
	switch b.Status {
	case awaiting:
		l.Actions = []action{{"Reject", opens(s, "reject"), false}, {"Approve", approveBill.Tap(billRef{b.ID}).Notice("{id} was approved."), true}}
	case approved:
		l.Actions = []action{{"Pay bill", opens(s, "pay"), true}}
	case paid:
		details = append(details, fact{"Paid on", b.PaidOn.Long()})
	case rejected:
		details = append(details, fact{"Rejected as", string(b.Rejection)})
	}
	switch s.Query.Get("dialog") {
	case "reject":
		l.Dialog = formDialog(s, form{"Reject " + b.ID + "?", "A rejected bill cannot be approved or paid later.", "Reject bill",
			rejectBill.Tap(rejectArgs{BillID: b.ID}).Notice("{id} was rejected."), []field{choice("Reason", "reason", RejectReason(""))}})
	case "pay":
		l.Dialog = formDialog(s, form{"Pay " + b.ID, fmt.Sprintf("%s goes to %s from the checking account.", b.Amount, b.Vendor), "Confirm payment",
			payBill.Tap(payBillArgs{BillID: b.ID}).Notice("{id} was paid."), []field{dateInput("Date", "date", today(s))}})
	}
	return l.page(s, facts(details...),
		card("Other bills from "+b.Vendor, table(newGrid(without(billColumns, "Vendor"), b.Others, "This vendor has no other bills."))))
}

func (v vendorRow) number() string { return v.Name }

var vendorColumns = []column[vendorRow]{
	custom("Vendor", func(v vendorRow) templ.Component { return linkCell(v.Name, v.Name, twins.View("/bills", "q", v.Name)) }),
	text("Usual category", func(v vendorRow) Category { return v.Category }),
	money("Approved and unpaid", func(v vendorRow) twins.Money { return v.Owed }),
}

func vendorsScreen(s *twins.Screen) twins.Page {
	return layout{Title: "Vendors", Subtitle: "Choose a vendor to see their bills"}.page(s,
		compact(card("", table(newGrid(vendorColumns, listVendors.Get(s, twins.None{}), "")))))
}

func expensesScreen(s *twins.Screen) twins.Page {
	columns := []column[Expense]{
		text("Expense", Expense.number),
		day("Date", func(e Expense) twins.Date { return e.Date }),
		text("Payee", func(e Expense) string { return e.Payee }),
		text("Category", func(e Expense) Category { return e.Category }),
		money("Amount", func(e Expense) twins.Money { return e.Amount }),
		numeric("Action", func(e Expense) templ.Component {
			return buttonCell("Recategorize", "Recategorize "+e.ID, goTo(s.With("dialog", "recategorize", "for", e.ID)))
		}),
	}
	in := expenseQuery{listingOf[expenseSort](s), Category(s.Query.Get("category"))}
	found := listExpenses.Get(s, in)
	l := layout{Title: "Expenses", Subtitle: "Paid from the checking account, without a bill", Actions: []action{{"New expense", opens(s, "new"), true}}}
	if s.Query.Get("dialog") == "new" {
		l.Dialog = formDialog(s, form{"New expense", "", "Save expense", recordExpense.Tap(expenseArgs{}).Then("/expenses").Notice("Expense {id} was recorded."),
			[]field{input("Payee", "payee", ""), dateInput("Date", "date", today(s)), choice("Category", "category", Category("")), amountInput()}})
	} else if e := twins.ByID(found.Items, s.Query.Get("for")); e != nil {
		l.Dialog = formDialog(s, form{"Recategorize " + e.ID, fmt.Sprintf("%s paid to %s on %s.", e.Amount, e.Payee, e.Date.Long()), "Save category",
			recategorizeExpense.Tap(recategorizeArgs{ExpenseID: e.ID}).Notice("{id} is now under {category}."), []field{choice("Category", "category", e.Category)}})
	}
	return l.page(s, browse(s, newBrowser(s, "expenses", found, expenseOrders, columns, choice("Filter by category", "category", in.Category).orNone("All categories"))))
}
