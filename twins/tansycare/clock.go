package tansycare

import (
	"cmp"
	"fmt"
	"time"

	"github.com/sandworld/sandworld/twins"
)

// clock is a time of day as HH:MM, so times order as strings do.
type clock string

const (
	clockLayout  = "15:04"
	visitMinutes = 30
	// reminderStep is the spacing of the minute wheel. The tool keeps to it, so that both interfaces have the same powers.
	reminderStep = 5
)

func at(hour, minute int) clock { return clock(fmt.Sprintf("%02d:%02d", hour, minute)) }

func (c clock) time() time.Time {
	t, _ := time.Parse(clockLayout, string(c))
	return t
}

func (c clock) check() error {
	if c.time().Format(clockLayout) != string(c) {
		return twins.Refuse("Give the time as 24-hour HH:MM, such as 08:30 or 15:00.")
	}
	return nil
}

func (c clock) add(minutes int) clock {
	return clock(c.time().Add(time.Duration(minutes) * time.Minute).Format(clockLayout))
}

func (c clock) label() string { return c.time().Format("3:04 PM") }

// Slot is the half hour of a visit.
type Slot struct {
	Date twins.Date `json:"date"`
	Time clock      `json:"time"`
}

func (s Slot) label() string { return dayLabel(s.Date) + " at " + s.Time.label() }

func (s Slot) compare(other Slot) int {
	return cmp.Or(cmp.Compare(s.Date, other.Date), cmp.Compare(s.Time, other.Time))
}

func dayLabel(d twins.Date) string { return d.Format("Mon, Jan 2") }

func isWorkday(d twins.Date) bool {
	return d.Time().Weekday() != time.Saturday && d.Time().Weekday() != time.Sunday
}
