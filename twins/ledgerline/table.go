package ledgerline

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

// column says how to draw one cell of each row.
type column[T any] struct {
	ui.Column
	cell func(T) templ.Component
}

func custom[T any](label string, cell func(T) templ.Component) column[T] {
	return column[T]{ui.Column{Label: label}, cell}
}

func text[T any, V ~string](label string, value func(T) V) column[T] {
	return custom(label, func(row T) templ.Component { return textCell(string(value(row))) })
}

// prose is a column whose text wraps, because its end must not be cut off.
func prose[T any](label string, value func(T) string) column[T] {
	return custom(label, func(row T) templ.Component { return proseCell(value(row)) })
}

func day[T any](label string, value func(T) twins.Date) column[T] {
	return text(label, func(row T) string { return value(row).Long() })
}

func status[T any, V ~string](value func(T) V) column[T] {
	return custom("Status", func(row T) templ.Component { return badgeCell(string(value(row))) })
}

func numeric[T any](label string, cell func(T) templ.Component) column[T] {
	return column[T]{ui.Column{Label: label, Numeric: true}, cell}
}

func money[T any](label string, value func(T) twins.Money) column[T] {
	return numeric(label, func(row T) templ.Component { return moneyCell(value(row)) })
}

// numbered is a column of record numbers, each a link to its page under path.
func numbered[T record](label, path string) column[T] {
	return custom(label, func(row T) templ.Component { return linkCell(row.number(), row.number(), path+"/"+row.number()) })
}

// grid is a table without its row type.
type grid struct {
	Columns []ui.Column
	Sorting ui.Sorting
	Rows    []gridRow
	// Footer holds the cells of a last row of totals.
	Footer []templ.Component
	Empty  string
}

type gridRow struct {
	Key   string
	Cells []templ.Component
}

func cells[T any](columns []column[T], row T) []templ.Component {
	return twins.Map(columns, func(c column[T]) templ.Component { return c.cell(row) })
}

func newGrid[T record](columns []column[T], rows []T, empty string) grid {
	return grid{
		Columns: twins.Map(columns, func(c column[T]) ui.Column { return c.Column }),
		Rows:    twins.Map(rows, func(row T) gridRow { return gridRow{row.number(), cells(columns, row)} }),
		Empty:   empty,
	}
}

// listingOf reads a list tool's arguments from the view.
func listingOf[K ~string](s *twins.Screen) Listing[K] {
	return Listing[K]{s.Query.Get("q"), K(s.Query.Get("sort")), s.Query.Has("descending"), s.Int("page")}
}

// browser is a searched, sorted and paged table.
type browser struct {
	grid
	// Noun names the rows, in the plural.
	Noun    string
	Filters []field
	Paging  ui.Paging
}

func newBrowser[T record](s *twins.Screen, noun string, page twins.Paged[T], o orders[T], columns []column[T], filters ...field) browser {
	b := browser{newGrid(columns, page.Items, "No "+noun+" match. Try fewer words or another filter."), noun, filters, ui.Paging{
		Page: page.Page, Pages: page.Pages, Size: pageSize, Total: page.Total,
		View: func(page int) string { return s.With("page", strconv.Itoa(page)) },
	}}
	b.Sorting = ui.Sorting{Key: s.Query.Get("sort"), Descending: s.Query.Has("descending"), View: func(key string, descending bool) string {
		if descending {
			return s.With("sort", key, "descending", "1", "page", "")
		}
		return s.With("sort", key, "descending", "", "page", "")
	}}
	keys := o.keys()
	for i, c := range b.Columns {
		if key := strings.ToLower(c.Label); slices.Contains(keys, key) {
			b.Columns[i].Key = key
		}
	}
	return b
}
