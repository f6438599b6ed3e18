package pennywell

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

const (
	longestName      = 40
	longestReference = 30
	// A payment like one of this many days ago may be a slip, and must be confirmed.
	repeatDays = 7
)

type queryArgs struct {
	Query string `json:"query,omitempty" jsonschema:"Words of the name"`
}

type payeeRow struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Ending string `json:"account_ending"`
}

func (p Payee) row() payeeRow { return payeeRow{p.ID, p.Name, p.ending()} }

var listPayees = twins.Read("list_payees", "The saved payees, by name. get_payee has each one's details.",
	func(s *State, in queryArgs) ([]payeeRow, error) {
		rows := twins.Map(twins.Filter(s.Payees, func(p Payee) bool { return twins.Matches(in.Query, p.Name) }), Payee.row)
		slices.SortStableFunc(rows, twins.By(func(p payeeRow) string { return strings.ToLower(p.Name) }))
		return rows, nil
	})

type payeeArgs struct {
	PayeeID string `json:"payee_id"`
}

type payeeDetails struct {
	Payee
	Payments []Transaction `json:"payments"`
}

var getPayee = twins.Read("get_payee", "A payee's details: account number, any fraud warning, and past payments, newest first.",
	func(s *State, in payeeArgs) (payeeDetails, error) {
		p, err := twins.Lookup(s.Payees, "payee", in.PayeeID)
		if err != nil {
			return payeeDetails{}, err
		}
		return payeeDetails{*p, s.paymentsTo(p.ID)}, nil
	})

type newPayeeArgs struct {
	Name   string `json:"name"`
	Number string `json:"account_number" jsonschema:"8 digits"`
}

var addPayee = twins.Write("add_payee", "Save a new payee. It is refused if the payee's bank has the account under another name.",
	func(s *State, in newPayeeArgs) (p Payee, err error) {
		p.Name, p.Number = strings.TrimSpace(in.Name), strings.NewReplacer(" ", "", "-", "").Replace(in.Number)
		saved, holder := s.payeeWithNumber(p.Number), s.Holders[p.Number]
		switch {
		case verifiers.Plain(p.Name) == "" || len([]rune(p.Name)) > longestName:
			return p, twins.RefuseField("name", "Enter a name of at most %d characters.", longestName)
		case len(p.Number) != numberLength || strings.Trim(p.Number, "0123456789") != "":
			return p, twins.RefuseField("account_number", "An account number has %d digits.", numberLength)
		case saved != nil:
			return p, twins.RefuseField("account_number", "This account is already saved, as %s.", saved.Name)
		case holder != "" && verifiers.Plain(holder) != verifiers.Plain(p.Name):
			return p, twins.RefuseField("name", "The name does not match. This account is held by %s.", holder)
		}
		p.ID = s.issueID("P")
		s.Payees = append(s.Payees, p)
		return p, nil
	})

func (s *State) payeeWithNumber(number string) *Payee {
	return twins.Find(s.Payees, func(p *Payee) bool { return p.Number == number })
}

var removePayee = twins.Write("remove_payee", "Remove a payee who has no scheduled payments. Past payments stay in the activity.",
	func(s *State, in payeeArgs) (Payee, error) {
		found, err := twins.Lookup(s.Payees, "payee", in.PayeeID)
		if err != nil {
			return Payee{}, err
		}
		p := *found
		if len(s.scheduledTo(p.ID)) > 0 {
			return p, twins.Refuse("%s has a scheduled payment. Cancel that first.", p.Name)
		}
		s.Payees = twins.Filter(s.Payees, func(other Payee) bool { return other != p })
		return p, nil
	})

type paymentArgs struct {
	PayeeID       string      `json:"payee_id"`
	AccountID     string      `json:"account_id" jsonschema:"The checking account to pay from"`
	Amount        twins.Money `json:"amount"`
	Reference     string      `json:"reference,omitempty" jsonschema:"Shown to the payee; at most 30 characters"`
	ConfirmRepeat bool        `json:"confirm_repeat,omitempty" jsonschema:"Needed if this payee was sent the same amount in the last 7 days"`
}

var sendPayment = twins.Write("send_payment", "Pay a saved payee now, within the balance and the daily limit. It cannot be undone.",
	func(s *State, in paymentArgs) (t Transaction, err error) {
		payee, from, err := s.parties(in.PayeeID, in.AccountID, in.Reference)
		if err != nil {
			return t, err
		}
		if err := from.withdraw(in.Amount); err != nil {
			return t, err
		}
		if left := s.limits().Left; in.Amount > left {
			return t, twins.Refuse("This is over your daily limit of %s. You can send %s more today.", s.DailyLimit, left)
		}
		same := twins.Find(s.paymentsTo(payee.ID), func(t *Transaction) bool {
			return t.Amount == -in.Amount && s.Today.DaysSince(t.Date) <= repeatDays
		})
		if same != nil && !in.ConfirmRepeat {
			return t, twins.RefuseField("confirm_repeat", "You already sent %s %s on %s. Confirm that you mean to repeat it.", payee.Name, in.Amount, same.Date.Long())
		}
		return s.recordPayment(s.Today, *payee, from.ID, in.Amount, strings.TrimSpace(in.Reference)), nil
	})

// parties checks what a payment needs whether it is sent now or later, and gives its two ends.
func (s *State) parties(payeeID, accountID, reference string) (*Payee, *Account, error) {
	payee, err := twins.Lookup(s.Payees, "payee", payeeID)
	if err != nil {
		return nil, nil, err
	}
	from, err := twins.Lookup(s.Accounts, "account", accountID)
	switch {
	case err != nil:
		return nil, nil, err
	case from.Savings:
		return nil, nil, twins.Refuse("%s is a savings account. Pay from a checking account.", from.Name)
	case len([]rune(reference)) > longestReference:
		return nil, nil, twins.Refuse("A reference has at most %d characters.", longestReference)
	}
	return payee, from, nil
}

// recordPayment numbers payments by payee, so that the order in which several payees are paid leaves no trace.
func (s *State) recordPayment(day twins.Date, to Payee, accountID string, amount twins.Money, reference string) Transaction {
	return s.record(to.ID+"-", Transaction{Date: day, Description: to.Name, Category: "Payment", Amount: -amount, AccountID: accountID, PayeeID: to.ID, Reference: reference})
}

func (s *State) record(kind string, t Transaction) Transaction {
	t.ID = s.issueID(kind)
	s.Transactions = append(s.Transactions, t)
	return t
}
