package quickbasket

import (
	"slices"
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

// goTo opens a tab at its first screen, from anywhere.
func goTo(p *twins.Pilot, tab string) {
	if p.Sees("button", "Close") != nil {
		p.Click("button", "Close")
	}
	if p.Seen.Title == "Checkout" {
		p.Click("link", "Back")
	}
	switch {
	case p.Seen.Title == tab, tab == "Shop" && p.Seen.Title == "Quickbasket":
	case tab == "Cart":
		p.Click("link", "Cart*") // its name ends in the number of items
	default:
		p.Click("link", tab)
	}
}

func search(p *twins.Pilot, query string) {
	if p.Sees("searchbox", "Search products") == nil {
		goTo(p, "Shop")
	}
	p.Enter("Search products", query)
}

func openProduct(p *twins.Pilot, id string) {
	label := productByID[id].label
	if p.Seen.Title == label {
		return
	}
	if !atHand(p, "link", label) {
		search(p, label)
	}
	p.Click("link", label)
}

// atHand reports whether this screen has a control. It scrolls through search results and the cart, but nothing else.
func atHand(p *twins.Pilot, role, name string) bool {
	seen := func() bool { return p.Sees(role, name) != nil }
	return seen() || (p.Seen.Title == "Search" || p.Seen.Title == "Cart") && p.Seek(seen)
}

func searchByScreen(p *twins.Pilot, _ *State, in searchArgs) {
	if in.Query == "" && in.Category != "" {
		goTo(p, "Shop")
		p.Click("link", aisleOf(in.Category).name)
		in.Category = ""
	} else {
		search(p, in.Query)
	}
	if filters := in.filters(); len(filters) > 0 {
		p.Click("button", "Filters")
		if in.Category != "" {
			p.Select("Category", filters[0])
			filters = filters[1:]
		}
		for _, name := range filters {
			p.Check("checkbox", name, true)
		}
		p.Click("button", "Show results")
	}
	if in.Sort != "" {
		p.Select("Sort by", caption(in.Sort))
	}
	for range in.Page - 1 {
		p.Click("button", "Next page")
	}
}

func setCartByScreen(p *twins.Pilot, s *State, in quantityArgs) {
	label, held := productByID[in.ProductID].label, quantityOf(s.Cart.Lines, in.ProductID)
	oneTap := map[int]string{held - 1: "Decrease ", held + 1: "Increase "}[in.Quantity]
	if held == 0 && in.Quantity == 1 {
		oneTap = "Add "
	}
	switch {
	case in.Quantity == 0:
		goTo(p, "Cart")
		p.Click("button", "Remove "+label)
	// A list's steppers have the same names as the cart's.
	case oneTap != "" && slices.Contains([]string{"Search", "Cart"}, p.Seen.Title) && atHand(p, "button", oneTap+label):
		p.Click("button", oneTap+label)
	default:
		openProduct(p, in.ProductID)
		p.Select("Quantity", strconv.Itoa(in.Quantity))
		p.Click("button", cartAction(held))
	}
}

var shopRecipes = []twins.Recipe{
	getStorefront.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Shop"); p.Skim() }),
	searchProducts.By(searchByScreen),
	getProduct.By(func(p *twins.Pilot, _ *State, in productArgs) { openProduct(p, in.ProductID) }),
	getCart.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Cart"); p.Skim() }),
	setCartQuantity.By(setCartByScreen),
	listOffers.By(func(p *twins.Pilot, _ *State, _ twins.None) {
		goTo(p, "Shop")
		p.Click("link", "See all offers")
		p.Skim()
	}),
	applyPromo.By(func(p *twins.Pilot, _ *State, in promoArgs) {
		goTo(p, "Cart")
		p.Enter("Promo code", in.Code)
	}),
	removePromo.By(func(p *twins.Pilot, _ *State, _ twins.None) {
		goTo(p, "Cart")
		p.Click("button", "Remove promo code")
	}),
	setFavorite.By(func(p *twins.Pilot, _ *State, in favoriteArgs) {
		openProduct(p, in.ProductID)
		p.Check("switch", "Favorite", in.Favorite)
	}),
}
