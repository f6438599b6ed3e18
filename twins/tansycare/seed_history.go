package tansycare

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// workdayAgo is ago for what happens at a clinic. It may reach two days further back.
func (s *State) workdayAgo(r *twins.Rand, least, most int) twins.Date {
	day := s.ago(r, least, most)
	for !isWorkday(day) {
		day = day.AddDays(-1)
	}
	return day
}

func (s *State) seedRecord(r *twins.Rand, p *Person) {
	adult := p.age(s.Today) >= adultAge
	for round := range 4 {
		day, doctor := s.workdayAgo(r, 30+100*round, 110+100*round), s.doctorOf(p).Name
		if adult {
			doctor = twins.Pick(r, s.adultDoctors()).Name
		} else if round%2 == 0 {
			continue
		}
		for _, test := range twins.Sample(r, labTests, 3) {
			p.Results = append(p.Results, drawResult(r, test, day, doctor))
		}
	}
	for _, name := range vaccineNames {
		for dose := range r.Between(1, 2) {
			p.Vaccines = append(p.Vaccines, Vaccine{s.workdayAgo(r, 40+900*dose, 880+900*dose), name})
		}
	}
	for back := 8; adult && back < 50; back += r.Between(3, 7) {
		p.Readings = append(p.Readings, Reading{s.Today.AddDays(-back), r.Between(112, 148), r.Between(68, 92)})
	}
}

func drawResult(r *twins.Rand, test Result, day twins.Date, doctor string) Result {
	test.Date, test.OrderedBy, test.Value = day, doctor, r.Between(test.Low*9/10, test.High*11/10)
	return test
}

func (s *State) seedMedicines(r *twins.Rand, p *Person, place int) {
	var drugs []Drug
	switch place {
	case holder, partner:
		drugs = slices.Concat(twins.Sample(r, adultDrugs, 2)...)[:r.Between(3, 4)]
	case parent:
		drugs = slices.Concat(twins.Sample(r, adultDrugs, 4)...)
	default:
		drugs = twins.Sample(r, childDrugs, 2)
	}
	for _, drug := range drugs {
		s.prescribe(r, p, drug)
	}
}

func (s *State) prescribe(r *twins.Rand, p *Person, drug Drug) *Prescription {
	rx := Prescription{ID: twins.NextID(s.Prescriptions, "RX-"), PersonID: p.ID, Drug: drug, Prescriber: s.doctorOf(p).Name,
		PerDay: r.Between(1, 2), Refills: r.Between(1, 5), AutoRefill: r.Chance(35), Reminders: []Reminder{}, Prices: map[string]twins.Money{}}
	s.lastUntil(r, &rx, r.Between(5, 55))
	base := twins.Money(r.Between(6_00, 34_00))
	for rank, pharmacy := range twins.Shuffled(r, s.Pharmacies) {
		rx.Prices[pharmacy.ID] = base + twins.Money(90*rank+r.IntN(80))
	}
	if r.Chance(50) {
		rx.Reminders = []Reminder{{at(8, 0), slices.Clone(week)}, {at(20, 0), slices.Clone(week)}}[:rx.PerDay]
	}
	s.Prescriptions = append(s.Prescriptions, rx)
	return &s.Prescriptions[len(s.Prescriptions)-1]
}

// lastUntil draws a past fill that runs out this many days from today.
func (s *State) lastUntil(r *twins.Rand, rx *Prescription, ahead int) {
	days := twins.Pick(r, twins.Filter([]int{30, 60, 90}, func(days int) bool { return days > ahead }))
	rx.Doses, rx.Filled = days*rx.PerDay, s.Today.AddDays(ahead-days)
}

func (s *State) seedVisits(r *twins.Rand, p *Person) {
	seen := append(s.specialists("Dermatology"), *s.doctorOf(p), *s.doctorOf(p))
	if p.age(s.Today) >= adultAge {
		seen = append(seen, s.adultDoctors()...)
	}
	for round := range r.Between(4, 6) {
		slot := Slot{s.workdayAgo(r, 10+55*round, 60+55*round), twins.Pick(r, officeTimes())}
		s.Visits = append(s.Visits, Visit{s.nextVisitID(p), p.ID, twins.Pick(r, seen).ID, slot, twins.Pick(r, purposes), r.Chance(20), ""})
	}
	for range r.Between(1, 2) {
		c := twins.ByID(s.Clinicians, twins.Pick(r, seen).ID)
		s.schedule(p, c, twins.Pick(r, s.openings(c)), twins.Pick(r, purposes[1:]))
	}
}

// offer opens a slot with one clinician and clears it of the household's visits, so that anyone can take it.
func (s *State) offer(c *Clinician, slot Slot) {
	s.Visits = slices.DeleteFunc(s.Visits, func(v Visit) bool { return v.Slot == slot })
	if i, found := slices.BinarySearchFunc(c.Hours, slot, Slot.compare); !found {
		c.Hours = slices.Insert(c.Hours, i, slot)
	}
}

// schedule books a visit and withdraws its slot from the other clinicians, so that no opening clashes with it.
func (s *State) schedule(p *Person, c *Clinician, slot Slot, why purpose) Visit {
	for i := range s.Clinicians {
		s.Clinicians[i].Hours = slices.DeleteFunc(s.Clinicians[i].Hours, func(other Slot) bool { return other == slot })
	}
	s.offer(c, slot)
	v := Visit{s.nextVisitID(p), p.ID, c.ID, slot, why, false, ""}
	s.Visits = append(s.Visits, v)
	return v
}

func (s *State) seedBills(r *twins.Rand, p *Person) {
	for round := range r.Between(6, 8) {
		s.bill(r, p, s.workdayAgo(r, 45+30*round, 70+30*round)).PaidFrom = twins.Pick(r, sources)
	}
	if r.Chance(50) {
		s.bill(r, p, s.workdayAgo(r, 2, 6)).Pending = true
	}
}

func (s *State) bill(r *twins.Rand, p *Person, day twins.Date) *Bill {
	charged := twins.Money(r.Between(140_00, 520_00))
	s.Bills = append(s.Bills, Bill{ID: twins.NextID(s.Bills, "B-"), PersonID: p.ID, Date: day, Service: twins.Pick(r, services),
		Charged: charged, Share: charged.Share(5*r.Between(3, 6), 100)})
	return &s.Bills[len(s.Bills)-1]
}
