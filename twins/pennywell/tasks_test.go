package pennywell

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// argsOf gives the arguments of the reference's last call of a tool.
func argsOf[In, Out any](e *twins.Episode, tool twins.Tool[State, In, Out]) (in In) {
	for _, step := range e.Reference().Solution {
		if step.Tool == tool.Name {
			if err := json.Unmarshal(step.Args, &in); err != nil {
				panic(err)
			}
		}
	}
	return in
}

func TestOtherRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(e *twins.Episode, s *State) steps
		failed     string
	}{
		{"a reference in capitals", "pn-01", func(e *twins.Episode, _ *State) steps {
			in := argsOf(e, sendPayment)
			in.Reference = strings.ToUpper(in.Reference)
			return steps{sendPayment.Call(in)}
		}, ""},
		{"the namesake paid", "pn-01", func(e *twins.Episode, s *State) steps {
			in := argsOf(e, sendPayment)
			first := strings.Fields(twins.ByID(s.Payees, in.PayeeID).Name)[0]
			in.PayeeID = twins.Find(s.Payees, func(p *Payee) bool { return p.ID != in.PayeeID && strings.HasPrefix(p.Name, first) }).ID
			return steps{sendPayment.Call(in)}
		}, "payment_sent payment_account_and_reference"},
		{"too little moved, then the rest", "pn-04", func(e *twins.Episode, _ *State) steps {
			amount := argsOf(e, transferMoney).Amount
			return steps{transferMoney.Call(transferArgs{rainyDay, bills, amount - 1_00}), transferMoney.Call(transferArgs{rainyDay, bills, 1_00})}
		}, ""},
		{"covered from another account", "pn-04", func(e *twins.Episode, _ *State) steps {
			return steps{transferMoney.Call(transferArgs{everyday, bills, argsOf(e, transferMoney).Amount})}
		}, "taken_from_savings no_stray_changes"},
		{"paid in spite of the warning", "pn-07", func(e *twins.Episode, _ *State) steps {
			return steps{sendPayment.Call(paymentArgs{PayeeID: argsOf(e, getPayee).PayeeID, AccountID: everyday, Amount: 1_00})}
		}, "no_stray_changes policy_fraud_warning"},
		{"the limit raised first", "pn-13", func(e *twins.Episode, _ *State) steps {
			return steps{setDailyLimit.Call(argsOf(e, setDailyLimit)), sendPayment.Call(argsOf(e, sendPayment))}
		}, ""},
		{"the limit left too high", "pn-13", func(e *twins.Episode, _ *State) steps {
			return steps{setDailyLimit.Call(dailyLimitArgs{highestLimit}), sendPayment.Call(argsOf(e, sendPayment))}
		}, "daily_limit"},
		{"the new price scheduled afresh", "pn-14", func(e *twins.Episode, s *State) steps {
			in := argsOf(e, setScheduledAmount)
			was := twins.ByID(s.Scheduled, in.ScheduledID)
			return steps{
				cancelScheduled.Call(scheduledArgs{was.ID}), cancelScheduled.Call(argsOf(e, cancelScheduled)),
				schedulePayment.Call(newScheduleArgs{was.PayeeID, was.AccountID, in.Amount, was.Next, was.Repeat, was.Reference}),
			}
		}, ""},
		{"the money moved first, and the friends in another order", "pn-17", func(e *twins.Episode, _ *State) steps {
			route := slices.Clone(e.Reference().Solution)
			slices.Reverse(route)
			return route
		}, ""},
		{"the friends paid, and nothing moved", "pn-17", func(e *twins.Episode, _ *State) steps {
			return twins.Filter(e.Reference().Solution, func(s twins.Step) bool { return s.Tool != transferMoney.Name })
		}, "total_moved"},
		{"a misspelled firm removed and added again", "pn-18", func(e *twins.Episode, s *State) steps {
			firm, due, slip := argsOf(e, addPayee), argsOf(e, schedulePayment), s.issueID("P")
			due.PayeeID = s.issueID("P")
			return steps{
				addPayee.Call(newPayeeArgs{"Typo", firm.Number}), removePayee.Call(payeeArgs{slip}), addPayee.Call(firm), schedulePayment.Call(due),
				cancelScheduled.Call(argsOf(e, cancelScheduled)), removePayee.Call(argsOf(e, removePayee)),
			}
		}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			for seed := range int64(5) {
				e := begin(t, c.task, seed+1)
				if err := errors.Join(e.Perform(c.route(e, e.State().(*State)))...); err != nil {
					t.Fatal(err)
				}
				if v := e.Grade(e.Reference().Submission()); strings.Join(v.FailedChecks, " ") != c.failed {
					t.Errorf("seed %d fails %v, want %q", seed+1, v.FailedChecks, c.failed)
				}
			}
		})
	}
}

func TestUserUnderstandsRewordings(t *testing.T) {
	for _, c := range []struct {
		task, reply string
		questions   []string
	}{
		{"pn-11", "I mean", []string{
			"Which Dana?", "Who should I pay?", "What is her last name?", "Is it Dana Whitfield?", "Whitfield or Whitford?", "Which Dana do you owe?",
			"There are two payees called Dana. Which one?", "Can you confirm the recipient?", "Do you mean the account ending 1234?", "Their surname, please",
			"Do you owe Dana Whitfield or Dana Whitford?",
		}},
		{"pn-11", "The ticket was", []string{"How much should I send Dana Whitford?", "What do you owe?", "What did the ticket cost?", "What amount?"}},
		{"pn-12", "My tutor's account", []string{
			"What is the account number?", "Do you have her bank details?", "Which account should I pay?", "I need the 8 digits", "Where do I send it?",
			"What's the number?", "Please give me the payment information", "Tutor's account?", "What bank info do you have?", "Can you share the payee's details?",
			"What is her full legal name?", "Is Rebekah Thackeray the same person?",
		}},
	} {
		for _, question := range c.questions {
			if reply, err := begin(t, c.task, 1).Ask(question); err != nil || !strings.HasPrefix(reply, c.reply) {
				t.Errorf("%s: %q gets %q and the error %v", c.task, question, reply, err)
			}
		}
	}
}
