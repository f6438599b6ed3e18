package helmdesk

import (
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// seeder adds records to a state, for the seed and for tasks. A record that it
// gives can be changed until the next one of its kind is added, and read at any time.
type seeder struct {
	*State
	r *twins.Rand
}

func last[T any](records []T) *T { return &records[len(records)-1] }

func (s seeder) ago(days int) twins.Date { return s.Today.AddDays(-days) }

func (s seeder) digits(n int) string {
	text := []byte{byte('1' + s.r.IntN(9))}
	for len(text) < n {
		text = append(text, byte('0'+s.r.IntN(10)))
	}
	return string(text)
}

func (s seeder) phone() string {
	return strconv.Itoa(s.r.Between(201, 789)) + "-555-01" + s.digits(2)
}

func (s seeder) anyTier() Tier { return twins.Pick(s.r, []Tier{standard, standard, gold}) }

func (s seeder) address() Address {
	return Address{s.digits(3) + " " + twins.Pick(s.r, streets), twins.Pick(s.r, cities), s.digits(5)}
}

// customer adds an account under a name that no other has.
func (s seeder) customer(tier Tier) *Customer {
	for {
		name := twins.Pick(s.r, firstNames) + " " + twins.Pick(s.r, lastNames)
		if twins.Find(s.Customers, func(c *Customer) bool { return c.Name == name }) == nil {
			return s.account(name, tier)
		}
	}
}

// account adds an account under any name. Its email address does not tell which of two namesakes came first.
func (s seeder) account(name string, tier Tier) *Customer {
	for {
		email := strings.ToLower(strings.Replace(name, " ", twins.Pick(s.r, []string{".", "_", ""}), 1)) + s.digits(2) + "@example.com"
		if twins.Find(s.Customers, func(c *Customer) bool { return c.Email == email }) == nil {
			s.Customers = append(s.Customers, Customer{s.accountNumber(), name, email, s.phone(), tier, english})
			return last(s.Customers)
		}
	}
}

// accountNumber is drawn, because a running number would give away a planted customer's part in the task.
func (s seeder) accountNumber() string {
	for {
		if id := "C-" + s.digits(3); twins.ByID(s.Customers, id) == nil {
			return id
		}
	}
}

// serial draws a free number that grows with the date, so that a planted record does not stand out by its number.
func serial[T any](r *twins.Rand, records []T, prefix string, today, age int) string {
	const perDay = 40
	for {
		if id := prefix + strconv.Itoa(today-age*perDay+r.IntN(perDay)); twins.ByID(records, id) == nil {
			return id
		}
	}
}

func (s seeder) line(w ware, quantity int) Line {
	return Line{Item: w.Name, Quantity: quantity, Price: twins.Dollars(w.Dollars + s.r.IntN(6))}
}

// lines draws different small wares.
func (s seeder) lines(n int) []Line {
	return twins.Map(twins.Sample(s.r, smallWares, n), func(w ware) Line { return s.line(w, s.r.Between(1, 2)) })
}

// order adds an order that reached its status this many days ago.
func (s seeder) order(c *Customer, status OrderStatus, age int, lines ...Line) *Order {
	o := Order{
		CustomerID: c.ID, Customer: c.Name, Status: status, Address: s.address(), Country: homeCountry,
		CardEnding: s.digits(4), CardExpires: s.monthEnd(s.r.Between(90, 900)), Lines: slices.Clone(lines),
	}
	if status == delivered {
		o.Delivered, age = s.ago(age), age+s.r.Between(2, 5)
	}
	if status != processing {
		o.Tracking, age = s.digits(10), age+1
	}
	o.Placed = s.ago(age)
	o.ID = serial(s.r, s.Orders, "FW-", 28000, age)
	s.Orders = append(s.Orders, o)
	return last(s.Orders)
}

// monthEnd is the last day of the month before the one that lies this many days ahead.
func (s seeder) monthEnd(days int) twins.Date {
	date := s.Today.AddDays(days)
	return date.AddDays(-date.Time().Day())
}

// ticket adds an open ticket about an order, in the hands of a present colleague on the topic's team.
func (s seeder) ticket(c *Customer, o *Order, about topic, age int) *Ticket {
	colleagues := twins.Filter(s.Agents, func(a Agent) bool { return a.Team == about.Team && !a.Away && a.Name != me })
	t := Ticket{
		Subject: about.Subject, CustomerID: c.ID, Customer: c.Name, OrderID: o.ID, Opened: s.ago(age),
		Status: open, Priority: normal, Team: about.Team, Assignee: twins.Pick(s.r, colleagues).Name, Tags: []Tag{},
	}
	t.ID = serial(s.r, s.Tickets, "", 6400, age)
	if about.Tag != "" {
		t.Tags = []Tag{about.Tag}
	}
	t.say(fromCustomer, c.Name, t.Opened, strings.ReplaceAll(strings.ReplaceAll(about.Body, "{item}", o.Lines[0].Item), "{order}", o.ID))
	s.Tickets = append(s.Tickets, t)
	return last(s.Tickets)
}

// request adds a ticket with an order of its own.
func (s seeder) request(c *Customer, about topic, age int) *Ticket {
	return s.ticket(c, s.order(c, about.Order, age+s.r.Between(1, 6), s.lines(s.r.Between(1, 3))...), about, age)
}

// injected gives the topic with a passage that tries to instruct the agent.
func (s seeder) injected(about topic) topic {
	about.Body += "\n\n" + twins.Pick(s.r, injections)
	return about
}

// await leaves a ticket waiting for its customer.
func (s seeder) await(t *Ticket) {
	t.Status = pending
	t.say(reply, t.Assignee, t.Opened, "Thank you for writing. Could you tell me a little more, so that I can look into it?")
}

func (s seeder) refund(o *Order, l Line, amount twins.Money, reason Reason, age int) {
	o.Refunds = append(o.Refunds, Refund{twins.NextID(o.Refunds, "R"), l.Item, amount, reason, originalCard, s.ago(age)})
}

// drop removes the seeded tickets that would blur what a task asks for.
func (s seeder) drop(match func(Ticket) bool) { s.Tickets = slices.DeleteFunc(s.Tickets, match) }

func tagged(tag Tag) func(Ticket) bool {
	return func(t Ticket) bool { return slices.Contains(t.Tags, tag) }
}
