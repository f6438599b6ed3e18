package ledgerline

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	largestAmount twins.Money = 1_000_000_00
	longestName   int         = 60
)

// checkPostingDate refuses a day on which nothing can be posted.
func (s *State) checkPostingDate(date twins.Date) error {
	switch {
	case date == "":
		return twins.RefuseField("date", "Enter a date.")
	case date <= s.ClosedThrough:
		return twins.RefuseField("date", "%s is in a closed period. The books are closed through %s.", date.Long(), s.ClosedThrough.Long())
	case date > s.Today:
		return twins.RefuseField("date", "%s is in the future. Today is %s.", date.Long(), s.Today.Long())
	}
	return nil
}

func checkNotBefore(date, earliest twins.Date, document string) error {
	if date < earliest {
		return twins.RefuseField("date", "The date cannot be before that of %s, %s.", document, earliest.Long())
	}
	return nil
}

func checkAmount(field string, amount twins.Money) error {
	if amount <= 0 || amount > largestAmount {
		return twins.RefuseField(field, "Enter an amount from $0.01 to %s.", largestAmount)
	}
	return nil
}

// checkName trims a short text that must be there.
func checkName(field, what string, text *string) error {
	if err := checkLength(field, text); err != nil || *text != "" {
		return err
	}
	return twins.RefuseField(field, "Enter %s.", what)
}

// checkLength trims a short text that may be empty.
func checkLength(field string, text *string) error {
	if *text = strings.TrimSpace(*text); len([]rune(*text)) > longestName {
		return twins.RefuseField(field, "Use at most %d characters.", longestName)
	}
	return nil
}
