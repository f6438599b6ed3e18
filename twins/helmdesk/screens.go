package helmdesk

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

var sections = []struct{ Label, View string }{
	{"Customers", "/customers"}, {"Orders", "/orders"}, {"Macros", "/macros"}, {"Agents", "/agents"}, {"Refund policy", "/refund-policy"},
}

func page(s *twins.Screen, title string, content templ.Component) twins.Page {
	return twins.Page{Title: title + " · Helmdesk", Body: frame(s, getDesk.Get(s, twins.None{}), content)}
}

func queueView(q Queue) string { return "/queues/" + url.PathEscape(string(q)) }

// shownQueue is the queue on screen, if the screen is one.
func shownQueue(s *twins.Screen) Queue {
	if s.Path == "/" {
		return myTickets
	}
	return Queue(s.Param("queue"))
}

func queueScreen(s *twins.Screen) twins.Page {
	in := ticketSearch{shownQueue(s), s.Query.Get("q"), SortKey(s.Query.Get("sort")), s.Query.Has("descending"), s.Int("page")}
	var picked selection
	// Ticked boxes repeat the field, and links list the numbers in one.
	for _, id := range slices.Compact(slices.Sorted(strings.SplitSeq(strings.Join(s.Query["pick"], ","), ","))) {
		if t, err := getTicket.Try(s, ticketRef{id}); err == nil {
			picked = append(picked, t.Ticket)
		}
	}
	return page(s, string(in.Queue), queuePage(s, in, listTickets.Get(s, in), picked))
}

func ticketScreen(s *twins.Screen) twins.Page {
	t := getTicket.Get(s, ticketRef{s.Param("id")})
	return page(s, t.label(), ticketPage(s, t))
}

func searched(s *twins.Screen) search { return search{s.Query.Get("q"), s.Int("page")} }

func customersScreen(s *twins.Screen) twins.Page {
	return page(s, "Customers", customersPage(s, listCustomers.Get(s, searched(s))))
}

func customerScreen(s *twins.Screen) twins.Page {
	c := getCustomer.Get(s, customerRef{s.Param("id")})
	return page(s, accountName(c.Name, c.ID), customerPage(s, c))
}

func ordersScreen(s *twins.Screen) twins.Page {
	return page(s, "Orders", ordersPage(s, listOrders.Get(s, searched(s))))
}

func orderScreen(s *twins.Screen) twins.Page {
	o := getOrder.Get(s, orderRef{s.Param("id")})
	return page(s, "Order "+o.ID, orderPage(s, o))
}

func macrosScreen(s *twins.Screen) twins.Page { return page(s, "Macros", macrosPage(s, macrosOf(s))) }

func macrosOf(s *twins.Screen) []Macro {
	return slices.SortedFunc(slices.Values(listMacros.Get(s, twins.None{})), twins.By(func(m Macro) string { return string(m.Folder) + m.Name }))
}

func agentsScreen(s *twins.Screen) twins.Page {
	return page(s, "Agents", agentsPage(s, listAgents.Get(s, twins.None{})))
}

func refundPolicyScreen(s *twins.Screen) twins.Page {
	return page(s, "Refund policy", refundPolicyPage(s, getRefundPolicy.Get(s, twins.None{})))
}

// accountName tells namesakes apart.
func accountName(name, id string) string { return name + ", " + id }

func initials(name string) string {
	return strings.Join(twins.Map(strings.Fields(name), func(word string) string { return word[:1] }), "")
}

// calm is the view with no menu or dialog open, and with these fields changed.
func calm(s *twins.Screen, pairs ...string) string {
	return s.With(append([]string{"menu", "", "submenu", "", "dialog", ""}, pairs...)...)
}

func showing(s *twins.Screen, dialog string) bool { return s.Query.Get("dialog") == dialog }

func paging[T any](s *twins.Screen, list twins.Paged[T]) ui.Paging {
	view := func(page int) string { return calm(s, "page", strconv.Itoa(page)) }
	return ui.Paging{Page: list.Page, Pages: list.Pages, Size: pageSize, Total: list.Total, View: view}
}

func sorting(s *twins.Screen, in ticketSearch) ui.Sorting {
	return ui.Sorting{Key: string(cmp.Or(in.Sort, "opened")), Descending: in.Descending || in.Sort == "", View: func(key string, descending bool) string {
		return calm(s, "sort", key, "descending", map[bool]string{true: "1"}[descending], "page", "")
	}}
}

// columns heads a table that does not sort. The labels of figures are set flush right.
func columns(labels ...string) templ.Component {
	return ui.TableHead(twins.Map(labels, func(label string) ui.Column {
		return ui.Column{Label: label, Numeric: slices.Contains([]string{"Quantity", "Unit price", "Amount", "Total", "Unsolved tickets"}, label)}
	}), ui.Sorting{})
}

// The empty options of selects.
const noOrder, noChange = "No order", "No change"

func field(s *twins.Screen, label, name, value string) ui.Field {
	return ui.Field{Label: label, Name: name, Value: value, Problem: s.FieldProblem(name)}
}

// picker is a select of these values. Unless empty is "", it starts at an option of that label, which sends nothing.
func picker(f ui.Field, empty string, values []string) templ.Component {
	f.Placeholder = empty
	return ui.Select(f, twins.Map(values, func(v string) ui.Option { return ui.Option{Value: v, Label: v} }))
}
