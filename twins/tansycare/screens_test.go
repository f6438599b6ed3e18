package tansycare

import (
	"errors"
	"html"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func expectShown(t *testing.T, e *twins.Episode, view string, facts ...string) {
	t.Helper()
	drawing, err := e.Draw(view)
	if err != nil {
		t.Fatal(err)
	}
	for _, fact := range facts {
		if !strings.Contains(drawing.HTML, html.EscapeString(fact)) {
			t.Errorf("%s does not show %q", view, fact)
		}
	}
}

// solved gives a task's episode and state once its reference and some more steps have run.
func solved(t *testing.T, task string, more ...twins.Step) (*twins.Episode, *State) {
	t.Helper()
	e := begin(t, task, 1)
	if err := errors.Join(append(e.Perform(e.Reference().Solution), e.Perform(more)...)...); err != nil {
		t.Fatal(err)
	}
	return e, e.State().(*State)
}

func TestPastAndCancelledVisitsKeepTheirDetails(t *testing.T) {
	e, s := solved(t, "tc-12")
	for _, v := range twins.Filter(s.Visits, func(v Visit) bool { return !s.isComing(v) }) {
		expectShown(t, e, visitsTab.of(v.PersonID), v.Slot.Date.Long()+" at "+v.Slot.Time.label(), s.visitRow(v).place(), caption(v.Cancelled))
	}
}

func TestPricesShowWhenNoRefillCanBeOrdered(t *testing.T) {
	e, s := solved(t, "tc-15")
	for _, rx := range s.Prescriptions {
		for _, p := range s.Pharmacies {
			expectShown(t, e, "/prescriptions/"+rx.ID, p.Name, p.about(), rx.Prices[p.ID].String())
		}
	}
}

func TestABillPaidEarlyStillShowsItsPendingClaim(t *testing.T) {
	b := twins.Find(begin(t, "tc-19", 1).State().(*State).Bills, func(b *Bill) bool { return b.Pending })
	e, _ := solved(t, "tc-19", payBill.Call(payArgs{b.ID, fromCard}))
	expectShown(t, e, twins.View(billsTab.of(b.PersonID), "sheet", "bill", "item", b.ID), "Paid by card", "Still pending")
}
