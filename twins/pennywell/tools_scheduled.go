package pennywell

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type frequency string

const (
	once    frequency = "once"
	weekly  frequency = "weekly"
	monthly frequency = "monthly"

	furthestDays = 365
)

func (frequency) Choices() []string { return []string{string(once), string(weekly), string(monthly)} }

type scheduleRow struct {
	Schedule
	Payee string `json:"payee"`
}

func (s *State) scheduleRow(due Schedule) scheduleRow {
	return scheduleRow{due, twins.ByID(s.Payees, due.PayeeID).Name}
}

func (s *State) scheduledTo(payeeID string) []Schedule {
	return twins.Filter(s.Scheduled, func(due Schedule) bool { return due.PayeeID == payeeID })
}

var listScheduled = twins.Read("list_scheduled_payments", "The payments that are yet to be sent, soonest first.",
	func(s *State, _ twins.None) ([]scheduleRow, error) {
		rows := twins.Map(s.Scheduled, s.scheduleRow)
		slices.SortStableFunc(rows, twins.By(func(row scheduleRow) twins.Date { return row.Next }))
		return rows, nil
	})

type newScheduleArgs struct {
	PayeeID   string      `json:"payee_id"`
	AccountID string      `json:"account_id" jsonschema:"The checking account to pay from"`
	Amount    twins.Money `json:"amount"`
	First     twins.Date  `json:"first_date"`
	Repeat    frequency   `json:"repeat"`
	Reference string      `json:"reference,omitempty" jsonschema:"Shown to the payee; at most 30 characters"`
}

var schedulePayment = twins.Write("schedule_payment", "Schedule a payment to a saved payee for a day after today, once or repeating.",
	func(s *State, in newScheduleArgs) (row scheduleRow, err error) {
		if _, _, err := s.parties(in.PayeeID, in.AccountID, in.Reference); err != nil {
			return row, err
		}
		if in.First <= s.Today || in.First > s.Today.AddDays(furthestDays) {
			return row, twins.Refuse("Choose a first date after today, %s, and within a year.", s.Today.Long())
		}
		due := Schedule{s.issueID("S"), in.PayeeID, in.AccountID, in.Amount, in.First, in.Repeat, strings.TrimSpace(in.Reference)}
		s.Scheduled = append(s.Scheduled, due)
		return s.scheduleRow(due), positive(in.Amount)
	})

type scheduledAmountArgs struct {
	ScheduledID string      `json:"scheduled_id"`
	Amount      twins.Money `json:"amount"`
}

var setScheduledAmount = twins.Write("set_scheduled_amount", "Change the amount of a scheduled payment, from its next date on.",
	func(s *State, in scheduledAmountArgs) (row scheduleRow, err error) {
		due, err := twins.Lookup(s.Scheduled, "scheduled payment", in.ScheduledID)
		if err != nil {
			return row, err
		}
		due.Amount = in.Amount
		return s.scheduleRow(*due), positive(in.Amount)
	})

type scheduledArgs struct {
	ScheduledID string `json:"scheduled_id"`
}

var cancelScheduled = twins.Write("cancel_scheduled_payment", "Cancel a scheduled payment and all its repeats.",
	func(s *State, in scheduledArgs) (row scheduleRow, err error) {
		due, err := twins.Lookup(s.Scheduled, "scheduled payment", in.ScheduledID)
		if err != nil {
			return row, err
		}
		row = s.scheduleRow(*due)
		s.Scheduled = twins.Filter(s.Scheduled, func(other Schedule) bool { return other.ID != row.ID })
		return row, nil
	})
