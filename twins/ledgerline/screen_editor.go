package ledgerline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

// editor is the invoice form as it is filled in now.
type editor struct {
	Head []field
	// Held names the chosen customer if they are on credit hold.
	Held  string
	Items []ui.Option
	Rows  []editorRow
	// Preview is the invoice so far, for its totals and due date.
	Preview    Invoice
	Save, Send twins.Tap
	Cancel     string
}

// editorRow is one line. Its key outlasts the removal of rows above it, and names its fields.
type editorRow struct {
	Key                         string
	Item, Quantity, Price, Hint string
	Amount                      twins.Money
}

// Keys lie above all places, and added rows' above saved rows', so that none is taken for another.
const (
	firstSavedKey = 100
	firstAddedKey = 200
)

func newInvoiceScreen(s *twins.Screen) twins.Page {
	start := invoiceDetail{invoiceRow: invoiceRow{CustomerID: s.Query.Get("customer"), Date: today(s)}, TaxRate: noTax}
	e := newEditor(s, start, func(send bool) twins.Tap { return createInvoice.Tap(InvoiceForm{Send: send}) })
	e.Cancel = "/invoices"
	return layout{Title: "New invoice", Subtitle: "A draft can be edited until it is sent", HasForm: true}.page(s, invoiceEditor(s, e))
}

func editDraftScreen(s *twins.Screen) twins.Page {
	start := getInvoice.Get(s, invoiceRef{s.Param("id")})
	e := newEditor(s, start, func(send bool) twins.Tap { return updateDraft.Tap(updateDraftArgs{start.ID, InvoiceForm{Send: send}}) })
	e.Cancel = "/invoices/" + start.ID
	return layout{Title: "Edit " + start.ID, Subtitle: "A draft can be edited until it is sent", HasForm: true}.page(s, invoiceEditor(s, e))
}

func allCustomers(s *twins.Screen) []customerRow {
	var all []customerRow
	for page, pages := 1, 1; page <= pages; page++ {
		found := listCustomers.Get(s, Listing[customerSort]{Page: page})
		all, pages = append(all, found.Items...), found.Pages
	}
	return all
}

func newEditor(s *twins.Screen, start invoiceDetail, tap func(send bool) twins.Tap) editor {
	customers, items := allCustomers(s), listItems.Get(s, twins.None{})
	who := input("Customer", "customer_id", s.Field("customer_id", start.CustomerID)).orNone("Choose a customer")
	who.Options = twins.Map(customers, func(c customerRow) ui.Option { return ui.Option{Value: c.ID, Label: c.Name} })
	e := editor{
		Items: twins.Map(items, func(i Item) ui.Option { return ui.Option{Value: i.ID, Label: i.Name} }),
		Preview: Invoice{
			Date: twins.Date(s.Field("date", string(start.Date))), Terms: Terms(s.Field("terms", string(start.Terms))),
			Tax: TaxRate(s.Field("tax_rate", string(start.TaxRate))),
		},
		Save: tap(false).Then("/invoices/{id}").Notice("{id} was saved as a draft."),
		Send: tap(true).Then("/invoices/{id}").Notice("{id} was sent to {customer}."),
	}
	terms := choice("Terms", "terms", e.Preview.Terms).orNone(defaultTerms)
	if c := twins.ByID(customers, who.Value); c != nil {
		who.Hint = "Default terms: " + string(c.Terms)
		e.Preview.Terms = cmp.Or(e.Preview.Terms, c.Terms)
		if c.CreditHold {
			e.Held = c.Name
		}
	}
	if e.Preview.Terms != "" && e.Preview.Date != "" {
		terms.Hint = "Due " + e.Preview.due().Long()
	}
	e.Head = []field{who, dateInput("Invoice date", "date", e.Preview.Date), terms, choice("Tax rate", "tax_rate", e.Preview.Tax),
		input("PO number (optional)", "po_number", s.Field("po_number", start.PO))}

	keys := make([]string, max(1, len(start.Lines)))
	for i := range keys {
		keys[i] = strconv.Itoa(firstSavedKey + i)
	}
	for _, key := range strings.Fields(s.Field("rows", strings.Join(keys, " "))) {
		row := editorRow{Key: key, Quantity: "1"}
		if i := slices.Index(keys, key); i >= 0 && i < len(start.Lines) {
			line := start.Lines[i]
			row = editorRow{Key: key, Item: line.ItemID, Quantity: strconv.Itoa(line.Quantity), Price: line.UnitPrice.Plain()}
		}
		e.addRow(s, row, items)
	}
	return e
}

// defaultTerms labels the option that leaves the terms to the customer's record.
const defaultTerms = "Customer default"

func (e *editor) addRow(s *twins.Screen, row editorRow, items []Item) {
	row.Item = s.Field(row.field("item_id"), row.Item)
	row.Quantity = s.Field(row.field("quantity"), row.Quantity)
	row.Price = s.Field(row.field("unit_price"), row.Price)
	if item := twins.ByID(items, row.Item); item != nil {
		row.Hint = item.Price.Plain()
		// What cannot be read yet counts as nothing; saving says what is wrong with it.
		quantity, _ := strconv.ParseInt(strings.TrimSpace(row.Quantity), 10, 16)
		price, _ := twins.ParseMoney(cmp.Or(row.Price, row.Hint))
		line := Line{item.ID, int(quantity), price}
		row.Amount, e.Preview.Lines = line.amount(), append(e.Preview.Lines, line)
	}
	e.Rows = append(e.Rows, row)
}

func (r editorRow) field(name string) string { return "lines." + r.Key + "." + name }

// keysWithout lists the rows' keys but one, as the form's "rows" field holds them.
func (e editor) keysWithout(key string) string {
	kept := twins.Filter(e.Rows, func(r editorRow) bool { return r.Key != key })
	return strings.Join(twins.Map(kept, func(r editorRow) string { return r.Key }), " ")
}

// keysAndOneMore lists the keys with one for a new row.
func (e editor) keysAndOneMore() string {
	last, _ := strconv.Atoi(e.Rows[len(e.Rows)-1].Key)
	return e.keysWithout("") + " " + strconv.Itoa(max(last+1, firstAddedKey))
}

// problem gives the refusal about a row's field. The tool knows the row by its place, and the form's own checks by its key.
func (r editorRow) problem(s *twins.Screen, place int, name string) string {
	return cmp.Or(s.FieldProblem(r.field(name)), s.FieldProblem(fmt.Sprintf("lines.%d.%s", place, name)))
}

func lineLabel(place int, what string) string { return fmt.Sprintf("Line %d %s", place+1, what) }
