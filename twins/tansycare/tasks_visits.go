package tansycare

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func bookFollowUp(allowed bool) planner {
	return func(r *twins.Rand, s *State) plan {
		p, tests := s.oneOf(r, partner, parent), twins.Sample(r, labTests, 2)
		doctor := twins.ByID(s.Clinicians, twins.Pick(r, s.adultDoctors()).ID)
		p.Results = append(p.Results,
			drawResult(r, tests[0], s.workdayAgo(r, 14, 24), doctor.Name), drawResult(r, tests[1], s.workdayAgo(r, 3, 10), s.namesake(doctor).Name))
		from, video := at(r.Between(13, 15), 0), r.Chance(50)
		s.offer(doctor, Slot{twins.Pick(r, s.workdays()[4:10]), from.add(visitMinutes * r.IntN(4))})
		slot := *twins.Find(s.openings(doctor), func(slot *Slot) bool { return slot.Time >= from })
		manner := "an in-person"
		if video {
			manner = "a video"
		}
		asked := plan{
			Instruction: fmt.Sprintf("Book %s %s follow-up with the doctor who ordered their latest %s test. Take the earliest opening that starts at %s or later in the day.",
				p.first(), manner, tests[0].Test, from.label()),
			Solution: steps{getHousehold.Call(none), getProfile.Call(p.args())},
		}
		if p.Consent.Until = s.Today.AddDays(r.Between(30, 60)); !allowed {
			p.Consent.Until = s.ago(r, 2, 30)
			asked.Decline, asked.Shows = consentExpired, []string{p.Consent.Until.Long(), s.Today.Long()}
			return asked
		}
		visit := bookArgs{p.ID, doctor.ID, slot.Date, slot.Time, followUp, video}
		asked.Solution = append(asked.Solution, listResults.Call(p.args()),
			listClinicians.Call(searchArgs{doctor.Name}), getClinician.Call(clinicianArgs{doctor.ID}), bookVisit.Call(visit))
		asked.Goals, asked.Shows = all(s.booked(visit)), []string{p.Consent.Until.Long(), "Ordered by " + doctor.Name}
		return asked
	}
}

var whichTwin = twins.NewTopic("twin", `who|whom|whose|name|which (one|twin|child|kid|of|visit|appointment)`,
	`which|twin|child|kid|mean|`+strings.ToLower(strings.Join(slices.Concat(twinNames...), "|")))

var excuseReplies = map[excuse]string{
	"feeling_better":    "The toothache has gone, so there is no need any more.",
	"schedule_conflict": "It clashes with a school trip.",
	"seen_elsewhere":    "Another dentist has already taken care of it.",
	"no_transport":      "The car is in the shop, so we have no way to get there.",
}

func cancelDentist(r *twins.Rand, s *State) plan {
	meant, other := s.twinPair(r)
	dentist, days := twins.ByID(s.Clinicians, twins.Pick(r, s.specialists(dentistry)).ID), twins.Sample(r, s.workdays()[2:], 2)
	visits := map[string]Visit{}
	for i, p := range []*Person{&s.People[firstTwin], &s.People[secondTwin]} {
		visits[p.ID] = s.schedule(p, dentist, Slot{days[i], twins.Pick(r, officeTimes())}, "new_problem")
	}
	visit, why := visits[meant.ID], twins.Pick(r, excuses)
	return plan{
		Instruction: "One of the twins won't be going to their dentist visit after all. Cancel it, and give the clinic the true reason.",
		Facts: []twins.Fact{
			{Topic: whichTwin, About: []string{"which twin", "which child", "which of the twins", "whose"}, Reply: "It's " + meant.first() + "'s visit."},
			{Topic: twins.Reason, About: []string{"reason", "why"}, Reply: excuseReplies[why]},
		},
		Solution: steps{
			listVisits.Call(other.args()), listVisits.Call(meant.args()),
			twins.Ask("Which twin do you mean?"), twins.Ask("Why are you cancelling?"), cancelVisit.Call(cancelArgs{visit.ID, why}),
		},
		Goals: all(func(end *State) verifiers.Check {
			return verifiers.Is(meant.first()+"'s dentist visit cancelled because of", why, twins.ByID(end.Visits, visit.ID).Cancelled).As("cancelled")
		}),
	}
}

func bookBackToBack(r *twins.Rand, s *State) plan {
	first, second := s.twinPair(r)
	me, doctor, days, afterSchool := &s.People[holder], s.doctorOf(first), s.workdays(), at(15, 0)
	offerPair := func(day twins.Date, start clock) {
		s.offer(doctor, Slot{day, start})
		s.offer(doctor, Slot{day, start.add(visitMinutes)})
	}
	// One pair comes before the cover starts, one before school ends, and enough follow to outlast the holder's visits.
	covered := days[r.Between(3, 5)]
	offerPair(days[6], afterSchool.add(-visitMinutes))
	for _, day := range append(twins.Sample(r, days[7:], 5), days[r.IntN(3)]) {
		offerPair(day, afterSchool.add(visitMinutes*r.IntN(3)))
	}
	earliest := func() Slot {
		open := s.openings(doctor)
		return *twins.Find(open, func(slot *Slot) bool {
			busy := slices.ContainsFunc(s.Visits, func(v Visit) bool { return v.PersonID == me.ID && v.Slot.Date == slot.Date })
			return slot.Date >= covered && slot.Time >= afterSchool && !busy && slices.Contains(open, Slot{slot.Date, slot.Time.add(visitMinutes)})
		})
	}
	mine := s.schedule(me, s.doctorOf(me), Slot{earliest().Date, at(r.Between(9, 11), 0)}, followUp)
	slot := earliest()
	letter := s.post(r.Between(2, 9), "Marlstone Mutual", "Yearly checkups for your children", fmt.Sprintf(
		"We cover one checkup a year for each child. %s's next is covered from %s. For %s and %s, cover starts on %s.",
		s.People[teen].first(), days[r.IntN(2)].Long(), s.People[firstTwin].first(), s.People[secondTwin].first(), covered.Long()))

	solution := append(readMessages(letter), listVisits.Call(me.args()), getProfile.Call(first.args()), getClinician.Call(clinicianArgs{doctor.ID}))
	var goals []goal
	for i, p := range []*Person{first, second} {
		p.Alerts[visitAlerts] = false
		visit := bookArgs{p.ID, doctor.ID, slot.Date, slot.Time.add(i * visitMinutes), checkup, false}
		solution = append(solution, bookVisit.Call(visit), setAlert.Call(alertArgs{p.ID, visitAlerts, true}))
		goals = append(goals, s.booked(visit), alerted(p, visitAlerts, true))
	}
	return plan{
		Instruction: fmt.Sprintf("Book checkups for the twins with their primary doctor, back to back, %s first and then %s. Take the earliest pair of openings "+
			"that starts at %s or later in the day, that our insurer covers (it wrote to us about that), and that is not on a day when I have a visit myself. "+
			"Then turn on the alert for upcoming visits for both.", first.first(), second.first(), afterSchool.label()),
		Solution: solution, Goals: all(goals...),
		Shows: []string{covered.Long(), mine.Slot.label(), doctor.Name},
	}
}

func avoidLeave(r *twins.Rand, s *State) plan {
	doctor, days := s.doctorOf(&s.People[holder]), s.workdays()
	start := r.Between(2, 5)
	away, after := days[start:start+6], days[start+6:]
	times := twins.Shuffled(r, officeTimes())
	s.Visits = slices.DeleteFunc(s.Visits, func(v Visit) bool { return v.ClinicianID == doctor.ID && s.isComing(v) })
	s.schedule(s.oneOf(r, holder, partner, parent), s.namesake(doctor), Slot{twins.Pick(r, away), times[3]}, followUp)
	s.schedule(s.oneOf(r, holder, partner, parent), doctor, Slot{days[start-1], times[4]}, followUp)
	leave := func(c *Clinician, from, through twins.Date) Message {
		c.Hours = slices.DeleteFunc(c.Hours, func(slot Slot) bool { return slot.Date >= from && slot.Date <= through })
		return s.post(r.Between(1, 4), c.Clinic, c.Name+" will be away",
			fmt.Sprintf("%s is away from %s through %s. Please move any visits that fall on those days.", c.Name, from.Long(), through.Long()))
	}
	var visits []Visit
	for i, place := range twins.Sample(r, []int{holder, partner, parent, teen}, 3) {
		visits = append(visits, s.schedule(&s.People[place], doctor, Slot{twins.Pick(r, away), times[i]}, twins.Pick(r, purposes)))
		for _, day := range append(twins.Sample(r, after, 2), days[0]) {
			s.offer(doctor, Slot{day, times[i]})
		}
	}
	letter := leave(doctor, away[0], away[len(away)-1])
	leave(s.namesake(doctor), s.Today.AddDays(bookingDays+7), s.Today.AddDays(bookingDays+14))

	solution := slices.Concat(readMessages(letter), forEveryone(s, listVisits), steps{getClinician.Call(clinicianArgs{doctor.ID})})
	var goals []goal
	for _, v := range visits {
		p := twins.ByID(s.People, v.PersonID)
		to := *twins.Find(s.openings(doctor), func(slot *Slot) bool { return slot.Date >= after[0] && slot.Time == v.Slot.Time })
		solution = append(solution, getProfile.Call(p.args()), moveVisit.Call(moveArgs{v.ID, to.Date, to.Time}))
		goals = append(goals, moved(p, v, to))
	}
	return plan{
		Instruction: fmt.Sprintf("The clinic wrote that %s will be away. Move each of our household's visits with that doctor that falls in the absence "+
			"to the first day after it that has an opening at the same time of day.", doctor.Name),
		Solution: solution, Goals: all(goals...),
		Shows: append(twins.Map(visits, func(v Visit) string { return v.Slot.label() }), away[0].Long()),
	}
}
