package ledgerline

import (
	"cmp"

	"github.com/sandworld/sandworld/twins"
)

// transaction is a payment, a paid bill or an expense, as the bank would see it. Money out is negative.
type transaction struct {
	ID     string      `json:"id"`
	Date   twins.Date  `json:"date"`
	Party  string      `json:"party"`
	Amount twins.Money `json:"amount"`
}

func (t transaction) number() string { return t.ID }

// transactions gives those of the open period; closed ones are reconciled already.
func (s *State) transactions() []transaction {
	var all []transaction
	for _, p := range s.Payments {
		if p.Date > s.ClosedThrough {
			all = append(all, transaction{p.ID, p.Date, s.payer(p.InvoiceID), p.Amount})
		}
	}
	for _, b := range s.Bills {
		if b.PaidOn > s.ClosedThrough {
			all = append(all, transaction{b.ID, b.PaidOn, b.Vendor, -b.Amount})
		}
	}
	for _, e := range s.Expenses {
		if e.Date > s.ClosedThrough {
			all = append(all, transaction{e.ID, e.Date, e.Payee, -e.Amount})
		}
	}
	return all
}

func (s *State) lineMatchedTo(transactionID string) *BankLine {
	return twins.Find(s.BankLines, func(l *BankLine) bool { return l.Match == transactionID })
}

type lineStatus string

const (
	unmatched lineStatus = "Unmatched"
	matched   lineStatus = "Matched"
)

func (lineStatus) Choices() []string { return labels(unmatched, matched) }

type bankRow struct {
	BankLine
	Status lineStatus `json:"status"`
	Party  string     `json:"matched_party,omitempty"`
}

func (l bankRow) words() []string {
	return []string{l.ID, l.Description, l.Amount.Plain(), l.Match, l.Party}
}

var bankOrders = orders[bankRow]{
	"":            newestFirst(func(l bankRow) twins.Date { return l.Date }),
	"date":        twins.By(func(l bankRow) twins.Date { return l.Date }),
	"description": twins.By(func(l bankRow) string { return l.Description }),
	"amount":      twins.By(func(l bankRow) twins.Money { return l.Amount }),
}

type bankSort string

func (bankSort) Choices() []string { return bankOrders.keys() }

type bankQuery struct {
	Listing[bankSort]
	Status lineStatus `json:"status,omitempty"`
}

var listBankLines = twins.Read("list_bank_lines",
	"Lists this month's bank statement, newest first, with what each line is matched to. Money out is negative. The query searches line id, description, amount and match.",
	func(s *State, in bankQuery) (twins.Paged[bankRow], error) {
		transactions := s.transactions()
		rows := twins.Map(s.BankLines, func(l BankLine) bankRow {
			if t := twins.ByID(transactions, l.Match); t != nil {
				return bankRow{l, matched, t.Party}
			}
			return bankRow{l, unmatched, ""}
		})
		return list(twins.Filter(rows, func(l bankRow) bool { return fits(in.Status, l.Status) }), in.Listing, bankOrders), nil
	})

type lineRef struct {
	LineID string `json:"line_id" jsonschema:"A statement line, such as BL-9210"`
}

type candidates struct {
	Line         BankLine      `json:"line"`
	Transactions []transaction `json:"transactions"`
}

var findMatches = twins.Read("find_matches", "Gives up to eight unmatched payments, paid bills or expenses of this month that are nearest in amount to a statement line.",
	func(s *State, in lineRef) (candidates, error) {
		const most = 8
		line, err := twins.Lookup(s.BankLines, "statement line", in.LineID)
		if err != nil {
			return candidates{}, err
		}
		free := twins.Filter(s.transactions(), func(t transaction) bool { return (t.Amount < 0) == (line.Amount < 0) && s.lineMatchedTo(t.ID) == nil })
		gap := twins.By(func(t transaction) twins.Money { return max(t.Amount-line.Amount, line.Amount-t.Amount) })
		sorted(free, func(a, b transaction) int { return cmp.Or(gap(a, b), cmp.Compare(a.ID, b.ID)) })
		return candidates{*line, free[:min(most, len(free))]}, nil
	})

type matchArgs struct {
	LineID        string `json:"line_id"`
	TransactionID string `json:"transaction_id" jsonschema:"The id of a payment, a paid bill or an expense"`
}

var matchBankLine = twins.Write("match_bank_line", "Matches a statement line to one transaction of this month that has the same amount.",
	func(s *State, in matchArgs) (BankLine, error) {
		line, err := twins.Lookup(s.BankLines, "statement line", in.LineID)
		t, unknown := twins.Lookup(s.transactions(), "payment, paid bill or expense of this month called", in.TransactionID)
		if err = cmp.Or(err, unknown); err != nil {
			return BankLine{}, err
		}
		if taken := cmp.Or(s.lineMatchedTo(t.ID), line); taken.Match != "" {
			return BankLine{}, twins.Refuse("%s is matched to %s already. Unmatch it first.", taken.ID, taken.Match)
		}
		if t.Amount != line.Amount {
			return BankLine{}, twins.Refuse("The amounts differ: %s is %s and %s is %s.", line.ID, line.Amount, t.ID, t.Amount)
		}
		line.Match = t.ID
		return *line, nil
	})

var unmatchBankLine = twins.Write("unmatch_bank_line", "Undoes a statement line's match. The transaction stays in the books.",
	func(s *State, in lineRef) (BankLine, error) {
		line, err := twins.Lookup(s.BankLines, "statement line", in.LineID)
		if err != nil {
			return BankLine{}, err
		}
		if line.Match == "" {
			return BankLine{}, twins.Refuse("%s is not matched.", line.ID)
		}
		line.Match = ""
		return *line, nil
	})
