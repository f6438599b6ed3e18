package quickbasket

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// State is the store and one customer's account.
type State struct {
	Today twins.Date `json:"today"`
	// Shelf is in the order of the catalog.
	Shelf     []Listing `json:"shelf"`
	Slots     []Slot    `json:"slots"`
	Offers    []Offer   `json:"offers"`
	Account   Account   `json:"account"`
	Cart      Cart      `json:"cart"`
	Orders    []Order   `json:"orders"`
	Lists     []List    `json:"lists"`
	Favorites []Saved   `json:"favorites"`
	LastID    int       `json:"last_id" diff:"-"`
}

// Listing is a product's price and stock.
type Listing struct {
	ProductID string      `json:"product_id" diff:"key"`
	Price     twins.Money `json:"price"`
	// Was is the price before a sale, or 0.
	Was twins.Money `json:"was"`
	// Stock only follows the orders, so grading looks at those.
	Stock int `json:"stock" diff:"-"`
	// Rank orders products by popularity, lowest first.
	Rank int `json:"rank"`
}

// Window is two hours of a day.
type Window struct {
	Date twins.Date `json:"date"`
	Hour int        `json:"hour"`
}

// Slot is a delivery window that can be booked.
type Slot struct {
	ID     string      `json:"id"`
	Window Window      `json:"window"`
	Fee    twins.Money `json:"fee"`
	// Room is how many more items the van takes. Like stock, it only follows the orders.
	Room int `json:"room" diff:"-"`
}

// Offer is a promo code. It takes off either Amount, or Percent of the items in Category (all, if empty).
type Offer struct {
	Code     string      `json:"code" diff:"key"`
	Amount   twins.Money `json:"amount"`
	Percent  int         `json:"percent"`
	Category category    `json:"category"`
	Minimum  twins.Money `json:"minimum"`
	LastDay  twins.Date  `json:"last_day"`
}

// Account is the customer.
type Account struct {
	Name           string     `json:"name"`
	Email          string     `json:"email"`
	Phone          string     `json:"phone"`
	Allergies      []allergen `json:"household_allergies"`
	Addresses      []Address  `json:"addresses"`
	Cards          []Card     `json:"payment_methods"`
	DefaultAddress string     `json:"default_address_id"`
	DefaultCard    string     `json:"default_payment_method_id"`
}

// Address is a place to deliver to.
type Address struct {
	ID     string `json:"id"`
	Label  string `json:"label"`
	Street string `json:"street"`
	City   string `json:"city"`
	ZIP    string `json:"zip"`
}

// Card is a payment method.
type Card struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Expires string `json:"expires"`
	Expired bool   `json:"expired"`
	Company bool   `json:"company_card"`
}

// Line is so many of a product.
type Line struct {
	ProductID string `json:"product_id" diff:"key"`
	Quantity  int    `json:"quantity"`
}

// Cart is the order being put together.
type Cart struct {
	Lines []Line `json:"lines"`
	Promo string `json:"promo_code"`
}

// List is a named shopping list.
type List struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Lines []Line `json:"lines"`
}

// Saved is a favorite product.
type Saved struct {
	ProductID string `json:"product_id" diff:"key"`
}

type status string

const (
	scheduled status = "scheduled"
	packing   status = "being_packed"
	delivered status = "delivered"
	canceled  status = "canceled"
)

// Order keeps its address and card as text, as they may since have left the account.
type Order struct {
	ID      string      `json:"id"`
	Status  status      `json:"status"`
	Window  Window      `json:"window"`
	Address string      `json:"address"`
	Card    string      `json:"payment_method"`
	Promo   string      `json:"promo_code"`
	Note    string      `json:"note"`
	Lines   []OrderLine `json:"lines"`
	Bill    Bill        `json:"bill"`
}

// OrderLine is a line at the price that was paid.
type OrderLine struct {
	ProductID string      `json:"product_id" diff:"key"`
	Quantity  int         `json:"quantity"`
	Price     twins.Money `json:"price"`
	Refund    *Refund     `json:"refund"`
}

// Refund is a request for money back on part of a line.
type Refund struct {
	Quantity int   `json:"quantity"`
	Reason   fault `json:"reason"`
}

// Bill is what an order costs.
type Bill struct {
	Subtotal twins.Money `json:"subtotal"`
	Discount twins.Money `json:"discount"`
	Delivery twins.Money `json:"delivery_fee"`
	Tip      twins.Money `json:"tip"`
	Total    twins.Money `json:"total"`
}

func (w Window) day() string { return w.Date.Format("Mon, Jan 2") }

func (w Window) hours() string {
	clock := func(hour int) (int, string) { return (hour+11)%12 + 1, [...]string{"AM", "PM"}[hour/12] }
	from, fromHalf := clock(w.Hour)
	to, toHalf := clock(w.Hour + 2)
	if fromHalf == toHalf {
		return fmt.Sprintf("%d–%d %s", from, to, toHalf)
	}
	return fmt.Sprintf("%d %s–%d %s", from, fromHalf, to, toHalf)
}

func (w Window) String() string { return w.day() + ", " + w.hours() }

func (a Address) line() string   { return a.Street + ", " + a.City + " " + a.ZIP }
func (a Address) String() string { return a.Label + ": " + a.line() }

func (l Line) product() *product       { return productByID[l.ProductID] }
func (l OrderLine) product() *product  { return productByID[l.ProductID] }
func (l OrderLine) total() twins.Money { return l.Price.Times(l.Quantity) }

func (o *Order) upcoming() bool { return o.Status == scheduled || o.Status == packing }

func (o *Order) contents() []Line {
	return twins.Map(o.Lines, func(l OrderLine) Line { return Line{l.ProductID, l.Quantity} })
}

func (o *Order) line(productID string) *OrderLine {
	return twins.Find(o.Lines, func(l *OrderLine) bool { return l.ProductID == productID })
}

func itemCount(lines []Line) int { return twins.Sum(lines, func(l Line) int { return l.Quantity }) }

func quantityOf(lines []Line, productID string) int {
	if line := twins.Find(lines, func(l *Line) bool { return l.ProductID == productID }); line != nil {
		return line.Quantity
	}
	return 0
}

// withLine gives a copy of the lines with one quantity set. Zero removes the line.
func withLine(lines []Line, set Line) []Line {
	lines = slices.Clone(lines)
	if i := slices.IndexFunc(lines, func(l Line) bool { return l.ProductID == set.ProductID }); i >= 0 {
		lines[i] = set
	} else {
		lines = append(lines, set)
	}
	return slices.DeleteFunc(lines, func(l Line) bool { return l.Quantity == 0 })
}

func (s *State) listing(p *product) *Listing { return &s.Shelf[p.index] }

// nextID is the id that the next new record of any kind gets.
// Unlike twins.NextID, it never reuses the id of a deleted list or address.
func (s *State) nextID(prefix string) string { return fmt.Sprint(prefix, "-", s.LastID+1) }

func (s *State) takeID(prefix string) string {
	id := s.nextID(prefix)
	s.LastID++
	return id
}
