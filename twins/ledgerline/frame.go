package ledgerline

import (
	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

type navLink struct{ Label, View, Icon string }

var navigation = []struct {
	Title string
	Links []navLink
}{
	{"", []navLink{{"Dashboard", "/", "layout-dashboard"}}},
	{"Sales", []navLink{
		{"Invoices", "/invoices", "file-text"}, {"Customers", "/customers", "users"}, {"Payments", "/payments", "banknote"},
		{"Credit notes", "/credit-notes", "receipt-text"}, {"Price list", "/items", "tag"},
	}},
	{"Purchases", []navLink{{"Bills", "/bills", "receipt"}, {"Expenses", "/expenses", "wallet"}, {"Vendors", "/vendors", "store"}}},
	{"Books", []navLink{
		{"Reconcile", "/bank", "landmark"}, {"Reports", "/reports", "chart-column"}, {"Journal", "/journal", "book-open"},
		{"Settings", "/settings", "settings"},
	}},
}

// layout is what a screen puts around its content.
type layout struct {
	Title, Subtitle string
	// Badge is the status of the record shown.
	Badge   string
	Actions []action
	Dialog  templ.Component
	// HasForm says that the content shows refusals beside its own fields.
	HasForm bool
}

// action is a button in the page's header.
type action struct {
	Label   string
	Does    templ.Attributer
	Primary bool
}

func goTo(view string) templ.Attributer { return templ.Attributes{"data-go": view} }

func opens(s *twins.Screen, dialog string) templ.Attributer { return goTo(s.With("dialog", dialog)) }

func (l layout) page(s *twins.Screen, content ...templ.Component) twins.Page {
	return twins.Page{Title: pageTitle(l.Title), Body: frame(s, l, getSettings.Get(s, twins.None{}), templ.Join(content...))}
}

func pageTitle(title string) string { return title + " · Ledgerline" }

// problem is the refusal to show above the content: one that no dialog or field shows.
func (l layout) problem(s *twins.Screen) string {
	if s.Problem == nil || l.Dialog != nil || l.HasForm && s.Problem.Field != "" {
		return ""
	}
	return s.Problem.Message
}

// form is a dialog that calls one tool.
type form struct {
	Title, Intro, Submit string
	Tap                  twins.Tap
	Fields               []field
}

// field is a select if it has options, and an input if not.
type field struct {
	ui.Field
	Options []ui.Option
}

func input(label, name, value string) field {
	return field{Field: ui.Field{Label: label, Name: name, Value: value}}
}

func dateInput(label, name string, value twins.Date) field {
	return field{Field: ui.Field{Label: label, Name: name, Value: string(value), Type: "date"}}
}

func amountInput() field {
	return field{Field: ui.Field{Label: "Amount", Name: "amount", Placeholder: "0.00", Attrs: templ.Attributes{"inputmode": "decimal"}}}
}

func choice[T interface {
	~string
	twins.Enum
}](label, name string, value T) field {
	return field{ui.Field{Label: label, Name: name, Value: string(value)}, options(value.Choices())}
}

// orNone lets a select be left at a first, empty option.
func (f field) orNone(label string) field {
	f.Placeholder = label
	return f
}

func options(labels []string) []ui.Option {
	return twins.Map(labels, func(label string) ui.Option { return ui.Option{Value: label, Label: label} })
}

func closed(s *twins.Screen) string { return s.With("dialog", "", "for", "") }

func today(s *twins.Screen) twins.Date { return getSettings.Get(s, twins.None{}).Today }

// fact is a labelled value on a record's page.
type fact struct{ Label, Value string }
