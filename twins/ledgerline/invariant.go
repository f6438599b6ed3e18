package ledgerline

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func soundBooks(s *State) error {
	return cmp.Or(entriesBalance(s), journalAgreesWithDocuments(s), nothingOverpaid(s), matchesHold(s))
}

func entriesBalance(s *State) error {
	type entry struct {
		source string
		date   twins.Date
	}
	gaps := make(map[entry]twins.Money, len(s.Journal)/2)
	for _, p := range s.Journal {
		if p.Debit < 0 || p.Credit < 0 || p.Date < booksOpened || p.Date > s.Today {
			return fmt.Errorf("the posting %+v is negative or outside the books' dates", p)
		}
		gaps[entry{p.Source, p.Date}] += p.Debit - p.Credit
	}
	for _, p := range s.Journal {
		if gap := gaps[entry{p.Source, p.Date}]; gap != 0 {
			return fmt.Errorf("the debits and credits of %s on %s differ by %s", p.Source, p.Date, gap)
		}
	}
	return nil
}

// journalAgreesWithDocuments works out every account a second time, from the documents alone.
func journalAgreesWithDocuments(s *State) error {
	want := map[string]twins.Money{checking: openingCapital, capital: -openingCapital}
	settled := s.settled()
	for _, i := range s.Invoices {
		if i.Stage == sent {
			want[receivable] += i.total() - settled[i.ID]
			want[sales] -= i.subtotal()
			want[taxPayable] -= i.tax()
		}
	}
	for _, p := range s.Payments {
		want[checking] += p.Amount
	}
	for _, c := range s.CreditNotes {
		tax := twins.ByID(s.Invoices, c.InvoiceID).taxIn(c.Amount)
		want[taxPayable] += tax
		want[salesCredits] += c.Amount - tax
	}
	for _, b := range s.Bills {
		if owedFrom, booked := map[BillStatus]string{approved: payable, paid: checking}[b.Status]; booked {
			want[string(b.Category)] += b.Amount
			want[owedFrom] -= b.Amount
		}
	}
	for _, e := range s.Expenses {
		want[string(e.Category)] += e.Amount
		want[checking] -= e.Amount
	}
	got := s.netDebits(booksOpened, s.Today)
	for _, account := range append(slices.Sorted(maps.Keys(want)), slices.Sorted(maps.Keys(got))...) {
		if got[account] != want[account] {
			return fmt.Errorf("%s is %s in the journal and %s by the documents", account, got[account], want[account])
		}
	}
	return nil
}

func nothingOverpaid(s *State) error {
	settled := s.settled()
	for _, i := range s.Invoices {
		if settled[i.ID] > i.total() || settled[i.ID] != 0 && i.Stage != sent {
			return fmt.Errorf("%s (%s, %s) has %s paid or credited", i.ID, i.Stage, i.total(), settled[i.ID])
		}
	}
	return nil
}

func matchesHold(s *State) error {
	transactions, taken := s.transactions(), map[string]bool{}
	for _, line := range s.BankLines {
		if line.Match == "" {
			continue
		}
		if t := twins.ByID(transactions, line.Match); t == nil || t.Amount != line.Amount || taken[t.ID] {
			return fmt.Errorf("%s is matched to %s, which is missing, of another amount or matched twice", line.ID, line.Match)
		}
		taken[line.Match] = true
	}
	return nil
}
