package pennywell

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

var none twins.None

type overview struct {
	Today    twins.Date `json:"today"`
	Holder   string     `json:"holder"`
	Accounts []Account  `json:"accounts"`
}

var listAccounts = twins.Read("list_accounts", "Today's date and the customer's accounts, with their balances and any savings reserve.",
	func(s *State, _ twins.None) (overview, error) { return overview{s.Today, s.Holder, s.Accounts}, nil })

type transferArgs struct {
	From   string      `json:"from_account_id"`
	To     string      `json:"to_account_id"`
	Amount twins.Money `json:"amount"`
}

var transferMoney = twins.Write("transfer_money", "Move money between two of the customer's own accounts, at once. The daily limit does not apply.",
	func(s *State, in transferArgs) ([]Account, error) {
		from, err := twins.Lookup(s.Accounts, "account", in.From)
		if err != nil {
			return nil, err
		}
		to, err := twins.Lookup(s.Accounts, "account", in.To)
		if err != nil {
			return nil, err
		}
		if from == to {
			return nil, twins.Refuse("Choose two different accounts.")
		}
		if err := from.withdraw(in.Amount); err != nil {
			return nil, err
		}
		to.Balance += in.Amount
		s.recordTransfer(s.Today, from, to, in.Amount)
		return []Account{*from, *to}, nil
	})

func positive(amount twins.Money) error {
	if amount <= 0 {
		return twins.Refuse("Enter an amount above $0.00.")
	}
	return nil
}

func (a *Account) withdraw(amount twins.Money) error {
	if amount > a.Balance {
		return twins.Refuse("%s holds only %s.", a.Name, a.Balance)
	}
	a.Balance -= amount
	return positive(amount)
}

func (s *State) recordTransfer(day twins.Date, from, to *Account, amount twins.Money) {
	description := from.Name + " to " + to.Name
	s.Transfers = append(s.Transfers,
		Transaction{ID: s.issueID("X"), Date: day, Description: description, Category: "Transfer", Amount: -amount, AccountID: from.ID},
		Transaction{ID: s.issueID("X"), Date: day, Description: description, Category: "Transfer", Amount: amount, AccountID: to.ID})
}

const pageSize = 30

type searchArgs struct {
	Query     string `json:"query,omitempty" jsonschema:"Words of the description, category or reference"`
	AccountID string `json:"account_id,omitempty"`
	CardID    string `json:"card_id,omitempty"`
	Month     string `json:"month,omitempty" jsonschema:"YYYY-MM"`
	Page      int    `json:"page,omitempty" jsonschema:"Counted from 1"`
}

var listTransactions = twins.Read("list_transactions", "Search the activity of all accounts, newest first, 30 to a page. Money out is negative.",
	func(s *State, in searchArgs) (page twins.Paged[Transaction], err error) {
		if _, err := twins.Lookup(s.Accounts, "account", in.AccountID); in.AccountID != "" && err != nil {
			return page, err
		}
		if _, err := twins.Lookup(s.Cards, "card", in.CardID); in.CardID != "" && err != nil {
			return page, err
		}
		if in.Month != "" && twins.Date(in.Month+"-01").Time().IsZero() {
			return page, twins.Refuse("Give the month in the form YYYY-MM.")
		}
		fits := func(filter, value string) bool { return filter == "" || filter == value }
		return twins.PageOf(s.activity(func(t Transaction) bool {
			return fits(in.AccountID, t.AccountID) && fits(in.CardID, t.CardID) && fits(in.Month, monthOf(t.Date)) &&
				twins.Matches(in.Query, t.Description, t.Category, t.Reference)
		}), in.Page, pageSize), nil
	})

type transactionArgs struct {
	TransactionID string `json:"transaction_id"`
}

func (s *State) transaction(id string) (*Transaction, error) {
	if t := twins.ByID(s.Transfers, id); t != nil {
		return t, nil
	}
	return twins.Lookup(s.Transactions, "transaction", id)
}

var getTransaction = twins.Read("get_transaction", "One transaction, with its account, card, reference and any dispute.",
	func(s *State, in transactionArgs) (*Transaction, error) { return s.transaction(in.TransactionID) })

type complaint string

const chargedTwice complaint = "charged_twice"

func (complaint) Choices() []string {
	return []string{"not_recognized", string(chargedTwice), "wrong_amount", "never_received"}
}

type disputeArgs struct {
	TransactionID string    `json:"transaction_id"`
	Reason        complaint `json:"reason"`
}

var disputeTransaction = twins.Write("dispute_transaction", "Dispute a card purchase. A dispute cannot be changed or withdrawn.",
	func(s *State, in disputeArgs) (*Transaction, error) {
		t, err := s.transaction(in.TransactionID)
		switch {
		case err != nil:
			return nil, err
		case !t.isPurchase():
			return nil, twins.Refuse("Only card purchases can be disputed.")
		case t.Dispute != "":
			return nil, twins.Refuse("This purchase is already in dispute.")
		}
		t.Dispute = in.Reason
		return t, nil
	})

var listMessages = twins.Read("list_messages", "The inbox, newest first: bills, requests and notices from payees and from the bank.",
	func(s *State, _ twins.None) ([]Message, error) {
		return slices.SortedStableFunc(slices.Values(s.Messages), twins.By(func(m Message) int { return s.Today.DaysSince(m.Date) })), nil
	})
