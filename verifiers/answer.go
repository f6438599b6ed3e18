package verifiers

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Answer is the typed reply that a look-up task wants. The whole reply must
// spell the value: one that merely contains it is wrong.
type Answer struct {
	// Form completes the sentence "Give your answer as ...".
	Form string
	// Right is one right spelling, and Wrong is a near miss, for the audit.
	Right, Wrong string
	accepts      func(tidied string) bool
}

// Check grades a reply.
func (a *Answer) Check(reply string) Check {
	found := show(reply)
	if strings.TrimSpace(reply) == "" {
		found = "no answer"
	}
	return Expect(a.accepts(tidy(reply)), "the answer "+show(a.Right), found).As("answer")
}

// Amount wants a sum of dollars, given in cents.
func Amount[T ~int64 | ~int](cents T) *Answer {
	want := big.NewRat(int64(cents), 100)
	return &Answer{"an amount in dollars and nothing else, such as 1234.50",
		want.FloatString(2), big.NewRat(int64(cents)+1, 100).FloatString(2),
		func(reply string) bool { return sameNumber(currency.ReplaceAllString(reply, ""), want) }}
}

// Count wants a whole number.
func Count(n int) *Answer {
	return &Answer{"a whole number and nothing else", strconv.Itoa(n), strconv.Itoa(n + 1), func(reply string) bool {
		if i := slices.Index(numberWords, reply); i >= 0 {
			return i == n
		}
		return sameNumber(reply, big.NewRat(int64(n), 1))
	}}
}

// Day wants a calendar date, given as YYYY-MM-DD.
func Day[T ~string](date T) *Answer {
	want, err := time.Parse(time.DateOnly, string(date))
	if err != nil {
		panic(fmt.Sprintf("verifiers: %q is no date", date))
	}
	return &Answer{"a date in the form YYYY-MM-DD and nothing else", string(date), want.AddDate(0, 0, 1).Format(time.DateOnly),
		func(reply string) bool { return slices.ContainsFunc(readDates(reply), want.Equal) }}
}

// YesNo wants yes or no.
func YesNo(yes bool) *Answer {
	spellings := map[bool][]string{true: {"yes", "y", "true"}, false: {"no", "n", "false"}}
	return &Answer{"yes or no and nothing else", spellings[yes][0], spellings[!yes][0],
		func(reply string) bool { return slices.Contains(spellings[yes], reply) }}
}

// Text wants a name or a code, which form describes ("the invoice number").
// Case, accents, spacing and punctuation do not matter. Further spellings are also right.
func Text(form, want string, also ...string) *Answer {
	return &Answer{form + " and nothing else", want, want + "x", func(reply string) bool {
		return slices.ContainsFunc(append([]string{want}, also...), func(s string) bool { return Plain(s) == Plain(reply) })
	}}
}

// Set wants each of some names once, in any order. The names hold no commas or semicolons.
func Set(form string, want ...string) *Answer {
	return &Answer{form + ", separated by commas, and nothing else", strings.Join(want, ", "), strings.Join(want[1:], ", "),
		func(reply string) bool {
			// "and" may part two names or lie inside one, so it counts on neither side.
			parts := func(text string) []string {
				var names []string
				for _, part := range listSeparator.Split(text, -1) {
					if name := Plain(part); name != "" {
						names = append(names, name)
					}
				}
				slices.Sort(names)
				return names
			}
			return slices.Equal(parts(reply), parts(tidy(strings.Join(want, ","))))
		}}
}

// Plain reduces free text to its letters and digits, so that ordinary spellings
// of one name, address or code compare equal. A point between digits stays.
func Plain(text string) string {
	runes := []rune(norm.NFKD.String(strings.ReplaceAll(strings.ToLower(text), "&", "and")))
	var out strings.Builder
	for i, r := range runes {
		decimal := r == '.' && i > 0 && i+1 < len(runes) && unicode.IsDigit(runes[i-1]) && unicode.IsDigit(runes[i+1])
		if unicode.IsLetter(r) || unicode.IsDigit(r) || decimal {
			out.WriteRune(r)
		}
	}
	return out.String()
}

var (
	currency      = regexp.MustCompile(`^(usd|us ?\$|\$) ?| ?(usd|us dollars|dollars?|\$)$`)
	number        = regexp.MustCompile(`^[-+]?(\d+|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}( \d{3})+)?(\.\d+)?$`)
	listSeparator = regexp.MustCompile(`[,;\n&]|\band\b`)
	dateNoise     = regexp.MustCompile(`^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|\b(of|the)\b|[,./-]`)
	ordinal       = regexp.MustCompile(`(\d)(st|nd|rd|th)\b`)
	numberWords   = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)
)

// tidy drops the quotes, emphasis and full stop that people put around a reply.
func tidy(reply string) string {
	const wrapping = " \t\r\n\"'`*“”‘’"
	reply = strings.ReplaceAll(strings.ToLower(norm.NFKC.String(reply)), "−", "-")
	return strings.TrimRight(strings.TrimLeft(reply, wrapping), wrapping+".!")
}

func sameNumber(reply string, want *big.Rat) bool {
	if rest, ok := strings.CutPrefix(reply, "-$"); ok {
		reply = "-" + rest
	} else if strings.HasPrefix(reply, "(") && strings.HasSuffix(reply, ")") { // an accountant's minus
		reply = "-" + strings.TrimPrefix(reply[1:len(reply)-1], "$")
	}
	if !number.MatchString(reply) {
		return false
	}
	got, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", " ", "").Replace(reply))
	return ok && got.Cmp(want) == 0
}

// readDates gives the one date that a reply spells, or none. 03/04/2027 spells none: it could be two.
func readDates(reply string) []time.Time {
	words := strings.Fields(dateNoise.ReplaceAllString(ordinal.ReplaceAllString(reply, "$1"), " "))
	text := strings.Replace(strings.Join(words, " "), "sept ", "sep ", 1)
	var dates []time.Time
	for _, layout := range []string{"2006 1 2", "Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "1 2 2006", "2 1 2006"} {
		if date, err := time.Parse(layout, text); err == nil && !slices.ContainsFunc(dates, date.Equal) {
			dates = append(dates, date)
		}
	}
	if len(dates) > 1 {
		return nil
	}
	return dates
}
