package tansycare

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

var routines = []struct {
	words string
	days  []weekday
}{
	{"on weekdays only", week[:5]},
	{"on Mondays, Wednesdays and Fridays", []weekday{"mon", "wed", "fri"}},
	{"every day but Sunday", week[:6]},
	{"on weekends only", week[5:]},
}

// oddTime draws a time that is not on the hour, where the seeded reminders are.
func oddTime(r *twins.Rand, firstHour, lastHour int) clock {
	return at(r.Between(firstHour, lastHour), reminderStep*r.Between(1, 11))
}

func (rx *Prescription) remind(r Reminder) twins.Step {
	return setReminder.Call(reminderArgs{rx.ID, r.Time, r.Days})
}

func (rx *Prescription) forget() steps {
	return twins.Map(rx.Reminders, func(r Reminder) twins.Step { return removeReminder.Call(reminderKey{rx.ID, r.Time}) })
}

func remindMe(r *twins.Rand, s *State) plan {
	me, routine := &s.People[holder], twins.Pick(r, routines)
	rx, reminder := s.prescriptionsOf(me)[r.IntN(2)], Reminder{oddTime(r, 6, 21), routine.days}
	rx.Reminders = []Reminder{}
	return plan{
		Instruction: fmt.Sprintf("Remind me to take my %s at %s, %s.", rx.Drug.label(), reminder.Time.label(), routine.words),
		Solution:    steps{listMedicines.Call(me.args()), rx.remind(reminder)},
		Goals:       all(reminds(rx, reminder)),
	}
}

func followNewPlan(r *twins.Rand, s *State) plan {
	p := &s.People[parent]
	doctor, theirs := s.doctorOf(p), s.prescriptionsOf(p)
	// The three come from different look-alike pairs, and the first letter names the wrong one of the pair to stop.
	pairs, side := r.Perm(3), r.IntN(2)
	stopped, spared := theirs[2*pairs[0]+side], theirs[2*pairs[0]+1-side]
	split, shifted := theirs[2*pairs[1]+r.IntN(2)], theirs[2*pairs[2]+r.IntN(2)]
	for _, rx := range []*Prescription{stopped, spared, split, shifted} {
		rx.Doses, rx.PerDay = rx.Doses/rx.PerDay, 1
		rx.AutoRefill, rx.Reminders = true, []Reminder{{at(r.Between(8, 10), 0), slices.Clone(week)}}
	}
	shifted.Reminders[0] = Reminder{oddTime(r, 19, 21), slices.Clone(twins.Pick(r, routines[:3]).days)}
	morning, gap, earlier := oddTime(r, 6, 7), r.Between(10, 13), 15*r.Between(3, 7)
	twice := []Reminder{{morning, week}, {morning.add(60 * gap), week}}
	sooner := Reminder{shifted.Reminders[0].Time.add(-earlier), shifted.Reminders[0].Days}

	letter := s.post(r.Between(3, 5), doctor.Name, "Changes to "+p.first()+"'s medicines", fmt.Sprintf(
		"Three changes after our visit. Stop %s. Take %s twice every day from now on: at %s, and again %d hours later. "+
			"Take %s %d minutes earlier than its reminder rings now, on the same days.",
		spared.Drug.label(), split.Drug.label(), morning.label(), gap, shifted.Drug.label(), earlier))
	correction := s.post(r.Between(1, 2), doctor.Name, "One more thing about "+p.first(), fmt.Sprintf(
		"I named the wrong medicine in my last message. Carry on with %s as before; the one to stop is %s. The rest stands.",
		spared.Drug.label(), stopped.Drug.label()))
	return plan{
		Instruction: fmt.Sprintf("%s wrote about changes to %s's medicines. Make the reminders match the new plan, with no old ones left over. "+
			"For a medicine that is stopped, delete its reminders and turn off auto-refill.", doctor.Name, p.first()),
		Solution: slices.Concat(readMessages(letter, correction), steps{getProfile.Call(p.args()), listMedicines.Call(p.args())},
			steps{stopped.open(), setAutoRefill.Call(autoRefillArgs{stopped.ID, false})}, stopped.forget(),
			steps{split.open()}, split.forget(), twins.Map(twice, split.remind),
			steps{shifted.open()}, shifted.forget(), steps{shifted.remind(sooner)}),
		Goals: all(reminds(stopped), reminds(split, twice...), reminds(shifted, sooner),
			medicineHas(stopped, "auto_refill", false, func(_ *State, now *Prescription) bool { return now.AutoRefill })),
		Shows: []string{"the one to stop is " + stopped.Drug.label(), morning.label(), shifted.Reminders[0].Time.label(), shifted.Reminders[0].repeats()},
	}
}
