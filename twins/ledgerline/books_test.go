package ledgerline

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// smallBooks is a company whose every figure can be worked out by hand.
func smallBooks() *State {
	s := &State{
		Today: "2027-09-20", ClosedThrough: "2027-08-31",
		Limits:    []ApprovalLimit{{freight, 1000_00}},
		Items:     []Item{{"SKU-1", "Chair", 99_99}},
		Customers: []Customer{{"C-1", Profile{"Acorn Legal", "Ann Lee", "ann@example.com", "Boise", net30}, false}, {"C-2", Profile{Name: "Held Media", Terms: net30}, true}},
		Vendors:   []Vendor{{"Vanline", freight}},
		Invoices: []Invoice{
			{"INV-1", "C-1", "2027-07-01", net30, standardTax, "", []Line{{"SKU-1", 10, 100_00}}, draft},
			{"INV-2", "C-2", "2027-09-10", net30, noTax, "", []Line{{"SKU-1", 1, 50_00}}, draft},
			{"INV-3", "C-1", "2027-09-15", net30, noTax, "", []Line{{"SKU-1", 1, 70_00}}, draft},
		},
		BankLines: []BankLine{{"BL-1", "2027-09-03", "DEPOSIT", 300_00, "PAY-1"}, {"BL-2", "2027-09-04", "DEPOSIT", 300_00, ""}},
	}
	s.post("Opening", booksOpened, debit(checking, openingCapital), credit(capital, openingCapital))
	s.send(&s.Invoices[0])
	s.send(&s.Invoices[2])
	s.receive(Payment{"PAY-1", "INV-1", "2027-09-02", 300_00, byCheck, ""})
	s.allow(CreditNote{"CN-1", "INV-1", "2027-09-05", 108_25, goodwill})
	s.spend(Expense{"EXP-1", "2027-08-31", "Diner", meals, 40_00})
	s.spend(Expense{"EXP-2", "2027-09-01", "Diner", meals, 25_00})
	for _, b := range []Bill{{ID: "BILL-1", Reference: "A-7", Amount: 200_00}, {ID: "BILL-2", Reference: "a7", Amount: 200_00},
		{ID: "BILL-3", Reference: "8", Amount: 1000_00}, {ID: "BILL-4", Reference: "9", Amount: 1000_01}} {
		b.Vendor, b.Category, b.Date, b.Status = "Vanline", freight, "2027-08-10", awaiting
		s.Bills = append(s.Bills, b)
	}
	s.approve(&s.Bills[0], "2027-08-10")
	s.pay(&s.Bills[0], "2027-08-20")
	return s
}

func startSmall(t *testing.T) *twins.Episode {
	t.Helper()
	template := twins.Template[State]{ID: "small", Plan: func(_ *twins.Rand, s *State) plan {
		*s = *smallBooks()
		return plan{}
	}}
	small := twins.New(twins.Spec[State]{Seed: func(*twins.Rand) *State { return &State{} }, Tasks: []twins.Template[State]{template}, Rules: rules, Invariant: soundBooks})
	small.Tools = World.Tools
	episode, err := small.Tasks[0].Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	return episode
}

func TestCalls(t *testing.T) {
	const invoice = `"customer_id":"C-1","date":"2027-09-20","tax_rate":"8.25%"`
	for _, c := range []struct{ name, tool, args, result, refusal string }{
		{"list price and default terms", "create_invoice", `{` + invoice + `,"lines":[{"item_id":"SKU-1","quantity":3}]}`, `"due_date":"2027-10-20","status":"Draft","total":"324.72"`, ""},
		{"half a cent of tax rounds up", "create_invoice", `{` + invoice + `,"lines":[{"item_id":"SKU-1","quantity":1,"unit_price":2}]}`, `"tax":"0.17"`, ""},
		{"no lines", "create_invoice", `{` + invoice + `,"lines":[]}`, "", "from 1 to 20 lines"},
		{"no quantity", "create_invoice", `{` + invoice + `,"lines":[{"item_id":"SKU-1","quantity":0}]}`, "", "quantity from 1 to 999 for line 1"},
		{"a sent invoice is fixed", "update_draft", `{"invoice_id":"INV-1",` + invoice + `,"lines":[]}`, "", "marked Sent, not Draft"},
		{"void with payments", "void_invoice", `{"invoice_id":"INV-1"}`, "", "has payments or credit notes"},
		{"void", "void_invoice", `{"invoice_id":"INV-3"}`, `"status":"Void","total":"70.00","balance":"0.00"`, ""},
		{"the whole balance", "record_payment", `{"invoice_id":"INV-1","date":"2027-09-01","amount":674.25,"method":"Cash"}`, `"id":"PAY-2"`, ""},
		{"a cent too much", "record_payment", `{"invoice_id":"INV-1","date":"2027-09-01","amount":674.26,"method":"Cash"}`, "", "which is $674.25"},
		{"the last closed day", "record_payment", `{"invoice_id":"INV-1","date":"2027-08-31","amount":1,"method":"Cash"}`, "", "closed period"},
		{"tomorrow", "record_payment", `{"invoice_id":"INV-1","date":"2027-09-21","amount":1,"method":"Cash"}`, "", "in the future"},
		{"before the invoice", "record_payment", `{"invoice_id":"INV-3","date":"2027-09-14","amount":1,"method":"Cash"}`, "", "cannot be before"},
		{"a draft takes no payment", "record_payment", `{"invoice_id":"INV-2","date":"2027-09-20","amount":1,"method":"Cash"}`, "", "marked Draft, not Sent"},
		{"a negative credit", "issue_credit_note", `{"invoice_id":"INV-1","date":"2027-09-20","amount":-5,"reason":"Goodwill"}`, "", "Enter an amount"},
		{"pay before approval", "pay_bill", `{"bill_id":"BILL-3","date":"2027-09-20"}`, "", "marked Awaiting approval, not Approved"},
		{"refile a closed expense", "recategorize_expense", `{"expense_id":"EXP-1","category":"Travel"}`, "", "closed period"},
		{"match twice", "match_bank_line", `{"line_id":"BL-2","transaction_id":"PAY-1"}`, "", "BL-1 is matched to PAY-1 already"},
		{"match another amount", "match_bank_line", `{"line_id":"BL-2","transaction_id":"EXP-2"}`, "", "amounts differ"},
		{"a taken name", "create_customer", `{"name":"acorn legal","contact":"B","email":"b@example.com","city":"C","terms":"Net 15"}`, "", "already a customer"},
		{"a bad email", "create_customer", `{"name":"New","contact":"B","email":"b at example","city":"C","terms":"Net 15"}`, "", "email address such as"},
		{"sorted and filtered", "list_invoices", `{"status":"Unpaid","sort":"balance","descending":true}`, `{"items":[{"id":"INV-1"`, ""},
		{"ageing", "get_receivables_ageing", `{}`, `"not_yet_due":"70.00","days_1_30":"0.00","days_31_60":"674.25","days_61_90":"0.00","over_90_days":"0.00","total":"744.25"`, ""},
		{"the year's profit", "get_profit_and_loss", `{}`, `"net_profit":"705.00"`, ""},
		{"a month's loss", "get_profit_and_loss", `{"from":"2027-08-01","to":"2027-08-31"}`, `"net_profit":"-240.00"`, ""},
		{"assets", "get_balance_sheet", `{}`, `"amount":"85035.00"},{"label":"Accounts receivable","amount":"744.25"}],"total":"85779.25"`, ""},
		{"claims", "get_balance_sheet", `{}`, `"liabilities_and_equity":"85779.25"`, ""},
		{"a past balance sheet", "get_balance_sheet", `{"as_of":"2027-08-15"}`, `"amount":"200.00"},{"label":"Sales tax payable","amount":"82.50"`, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			episode := startSmall(t)
			result, err := episode.Call(c.tool, json.RawMessage(c.args))
			if (err != nil) != (c.refusal != "") || err != nil && !strings.Contains(err.Error(), c.refusal) || !strings.Contains(string(result), c.result) {
				t.Errorf("got %s and the error %v; want %s and the refusal %q", result, err, c.result, c.refusal)
			}
			if err := episode.Sound(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestAgeingBoundaries(t *testing.T) {
	var row ageingRow
	for i, days := range []int{-40, 0, 1, 30, 31, 60, 61, 90, 91, 400} {
		row.add(days, 1<<i)
	}
	if want := (ageingRow{Current: 3, To30: 12, To60: 48, To90: 192, Over90: 768, Total: 1023}); row != want {
		t.Errorf("got %+v, want %+v", row, want)
	}
}

func TestRules(t *testing.T) {
	creditOf := func(amount twins.Money) twins.Step {
		return issueCreditNote.Call(creditArgs{"INV-1", "2027-09-20", amount, goodwill})
	}
	held := InvoiceForm{CustomerID: "C-2", Date: "2027-09-20", Tax: noTax, Lines: []lineForm{{ItemID: "SKU-1", Quantity: 1}}}
	heldAndSent := held
	heldAndSent.Send = true
	for _, c := range []struct {
		step   twins.Step
		broken string
	}{
		{approveBill.Call(billRef{"BILL-3"}), ""},
		{approveBill.Call(billRef{"BILL-4"}), "within_approval_limit"},
		{approveBill.Call(billRef{"BILL-2"}), "no_duplicate_bill"},
		{creditOf(391_75), ""},
		{creditOf(391_76), "within_credit_note_limit"},
		{createInvoice.Call(held), "credit_hold_kept"},
		{sendInvoice.Call(invoiceRef{"INV-2"}), "credit_hold_kept"},
		{updateDraft.Call(updateDraftArgs{"INV-2", held}), ""},
		{updateDraft.Call(updateDraftArgs{"INV-2", heldAndSent}), "credit_hold_kept"},
	} {
		episode := startSmall(t)
		if err := episode.Perform(steps{c.step})[0]; err != nil {
			t.Errorf("%s: %v", c.step, err)
		}
		broken := twins.Filter(episode.Grade(twins.Submission{}).FailedChecks, func(id string) bool { return id != "no_stray_changes" })
		if got := strings.Join(broken, " "); got != c.broken {
			t.Errorf("%s broke %q, want %q", c.step, got, c.broken)
		}
	}
}

func TestInvariantFindsBrokenBooks(t *testing.T) {
	for want, damage := range map[string]func(*State){
		"differ by $0.01":                  func(s *State) { s.Journal[2].Debit++ },
		"Accounts receivable is $744.25":   func(s *State) { s.Payments[0].Amount++ },
		"Meals is $65.00":                  func(s *State) { s.Expenses[0].Category = travel },
		"has $70.01 paid or credited":      func(s *State) { s.receive(Payment{"PAY-2", "INV-3", s.Today, 70_01, byCheck, ""}) },
		"BL-2 is matched to PAY-1, which ": func(s *State) { s.BankLines[1].Match = "PAY-1" },
	} {
		s := smallBooks()
		damage(s)
		if err := soundBooks(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
