package ledgerline

import (
	"slices"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

func (c Customer) standing() string {
	if c.CreditHold {
		return "Credit hold"
	}
	return "Active"
}

var customerColumns = []column[customerRow]{
	custom("Customer", func(c customerRow) templ.Component { return linkCell(c.Name, c.Name, "/customers/"+c.ID) }),
	text("Contact", func(c customerRow) string { return c.Contact }),
	text("Email", func(c customerRow) string { return c.Email }),
	text("City", func(c customerRow) string { return c.City }),
	text("Terms", func(c customerRow) Terms { return c.Terms }),
	status(customerRow.standing),
	money("Balance", func(c customerRow) twins.Money { return c.Balance }),
}

func profileFields(p Profile) []field {
	return []field{
		input("Company name", "name", p.Name), input("Contact person", "contact", p.Contact), input("Email", "email", p.Email),
		input("City", "city", p.City), choice("Default terms", "terms", p.Terms),
	}
}

func customersScreen(s *twins.Screen) twins.Page {
	l := layout{Title: "Customers", Subtitle: "The companies that you invoice", Actions: []action{{"New customer", opens(s, "new"), true}}}
	if s.Query.Get("dialog") == "new" {
		l.Dialog = formDialog(s, form{"New customer", "", "Save customer",
			createCustomer.Tap(Profile{}).Then("/customers/{id}").Notice("{name} was added."), profileFields(Profile{Terms: net30})})
	}
	return l.page(s, browse(s, newBrowser(s, "customers", listCustomers.Get(s, listingOf[customerSort](s)), customerOrders, customerColumns)))
}

func customerScreen(s *twins.Screen) twins.Page {
	c := getCustomer.Get(s, customerRef{s.Param("id")})
	hold := action{"Place credit hold", setCreditHold.Tap(holdArgs{c.ID, true}).Notice("{name} is now on credit hold."), false}
	if c.CreditHold {
		hold = action{"Lift credit hold", setCreditHold.Tap(holdArgs{c.ID, false}).Notice("The credit hold on {name} was lifted."), false}
	}
	l := layout{Title: c.Name, Subtitle: "Customer " + c.ID, Badge: c.standing(), Actions: []action{
		hold, {"Edit customer", opens(s, "edit"), false}, {"New invoice", goTo(twins.View("/invoices/new", "customer", c.ID)), true},
	}}
	if s.Query.Get("dialog") == "edit" {
		l.Dialog = formDialog(s, form{"Edit customer", "", "Save customer",
			updateCustomer.Tap(updateCustomerArgs{CustomerID: c.ID}).Notice("{name} was updated."), profileFields(c.Profile)})
	}
	return l.page(s,
		facts(fact{"Contact person", c.Contact}, fact{"Email", c.Email}, fact{"City", c.City}, fact{"Default terms", string(c.Terms)}, fact{"Balance", c.Balance.String()}),
		card("Invoices", table(newGrid(without(invoiceColumns, "Customer"), c.Invoices, "This customer has no invoices yet."))))
}

func without[T any](columns []column[T], label string) []column[T] {
	return slices.DeleteFunc(slices.Clone(columns), func(c column[T]) bool { return c.Label == label })
}
