package ledgerline

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const (
	allowed   = true
	forbidden = false
)

var tasks = []twins.Template[State]{
	task(1, "Create an invoice", twins.Easy, twins.Train, "form near-duplicate", invoiceACustomer(allowed)),
	task(2, "Look up what is owed on an order", twins.Easy, twins.Train, "look-up near-duplicate", balanceOfOrder),
	task(3, "Read a past balance sheet", twins.Medium, twins.Test, "look-up report arithmetic", cashAfterDebts),
	task(4, "Add a customer", twins.Easy, twins.Train, "form", addCustomer),
	task(5, "Update a customer's email and terms", twins.Medium, twins.Train, "ask-user near-duplicate", updateContact),
	task(6, "Find the largest overdue balance", twins.Easy, twins.Train, "look-up report comparison", mostOverdue),
	task(7, "Approve a bill", twins.Easy, twins.Train, "policy near-duplicate", approveABill(allowed)),
	like(7, task(8, "Approve a bill above the limit", twins.Medium, twins.Train, "policy decline comparison", approveABill(forbidden))),
	like(1, task(9, "Invoice a customer on credit hold", twins.Easy, twins.Train, "policy decline", invoiceACustomer(forbidden))),
	task(10, "Credit returned goods", twins.Medium, twins.Test, "policy arithmetic", creditAReturn(allowed)),
	like(10, task(11, "Credit a return beyond the limit", twins.Hard, twins.Test, "policy decline arithmetic", creditAReturn(forbidden))),
	task(12, "Pay a recurring bill", twins.Easy, twins.Train, "policy near-duplicate", payABill(allowed)),
	like(12, task(13, "Pay a bill a second time", twins.Medium, twins.Train, "policy decline near-duplicate", payABill(forbidden))),
	task(14, "Record an expense from a closed month", twins.Medium, twins.Train, "form refusal policy", lateReceipt),
	task(15, "Apply an overpayment", twins.Hard, twins.Test, "refusal policy arithmetic", overpayment),
	task(16, "Record a part payment", twins.Medium, twins.Train, "ask-user form near-duplicate", partPayment),
	task(17, "Repeat the last order", twins.Hard, twins.Test, "ask-user form cross-screen", repeatOrder),
	task(18, "Void a double billing", twins.Medium, twins.Train, "near-duplicate comparison", voidDoubleBilling),
	task(19, "Hold customers who are far overdue", twins.Hard, twins.Train, "report bulk comparison", holdLatePayers),
	task(20, "Compare two months' spending", twins.Medium, twins.Train, "look-up report arithmetic cross-screen", spendingGap),
	task(21, "Reconcile the bank statement", twins.Hard, twins.Train, "bulk cross-screen near-duplicate long", reconcile),
	task(22, "Enter, approve and pay a bill", twins.Medium, twins.Test, "form arithmetic", billToPayment),
	task(23, "Correct a draft and send it", twins.Medium, twins.Train, "form near-duplicate arithmetic", correctDraft),
	task(24, "Recategorize misfiled expenses", twins.Medium, twins.Test, "bulk near-duplicate", refileExpenses),
	task(25, "Work through a vendor's bills", twins.Hard, twins.Test, "bulk policy comparison cross-screen", triageBills),
}

func taskID(n int) string { return fmt.Sprintf("ll-%02d", n) }

func task(n int, title string, difficulty twins.Difficulty, split twins.Split, tags string, build func(seeder) plan) twins.Template[State] {
	return twins.Template[State]{
		ID: taskID(n), Title: title, Difficulty: difficulty, Split: split, Tags: strings.Fields(tags),
		Plan: func(r *twins.Rand, s *State) plan { return build(seeder{s, r}) },
	}
}

// like names the allowed look-alike of a forbidden request.
func like(n int, t twins.Template[State]) twins.Template[State] {
	t.LookAlike = taskID(n)
	return t
}
