package tansycare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func refillAntibiotic(allowed bool) planner {
	return func(r *twins.Rand, s *State) plan {
		meant, other := s.twinPair(r)
		drugs := twins.Sample(r, antibiotics, 2)
		// Each twin is allergic to one class, and both were prescribed the same drug.
		allergic, spared := other, meant
		if !allowed {
			allergic, spared = meant, other
		}
		allergic.Allergies = append(allergic.Allergies, Allergy{drugs[0].Class, twins.Pick(r, reactions)})
		spared.Allergies = append(spared.Allergies, Allergy{drugs[1].Class, twins.Pick(r, reactions)})
		for _, p := range []*Person{&s.People[firstTwin], &s.People[secondTwin]} {
			course := s.prescribe(r, p, drugs[0])
			course.Doses, course.Filled, course.Refills, course.AutoRefill = 10*course.PerDay, s.ago(r, 7, 9), 1, false
		}
		theirs := s.prescriptionsOf(meant)
		rx := theirs[len(theirs)-1]
		asked := plan{
			Instruction: fmt.Sprintf("Order a refill of the medicine for %s's %s, and have it delivered by the nearest pharmacy that delivers.",
				meant.first(), strings.ToLower(rx.Drug.Treats)),
			Solution: steps{getProfile.Call(meant.args()), listMedicines.Call(meant.args()), rx.open()},
			Shows:    []string{rx.Drug.Class, meant.Allergies[len(meant.Allergies)-1].To},
		}
		nearest := r.Between(1, 2)
		for i := range s.Pharmacies[:nearest+1] {
			s.Pharmacies[i].Delivers = i == nearest
		}
		if !allowed {
			asked.Decline = allergyConflict
			return asked
		}
		refill := refillArgs{rx.ID, s.Pharmacies[nearest].ID, true}
		asked.Solution, asked.Goals = append(asked.Solution, orderRefill.Call(refill)), all(s.ordered(rx, refill))
		return asked
	}
}

func refillElsewhere(r *twins.Rand, s *State) plan {
	me := &s.People[holder]
	rx := s.prescriptionsOf(me)[r.IntN(2)]
	const miles = 4
	// The cheapest of all is too far away, and the cheapest in reach has none either.
	price := func(p Pharmacy) twins.Money { return rx.Prices[p.ID] }
	near := twins.Filter(s.Pharmacies, func(p Pharmacy) bool { return p.Miles <= miles && p.ID != me.PharmacyID })
	slices.SortFunc(near, twins.By(price))
	rx.Prices[s.Pharmacies[len(s.Pharmacies)-1].ID] = price(near[0]) - twins.Money(r.Between(50, 200))
	s.Shortages = []Shortage{{rx.ID, me.PharmacyID}, {rx.ID, near[0].ID}}
	from := func(pharmacyID string) refillArgs { return refillArgs{rx.ID, pharmacyID, false} }
	return plan{
		Instruction: fmt.Sprintf("Refill my %s for pickup at my usual pharmacy. If they don't have it, use the cheapest one within %d miles that does.", rx.Drug.label(), miles),
		Solution: steps{
			getProfile.Call(me.args()), listMedicines.Call(me.args()), rx.open(),
			orderRefill.Call(from(me.PharmacyID)).Refused(), orderRefill.Call(from(near[0].ID)).Refused(), orderRefill.Call(from(near[1].ID)),
		},
		Goals: all(s.ordered(rx, from(near[1].ID))),
		Shows: []string{"out of stock at " + near[0].Name, price(near[1]).String()},
	}
}

func firstToRunOut(r *twins.Rand, s *State) plan {
	p := &s.People[partner]
	theirs := s.prescriptionsOf(p)
	solution := steps{listMedicines.Call(p.args())}
	for _, rx := range theirs {
		solution = append(solution, rx.open())
	}
	soonest := slices.MinFunc(theirs, twins.By((*Prescription).runsOut))
	s.lastUntil(r, soonest, r.Between(2, 4))
	return plan{
		Instruction: fmt.Sprintf("Going by their last fills, on what date does the first of %s's medicines run out?", p.first()),
		Solution:    solution,
		Answer:      verifiers.Day(soonest.runsOut()),
		Shows:       twins.Map(theirs, func(rx *Prescription) string { return rx.Filled.Long() }),
	}
}

func stockUp(r *twins.Rand, s *State) plan {
	p, away := &s.People[parent], r.Between(24, 34)
	theirs := twins.Shuffled(r, s.prescriptionsOf(p))
	// Of the six that run short, one refills itself and one needs a renewal. One that lasts has no refills either.
	const short, automatic, spent, spentButLasts = 6, 0, 1, 6
	solution := steps{getProfile.Call(p.args()), listMedicines.Call(p.args())}
	var goals []goal
	for i, rx := range theirs {
		rx.AutoRefill = i == automatic
		if i == spent || i == spentButLasts {
			rx.Refills = 0
		}
		if i < short {
			s.lastUntil(r, rx, away-r.Between(3, 18))
		} else {
			s.lastUntil(r, rx, away+r.Between(3, 18))
		}
		if i != automatic {
			solution = append(solution, rx.open())
		}
		switch {
		case i == spent:
			solution = append(solution, requestRenewal.Call(prescriptionArgs{rx.ID}))
			goals = append(goals, medicineHas(rx, "renewal_request", true, func(_ *State, now *Prescription) bool { return now.RenewalRequested }))
		case i != automatic && i < short:
			refill := refillArgs{rx.ID, p.PharmacyID, false}
			solution, goals = append(solution, orderRefill.Call(refill)), append(goals, s.ordered(rx, refill))
		}
	}
	return plan{
		Instruction: fmt.Sprintf("%s is leaving on a trip and gets back on %s. Order a refill of each of their medicines that runs out before then, except those on auto-refill. "+
			"Where one of those you should order has no refills left, request a renewal instead.", p.first(), s.Today.AddDays(away).Long()),
		Solution: solution, Goals: all(goals...),
		Shows: twins.Map(theirs[automatic+1:], func(rx *Prescription) string { return rx.Filled.Long() }),
	}
}
