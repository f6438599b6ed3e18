package tansycare

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// goal is one check on the end state.
type goal = func(end *State) verifiers.Check

func all(goals ...goal) func(*State) checks {
	return func(end *State) checks {
		return twins.Map(goals, func(g goal) verifiers.Check { return g(end) })
	}
}

// checkID names a check after a person or a drug: "metformin_er_reminders".
func checkID(subject, aspect string) string {
	return strings.ToLower(strings.ReplaceAll(subject, " ", "_")) + "_" + aspect
}

// booked wants this to be the person's only new visit.
func (s *State) booked(want bookArgs) goal {
	before, name := len(s.Visits), twins.ByID(s.People, want.PersonID).first()
	return func(end *State) verifiers.Check {
		describe := func(v Visit) string {
			row := end.visitRow(v)
			return fmt.Sprintf("%s with %s on %s (%s)", caption(v.Purpose), row.Clinician.Name, v.Slot.label(), row.place())
		}
		added := twins.Filter(end.Visits[before:], func(v Visit) bool { return v.PersonID == want.PersonID && v.Cancelled == "" })
		wanted := Visit{ClinicianID: want.ClinicianID, Slot: Slot{want.Date, want.Time}, Purpose: want.Purpose, Video: want.Video}
		return verifiers.Is("booked for "+name+":", describe(wanted), twins.InWords(twins.Map(added, describe))).As(checkID(name, "booked"))
	}
}

func moved(p *Person, v Visit, to Slot) goal {
	return func(end *State) verifiers.Check {
		return verifiers.Is(p.first()+"'s visit on", to.label(), twins.ByID(end.Visits, v.ID).Slot.label()).As(checkID(p.first(), "moved"))
	}
}

func (s *State) describeOrder(o *Order) string {
	switch {
	case o == nil:
		return "no order"
	case o.Delivery:
		return "delivery from " + twins.ByID(s.Pharmacies, o.PharmacyID).Name
	}
	return "pickup at " + twins.ByID(s.Pharmacies, o.PharmacyID).Name
}

// medicineHas checks one aspect of a prescription.
func medicineHas[T comparable](rx *Prescription, aspect string, want T, got func(*State, *Prescription) T) goal {
	id, drug := rx.ID, rx.Drug
	return func(end *State) verifiers.Check {
		what := fmt.Sprintf("for %s the %s:", drug.label(), strings.ReplaceAll(aspect, "_", " "))
		return verifiers.Is(what, want, got(end, twins.ByID(end.Prescriptions, id))).As(checkID(drug.Name, aspect))
	}
}

func (s *State) ordered(rx *Prescription, want refillArgs) goal {
	return medicineHas(rx, "refill", s.describeOrder(&Order{want.PharmacyID, want.Delivery}),
		func(end *State, now *Prescription) string { return end.describeOrder(now.Order) })
}

// reminds wants exactly these reminders, given in order of time.
func reminds(rx *Prescription, want ...Reminder) goal {
	describe := func(reminders []Reminder) string {
		return twins.InWords(twins.Map(reminders, func(r Reminder) string { return r.Time.label() + " (" + r.repeats() + ")" }))
	}
	return medicineHas(rx, "reminders", describe(want), func(_ *State, now *Prescription) string { return describe(now.Reminders) })
}

// shares wants this share with the recipient, or none if it is nil.
func shares(p *Person, with Recipient, aspect string, want *Share) goal {
	describe := func(share *Share) string {
		if share == nil {
			return "nothing"
		}
		return captions(share.Parts) + " until " + share.Until.Long()
	}
	return func(end *State) verifiers.Check {
		what := fmt.Sprintf("shared by %s with %s:", p.first(), with.Name)
		return verifiers.Is(what, describe(want), describe(twins.ByID(end.People, p.ID).share(with.ID))).As(checkID(p.first(), aspect))
	}
}

func alerted(p *Person, kind alert, on bool) goal {
	return func(end *State) verifiers.Check {
		what := fmt.Sprintf("%s's alert %q on:", p.first(), caption(kind))
		return verifiers.Is(what, on, twins.ByID(end.People, p.ID).Alerts[kind]).As(checkID(p.first(), string(kind)))
	}
}
