package tansycare

import (
	"cmp"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// The ends of the wheels on which a reading is entered.
const (
	readingDays                       = 14
	lowestSystolic, highestSystolic   = 80, 200
	lowestDiastolic, highestDiastolic = 40, 130
)

func latestFirst[T any](records []T, date func(T) twins.Date) []T {
	sorted := append([]T{}, records...)
	slices.SortStableFunc(sorted, func(a, b T) int { return cmp.Compare(date(b), date(a)) })
	return sorted
}

var listResults = aboutPerson("list_lab_results", "A person's lab results, latest first.",
	func(_ *State, p *Person) []Result {
		return latestFirst(p.Results, func(r Result) twins.Date { return r.Date })
	})

var listVaccines = aboutPerson("list_vaccines", "The vaccine doses that a person has had, latest first.",
	func(_ *State, p *Person) []Vaccine {
		return latestFirst(p.Vaccines, func(v Vaccine) twins.Date { return v.Date })
	})

var listReadings = aboutPerson("list_blood_pressure", "A person's home blood pressure readings, latest first.",
	func(_ *State, p *Person) []Reading {
		return latestFirst(p.Readings, func(r Reading) twins.Date { return r.Date })
	})

type readingArgs struct {
	PersonID  string     `json:"person_id"`
	Date      twins.Date `json:"date"`
	Systolic  int        `json:"systolic"`
	Diastolic int        `json:"diastolic"`
}

var logReading = twins.Write("log_blood_pressure", "Record a person's blood pressure for one of the last 14 days. Replaces that day's reading.",
	func(s *State, in readingArgs) (Reading, error) {
		reading := Reading{in.Date, in.Systolic, in.Diastolic}
		p, err := s.person(in.PersonID)
		switch {
		case err != nil:
			return reading, err
		case in.Date > s.Today || s.Today.DaysSince(in.Date) >= readingDays:
			return reading, twins.Refuse("Choose one of the last %d days.", readingDays)
		case in.Systolic < lowestSystolic || in.Systolic > highestSystolic || in.Diastolic < lowestDiastolic || in.Diastolic > highestDiastolic:
			return reading, twins.Refuse("Systolic runs from %d to %d, and diastolic from %d to %d.", lowestSystolic, highestSystolic, lowestDiastolic, highestDiastolic)
		case in.Systolic <= in.Diastolic:
			return reading, twins.Refuse("Systolic must be the higher number.")
		}
		p.Readings = append(twins.Filter(p.Readings, func(r Reading) bool { return r.Date != in.Date }), reading)
		return reading, nil
	})

type statement struct {
	Savings twins.Money `json:"health_savings_balance"`
	Bills   []Bill      `json:"bills"`
}

var listBills = aboutPerson("list_bills", "A person's bills, latest first, and the balance of the household's health savings.",
	func(s *State, p *Person) statement {
		theirs := twins.Filter(s.Bills, func(b Bill) bool { return b.PersonID == p.ID })
		return statement{s.Savings, latestFirst(theirs, func(b Bill) twins.Date { return b.Date })}
	})

type payArgs struct {
	BillID string `json:"bill_id"`
	From   source `json:"pay_from"`
}

var payBill = twins.Write("pay_bill", "Pay the household's whole share of a bill.",
	func(s *State, in payArgs) (Bill, error) {
		b, err := twins.Lookup(s.Bills, "bill", in.BillID)
		switch {
		case err != nil:
			return Bill{}, err
		case b.PaidFrom != "":
			return Bill{}, twins.Refuse("This bill is paid already.")
		case in.From == fromSavings && b.Share > s.Savings:
			return Bill{}, twins.Refuse("Health savings hold only %s.", s.Savings)
		case in.From == fromSavings:
			s.Savings -= b.Share
		}
		b.PaidFrom = in.From
		return *b, nil
	})

var listMessages = twins.Read("list_messages", "The senders and subjects of the household's messages, latest first.",
	func(s *State, _ twins.None) ([]Message, error) {
		heads := twins.Map(s.Messages, func(m Message) Message { return Message{m.ID, m.Date, m.From, m.Subject, ""} })
		return latestFirst(heads, func(m Message) twins.Date { return m.Date }), nil
	})

type messageArgs struct {
	MessageID string `json:"message_id"`
}

var getMessage = twins.Read("get_message", "A message in full.",
	func(s *State, in messageArgs) (*Message, error) {
		return twins.Lookup(s.Messages, "message", in.MessageID)
	})
