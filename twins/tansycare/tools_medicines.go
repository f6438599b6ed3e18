package tansycare

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

const mostReminders = 6

type medicineRow struct {
	ID               string `json:"prescription_id"`
	Drug             Drug   `json:"drug"`
	AutoRefill       bool   `json:"auto_refill"`
	Ordered          bool   `json:"refill_ordered"`
	RenewalRequested bool   `json:"renewal_requested"`
}

var listMedicines = aboutPerson("list_medicines", "A person's prescriptions, by name.",
	func(s *State, p *Person) []medicineRow {
		rows := twins.Map(s.prescriptionsOf(p), func(rx *Prescription) medicineRow {
			return medicineRow{rx.ID, rx.Drug, rx.AutoRefill, rx.Order != nil, rx.RenewalRequested}
		})
		slices.SortStableFunc(rows, twins.By(func(row medicineRow) string { return row.Drug.Name }))
		return rows
	})

func (s *State) prescriptionsOf(p *Person) (theirs []*Prescription) {
	for i := range s.Prescriptions {
		if s.Prescriptions[i].PersonID == p.ID {
			theirs = append(theirs, &s.Prescriptions[i])
		}
	}
	return theirs
}

type prescriptionArgs struct {
	PrescriptionID string `json:"prescription_id"`
}

type prescriptionDetails struct {
	Prescription
	Pharmacies []Pharmacy `json:"pharmacies"`
}

var getPrescription = twins.Read("get_prescription", "A prescription's supply, refills and reminders, and its price at each pharmacy.",
	func(s *State, in prescriptionArgs) (prescriptionDetails, error) {
		rx, err := twins.Lookup(s.Prescriptions, "prescription", in.PrescriptionID)
		if err != nil {
			return prescriptionDetails{}, err
		}
		return prescriptionDetails{*rx, s.Pharmacies}, nil
	})

// amend applies a change to a prescription, and gives it as it is then.
func (s *State) amend(id string, change func(*Prescription) error) (Prescription, error) {
	rx, err := twins.Lookup(s.Prescriptions, "prescription", id)
	if err != nil {
		return Prescription{}, err
	}
	err = change(rx)
	return *rx, err
}

type refillArgs struct {
	PrescriptionID string `json:"prescription_id"`
	PharmacyID     string `json:"pharmacy_id"`
	Delivery       bool   `json:"delivery,omitempty" jsonschema:"Deliver it to the home, in place of a pickup"`
}

var orderRefill = twins.Write("order_refill", "Order one refill of a prescription from a pharmacy.",
	func(s *State, in refillArgs) (Prescription, error) {
		return s.amend(in.PrescriptionID, func(rx *Prescription) error {
			pharmacy, err := twins.Lookup(s.Pharmacies, "pharmacy", in.PharmacyID)
			switch {
			case err != nil:
				return err
			case rx.Order != nil:
				return twins.Refuse("A refill is on order already.")
			case rx.Refills == 0:
				return twins.Refuse("No refills are left. Request a renewal from %s.", rx.Prescriber)
			case slices.Contains(s.Shortages, Shortage{rx.ID, pharmacy.ID}):
				return twins.Refuse("%s is out of stock at %s.", rx.Drug.label(), pharmacy.Name)
			case in.Delivery && !pharmacy.Delivers:
				return twins.Refuse("%s does not deliver.", pharmacy.Name)
			}
			rx.Order, rx.Refills = &Order{pharmacy.ID, in.Delivery}, rx.Refills-1
			return nil
		})
	})

var requestRenewal = twins.Write("request_renewal", "Ask the prescriber to renew a prescription that has no refills left.",
	func(s *State, in prescriptionArgs) (Prescription, error) {
		return s.amend(in.PrescriptionID, func(rx *Prescription) error {
			switch {
			case rx.Refills > 0:
				return twins.Refuse("This prescription still has refills.")
			case rx.RenewalRequested:
				return twins.Refuse("A renewal has been requested already.")
			}
			rx.RenewalRequested = true
			return nil
		})
	})

type autoRefillArgs struct {
	PrescriptionID string `json:"prescription_id"`
	On             bool   `json:"on"`
}

var setAutoRefill = twins.Write("set_auto_refill", "Turn a prescription's automatic refills on or off.",
	func(s *State, in autoRefillArgs) (Prescription, error) {
		return s.amend(in.PrescriptionID, func(rx *Prescription) error {
			rx.AutoRefill = in.On
			return nil
		})
	})

type reminderArgs struct {
	PrescriptionID string    `json:"prescription_id"`
	Time           clock     `json:"time" jsonschema:"24-hour HH:MM, in steps of 5 minutes"`
	Days           []weekday `json:"days"`
}

var setReminder = twins.Write("set_reminder", "Add a reminder to take a medicine. Replaces any that it has at the same time.",
	func(s *State, in reminderArgs) (Prescription, error) {
		return s.amend(in.PrescriptionID, func(rx *Prescription) error {
			others := rx.remindersBut(in.Time)
			switch err := in.Time.check(); {
			case err != nil:
				return err
			case in.Time.time().Minute()%reminderStep != 0:
				return twins.Refuse("Reminders are set in steps of %d minutes.", reminderStep)
			case len(in.Days) == 0:
				return twins.Refuse("Choose at least one day.")
			case len(others) >= mostReminders:
				return twins.Refuse("A medicine has at most %d reminders.", mostReminders)
			}
			rx.Reminders = append(others, Reminder{in.Time, among(week, in.Days)})
			slices.SortFunc(rx.Reminders, twins.By(func(r Reminder) clock { return r.Time }))
			return nil
		})
	})

func (rx Prescription) remindersBut(t clock) []Reminder {
	return twins.Filter(rx.Reminders, func(r Reminder) bool { return r.Time != t })
}

type reminderKey struct {
	PrescriptionID string `json:"prescription_id"`
	Time           clock  `json:"time" jsonschema:"24-hour HH:MM"`
}

var removeReminder = twins.Write("remove_reminder", "Delete one of a medicine's reminders.",
	func(s *State, in reminderKey) (Prescription, error) {
		return s.amend(in.PrescriptionID, func(rx *Prescription) error {
			others := rx.remindersBut(in.Time)
			if len(others) == len(rx.Reminders) {
				return twins.Refuse("%s has no reminder at %q.", rx.Drug.label(), in.Time)
			}
			rx.Reminders = others
			return nil
		})
	})
