package pennywell

import (
	"cmp"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// smallBank is Pennywell's tools and rules on a state that can be checked by eye.
var smallBank = twins.New(twins.Spec[State]{
	Tools: []twins.AnyTool{sendPayment, transferMoney, schedulePayment, addPayee, removePayee, setDailyLimit, setCardLimit, disputeTransaction},
	Rules: rules,
	Tasks: []twins.Template[State]{{Plan: func(*twins.Rand, *State) plan { return plan{} }}},
	Seed: func(*twins.Rand) *State {
		return &State{
			Today: "2031-06-15", DailyLimit: 500_00, Holders: map[string]string{"33333333": "Katharine Morrow"}, Issued: map[string]int{},
			Accounts: []Account{
				{ID: everyday, Name: "Everyday", Balance: 800_00},
				{ID: rainyDay, Name: "Rainy Day", Savings: true, Balance: 1200_00, Reserve: 1000_00},
			},
			Payees:    []Payee{{"ada", "Ada", "11111111", false}, {"bo", "Bo", "22222222", true}},
			Cards:     []Card{{ID: "main"}},
			Scheduled: []Schedule{{ID: "rent", PayeeID: "ada"}},
			Transactions: []Transaction{
				{ID: "today", Date: "2031-06-15", PayeeID: "ada", Amount: -100_00},
				{ID: "7 days", Date: "2031-06-08", PayeeID: "ada", Amount: -7_00},
				{ID: "8 days", Date: "2031-06-07", PayeeID: "ada", Amount: -8_00},
				{ID: "60 days", Date: "2031-04-16", CardID: "main", Amount: -6_00},
				{ID: "61 days", Date: "2031-04-15", CardID: "main", Amount: -6_00},
			},
		}
	},
})

func TestRules(t *testing.T) {
	pay := func(payee, from string, amount twins.Money) twins.Step {
		return sendPayment.Call(paymentArgs{PayeeID: payee, AccountID: from, Amount: amount})
	}
	later := func(payee string, day twins.Date) twins.Step {
		return schedulePayment.Call(newScheduleArgs{payee, everyday, 5_00, day, once, ""})
	}
	dispute := func(id string) twins.Step { return disputeTransaction.Call(disputeArgs{id, chargedTwice}) }
	for _, c := range []struct {
		step twins.Step
		// want is the refusal, or the rule that an accepted call breaks.
		want string
	}{
		{pay("ada", everyday, 400_00), ""},
		{pay("ada", everyday, 400_01), "This is over your daily limit of $500.00. You can send $400.00 more today."},
		{pay("ada", everyday, 800_01), "Everyday holds only $800.00."},
		{pay("ada", everyday, -1), "Enter an amount above $0.00."},
		{pay("ada", rainyDay, 5_00), "Rainy Day is a savings account. Pay from a checking account."},
		{pay("ada", everyday, 7_00), "You already sent Ada $7.00 on Jun 8, 2031. Confirm that you mean to repeat it."},
		{pay("ada", everyday, 8_00), ""},
		{sendPayment.Call(paymentArgs{"ada", everyday, 7_00, "", true}), ""},
		{pay("bo", everyday, 5_00), "policy_fraud_warning"},
		{later("bo", "2031-06-16"), "policy_fraud_warning"},
		{later("ada", "2031-06-15"), "Choose a first date after today, Jun 15, 2031, and within a year."},
		{transferMoney.Call(transferArgs{everyday, rainyDay, 800_00}), ""},
		{transferMoney.Call(transferArgs{rainyDay, everyday, 200_00}), ""},
		{transferMoney.Call(transferArgs{rainyDay, everyday, 200_01}), "policy_savings_reserve"},
		{transferMoney.Call(transferArgs{everyday, everyday, 1_00}), "Choose two different accounts."},
		{dispute("60 days"), ""},
		{dispute("61 days"), "policy_dispute_window"},
		{dispute("today"), "Only card purchases can be disputed."},
		{addPayee.Call(newPayeeArgs{"katharine morrow", "3333 3333"}), ""},
		{addPayee.Call(newPayeeArgs{"Kate Morrow", "33333333"}), "The name does not match. This account is held by Katharine Morrow."},
		{addPayee.Call(newPayeeArgs{"Cy", "11111111"}), "This account is already saved, as Ada."},
		{addPayee.Call(newPayeeArgs{"Cy", "1111x111"}), "An account number has 8 digits."},
		{removePayee.Call(payeeArgs{"ada"}), "Ada has a scheduled payment. Cancel that first."},
		{setDailyLimit.Call(dailyLimitArgs{99_00}), "You have sent $100.00 today, so the limit cannot be lower than that."},
		{setDailyLimit.Call(dailyLimitArgs{10_000_00}), ""},
		{setCardLimit.Call(cardLimitArgs{"main", 60_50}), "A limit is a whole number of dollars from $50.00 to $10,000.00."},
	} {
		e, err := smallBank.Tasks[0].Start(1, nil)
		if err != nil {
			t.Fatal(err)
		}
		e.Perform(steps{c.step})
		broken := twins.Filter(e.Grade(twins.Submission{}).FailedChecks, func(id string) bool { return strings.HasPrefix(id, "policy") })
		if got := cmp.Or(e.Log()[0].Refusal, strings.Join(broken, " ")); got != c.want {
			t.Errorf("%s gives %q, want %q", c.step, got, c.want)
		}
	}
}
