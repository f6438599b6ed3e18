package pennywell

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// payment is one that a task asks for. Its checks are named after what it is for.
type payment struct {
	purpose   string
	to        Payee
	from      string
	amount    twins.Money
	reference string
}

func (p payment) args() paymentArgs {
	return paymentArgs{PayeeID: p.to.ID, AccountID: p.from, Amount: p.amount, Reference: p.reference}
}

func (p payment) send() twins.Step { return sendPayment.Call(p.args()) }

// paid gives the goals for payments made after this state. A payee is known by
// account number, since the id of a new one depends on the route.
func (s *State) paid(wanted ...payment) func(*State) checks {
	history := len(s.Transactions)
	return func(end *State) (all checks) {
		made := end.Transactions[history:]
		describe := func(t Transaction) string { return fmt.Sprintf("%s to %s", -t.Amount, t.Description) }
		for _, p := range wanted {
			var t Transaction
			details, payee := "no such payment", end.payeeWithNumber(p.to.Number)
			if i := slices.IndexFunc(made, func(t Transaction) bool { return payee != nil && t.PayeeID == payee.ID }); i >= 0 {
				t = made[i]
				details = end.particulars(t.AccountID, t.Reference)
			}
			all = append(all,
				verifiers.Expect(t.Amount == -p.amount, fmt.Sprintf("a payment of %s to %s", p.amount, p.to.Name),
					twins.InWords(twins.Map(made, describe))).As(p.purpose+"_sent"),
				verifiers.Expect(t.AccountID == p.from && verifiers.Plain(t.Reference) == verifiers.Plain(p.reference),
					p.to.Name+" paid "+end.particulars(p.from, p.reference), details).As(p.purpose+"_account_and_reference"))
		}
		return all
	}
}

func (s *State) particulars(accountID, reference string) string {
	if reference == "" {
		return "from " + s.account(accountID).Name + " with no reference"
	}
	return fmt.Sprintf("from %s with the reference %q", s.account(accountID).Name, reference)
}

func (s *State) holds(accountID string, want twins.Money) verifiers.Check {
	a := s.account(accountID)
	return verifiers.Is("in "+a.Name+" a balance of", want, a.Balance)
}

func (s *State) saved(want Payee) verifiers.Check {
	name := ""
	if p := s.payeeWithNumber(want.Number); p != nil {
		name = p.Name
	}
	return verifiers.Reads("the account "+want.Number+" saved as", want.Name, name).As("payee_saved")
}

// schedules checks all that is scheduled for a payee, whatever its ids.
func (s *State) schedules(to Payee, want ...Schedule) verifiers.Check {
	var got []Schedule
	if p := s.payeeWithNumber(to.Number); p != nil {
		got = s.scheduledTo(p.ID)
	}
	describe := func(all []Schedule) string {
		return twins.InWords(twins.Map(all, func(due Schedule) string {
			return fmt.Sprintf("%s %s, next on %s, %s", due.Amount, due.Repeat, due.Next.Long(), s.particulars(due.AccountID, due.Reference))
		}))
	}
	return verifiers.Reads("scheduled for "+to.Name+":", describe(want), describe(got))
}
