package pennywell

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// State is one customer's side of the bank.
type State struct {
	Today    twins.Date `json:"today"`
	Holder   string     `json:"holder"`
	Accounts []Account  `json:"accounts"`
	// Transactions are with the outside world. Transfers holds both sides of each move between accounts.
	Transactions []Transaction `json:"transactions"`
	Transfers    []Transaction `json:"transfers"`
	Payees       []Payee       `json:"payees"`
	Scheduled    []Schedule    `json:"scheduled"`
	Cards        []Card        `json:"cards"`
	Messages     []Message     `json:"messages"`
	DailyLimit   twins.Money   `json:"daily_limit"`
	// Opening is each account's balance before its first transaction.
	Opening map[string]twins.Money `json:"opening"`
	// Holders gives the name on an outside account, where its bank tells Pennywell.
	Holders map[string]string `json:"holders"`
	Issued  map[string]int    `json:"issued" diff:"-"`
}

// The customer's accounts.
const (
	everyday    = "everyday"
	bills       = "bills"
	rainyDay    = "rainy-day"
	holidayFund = "holiday-fund"
)

// Account is a checking account, which can pay others, or a savings account, which cannot.
type Account struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"`
	Savings bool        `json:"savings"`
	Balance twins.Money `json:"balance"`
	Reserve twins.Money `json:"reserve,omitempty"`
}

// Transaction is one line of an account's activity. Money out is negative.
type Transaction struct {
	ID          string      `json:"id"`
	Date        twins.Date  `json:"date"`
	Description string      `json:"description"`
	Category    string      `json:"category"`
	Amount      twins.Money `json:"amount"`
	AccountID   string      `json:"account_id"`
	CardID      string      `json:"card_id,omitempty"`
	PayeeID     string      `json:"payee_id,omitempty"`
	Reference   string      `json:"reference,omitempty"`
	Dispute     complaint   `json:"dispute,omitempty"`
}

func (t Transaction) isPurchase() bool { return t.CardID != "" && t.Amount < 0 }

// Payee is someone whom the customer can pay.
type Payee struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	Number       string `json:"account_number"`
	FraudWarning bool   `json:"fraud_warning"`
}

const numberLength = 8

func (p Payee) ending() string { return p.Number[numberLength-4:] }

// Schedule is a payment that is yet to be sent.
type Schedule struct {
	ID        string      `json:"id"`
	PayeeID   string      `json:"payee_id"`
	AccountID string      `json:"account_id"`
	Amount    twins.Money `json:"amount"`
	Next      twins.Date  `json:"next_date"`
	Repeat    frequency   `json:"repeat"`
	Reference string      `json:"reference,omitempty"`
}

// Card is a debit card of the Everyday account.
type Card struct {
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Ending string      `json:"ending"`
	Frozen bool        `json:"frozen"`
	Limit  twins.Money `json:"monthly_limit"`
}

// Message is a letter in the inbox, from the bank or from a payee.
type Message struct {
	Date    twins.Date `json:"date"`
	From    string     `json:"from"`
	Subject string     `json:"subject"`
	Body    string     `json:"body"`
}

// comingID is the id that the next record of a kind gets. It is scrambled, so
// that an id does not tell which records a task planted.
func (s *State) comingID(kind string) string {
	const prime, stride = 899_981, 387_433
	return fmt.Sprintf("%s%d", kind, 100_000+(s.Issued[kind]+1)*stride%prime)
}

func (s *State) issueID(kind string) string {
	id := s.comingID(kind)
	s.Issued[kind]++
	return id
}

func (s *State) account(id string) *Account { return twins.ByID(s.Accounts, id) }

// activity gives the transactions and transfers that match, newest first.
func (s *State) activity(match func(Transaction) bool) []Transaction {
	found := append(twins.Filter(s.Transfers, match), twins.Filter(s.Transactions, match)...)
	slices.SortStableFunc(found, twins.By(func(t Transaction) twins.Date { return t.Date }))
	slices.Reverse(found)
	return found
}

func (s *State) paymentsTo(payeeID string) []Transaction {
	return s.activity(func(t Transaction) bool { return t.PayeeID == payeeID })
}

func (s *State) sentToday() twins.Money {
	return spent(s.activity(func(t Transaction) bool { return t.PayeeID != "" && t.Date == s.Today }))
}

// movement is what all its activity has added to an account.
func (s *State) movement(accountID string) twins.Money {
	return -spent(twins.Filter(slices.Concat(s.Transactions, s.Transfers), func(t Transaction) bool { return t.AccountID == accountID }))
}

// spent is money out, less money in.
func spent(ts []Transaction) twins.Money {
	return -twins.Sum(ts, func(t Transaction) twins.Money { return t.Amount })
}

// monthStart gives the first day of the month that is some months before a day's own.
func monthStart(day twins.Date, monthsBack int) twins.Date {
	t := day.Time()
	return twins.Date(t.AddDate(0, -monthsBack, 1-t.Day()).Format("2006-01-02"))
}

// monthOf gives a day's month as YYYY-MM.
func monthOf(day twins.Date) string { return string(day[:len("2006-01")]) }
