package tansycare

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// Places in State.People.
const (
	holder = iota
	partner
	parent
	teen
	firstTwin
	secondTwin
)

const bookingDays = 28

func seed(r *twins.Rand) *State {
	s := &State{Today: twins.Date("2031-02-03").AddDays(7*r.IntN(32) + r.IntN(5)), Savings: twins.Money(r.Between(400_00, 1800_00))}
	s.seedDirectory(r)
	s.seedPeople(r)
	for i := range s.People {
		p := &s.People[i]
		s.seedRecord(r, p)
		s.seedMedicines(r, p, i)
		s.seedVisits(r, p)
		s.seedBills(r, p)
	}
	for _, m := range twins.Shuffled(r, circulars) {
		s.post(r.Between(1, 70), m.From, m.Subject, m.Body)
	}
	return s
}

func (s *State) ago(r *twins.Rand, least, most int) twins.Date {
	return s.Today.AddDays(-r.Between(least, most))
}

// workdays gives the days on which visits can be booked.
func (s *State) workdays() (days []twins.Date) {
	for ahead := range bookingDays {
		if day := s.Today.AddDays(ahead + 1); isWorkday(day) {
			days = append(days, day)
		}
	}
	return days
}

// officeTimes are the half hours from 8:00 AM to 4:30 PM.
func officeTimes() (times []clock) {
	for i := range 18 {
		times = append(times, at(8+i/2, i%2*visitMinutes))
	}
	return times
}

func (s *State) seedDirectory(r *twins.Rand) {
	days, times := s.workdays(), officeTimes()
	for _, pair := range staff {
		for _, name := range twins.Shuffled(r, []string{pair.one, pair.other}) {
			c := Clinician{twins.NextID(s.Clinicians, "C-"), name, pair.specialty, twins.Pick(r, clinics), nil}
			for _, day := range twins.Sample(r, days, 10) {
				for _, t := range twins.Sample(r, times, r.Between(2, 4)) {
					c.Hours = append(c.Hours, Slot{day, t})
				}
			}
			slices.SortFunc(c.Hours, Slot.compare)
			s.Clinicians = append(s.Clinicians, c)
		}
	}
	// Pharmacies are listed nearest first, a mile or so apart.
	for i, name := range twins.Shuffled(r, pharmacies) {
		s.Pharmacies = append(s.Pharmacies, Pharmacy{fmt.Sprint("PH-", i+1), name, float64(10*i+r.Between(2, 8)) / 10, i%2 == 0})
	}
	for i, name := range slices.Sorted(slices.Values(slices.Concat(camps, practices[0], practices[1], onlookers))) {
		s.Recipients = append(s.Recipients, Recipient{fmt.Sprint("O-", i+1), name})
	}
}

func (s *State) specialists(specialty string) []Clinician {
	return twins.Filter(s.Clinicians, func(c Clinician) bool { return c.Specialty == specialty })
}

// adultDoctors are those who could have treated an adult or ordered their tests.
func (s *State) adultDoctors() []Clinician {
	return twins.Filter(s.Clinicians, func(c Clinician) bool { return c.Specialty != pediatrics && c.Specialty != dentistry })
}

func (s *State) doctorOf(p *Person) *Clinician { return twins.ByID(s.Clinicians, p.DoctorID) }

func (s *State) recipientNamed(name string) Recipient {
	return *twins.Find(s.Recipients, func(o *Recipient) bool { return o.Name == name })
}

func (s *State) seedPeople(r *twins.Rand) {
	surname, adults, pair := twins.Pick(r, surnames), twins.Sample(r, adultNames, 2), twins.Shuffled(r, twins.Pick(r, twinNames))
	born := func(least, most int) twins.Date { return s.ago(r, 366*least, 365*most) }
	twinsBorn, pediatrician := born(7, 10), twins.Pick(r, s.specialists(pediatrics))
	for i, p := range []Person{
		{Name: adults[0], Relation: "You", Born: born(38, 48)},
		{Name: adults[1], Relation: "Partner", Born: born(38, 48)},
		{Name: twins.Pick(r, parentNames), Relation: "Parent", Born: born(70, 82)},
		{Name: twins.Pick(r, teenNames), Relation: "Child", Born: born(14, 17)},
		{Name: pair[0], Relation: "Child", Born: twinsBorn},
		{Name: pair[1], Relation: "Child", Born: twinsBorn},
	} {
		p.ID, p.Name, p.DoctorID = fmt.Sprint("P-", i+1), p.Name+" "+surname, pediatrician.ID
		p.PharmacyID, p.Alerts, p.Allergies = twins.Pick(r, s.Pharmacies[:3]).ID, map[alert]bool{}, []Allergy{}
		if i < teen {
			p.DoctorID = twins.Pick(r, s.specialists(familyMedicine)).ID
		}
		if i != holder && i < firstTwin {
			p.Consent = &Consent{slices.Clone(scopes), s.Today.AddDays(r.Between(20, 330))}
		}
		for _, kind := range alerts {
			p.Alerts[kind] = r.Chance(55)
		}
		for _, to := range twins.Sample(r, allergens, r.IntN(3)) {
			p.Allergies = append(p.Allergies, Allergy{to, twins.Pick(r, reactions)})
		}
		if r.Chance(60) {
			p.Shares = []Share{s.drawShare(r, twins.Pick(r, onlookers))}
		}
		s.People = append(s.People, p)
	}
}

func (s *State) drawShare(r *twins.Rand, recipient string) Share {
	return Share{s.recipientNamed(recipient).ID, among(parts, twins.Sample(r, parts, r.Between(1, 3))), s.Today.AddDays(r.Between(40, 340))}
}

func (s *State) post(daysAgo int, from, subject, body string) Message {
	m := Message{twins.NextID(s.Messages, "M-"), s.Today.AddDays(-daysAgo), from, subject, body}
	s.Messages = append(s.Messages, m)
	return m
}
