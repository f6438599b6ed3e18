package tansycare

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

// reach is how many rows a wheel shows on each side of the chosen one.
const reach = 2

// wheel is one column of a picker. Its value is a draft field, and its values ascend as strings.
type wheel struct {
	label, name, initial string
	options              []ui.Option
}

// position falls on a neighbour if another wheel has taken the value away, as February does the 30th.
func (w wheel) position(s *twins.Screen) int {
	i, _ := slices.BinarySearch(w.values(), s.Field(w.name, w.initial))
	return min(i, len(w.options)-1)
}

func (w wheel) value(s *twins.Screen) string { return w.options[w.position(s)].Value }

func (w wheel) number(s *twins.Screen) int {
	n, _ := strconv.Atoi(w.value(s))
	return n
}

func (w wheel) values() []string {
	return twins.Map(w.options, func(o ui.Option) string { return o.Value })
}

func (w wheel) optionName(o ui.Option) string { return w.label + " " + o.Label }

func padded(n int) string { return fmt.Sprintf("%04d", n) }

func numberWheel(label, name string, low, high, step, initial int, show func(int) string) wheel {
	w := wheel{label: label, name: name, initial: padded(initial)}
	for n := low; n <= high; n += step {
		w.options = append(w.options, ui.Option{Value: padded(n), Label: show(n)})
	}
	return w
}

var (
	hourWheel      = numberWheel("Hour", "hour", 1, 12, 1, 8, strconv.Itoa)
	minuteWheel    = numberWheel("Minute", "minute", 0, 59, reminderStep, 0, func(n int) string { return fmt.Sprintf("%02d", n) })
	periodWheel    = numberWheel("Period", "period", 0, 1, 1, 0, func(n int) string { return []string{"AM", "PM"}[n] })
	systolicWheel  = numberWheel("Systolic", "systolic", lowestSystolic, highestSystolic, 1, 120, strconv.Itoa)
	diastolicWheel = numberWheel("Diastolic", "diastolic", lowestDiastolic, highestDiastolic, 1, 80, strconv.Itoa)
)

func pickedTime(s *twins.Screen) clock {
	return at(hourWheel.number(s)%12+12*periodWheel.number(s), minuteWheel.number(s))
}

func dayWheel(days []twins.Date, initial twins.Date) wheel {
	return wheel{"Day", "date", string(initial), twins.Map(days, func(d twins.Date) ui.Option { return ui.Option{Value: string(d), Label: dayLabel(d)} })}
}

func recentDayWheel(today twins.Date) wheel {
	var days []twins.Date
	for back := readingDays - 1; back >= 0; back-- {
		days = append(days, today.AddDays(-back))
	}
	return dayWheel(days, today)
}

func openDays(openings []Slot) []twins.Date {
	return slices.Compact(twins.Map(openings, func(slot Slot) twins.Date { return slot.Date }))
}

func openTimes(openings []Slot, day twins.Date) []clock {
	return twins.Map(twins.Filter(openings, func(slot Slot) bool { return slot.Date == day }), func(slot Slot) clock { return slot.Time })
}

func openTimeWheel(openings []Slot, day twins.Date) wheel {
	return wheel{"Time", "time", "", twins.Map(openTimes(openings, day), func(t clock) ui.Option { return ui.Option{Value: string(t), Label: t.label()} })}
}

func slotWheels(s *twins.Screen, openings []Slot) []wheel {
	day := dayWheel(openDays(openings), "")
	return []wheel{day, openTimeWheel(openings, twins.Date(day.value(s)))}
}

// calendar is the three wheels of a date in this year or the next. They start at today.
type calendar struct{ today time.Time }

func (c calendar) year() wheel {
	return numberWheel("Year", "year", c.today.Year(), c.today.Year()+1, 1, c.today.Year(), strconv.Itoa)
}

func (c calendar) month() wheel {
	return numberWheel("Month", "month", 1, 12, 1, int(c.today.Month()), func(n int) string { return time.Month(n).String() })
}

func (c calendar) day(year, month int) wheel {
	last := time.Date(year, time.Month(month+1), 0, 0, 0, 0, 0, time.UTC).Day()
	return numberWheel("Day", "day", 1, last, 1, c.today.Day(), strconv.Itoa)
}

func (c calendar) picked(s *twins.Screen) ([]wheel, twins.Date) {
	year, month := c.year().number(s), c.month().number(s)
	day := c.day(year, month)
	return []wheel{c.month(), day, c.year()}, twins.Date(fmt.Sprintf("%d-%02d-%02d", year, month, day.number(s)))
}
