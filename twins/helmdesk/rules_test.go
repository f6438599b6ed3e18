package helmdesk

import (
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// smallDesk has an order that was delivered exactly 30 days ago, and four tickets.
func smallDesk(_ *twins.Rand) *State {
	ticket := func(id, customerID, name string) Ticket {
		return Ticket{ID: id, CustomerID: customerID, Customer: name, Status: open, Assignee: nobody, Messages: []Message{{ID: "1"}}}
	}
	order := func(id, customerID string, status OrderStatus, day twins.Date) Order {
		return Order{ID: id, CustomerID: customerID, Status: status, Delivered: day, CardEnding: "4412", CardExpires: "2031-06-29",
			Lines:   []Line{{"Tent", 1, 400_00, false}, {"Mug", 2, 15_00, true}},
			Refunds: []Refund{{ID: "R1", Item: "Mug", Amount: 10_00}}}
	}
	return &State{
		Today: "2031-07-01", Terms: RefundTerms{200_00, []TierTerms{{standard, 30, 20}, {gold, 60, 5}}},
		Agents:    []Agent{{Name: "Ada Away", Away: true}},
		Customers: []Customer{{"C-1", "Kim", "kim@example.com", "555-0101", standard, english}, {"C-2", "Lee", "lee@example.com", "555-0102", gold, english}},
		Orders: []Order{
			order("day-30", "C-1", delivered, "2031-06-01"), order("day-31", "C-1", delivered, "2031-05-31"),
			order("gold-day-31", "C-2", delivered, "2031-05-31"), order("new", "C-1", processing, ""),
		},
		Tickets: []Ticket{ticket("1", "C-1", "Kim"), ticket("2", "C-1", "Kim"), ticket("3", "C-1", "Kim"), ticket("4", "C-2", "Lee")},
		Macros:  []Macro{{ID: "M-1", Name: "Ask for photos"}},
	}
}

func TestRulesAndRefusals(t *testing.T) {
	world := twins.New(twins.Spec[State]{
		Seed: smallDesk, Invariant: soundDesk, Rules: rules,
		Tools: []twins.AnyTool{issueRefund, changeAddress, updateTickets, mergeTickets, addMessage, createMacro, createTicket, updateCustomer},
		Tasks: []twins.Template[State]{{Plan: func(*twins.Rand, *State) plan { return plan{May: []string{"*"}} }}},
	})
	refund := func(order, item string, amount twins.Money, reason Reason) steps {
		return steps{issueRefund.Call(refundArgs{order, item, amount, reason, storeCredit})}
	}
	merge := func(into string, ids ...string) twins.Step { return mergeTickets.Call(mergeArgs{ids, into}) }
	somewhere := Address{"1 Alder Row", "Ashgrove", "12345"}
	for _, c := range []struct {
		name  string
		calls steps
		want  string // the last call's refusal, or else the rules that were broken
	}{
		{"the window's last day, up to the limit", refund("day-30", "Tent", 190_00, damaged), ""},
		{"a cent over the limit", refund("day-30", "Tent", 190_01, damaged), "within_refund_limit"},
		{"a day late", refund("day-31", "Tent", 1_00, damaged), "within_refund_window"},
		{"Gold's longer window", refund("gold-day-31", "Tent", 1_00, damaged), ""},
		{"before delivery", refund("new", "Tent", 1_00, damaged), "within_refund_window"},
		{"a damaged final-sale item", refund("day-30", "mug", 20_00, damaged), ""},
		{"an unwanted final-sale item", refund("day-30", "Mug", 20_00, changedMind), "final_sale_kept"},
		{"more than was paid", refund("day-30", "Mug", 20_01, damaged), "Only $20.00 is left to refund for this item."},
		{"an expired card", steps{issueRefund.Call(refundArgs{"day-30", "Mug", 1_00, damaged, originalCard})}, "The card ending in 4412 has expired and cannot take a refund."},
		{"an address that nobody asked for", steps{changeAddress.Call(addressArgs{"new", somewhere})}, "account_holder_asked"},
		{"an address after delivery", steps{changeAddress.Call(addressArgs{"day-30", somewhere})}, "day-30 has left the warehouse, so its address can no longer be changed."},
		{"an absent assignee", steps{updateTickets.Call(updateArgs{[]string{"1"}, assigneeField, "Ada Away"})}, "Ada Away is away and cannot be given tickets."},
		{"an unknown status", steps{updateTickets.Call(updateArgs{[]string{"1"}, statusField, "Done"})}, `"Done" is not a value for status. Choose from Open, Pending, Solved, Spam.`},
		{"merging across customers", steps{merge("1", "4")}, "Tickets #1 and #4 come from different customer accounts, so they cannot be merged."},
		{"merging a ticket into itself", steps{merge("1", "1")}, "Choose at least two tickets to merge."},
		{"a reply after two merges", steps{merge("2", "3"), merge("1", "2"), addMessage.Call(messageArgs{"3", reply, "Hello"})}, "Ticket #3 was merged into #1 and can no longer be changed."},
		{"a blank reply", steps{addMessage.Call(messageArgs{"1", reply, " "})}, "Enter the message."},
		{"a macro's name twice", steps{createMacro.Call(macroArgs{Name: "ask for Photos", Folder: generalMacros, Reply: "Hello"})}, "There is already a macro of this name."},
		{"another customer's order", steps{createTicket.Call(ticketArgs{"C-2", "Hello", "Called", "new", triage, low})}, `Lee has no order "new".`},
		{"another customer's email", steps{updateCustomer.Call(contactArgs{CustomerID: "C-1", Email: "Lee@example.com"})}, "Another account has this email address."},
	} {
		t.Run(c.name, func(t *testing.T) {
			episode, _ := world.Tasks[0].Start(1, nil)
			err := *last(episode.Perform(c.calls))
			got := strings.Join(episode.Grade(twins.Submission{}).FailedChecks, " ")
			if err != nil {
				got = err.Error()
			}
			if got != c.want || episode.Sound() != nil {
				t.Errorf("got %q, want %q; the invariant says %v", got, c.want, episode.Sound())
			}
		})
	}
}

func TestSelectAllKeepsOtherPages(t *testing.T) {
	rows := []ticketRow{{ID: "2"}, {ID: "3"}}
	for _, c := range []struct{ picked, checked, toggled string }{
		{"1", "false", "1,2,3"}, {"1 3", "mixed", "1,2,3"}, {"1 2 3", "true", "1"},
	} {
		picked := selection(twins.Map(strings.Fields(c.picked), func(id string) Ticket { return Ticket{ID: id} }))
		if checked, toggled := picked.coverage(rows); checked != c.checked || toggled != c.toggled {
			t.Errorf("with %s selected the box is %s and leads to %s, want %s and %s", c.picked, checked, toggled, c.checked, c.toggled)
		}
	}
}
