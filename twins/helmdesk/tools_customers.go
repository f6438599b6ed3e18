package helmdesk

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type search struct {
	Query string `json:"query,omitempty" jsonschema:"Words that must all match"`
	Page  int    `json:"page,omitempty"`
}

var listCustomers = twins.Read("list_customers", "Lists customers by name, 12 to a page. The query searches ids, names and email addresses.",
	func(s *State, in search) (twins.Paged[Customer], error) {
		found := twins.Filter(s.Customers, func(c Customer) bool { return twins.Matches(in.Query, c.ID, c.Name, c.Email) })
		slices.SortFunc(found, twins.By(func(c Customer) string { return c.Name + " " + c.Email }))
		return twins.PageOf(found, in.Page, pageSize), nil
	})

type customerRef struct {
	CustomerID string `json:"customer_id"`
}

type customerDetail struct {
	Customer
	Orders  []orderRow  `json:"orders"`
	Tickets []ticketRow `json:"tickets"`
}

var getCustomer = twins.Read("get_customer", "Gives a customer's profile, with their tier, preferred language, orders and tickets.",
	func(s *State, in customerRef) (customerDetail, error) {
		c, err := twins.Lookup(s.Customers, "customer", in.CustomerID)
		if err != nil {
			return customerDetail{}, err
		}
		return customerDetail{*c,
			s.orderRows(func(o Order) bool { return o.CustomerID == c.ID }),
			s.ticketRows(func(t Ticket) bool { return t.CustomerID == c.ID }, "", false),
		}, nil
	})

type contactArgs struct {
	CustomerID string `json:"customer_id"`
	Email      string `json:"email,omitempty"`
	Phone      string `json:"phone,omitempty"`
}

var (
	emailForm = regexp.MustCompile(`^[^@\s]+@[^@\s]+\.\w+$`)
	phoneForm = regexp.MustCompile(`^\+?([ ().-]*\d){7,15}$`)
)

var updateCustomer = twins.Write("update_customer", "Changes a customer's email address or phone number. What is left out stays.",
	func(s *State, in contactArgs) (Customer, error) {
		c, err := twins.Lookup(s.Customers, "customer", in.CustomerID)
		if err != nil {
			return Customer{}, err
		}
		c.Email, c.Phone = cmp.Or(strings.ToLower(in.Email), c.Email), cmp.Or(in.Phone, c.Phone)
		switch {
		case !emailForm.MatchString(c.Email):
			err = twins.RefuseField("email", "Enter an email address such as name@example.com.")
		case slices.ContainsFunc(s.Customers, func(other Customer) bool { return other.ID != c.ID && other.Email == c.Email }):
			err = twins.RefuseField("email", "Another account has this email address.")
		case !phoneForm.MatchString(c.Phone):
			err = twins.RefuseField("phone", "Enter a phone number such as 503-555-0142.")
		}
		return *c, err
	})
