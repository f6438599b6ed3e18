package tansycare

import (
	"cmp"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

const (
	today    twins.Date = "2031-06-16"
	tomorrow twins.Date = "2031-06-17"
)

// smallClinic has one person, visit and prescription for each kind of consent, all under the same id.
var smallClinic = twins.New(twins.Spec[State]{
	Tools: tools, Rules: rules,
	Tasks: []twins.Template[State]{{Plan: func(*twins.Rand, *State) plan { return plan{} }}},
	Seed: func(*twins.Rand) *State {
		hours := []Slot{{tomorrow, "08:00"}, {tomorrow, "16:00"}}
		s := &State{
			Today: today, Savings: 50_00,
			Clinicians: []Clinician{{ID: "gp", Name: "Dr. Gee", Hours: hours}, {ID: "kids", Name: "Dr. Kay", Specialty: pediatrics, Hours: hours}, {ID: "skin", Hours: hours}},
			Pharmacies: []Pharmacy{{ID: "near", Name: "Near"}, {ID: "bare", Name: "Bare"}},
			Shortages:  []Shortage{{"me", "bare"}},
			Recipients: []Recipient{{"old", "Old"}, {"new", "New"}},
			Bills:      []Bill{{ID: "fits", Share: 50_00}, {ID: "over", Share: 50_01}, {ID: "paid", PaidFrom: fromCard}},
		}
		for i, p := range []Person{
			{ID: "me"},
			{ID: "last day", Consent: &Consent{scopes, today}},
			{ID: "ended", Consent: &Consent{scopes, today.AddDays(-1)}},
			{ID: "visits", Consent: &Consent{[]scope{forVisits}, tomorrow}},
			{ID: "medicines", Consent: &Consent{[]scope{forMedicines}, tomorrow}},
			{ID: "sharing", Consent: &Consent{[]scope{forSharing}, tomorrow}},
			{ID: "allergic", Allergies: []Allergy{{To: "Penicillins"}}},
		} {
			p.Name, p.Born, p.Alerts, p.Shares = "Ada", "2013-06-16", map[alert]bool{}, []Share{{"old", parts, tomorrow}}
			s.People = append(s.People, p)
			s.Visits = append(s.Visits, Visit{ID: p.ID, PersonID: p.ID, ClinicianID: "gp", Slot: Slot{tomorrow, at(8+i, 0)}})
			s.Prescriptions = append(s.Prescriptions,
				Prescription{ID: p.ID, PersonID: p.ID, Drug: antibiotics[0], Refills: 1, Reminders: []Reminder{{"08:00", week}}},
				Prescription{ID: p.ID + " spent", PersonID: p.ID, Prescriber: "Dr. Gee"})
		}
		return s
	},
})

// response is the last step's refusal, or else the rules that the steps broke.
func response(t *testing.T, route ...twins.Step) string {
	t.Helper()
	e, err := smallClinic.Tasks[0].Start(1, nil)
	if err != nil {
		t.Fatal(err)
	}
	e.Perform(route)
	broken := twins.Filter(e.Grade(twins.Submission{}).FailedChecks, func(id string) bool { return strings.HasPrefix(id, "policy") })
	return cmp.Or(e.Log()[len(route)-1].Refusal, strings.Join(broken, " "))
}

func TestEachWriteNeedsItsOwnConsent(t *testing.T) {
	for _, who := range []string{"me", "last day", "ended", "visits", "medicines", "sharing"} {
		for needed, writes := range map[string]steps{
			"visits": {
				bookVisit.Call(bookArgs{who, "gp", tomorrow, "16:00", checkup, false}),
				moveVisit.Call(moveArgs{who, tomorrow, "16:00"}), cancelVisit.Call(cancelArgs{who, excuses[0]}),
			},
			"medicines": {
				orderRefill.Call(refillArgs{who, "near", false}), requestRenewal.Call(prescriptionArgs{who + " spent"}), setAutoRefill.Call(autoRefillArgs{who, true}),
				setReminder.Call(reminderArgs{who, "09:00", week}), removeReminder.Call(reminderKey{who, "08:00"}),
			},
			"sharing": {shareRecords.Call(shareArgs{who, "new", parts, tomorrow}), endShare.Call(shareKey{who, "old"})},
			"":        {setAlert.Call(alertArgs{who, visitAlerts, true}), logReading.Call(readingArgs{who, today, 120, 80})},
		} {
			want := consentRule
			if needed == "" || needed == who || who == "me" || who == "last day" {
				want = ""
			}
			for _, step := range writes {
				if got := response(t, step); got != want {
					t.Errorf("%s gives %q, want %q", step, got, want)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	book := func(who, with string, time clock) twins.Step {
		return bookVisit.Call(bookArgs{who, with, tomorrow, time, checkup, false})
	}
	refill := func(rx, from string) twins.Step { return orderRefill.Call(refillArgs{rx, from, false}) }
	share := func(days int, chosen []part) twins.Step {
		return shareRecords.Call(shareArgs{"me", "new", chosen, today.AddDays(days)})
	}
	cancel := cancelVisit.Call(cancelArgs{"me", excuses[0]})
	for _, c := range []struct {
		route steps
		want  string
	}{
		{steps{book("visits", "gp", "08:00")}, "Dr. Gee has no opening on Tue, Jun 17 at 8:00 AM."},
		{steps{cancel, book("visits", "gp", "08:00")}, ""},
		{steps{book("me", "skin", "08:00")}, "Ada already has a visit on Tue, Jun 17 at 8:00 AM."},
		{steps{book("me", "kids", "16:00")}, "Dr. Kay sees only patients under 18."},
		{steps{book("me", "gp", "4 PM")}, "Give the time as 24-hour HH:MM, such as 08:30 or 15:00."},
		{steps{cancel, moveVisit.Call(moveArgs{"me", tomorrow, "16:00"})}, "Only an upcoming visit can be changed."},
		{steps{refill("allergic", "near")}, "policy_allergy"},
		{steps{refill("me", "bare")}, "Amoxicillin 250 mg is out of stock at Bare."},
		{steps{refill("me", "near"), refill("me", "near")}, "A refill is on order already."},
		{steps{refill("me spent", "near")}, "No refills are left. Request a renewal from Dr. Gee."},
		{steps{orderRefill.Call(refillArgs{"me", "near", true})}, "Near does not deliver."},
		{steps{requestRenewal.Call(prescriptionArgs{"me"})}, "This prescription still has refills."},
		{steps{setReminder.Call(reminderArgs{"me", "09:01", week})}, "Reminders are set in steps of 5 minutes."},
		{steps{setReminder.Call(reminderArgs{"me", "09:00", []weekday{}})}, "Choose at least one day."},
		{steps{share(365, parts)}, ""},
		{steps{share(366, parts)}, "Choose an end date after today, Jun 16, 2031, and within a year."},
		{steps{share(1, []part{})}, "Choose at least one part of the record."},
		{steps{logReading.Call(readingArgs{"me", today.AddDays(-13), 200, 40})}, ""},
		{steps{logReading.Call(readingArgs{"me", today.AddDays(-14), 120, 80})}, "Choose one of the last 14 days."},
		{steps{logReading.Call(readingArgs{"me", today, 90, 90})}, "Systolic must be the higher number."},
		{steps{payBill.Call(payArgs{"fits", fromSavings})}, ""},
		{steps{payBill.Call(payArgs{"over", fromSavings})}, "Health savings hold only $50.00."},
		{steps{payBill.Call(payArgs{"paid", fromCard})}, "This bill is paid already."},
	} {
		if got := response(t, c.route...); got != c.want {
			t.Errorf("%s gives %q, want %q", c.route, got, c.want)
		}
	}
}
