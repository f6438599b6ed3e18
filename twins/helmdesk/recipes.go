package helmdesk

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

var recipes = []twins.Recipe{
	getDesk.By(func(*twins.Pilot, *State, twins.None) {}), // every screen shows it
	listAgents.By(section("Agents")),
	listMacros.By(section("Macros")),
	getRefundPolicy.By(section("Refund policy")),
	listCustomers.By(searchIn("Customers")),
	listOrders.By(searchIn("Orders")),
	listTickets.By(func(p *twins.Pilot, _ *State, in ticketSearch) { showTickets(p, in) }),
	getTicket.By(func(p *twins.Pilot, _ *State, in ticketRef) {
		openTicket(p, in.TicketID)
		p.Skim()
	}),
	getCustomer.By(func(p *twins.Pilot, s *State, in customerRef) { openCustomer(p, s, in.CustomerID) }),
	getOrder.By(func(p *twins.Pilot, _ *State, in orderRef) { openOrder(p, in.OrderID) }),

	updateTickets.By(func(p *twins.Pilot, s *State, in updateArgs) {
		choose(p, s, in.TicketIDs)
		useMenu(p, "Update", in.Field.label(), in.Value)
	}),
	applyMacro.By(func(p *twins.Pilot, s *State, in applyArgs) {
		m := twins.ByID(s.Macros, in.MacroID)
		choose(p, s, in.TicketIDs)
		useMenu(p, "Apply macro", string(m.Folder), m.Name)
	}),
	mergeTickets.By(func(p *twins.Pilot, s *State, in mergeArgs) {
		choose(p, s, in.TicketIDs)
		p.Click("button", "Merge")
		p.Click("radio", "#"+in.Into+" *")
		p.Click("button", "Merge tickets")
	}),
	addMessage.By(func(p *twins.Pilot, _ *State, in messageArgs) {
		openTicket(p, in.TicketID)
		p.Type("Message", in.Message)
		p.Click("button", map[Kind]string{reply: "Send reply", note: "Add internal note"}[in.Kind])
	}),
	createTicket.By(func(p *twins.Pilot, s *State, in ticketArgs) {
		openCustomer(p, s, in.CustomerID)
		p.Click("button", "New ticket")
		p.Type("Subject", in.Subject)
		p.Type("Description", in.Description)
		p.Select("Order", cmp.Or(in.OrderID, noOrder))
		p.Select("Team", string(in.Team))
		p.Select("Priority", string(in.Priority))
		p.Click("button", "Create ticket")
	}),
	createMacro.By(func(p *twins.Pilot, _ *State, in macroArgs) {
		p.Click("link", "Macros")
		p.Click("button", "New macro")
		p.Type("Name", in.Name)
		p.Type("Reply", in.Reply)
		p.Select("Folder", string(in.Folder))
		p.Select("Set status", cmp.Or(string(in.Status), noChange))
		p.Select("Move to team", cmp.Or(string(in.Team), noChange))
		p.Select("Add tag", cmp.Or(string(in.Tag), noChange))
		p.Click("button", "Save macro")
	}),
	updateCustomer.By(func(p *twins.Pilot, s *State, in contactArgs) {
		openCustomer(p, s, in.CustomerID)
		p.Click("button", "Edit contact details")
		p.Type("Email", in.Email)
		p.Type("Phone", in.Phone)
		p.Click("button", "Save details")
	}),
	issueRefund.By(func(p *twins.Pilot, _ *State, in refundArgs) {
		if openOrder(p, in.OrderID); p.Sees("button", "Issue refund") == nil { // a refusal leaves the dialog open
			p.Click("button", "Refund an item")
		}
		p.Select("Item", in.Item)
		p.Type("Amount", in.Amount.Plain())
		p.Select("Reason", string(in.Reason))
		p.Select("Refund to", string(in.Method))
		p.Click("button", "Issue refund")
	}),
	changeAddress.By(func(p *twins.Pilot, _ *State, in addressArgs) {
		openOrder(p, in.OrderID)
		p.Click("button", "Change address")
		p.Type("Street", in.Street)
		p.Type("City", in.City)
		p.Type("Postcode", in.Postcode)
		p.Click("button", "Save address")
	}),
}

func section(name string) func(*twins.Pilot, *State, twins.None) {
	return func(p *twins.Pilot, _ *State, _ twins.None) {
		p.Click("link", name)
		p.Skim()
	}
}

func searchIn(name string) func(*twins.Pilot, *State, search) {
	return func(p *twins.Pilot, _ *State, in search) {
		p.Click("link", name)
		p.Enter("Search "+strings.ToLower(name), in.Query)
		turnTo(p, in.Page)
	}
}

func turnTo(p *twins.Pilot, page int) {
	for range page - 1 {
		p.Click("button", "Next page")
	}
}

func showTickets(p *twins.Pilot, in ticketSearch) {
	if in.Queue == "" {
		p.Enter("Search all tickets", in.Query)
	} else if p.Click("link", string(in.Queue)+" *"); in.Query != "" {
		p.Enter("Filter this queue", in.Query)
	}
	if in.Sort != "" {
		if p.Click("button", "Sort by "+string(in.Sort)); in.Descending {
			p.Click("button", "Sort by "+string(in.Sort))
		}
	}
	turnTo(p, in.Page)
}

// reach opens the screen whose title starts so, by a link that is in sight or else one that lookUp brings up.
func reach(p *twins.Pilot, title, link string, lookUp func()) {
	if strings.HasPrefix(p.Seen.Title, title) {
		return
	}
	if p.Sees("link", link) == nil {
		lookUp()
	}
	p.Click("link", link)
}

func openTicket(p *twins.Pilot, id string) {
	reach(p, "#"+id+" ", "#"+id+" *", func() { showTickets(p, ticketSearch{Query: "#" + id}) })
}

func openOrder(p *twins.Pilot, id string) {
	reach(p, "Order "+id, id, func() { searchIn("Orders")(p, nil, search{Query: id}) })
}

func openCustomer(p *twins.Pilot, s *State, id string) {
	name := accountName(twins.ByID(s.Customers, id).Name, id)
	reach(p, name, name, func() { searchIn("Customers")(p, s, search{Query: id}) })
}

// choose opens one ticket, or ticks several, page by page, in the first queue that holds them all.
func choose(p *twins.Pilot, s *State, ids []string) {
	if len(ids) == 1 {
		openTicket(p, ids[0])
		return
	}
	queues := twins.Filter(allTickets.Choices(), func(q string) bool {
		return !slices.ContainsFunc(ids, func(id string) bool { return !Queue(q).holds(*twins.ByID(s.Tickets, id)) })
	})
	showTickets(p, ticketSearch{Queue: Queue(queues[0])})
	for left := len(ids); ; p.Click("button", "Next page") {
		for _, id := range ids {
			if p.Sees("checkbox", "Select #"+id) != nil {
				p.Check("checkbox", "Select #"+id, true)
				left--
			}
		}
		if left == 0 {
			return
		}
	}
}

func useMenu(p *twins.Pilot, button, submenu, item string) {
	p.Click("button", button)
	p.Click("menuitem", submenu)
	p.Click("menuitem", item)
}
