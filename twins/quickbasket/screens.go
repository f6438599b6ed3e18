package quickbasket

import (
	"cmp"
	"strconv"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

var screens = map[string]func(*twins.Screen) twins.Page{
	"/": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Quickbasket", Body: homeScreen(s, getStorefront.Get(s, none))}
	},
	"/search": func(s *twins.Screen) twins.Page {
		in := searchOf(s)
		return twins.Page{Title: "Search", Body: searchScreen(s, in, searchProducts.Get(s, in))}
	},
	"/products/{id}": func(s *twins.Screen) twins.Page {
		p := getProduct.Get(s, productArgs{s.Param("id")})
		return twins.Page{Title: p.Name, Body: productScreen(s, p)}
	},
	"/cart": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Cart", Body: cartScreen(s, getCart.Get(s, none))}
	},
	"/offers": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Offers", Body: offersScreen(s, listOffers.Get(s, none), getCart.Get(s, none).Promo)}
	},
	"/checkout": func(s *twins.Screen) twins.Page {
		cart := getCart.Get(s, none)
		if cart.Items == 0 {
			return twins.Page{Title: "Cart", Body: cartScreen(s, cart)}
		}
		return twins.Page{Title: "Checkout", Body: checkoutScreen(s, checkoutOf(s), cart)}
	},
	"/orders": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Orders", Body: ordersScreen(s, listOrders.Get(s, pageArgs{s.Int("page")}))}
	},
	"/orders/{id}": func(s *twins.Screen) twins.Page {
		o := getOrder.Get(s, orderArgs{s.Param("id")})
		return twins.Page{Title: "Order " + o.ID, Body: orderScreen(s, o)}
	},
	"/lists": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Lists", Body: listsScreen(s, listLists.Get(s, none), listFavorites.Get(s, none))}
	},
	"/lists/{id}": func(s *twins.Screen) twins.Page {
		l := getList.Get(s, listArgs{s.Param("id")})
		return twins.Page{Title: "List: " + l.Name, Body: listScreen(s, l)}
	},
	"/favorites": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Favorites", Body: favoritesScreen(s, listFavorites.Get(s, none))}
	},
	"/account": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Account", Body: accountScreen(s, getAccount.Get(s, none))}
	},
}

var none twins.None

// sheet names the dialog that is open, if any.
func sheet(s *twins.Screen) string { return s.Query.Get("sheet") }

// closed is this view without its dialog.
func closed(s *twins.Screen) string { return s.With("sheet", "", "for", "") }

// origin is the view that Back leads to.
func origin(s *twins.Screen, fallback string) string { return cmp.Or(s.Query.Get("from"), fallback) }

// productLink leads to a product, and from there back to the screen on which browsing began.
func productLink(s *twins.Screen, id string) templ.SafeURL {
	return twins.Href(twins.View("/products/"+id, "from", origin(s, closed(s))))
}

func field(s *twins.Screen, label, name, placeholder string) ui.Field {
	return ui.Field{Label: label, Name: name, Placeholder: placeholder, Problem: s.FieldProblem(name)}
}

func searchOf(s *twins.Screen) searchArgs {
	q := s.Query
	return searchArgs{q.Get("q"), category(q.Get("category")), enums[diet](q["diet"]), enums[allergen](q["without"]),
		q.Has("sale"), q.Has("stocked"), sortOrder(q.Get("sort")), s.Int("page")}
}

// filters names the filters that are on.
func (in searchArgs) filters() []string {
	var names []string
	if a := aisleOf(in.Category); a != nil {
		names = append(names, a.name)
	}
	names = append(names, twins.Map(in.Diets, caption)...)
	names = append(names, twins.Map(in.Without, freeFrom)...)
	if in.OnSale {
		names = append(names, "On sale")
	}
	if in.InStock {
		names = append(names, inStock)
	}
	return names
}

func freeFrom(a allergen) string { return "No " + spoken(a) }

// checkout is the order as the checkout screen has it so far.
type checkout struct {
	account Account
	place   *Address
	card    *Card
	args    checkoutArgs
	bill    Bill
}

func checkoutOf(s *twins.Screen) checkout {
	c := checkout{account: getAccount.Get(s, none)}
	place, _ := c.account.address(s.Query.Get("address"))
	card, _ := c.account.card(s.Query.Get("card"))
	c.place = cmp.Or(place, known(c.account.address(c.account.DefaultAddress)))
	c.card = cmp.Or(card, known(c.account.card(c.account.DefaultCard)))
	c.args = checkoutArgs{AddressID: c.place.ID, SlotID: s.Query.Get("slot"), CardID: c.card.ID}
	c.bill = previewOrder.Get(s, previewArgs{c.args.SlotID, min(max(placeOrder.Fill(s, c.args).Tip, 0), largestTip)})
	return c
}

// shownDay gives the slots of the day whose tab is open.
func shownDay(s *twins.Screen, t timetable) []slotView {
	day := min(max(s.Int("day"), 0), bookableDays-1)
	return t.Slots[day*slotsPerDay:][:slotsPerDay]
}

func chosenSlot(s *twins.Screen, t timetable) *slotView {
	return twins.ByID(t.Slots, s.Query.Get("slot"))
}

func options(choices []string) []ui.Option {
	return twins.Map(choices, func(c string) ui.Option { return ui.Option{Value: c, Label: caption(c)} })
}

func upTo(most int) []ui.Option {
	numbers := make([]ui.Option, most)
	for i := range numbers {
		numbers[i] = ui.Option{Value: strconv.Itoa(i + 1), Label: strconv.Itoa(i + 1)}
	}
	return numbers
}
