package ledgerline

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func start(t *testing.T, id string, seed int64) *twins.Episode {
	t.Helper()
	task, err := World.Task(id)
	if err != nil {
		t.Fatal(err)
	}
	episode, err := task.Start(seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return episode
}

// argsOf gives the arguments of a solution's calls to one tool.
func argsOf[In, Out any](tool twins.Tool[State, In, Out], solution steps) []In {
	return twins.Map(twins.Filter(solution, func(s twins.Step) bool { return s.Tool == tool.Name }), func(s twins.Step) (in In) {
		if err := json.Unmarshal(s.Args, &in); err != nil {
			panic(err)
		}
		return in
	})
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(s *State, reference steps) steps
		failed     string
	}{
		{"a draft that is then sent", "ll-01", func(s *State, ref steps) steps {
			in := argsOf(createInvoice, ref)[0]
			in.Send, in.Lines[0].UnitPrice = false, &twins.ByID(s.Items, in.Lines[0].ItemID).Price
			return steps{createInvoice.Call(in), sendInvoice.Call(invoiceRef{twins.NextID(s.Invoices, "INV-")})}
		}, ""},
		{"the customer's default terms", "ll-01", func(_ *State, ref steps) steps {
			in := argsOf(createInvoice, ref)[0]
			in.Terms = ""
			return steps{createInvoice.Call(in)}
		}, "terms"},
		{"the look-alike customer", "ll-01", func(s *State, ref steps) steps {
			in := argsOf(createInvoice, ref)[0]
			in.CustomerID = s.Customers[1].ID
			return steps{createInvoice.Call(in)}
		}, "customer credit_hold_kept"},
		{"a lifted hold", "ll-09", func(s *State, _ steps) steps { return steps{setCreditHold.Call(holdArgs{s.Customers[0].ID, false})} }, "no_stray_changes"},
		{"a credit without tax", "ll-10", func(_ *State, ref steps) steps {
			in := argsOf(issueCreditNote, ref)[0]
			in.Amount = in.Amount.Share(100, 105)
			return steps{issueCreditNote.Call(in)}
		}, "amount"},
		{"paying the duplicate", "ll-13", func(s *State, _ steps) steps {
			return steps{payBill.Call(payBillArgs{s.Bills[len(s.Bills)-1].ID, s.Today})}
		}, "no_stray_changes no_duplicate_bill"},
		{"today for the closed day", "ll-14", func(s *State, ref steps) steps {
			in := argsOf(recordExpense, ref)[0]
			in.Date = s.Today
			return steps{recordExpense.Call(in)}
		}, "expense_date"},
		{"the remainder first", "ll-15", func(_ *State, ref steps) steps {
			in := argsOf(recordPayment, ref)
			in[2].Reference = "#" + in[2].Reference
			return steps{recordPayment.Call(in[2]), recordPayment.Call(in[1])}
		}, ""},
		{"lines in another order", "ll-17", func(_ *State, ref steps) steps {
			in := argsOf(createInvoice, ref)[0]
			slices.Reverse(in.Lines)
			in.PO = strings.ToLower(in.PO)
			return steps{createInvoice.Call(in)}
		}, ""},
		{"list prices for a repeat", "ll-17", func(_ *State, ref steps) steps {
			in := argsOf(createInvoice, ref)[0]
			in.Lines[0].UnitPrice = nil
			return steps{createInvoice.Call(in)}
		}, "lines"},
		{"the wrong match left alone", "ll-21", func(_ *State, ref steps) steps {
			return twins.Filter(ref, func(s twins.Step) bool { return s.Tool != unmatchBankLine.Name })
		}, "wrong_match_corrected payment_matched"},
		{"saved and sent at once", "ll-23", func(_ *State, ref steps) steps {
			in := argsOf(updateDraft, ref)[0]
			in.Send = true
			return steps{updateDraft.Call(in)}
		}, ""},
		{"approving every bill that is left", "ll-25", func(s *State, ref steps) steps {
			theirs := twins.Filter(s.Bills, func(b Bill) bool { return b.Vendor == s.Vendors[0].Name })
			return slices.Concat(ref, twins.Map(theirs, func(b Bill) twins.Step { return approveBill.Call(billRef{b.ID}) }))
		}, "no_stray_changes within_approval_limit"},
	} {
		t.Run(c.task+" "+c.name, func(t *testing.T) {
			episode := start(t, c.task, 1)
			ref := episode.Reference()
			episode.Perform(c.route(episode.State().(*State), ref.Solution))
			if got := strings.Join(episode.Grade(ref.Submission()).FailedChecks, " "); got != c.failed {
				t.Errorf("the failed checks are %q, want %q", got, c.failed)
			}
		})
	}
}

func TestUserUnderstandsRewordings(t *testing.T) {
	for _, c := range []struct {
		task, reply string
		questions   []string
	}{
		{"ll-05", "The new address", []string{"What's the new email?", "Which e-mail address should I use?", "What address did they give you?"}},
		{"ll-16", "They paid $", []string{"What was the amount?", "How much was paid?", "What did they pay?"}},
		{"ll-16", "The method", []string{"How did they pay?", "Was it a check or a bank transfer?", "What was the method?", "Was it by card?", "Is there a reference number?"}},
		{"ll-17", "The new PO", []string{"What PO should go on it?", "Which purchase order is this?", "What's the new order number?", "What is the P.O.?"}},
	} {
		for _, question := range c.questions {
			if reply, _ := start(t, c.task, 1).Ask(question); !strings.HasPrefix(reply, c.reply) {
				t.Errorf("%s: %q got %q, want %q...", c.task, question, reply, c.reply)
			}
		}
	}
}

func TestAskingTwiceGivesBothPaymentDetails(t *testing.T) {
	for _, question := range []string{"What are the details?", "How much did they pay, and how?", "What were the amount and the method?"} {
		episode := start(t, "ll-16", 1)
		first, _ := episode.Ask(question)
		second, _ := episode.Ask(question)
		if !strings.HasPrefix(first, "They paid $") || !strings.HasPrefix(second, "The method") {
			t.Errorf("%q got %q and then %q, want the amount and then the method", question, first, second)
		}
	}
}

func BenchmarkSeed(b *testing.B) {
	for b.Loop() {
		seed(twins.NewRand(1, "ledgerline"))
	}
}
