package twins

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
)

// Money is an exact amount in cents. In JSON it is dollars: "12.50".
type Money int64

// Dollars gives a whole amount.
func Dollars(n int) Money { return Money(n) * 100 }

// Times multiplies by a count.
func (m Money) Times(n int) Money { return m * Money(n) }

// Share gives m × part / whole, with halves rounded away from zero.
func (m Money) Share(part, whole int) Money {
	if m < 0 {
		return -(-m).Share(part, whole)
	}
	return (2*m*Money(part) + Money(whole)) / Money(2*whole)
}

// Plain is the amount as typed into a field: 1200.50.
func (m Money) Plain() string {
	if m < 0 {
		return "-" + (-m).Plain()
	}
	return fmt.Sprintf("%d.%02d", m/100, m%100)
}

// String is the amount as shown: $1,200.50.
func (m Money) String() string {
	if m < 0 {
		return "-" + (-m).String()
	}
	text := m.Plain()
	for i := len(text) - len("000.00"); i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return "$" + text
}

// Nine digits of dollars leave room to multiply by any quantity that a schema lets through.
var moneyPattern = regexp.MustCompile(`^(-?)\$? ?(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})?(?:\.(\d{1,2})0*)?$`)

// ParseMoney reads an amount as people type it.
func ParseMoney(text string) (Money, error) {
	parts := moneyPattern.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[2]+parts[3] == "" {
		return 0, fmt.Errorf("%q is not an amount in dollars and cents, such as 1200.50", text)
	}
	cents, err := strconv.ParseInt(parts[1]+strings.ReplaceAll(parts[2], ",", "")+(parts[3] + "00")[:2], 10, 64)
	return Money(cents), err
}

// MarshalJSON writes dollars as a string, which no reader rounds.
func (m Money) MarshalJSON() ([]byte, error) { return []byte(`"` + m.Plain() + `"`), nil }

// UnmarshalJSON reads dollars from a string or a number.
func (m *Money) UnmarshalJSON(data []byte) (err error) {
	*m, err = ParseMoney(strings.Trim(string(data), `"`))
	return err
}

func (Money) schema() *jsonschema.Schema {
	return &jsonschema.Schema{Types: []string{"string", "number"}, Format: "decimal", Description: "Dollars, such as 12.50"}
}
