package pennywell

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
)

func invariant(s *State) error {
	for _, a := range s.Accounts {
		if want := s.Opening[a.ID] + s.movement(a.ID); a.Balance != want || a.Balance < 0 {
			return fmt.Errorf("%s holds %s, and its activity comes to %s", a.Name, a.Balance, want)
		}
	}
	if lost := spent(s.Transfers); lost != 0 {
		return fmt.Errorf("transfers have lost %s", lost)
	}
	if sent := s.sentToday(); sent > s.DailyLimit {
		return fmt.Errorf("%s was sent today, over the limit of %s", sent, s.DailyLimit)
	}
	numbers := map[string]bool{}
	for _, p := range s.Payees {
		if numbers[p.Number] {
			return fmt.Errorf("two payees have the account %s", p.Number)
		}
		numbers[p.Number] = true
	}
	for _, due := range s.Scheduled {
		if twins.ByID(s.Payees, due.PayeeID) == nil || s.account(due.AccountID).Savings || due.Amount <= 0 || due.Next <= s.Today {
			return fmt.Errorf("the scheduled payment %+v cannot be sent", due)
		}
	}
	return nil
}
