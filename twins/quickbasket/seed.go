package quickbasket

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	bookableDays = 5
	slotsPerDay  = 6
	// ampleStock is more than any task takes, so stock runs out only where a task wants it to.
	ampleStock = 30
)

var (
	firstNames = strings.Fields("Maya Jonah Priya Mateo Nora Idris Hana Felix Amara Owen Lucia Theo")
	lastNames  = strings.Fields("Okafor Lindqvist Marsh Tanaka Duarte Whitlock Haddad Novak Bellamy Reyes")
	streets    = []string{"Alder Lane", "Juniper Way", "Larkspur Road", "Quarry Hill", "Tanner Row", "Willow Bend", "Foundry Way", "Heron Lane"}
	towns      = strings.Fields("Fairhollow Brookmere Eastwick Millhaven Northgate")
)

func seed(r *twins.Rand) *State {
	s := &State{Today: twins.Date("2031-03-03").AddDays(r.IntN(240)), LastID: r.Between(20000, 80000)}
	s.seedShelf(r)
	s.seedSlots(r)
	s.seedOffers(r)
	s.seedAccount(r)
	usuals := s.pick(r, 24)
	s.seedOrders(r, usuals)
	for _, name := range twins.Sample(r, []string{"Weekly staples", "Lunchboxes", "Sunday dinner", "Pantry refill"}, 2) {
		s.Lists = append(s.Lists, List{s.takeID("list"), name, someOf(r, twins.Sample(r, usuals, r.Between(4, 6)))})
	}
	s.Favorites = twins.Map(twins.Sample(r, usuals, 4), func(p *product) Saved { return Saved{p.id} })
	return s
}

// priceNear draws a price within a tenth of this one that ends in 9.
func priceNear(r *twins.Rand, price twins.Money) twins.Money {
	return price.Share(r.Between(90, 110), 100)/10*10 + 9
}

func (s *State) seedShelf(r *twins.Rand) {
	s.Shelf = make([]Listing, len(catalog))
	for i, rank := range r.Perm(len(catalog)) {
		l := Listing{ProductID: catalog[i].id, Price: priceNear(r, catalog[i].listPrice), Stock: r.Between(ampleStock, 90), Rank: rank}
		switch roll := r.IntN(100); {
		case roll < 14:
			l.Was, l.Price = l.Price, l.Price.Share(r.Between(70, 85), 100)/10*10+9
		case roll < 17:
			l.Stock = 0
		case roll < 21:
			l.Stock = r.Between(2, lowStock)
		}
		s.Shelf[i] = l
	}
}

func (s *State) seedSlots(r *twins.Rand) {
	for day := range bookableDays {
		date, full := s.Today.AddDays(day+1), r.Perm(slotsPerDay)[:r.Between(1, 2)]
		for i := range slotsPerDay {
			w := Window{date, 8 + 2*i}
			slot := Slot{fmt.Sprintf("slot-%s-%02d", date.Format("0102"), w.Hour), w, twins.Dollars(r.Between(3, 7)) - 1, r.Between(120, 200)}
			if slices.Contains(full, i) {
				slot.Room = 0
			}
			s.Slots = append(s.Slots, slot)
		}
	}
}

func (s *State) seedOffers(r *twins.Rand) {
	stems := twins.Shuffled(r, strings.Fields("FRESH BASKET HELLO TREAT PICNIC HARVEST SUNNY YUM"))
	featured := twins.Sample(r, []category{"produce", "dairy", "bakery", "pantry", "snacks", "drinks"}, 2)
	s.Offers = []Offer{
		{Amount: twins.Dollars(r.Between(4, 7)), Minimum: 25_00},
		{Percent: r.Between(8, 14), Minimum: 30_00},
		{Percent: 5 * r.Between(4, 7), Category: featured[0]},
		{Percent: 5 * r.Between(4, 7), Category: featured[1]},
		{Amount: twins.Dollars(r.Between(15, 20)), Minimum: 100_00},
		{Percent: 5 * r.Between(5, 6), LastDay: s.Today.AddDays(-r.Between(2, 9))},
	}
	for i := range s.Offers {
		o := &s.Offers[i]
		o.Code = fmt.Sprint(stems[i], int(o.Amount/100)+o.Percent)
		if o.LastDay == "" {
			o.LastDay = s.Today.AddDays(r.Between(7, 30))
		}
	}
}

func drawAddress(r *twins.Rand, label, street string) Address {
	return Address{Label: label, Street: fmt.Sprint(r.Between(12, 980), " ", street), City: twins.Pick(r, towns), ZIP: fmt.Sprint(r.Between(41000, 41999))}
}

func (s *State) seedAccount(r *twins.Rand) {
	first, last := twins.Pick(r, firstNames), twins.Pick(r, lastNames)
	a := Account{
		Name: first + " " + last, Email: strings.ToLower(first + "." + last + "@example.com"), Phone: fmt.Sprintf("555-01%02d", r.IntN(100)),
		Allergies: []allergen{twins.Pick(r, []allergen{"peanuts", "tree_nuts", "sesame", "shellfish"})},
	}
	labels := append([]string{"Home", workLabel}, twins.Sample(r, []string{"Lake house", "Studio", "Parents", "Old apartment"}, 2)...)
	for i, street := range twins.Sample(r, streets, len(labels)) {
		place := drawAddress(r, labels[i], street)
		place.ID = s.takeID("addr")
		a.Addresses = append(a.Addresses, place)
	}
	// The first two cards share a brand, so that only their digits tell them apart.
	brands, digits := twins.Shuffled(r, []string{"Orbit", "Meridian", "Northstar"}), r.Between(1000, 2000)
	cards := []Card{{Name: brands[0]}, {Name: brands[0]}, {Name: brands[1], Company: true}, {Name: brands[2], Expired: true}}
	for _, i := range r.Perm(len(cards)) {
		c, expiry := &cards[i], s.Today.AddDays(r.Between(200, 1200))
		if c.Expired {
			expiry = s.Today.AddDays(-r.Between(35, 150))
		}
		digits += r.Between(300, 1900)
		c.ID, c.Name, c.Expires = s.takeID("card"), fmt.Sprint(c.Name, " ending ", digits), expiry.Format("01/06")
		a.Cards = append(a.Cards, *c)
	}
	a.DefaultAddress, a.DefaultCard = a.Addresses[0].ID, cards[0].ID
	s.Account = a
}

// seedOrders writes the history, oldest first. No two orders share a day, and no two upcoming ones a product.
func (s *State) seedOrders(r *twins.Rand, usuals []*product) {
	home, card := s.Account.Addresses[0].String(), known(s.Account.card(s.Account.DefaultCard)).Name
	add := func(state status, w Window, products []*product) {
		s.LastID += r.Between(40, 400)
		o := Order{ID: s.takeID("QB"), Status: state, Window: w, Address: home, Card: card}
		for _, l := range someOf(r, products) {
			o.Lines = append(o.Lines, OrderLine{ProductID: l.ProductID, Quantity: l.Quantity, Price: priceNear(r, l.product().listPrice)})
		}
		o.Bill = newBill(twins.Sum(o.Lines, OrderLine.total), 0, twins.Dollars(r.Between(3, 7))-1, twins.Dollars(r.IntN(6)))
		s.Orders = append(s.Orders, o)
	}
	// Only the last two deliveries are inside the refund window, and none is on its edge.
	dropped := twins.Pick(r, []int{14, 19})
	for _, daysAgo := range []int{55, 47, 39, 32, 25, 19, 14, 9, 4, 1} {
		state := delivered
		if daysAgo == dropped {
			state = canceled
		}
		add(state, Window{s.Today.AddDays(-daysAgo - r.IntN(3)), 8 + 2*r.IntN(slotsPerDay)}, twins.Sample(r, usuals, r.Between(4, 7)))
	}
	next := twins.Shuffled(r, usuals)
	add(packing, Window{s.Today, 18}, next[:4])
	for i, day := range []int{r.IntN(2), r.Between(2, 4)} {
		add(scheduled, twins.Pick(r, s.openSlots(day)).Window, next[4+4*i:8+4*i])
	}
}

// openSlots are the slots with room on a bookable day, counted from 0.
func (s *State) openSlots(day int) []Slot {
	return twins.Filter(s.Slots[day*slotsPerDay:][:slotsPerDay], func(slot Slot) bool { return slot.Room > 0 })
}

// unremarkable reports whether a product is well stocked and safe for the household.
func (s *State) unremarkable(p *product) bool {
	return s.listing(p).Stock >= ampleStock && s.allergyTo(p) == ""
}

// pick draws different unremarkable products.
func (s *State) pick(r *twins.Rand, n int) []*product {
	return twins.Sample(r, twins.Filter(catalog, s.unremarkable), n)
}

func someOf(r *twins.Rand, products []*product) []Line {
	return twins.Map(products, func(p *product) Line { return Line{p.id, r.Between(1, 3)} })
}
