package tansycare

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

// The label of a record is the name of the control that opens it. Screens and recipes share them.

func (v visitRow) label() string { return v.Slot.label() + ", " + v.Clinician.Name }

func (b Bill) label() string { return fmt.Sprintf("%s, %s, %s", b.Service, b.Date.Long(), b.Share) }

func (m Message) label() string { return m.Subject + ", from " + m.From }

func (r Reading) label() string { return fmt.Sprintf("%d/%d", r.Systolic, r.Diastolic) }

func (m member) about() string { return fmt.Sprintf("%s · %d", m.Relation, m.Age) }

func (v visitRow) details() []string {
	return []string{v.Clinician.Name + " · " + v.Clinician.Specialty, caption(v.Purpose) + " · " + v.place()}
}

func (v visitRow) place() string {
	if v.Video {
		return "By video"
	}
	return v.Clinician.Clinic
}

func (b Bill) status() string {
	switch {
	case b.PaidFrom == fromSavings:
		return "Paid from health savings"
	case b.PaidFrom == fromCard:
		return "Paid by card"
	case b.Pending:
		return "Insurance pending"
	}
	return "Due"
}

func (p Pharmacy) about() string {
	if p.Delivers {
		return fmt.Sprintf("%.1f mi · Delivers", p.Miles)
	}
	return fmt.Sprintf("%.1f mi · Pickup only", p.Miles)
}

func (rx prescriptionDetails) progress() string {
	pharmacy := twins.ByID(rx.Pharmacies, rx.Order.PharmacyID).Name
	if rx.Order.Delivery {
		return "Refill ordered for delivery from " + pharmacy
	}
	return "Refill ordered for pickup at " + pharmacy
}

func (r Result) flag() string {
	switch {
	case r.Value < r.Low:
		return "Low"
	case r.Value > r.High:
		return "High"
	}
	return ""
}

// panels groups results that were ordered together.
func panels(results []Result) (groups [][]Result) {
	for i, r := range results {
		if i == 0 || r.Date != results[i-1].Date || r.OrderedBy != results[i-1].OrderedBy {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], r)
	}
	return groups
}

func initials(name string) string {
	return strings.Join(twins.Map(strings.Fields(strings.TrimPrefix(name, "Dr. ")), func(word string) string { return word[:1] }), "")
}

func recipientOptions(recipients []Recipient) []ui.Option {
	return twins.Map(recipients, func(o Recipient) ui.Option { return ui.Option{Value: o.ID, Label: o.Name} })
}

// The pages of the Records tab.
const (
	resultsPage  = "Lab results"
	vaccinesPage = "Vaccines"
	pressurePage = "Blood pressure"
)

var recordPages = []string{resultsPage, vaccinesPage, pressurePage}
