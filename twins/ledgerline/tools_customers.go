package ledgerline

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type customerRow struct {
	Customer
	Balance twins.Money `json:"balance"`
}

func (c customerRow) words() []string { return []string{c.ID, c.Name, c.Contact, c.Email, c.City} }

var customerOrders = orders[customerRow]{
	"":         twins.By(func(c customerRow) string { return strings.ToLower(c.Name) }),
	"customer": twins.By(func(c customerRow) string { return strings.ToLower(c.Name) }),
	"contact":  twins.By(func(c customerRow) string { return c.Contact }),
	"city":     twins.By(func(c customerRow) string { return c.City }),
	"balance":  twins.By(func(c customerRow) twins.Money { return c.Balance }),
}

type customerSort string

func (customerSort) Choices() []string { return customerOrders.keys() }

func (s *State) customerRows() []customerRow {
	owed, settled := map[string]twins.Money{}, s.settled()
	for _, i := range s.Invoices {
		if i.Stage == sent {
			owed[i.CustomerID] += i.total() - settled[i.ID]
		}
	}
	return twins.Map(s.Customers, func(c Customer) customerRow { return customerRow{c, owed[c.ID]} })
}

var listCustomers = twins.Read("list_customers",
	"Lists customers by name, with their default terms, credit hold and what they owe. The query searches id, name, contact, email and city.",
	func(s *State, in Listing[customerSort]) (twins.Paged[customerRow], error) {
		return list(s.customerRows(), in, customerOrders), nil
	})

type customerRef struct {
	CustomerID string `json:"customer_id" jsonschema:"Such as C-214"`
}

type customerDetail struct {
	customerRow
	Invoices []invoiceRow `json:"invoices"`
}

var getCustomer = twins.Read("get_customer", "Gives a customer's details and all of their invoices, newest first.",
	func(s *State, in customerRef) (customerDetail, error) {
		c, err := twins.Lookup(s.customerRows(), "customer", in.CustomerID)
		if err != nil {
			return customerDetail{}, err
		}
		invoices := twins.Filter(s.invoiceRows(), func(i invoiceRow) bool { return i.CustomerID == c.ID })
		return customerDetail{*c, sorted(invoices, invoiceOrders[""])}, nil
	})

var emailPattern = regexp.MustCompile(`^[^@\s]+@[^@\s]+\.[A-Za-z]{2,}$`)

// checkProfile tidies the profile that the customer with this id is to have.
func (s *State) checkProfile(id string, p *Profile) error {
	if err := cmp.Or(checkName("name", "the company's name", &p.Name), checkName("contact", "a contact person", &p.Contact),
		checkName("email", "an email address", &p.Email), checkName("city", "a city", &p.City)); err != nil {
		return err
	}
	if !emailPattern.MatchString(p.Email) {
		return twins.RefuseField("email", "Enter an email address such as name@example.com.")
	}
	if other := twins.Find(s.Customers, func(c *Customer) bool { return c.ID != id && strings.EqualFold(c.Name, p.Name) }); other != nil {
		return twins.RefuseField("name", "%s is already a customer (%s).", other.Name, other.ID)
	}
	return nil
}

var createCustomer = twins.Write("create_customer", "Adds a customer. No two customers may have the same name.",
	func(s *State, in Profile) (Customer, error) {
		if err := s.checkProfile("", &in); err != nil {
			return Customer{}, err
		}
		c := Customer{ID: twins.NextID(s.Customers, "C-"), Profile: in}
		s.Customers = append(s.Customers, c)
		return c, nil
	})

type updateCustomerArgs struct {
	CustomerID string `json:"customer_id"`
	Profile
}

var updateCustomer = twins.Write("update_customer", "Replaces a customer's details, so repeat those that stay. Existing invoices keep their terms.",
	func(s *State, in updateCustomerArgs) (Customer, error) {
		c, err := twins.Lookup(s.Customers, "customer", in.CustomerID)
		if err = cmp.Or(err, s.checkProfile(in.CustomerID, &in.Profile)); err != nil {
			return Customer{}, err
		}
		c.Profile = in.Profile
		return *c, nil
	})

type holdArgs struct {
	CustomerID string `json:"customer_id"`
	OnHold     bool   `json:"on_hold"`
}

var setCreditHold = twins.Write("set_credit_hold", "Places a customer on credit hold, or lifts the hold.",
	func(s *State, in holdArgs) (Customer, error) {
		c, err := twins.Lookup(s.Customers, "customer", in.CustomerID)
		if err != nil {
			return Customer{}, err
		}
		c.CreditHold = in.OnHold
		return *c, nil
	})
