package twins

import (
	"fmt"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
)

// Date is a calendar day as YYYY-MM-DD, so dates order as strings do. Worlds
// have no clock: today is a Date in their state.
type Date string

// Time is midnight at the start of the day.
func (d Date) Time() time.Time {
	t, _ := time.Parse(time.DateOnly, string(d))
	return t
}

// AddDays gives the date n days later.
func (d Date) AddDays(n int) Date { return Date(d.Time().AddDate(0, 0, n).Format(time.DateOnly)) }

// DaysSince counts the days from an earlier date.
func (d Date) DaysSince(earlier Date) int {
	return int((d.Time().Unix() - earlier.Time().Unix()) / (24 * 60 * 60))
}

// Format writes the date in a layout of package time.
func (d Date) Format(layout string) string { return d.Time().Format(layout) }

// Long is the date as shown: Mar 9, 2031.
func (d Date) Long() string { return d.Format("Jan 2, 2006") }

// UnmarshalText refuses what is not a real date. An empty one stays empty.
func (d *Date) UnmarshalText(data []byte) error {
	text := strings.TrimSpace(string(data))
	if _, err := time.Parse(time.DateOnly, text); err != nil && text != "" {
		return fmt.Errorf("%q is not a date in the form YYYY-MM-DD", text)
	}
	*d = Date(text)
	return nil
}

func (Date) schema() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "string", Format: "date", Description: "YYYY-MM-DD"}
}
