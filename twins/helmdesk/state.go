package helmdesk

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	shop = "Fernway Outfitters"
	// me is the signed-in agent.
	me = "Robin Achterberg"
	// nobody is the assignee of a ticket that has none.
	nobody      = "Nobody"
	homeCountry = "United States"
)

// State is one shop's support desk.
type State struct {
	Today     twins.Date  `json:"today"`
	Terms     RefundTerms `json:"terms"`
	Agents    []Agent     `json:"agents"`
	Customers []Customer  `json:"customers"`
	Orders    []Order     `json:"orders"`
	Tickets   []Ticket    `json:"tickets"`
	Macros    []Macro     `json:"macros"`
}

// RefundTerms are the figures of the refund policy, which differ by seed.
type RefundTerms struct {
	Limit twins.Money `json:"limit_per_order"`
	Tiers []TierTerms `json:"tiers"`
}

// TierTerms are the figures that depend on a customer's tier.
type TierTerms struct {
	Tier       Tier `json:"tier"`
	WindowDays int  `json:"window_days"`
	FeePercent int  `json:"restocking_fee_percent"`
}

// Agent is a member of the support staff.
type Agent struct {
	Name      string   `json:"name" diff:"key"`
	Team      Team     `json:"team"`
	Languages []string `json:"languages"`
	Away      bool     `json:"away"`
}

// Customer is an account. Two accounts may share a name, but not an email address.
type Customer struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Email    string `json:"email"`
	Phone    string `json:"phone"`
	Tier     Tier   `json:"tier"`
	Language string `json:"language"`
}

// Order is a purchase from the shop.
type Order struct {
	ID          string      `json:"id"`
	CustomerID  string      `json:"customer_id"`
	Customer    string      `json:"customer"`
	Status      OrderStatus `json:"status"`
	Placed      twins.Date  `json:"placed"`
	Delivered   twins.Date  `json:"delivered,omitempty"`
	Tracking    string      `json:"tracking_number,omitempty"`
	Address     Address     `json:"address"`
	Country     string      `json:"country"`
	CardEnding  string      `json:"card_ending"`
	CardExpires twins.Date  `json:"card_expires"`
	Lines       []Line      `json:"lines"`
	Refunds     []Refund    `json:"refunds,omitempty"`
}

// Address is where in its country an order goes.
type Address struct {
	Street   string `json:"street"`
	City     string `json:"city"`
	Postcode string `json:"postcode"`
}

// Line is one item of an order.
type Line struct {
	Item      string      `json:"item"`
	Quantity  int         `json:"quantity"`
	Price     twins.Money `json:"unit_price"`
	FinalSale bool        `json:"final_sale"`
}

// Refund is money given back for one item of an order.
type Refund struct {
	ID     string      `json:"id"`
	Item   string      `json:"item"`
	Amount twins.Money `json:"amount"`
	Reason Reason      `json:"reason"`
	Method Method      `json:"method"`
	Date   twins.Date  `json:"date"`
}

// Ticket is a conversation with a customer. Its tags are kept sorted.
type Ticket struct {
	ID         string     `json:"id"`
	Subject    string     `json:"subject"`
	CustomerID string     `json:"customer_id"`
	Customer   string     `json:"customer"`
	OrderID    string     `json:"order_id,omitempty"`
	Opened     twins.Date `json:"opened"`
	Status     Status     `json:"status"`
	Priority   Priority   `json:"priority"`
	Team       Team       `json:"team"`
	Assignee   string     `json:"assignee"`
	Tags       []Tag      `json:"tags"`
	MergedInto string     `json:"merged_into,omitempty"`
	Messages   []Message  `json:"messages"`
}

// Message is one entry of a ticket's conversation.
type Message struct {
	ID     string     `json:"-"`
	Kind   Kind       `json:"kind"`
	Author string     `json:"author"`
	Date   twins.Date `json:"date"`
	Body   string     `json:"body"`
}

// Macro is a prepared reply, with the changes to the ticket that go with it.
type Macro struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Folder Folder `json:"folder"`
	Reply  string `json:"reply"`
	Status Status `json:"sets_status,omitempty"`
	Team   Team   `json:"moves_to_team,omitempty"`
	Tag    Tag    `json:"adds_tag,omitempty"`
}

func (a Address) String() string { return a.Street + ", " + a.City + " " + a.Postcode }

func (l Line) amount() twins.Money { return l.Price.Times(l.Quantity) }

func (o *Order) total() twins.Money { return twins.Sum(o.Lines, Line.amount) }

func (o *Order) items() []string { return twins.Map(o.Lines, func(l Line) string { return l.Item }) }

func (o *Order) line(item string) *Line {
	return twins.Find(o.Lines, func(l *Line) bool { return strings.EqualFold(l.Item, item) })
}

// refunded adds up the refunds for one item, or for all if item is empty.
func (o *Order) refunded(item string) twins.Money {
	return twins.Sum(o.Refunds, func(r Refund) twins.Money {
		if item != "" && r.Item != item {
			return 0
		}
		return r.Amount
	})
}

func (s *State) termsOf(tier Tier) *TierTerms {
	return twins.Find(s.Terms.Tiers, func(t *TierTerms) bool { return t.Tier == tier })
}

func (s *State) agent(name string) *Agent {
	return twins.Find(s.Agents, func(a *Agent) bool { return a.Name == name })
}

func (t *Ticket) unsolved() bool { return t.Status == open || t.Status == pending }

func (t *Ticket) label() string { return "#" + t.ID + " " + t.Subject }

func (t *Ticket) say(kind Kind, author string, date twins.Date, body string) {
	t.Messages = append(t.Messages, Message{twins.NextID(t.Messages, ""), kind, author, date, body})
}
