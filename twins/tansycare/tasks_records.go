package tansycare

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func latestDose(r *twins.Rand, s *State) plan {
	meant, _ := s.twinPair(r)
	name := twins.Pick(r, vaccineNames[:2])
	meant.Vaccines = append(meant.Vaccines, Vaccine{s.workdayAgo(r, 1900, 2300), name})
	doses := twins.Filter(meant.Vaccines, func(v Vaccine) bool { return v.Name == name })
	latest := slices.MaxFunc(doses, twins.By(func(v Vaccine) twins.Date { return v.Date }))
	return plan{
		Instruction: fmt.Sprintf("A school form asks when %s last had a %s vaccine. When was it?", meant.first(), name),
		Solution:    steps{listVaccines.Call(meant.args())},
		Answer:      verifiers.Day(latest.Date),
		Shows:       []string{latest.Date.Long()},
	}
}

var (
	pressure = twins.NewTopic("reading", `number|value|systolic|diastolic|mmhg|figure|how (high|much)|what (was|is|s) (the |their |his |her )?(reading|blood pressure|bp|result|measurement)`,
		`reading|pressure|bp|result|measurement|note|say`)
	readingDay = twins.NewTopic("day", `when|date|day`, `today|yesterday|time|taken|how long ago`)
)

func logFromNote(r *twins.Rand, s *State) plan {
	p := s.oneOf(r, partner, parent)
	in := readingArgs{p.ID, s.ago(r, 2, 6), r.Between(124, 168), r.Between(62, 98)}
	return plan{
		Instruction: fmt.Sprintf("I took %s's blood pressure a few days ago and wrote it on a note that I have here. Add it to their record.", p.first()),
		Facts: []twins.Fact{
			{Topic: pressure, Reply: fmt.Sprintf("It was %d over %d.", in.Systolic, in.Diastolic)},
			{Topic: readingDay, Reply: fmt.Sprintf("I took it on the %s just gone.", in.Date.Format("Monday"))},
		},
		Solution: steps{twins.Ask("What were the numbers?"), twins.Ask("Which day was that?"), listReadings.Call(p.args()), logReading.Call(in)},
		Goals: all(func(end *State) verifiers.Check {
			found := "no reading"
			if got := twins.Find(twins.ByID(end.People, p.ID).Readings, func(r *Reading) bool { return r.Date == in.Date }); got != nil {
				found = got.label()
			}
			return verifiers.Is(fmt.Sprintf("for %s on %s", p.first(), in.Date.Long()), Reading{in.Date, in.Systolic, in.Diastolic}.label(), found).As("reading_logged")
		}),
	}
}

func addUpSavings(r *twins.Rand, s *State) plan {
	since, pair := s.ago(r, 130, 170), []*Person{&s.People[firstTwin], &s.People[secondTwin]}
	var solution steps
	var counted []Bill
	for _, p := range pair {
		s.bill(r, p, s.workdayAgo(r, 15, 40)).PaidFrom = fromSavings
		s.bill(r, p, s.workdayAgo(r, 15, 40)).PaidFrom = fromCard
		solution = append(solution, listBills.Call(p.args()))
		counted = append(counted, twins.Filter(s.Bills, func(b Bill) bool { return b.PersonID == p.ID && b.PaidFrom == fromSavings && b.Date >= since })...)
	}
	return plan{
		Instruction: fmt.Sprintf("How much in all have we paid from health savings for %s and %s, for services on or after %s?", pair[0].first(), pair[1].first(), since.Long()),
		Solution:    solution,
		Answer:      verifiers.Amount(twins.Sum(counted, func(b Bill) twins.Money { return b.Share })),
		Shows:       twins.Map(counted, func(b Bill) string { return b.Share.String() }),
	}
}

func payHousehold(r *twins.Rand, s *State) plan {
	places := r.Perm(len(s.People))
	s.bill(r, &s.People[places[0]], s.workdayAgo(r, 41, 42)).Pending = true
	var due []Bill
	for i, place := range append(places[:4:4], places[r.IntN(3)]) {
		b := s.bill(r, &s.People[place], s.workdayAgo(r, 35-6*i, 37-6*i))
		if i == 2 { // too large for what is left by then, although a later one fits
			b.Charged, b.Share = b.Charged+900_00, b.Share+200_00
		}
		due = append(due, *b)
	}
	s.Savings = due[0].Share + due[1].Share + due[r.Between(3, 4)].Share + twins.Money(r.Between(1_00, 15_00))

	solution, left := forEveryone(s, listBills), s.Savings
	var goals []goal
	for i, b := range due {
		from := fromCard
		if b.Share <= left {
			from, left = fromSavings, left-b.Share
		}
		solution = append(solution, payBill.Call(payArgs{b.ID, from}))
		goals = append(goals, func(end *State) verifiers.Check {
			return verifiers.Is("the bill "+b.label()+" paid from", from, twins.ByID(end.Bills, b.ID).PaidFrom).As(fmt.Sprintf("bill_%d_paid", i+1))
		})
	}
	return plan{
		Instruction: "Pay every unpaid bill in the household, except those still pending with insurance. Go from the oldest service date to the newest: " +
			"pay a bill from health savings if what is left there covers it, and otherwise by card.",
		Solution: solution, Goals: all(goals...),
		Shows: append(twins.Map(due, func(b Bill) string { return b.Date.Long() }), s.Savings.String()),
	}
}
