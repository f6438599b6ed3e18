package ledgerline

import (
	"cmp"
	"maps"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// pageSize is as many rows as fit on the screen without scrolling.
const pageSize = 15

// Listing is the arguments that all lists share. K names the list's sort keys.
type Listing[K ~string] struct {
	Query      string `json:"query,omitempty" jsonschema:"Keeps the rows that hold all of these words, in any letter case"`
	Sort       K      `json:"sort,omitempty"`
	Descending bool   `json:"descending,omitempty" jsonschema:"Reverses the order given by sort"`
	Page       int    `json:"page,omitempty" jsonschema:"Counted from 1; a page has 15 rows"`
}

// orders holds the ways to sort a list, each under its column's label in lower case.
// The one under "" is the order when none is asked for, and settles ties.
type orders[T any] map[string]func(a, b T) int

func (o orders[T]) keys() []string { return slices.Sorted(maps.Keys(o))[1:] }

func newestFirst[T record](date func(T) twins.Date) func(a, b T) int {
	return func(a, b T) int { return cmp.Or(cmp.Compare(date(b), date(a)), cmp.Compare(b.number(), a.number())) }
}

// searchable is a row that gives the text in which a query is looked for.
type searchable interface{ words() []string }

// list searches, sorts and pages rows.
func list[T searchable, K ~string](rows []T, in Listing[K], o orders[T]) twins.Paged[T] {
	rows = twins.Filter(rows, func(row T) bool { return in.Query == "" || twins.Matches(in.Query, row.words()...) })
	usual, asked := o[""], o[string(in.Sort)]
	slices.SortStableFunc(rows, func(a, b T) int {
		if in.Sort == "" || asked == nil {
			return usual(a, b)
		}
		if in.Descending {
			return cmp.Or(asked(b, a), usual(a, b))
		}
		return cmp.Or(asked(a, b), usual(a, b))
	})
	return twins.PageOf(rows, in.Page, pageSize)
}

// fits reports whether a value passes a filter, which lets all through when it is empty.
func fits[T ~string](filter, value T) bool { return filter == "" || filter == value }

func sorted[T any](rows []T, order func(a, b T) int) []T {
	slices.SortStableFunc(rows, order)
	return rows
}
