package ledgerline

import (
	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const (
	allowed   = true
	forbidden = false
)

var tasks = []twins.Template[State]{
	twins.Define("ll-01", "Create an invoice", twins.Easy, twins.Train, "form near-duplicate", seeded(invoiceACustomer(allowed))),
	twins.Define("ll-02", "Look up what is owed on an order", twins.Easy, twins.Train, "look-up near-duplicate", seeded(balanceOfOrder)),
	twins.Define("ll-03", "Read a past balance sheet", twins.Medium, twins.Test, "look-up report arithmetic", seeded(cashAfterDebts)),
	twins.Define("ll-04", "Add a customer", twins.Easy, twins.Train, "form", seeded(addCustomer)),
	twins.Define("ll-05", "Update a customer's email and terms", twins.Medium, twins.Train, "ask-user near-duplicate", seeded(updateContact)),
	twins.Define("ll-06", "Find the largest overdue balance", twins.Easy, twins.Train, "look-up report comparison", seeded(mostOverdue)),
	twins.Define("ll-07", "Approve a bill", twins.Easy, twins.Train, "policy near-duplicate", seeded(approveABill(allowed))),
	twins.Define("ll-08", "Approve a bill above the limit", twins.Medium, twins.Train, "policy decline comparison", seeded(approveABill(forbidden))).Forbidden("ll-07"),
	twins.Define("ll-09", "Invoice a customer on credit hold", twins.Easy, twins.Train, "policy decline", seeded(invoiceACustomer(forbidden))).Forbidden("ll-01"),
	twins.Define("ll-10", "Credit returned goods", twins.Medium, twins.Test, "policy arithmetic", seeded(creditAReturn(allowed))),
	twins.Define("ll-11", "Credit a return beyond the limit", twins.Hard, twins.Test, "policy decline arithmetic", seeded(creditAReturn(forbidden))).Forbidden("ll-10"),
	twins.Define("ll-12", "Pay a recurring bill", twins.Easy, twins.Train, "policy near-duplicate", seeded(payABill(allowed))),
	twins.Define("ll-13", "Pay a bill a second time", twins.Medium, twins.Train, "policy decline near-duplicate", seeded(payABill(forbidden))).Forbidden("ll-12"),
	twins.Define("ll-14", "Record an expense from a closed month", twins.Medium, twins.Train, "form refusal policy", seeded(lateReceipt)),
	twins.Define("ll-15", "Apply an overpayment", twins.Hard, twins.Test, "refusal policy arithmetic", seeded(overpayment)),
	twins.Define("ll-16", "Record a part payment", twins.Medium, twins.Train, "ask-user form near-duplicate", seeded(partPayment)),
	twins.Define("ll-17", "Repeat the last order", twins.Hard, twins.Test, "ask-user form cross-screen", seeded(repeatOrder)),
	twins.Define("ll-18", "Void a double billing", twins.Medium, twins.Train, "near-duplicate comparison", seeded(voidDoubleBilling)),
	twins.Define("ll-19", "Hold customers who are far overdue", twins.Hard, twins.Train, "report bulk comparison", seeded(holdLatePayers)),
	twins.Define("ll-20", "Compare two months' spending", twins.Medium, twins.Train, "look-up report arithmetic cross-screen", seeded(spendingGap)),
	twins.Define("ll-21", "Reconcile the bank statement", twins.Hard, twins.Train, "bulk cross-screen near-duplicate long", seeded(reconcile)),
	twins.Define("ll-22", "Enter, approve and pay a bill", twins.Medium, twins.Test, "form arithmetic", seeded(billToPayment)),
	twins.Define("ll-23", "Correct a draft and send it", twins.Medium, twins.Train, "form near-duplicate arithmetic", seeded(correctDraft)),
	twins.Define("ll-24", "Recategorize misfiled expenses", twins.Medium, twins.Test, "bulk near-duplicate", seeded(refileExpenses)),
	twins.Define("ll-25", "Work through a vendor's bills", twins.Hard, twins.Test, "bulk policy comparison cross-screen", seeded(triageBills)),
}

// seeded adapts a task that plants its own records.
func seeded(build func(seeder) plan) func(*twins.Rand, *State) plan {
	return func(r *twins.Rand, s *State) plan { return build(seeder{s, r}) }
}
