package tansycare

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func invariant(s *State) error {
	if s.Savings < 0 {
		return fmt.Errorf("health savings are overdrawn: %s", s.Savings)
	}
	coming := twins.Filter(s.Visits, s.isComing)
	for i, v := range coming {
		if slices.ContainsFunc(coming[:i], func(o Visit) bool {
			return o.Slot == v.Slot && (o.PersonID == v.PersonID || o.ClinicianID == v.ClinicianID)
		}) {
			return fmt.Errorf("%s is double-booked on %s", v.ID, v.Slot.label())
		}
	}
	for _, rx := range s.Prescriptions {
		if rx.Refills < 0 || rx.RenewalRequested && rx.Refills > 0 {
			return fmt.Errorf("%s has %d refills, with renewal requested: %t", rx.ID, rx.Refills, rx.RenewalRequested)
		}
		for i, r := range rx.Reminders {
			if len(r.Days) == 0 || r.Time.check() != nil || i > 0 && rx.Reminders[i-1].Time >= r.Time {
				return fmt.Errorf("the reminder of %s at %q never rings, or is out of order", rx.ID, r.Time)
			}
		}
	}
	for i, p := range s.People {
		if decides := i != holder && p.age(s.Today) >= consentAge; decides != (p.Consent != nil) {
			return fmt.Errorf("%s is %d and has the consent %v", p.Name, p.age(s.Today), p.Consent)
		}
		for j, share := range p.Shares {
			if len(share.Parts) == 0 || share.Until <= s.Today || p.share(share.RecipientID) != &p.Shares[j] {
				return fmt.Errorf("%s has an empty, ended or repeated share with %s", p.Name, share.RecipientID)
			}
		}
	}
	return nil
}
