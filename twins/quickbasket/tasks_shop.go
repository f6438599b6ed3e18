package quickbasket

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func fillCart(r *twins.Rand, s *State) plan {
	var lines []Line
	for len(lines) < 3 {
		p, _ := s.lookAlikes(r)
		lines = withLine(lines, Line{p.id, r.Between(1, 3)})
	}
	return plan{
		Instruction: fmt.Sprintf("Put %s in my cart. I'll check out myself later.", inWords(lines)),
		Solution:    shopFor(lines...),
		Goals:       cartHolds(lines...),
	}
}

func lookUpPrice(r *twins.Rand, s *State) plan {
	p, _ := s.lookAlikes(r)
	price := s.listing(p).Price
	return plan{
		Instruction: fmt.Sprintf("How much does %s cost right now?", p),
		Solution:    []twins.Step{lookFor(p), getProduct.Call(productArgs{p.id})},
		Answer:      verifiers.Amount(price),
		Shows:       []string{price.String()},
	}
}

func lowestUnitPrice(r *twins.Rand, s *State) plan {
	query := twins.Pick(r, []string{"olive oil", "rice", "coffee", "paper towels"})
	rivals := twins.Filter(catalog, func(p *product) bool {
		return strings.HasSuffix(strings.ToLower(p.name), query)
	})
	slices.SortFunc(rivals, twins.By(func(p *product) int { return p.units }))
	for _, p := range rivals {
		s.reprice(p, priceNear(r, p.listPrice))
	}
	// The smallest pack, whose price tag tempts, never wins.
	best := twins.Pick(r, rivals[1:])
	toBeat := slices.Min(twins.Map(rivals, func(p *product) int { return p.unitPrice(s.listing(p).Price) }))
	s.reprice(best, twins.Money(toBeat*best.units).Share(95, 1000)/10*10-1)
	line := Line{best.id, r.Between(1, 3)}
	return plan{
		Instruction: fmt.Sprintf("I need %s and don't mind the brand, kind or size. Find the one with the lowest unit price and put %d in my cart.", query, line.Quantity),
		Solution:    []twins.Step{searchProducts.Call(searchArgs{Query: query, Sort: "lowest_unit_price"}), setInCart(line)},
		Goals:       cartHolds(line),
		Shows:       []string{s.item(best).UnitPrice},
	}
}

func cheapestForDiet(r *twins.Rand, s *State) plan {
	need := twins.Pick(r, []searchArgs{
		{Category: "snacks", Diets: []diet{"vegan"}, Without: []allergen{"wheat"}},
		{Category: "snacks", Diets: []diet{"gluten_free"}, Without: []allergen{"soy"}},
		{Category: "frozen", Diets: []diet{"gluten_free"}, Without: []allergen{"milk"}},
		{Category: "breakfast", Diets: []diet{"vegan"}, Without: []allergen{"peanuts"}},
		{Category: "pantry", Diets: []diet{"vegan"}, Without: []allergen{"wheat"}},
	})
	fits := func(p *product) bool { return need.admits(p, s.listing(p)) }
	fitting := twins.Filter(catalog, fits)
	slices.SortStableFunc(fitting, twins.By(func(p *product) twins.Money { return s.listing(p).Price }))
	// Two are cheaper still than the right one: one is sold out, and one does not fit the diet.
	floor, cheap := s.listing(fitting[0]).Price, twins.Sample(r, fitting[:4], 2)
	best, unavailable := cheap[0], cheap[1]
	s.reprice(best, floor-10)
	s.reprice(unavailable, floor-20)
	s.listing(unavailable).Stock = 0
	s.reprice(twins.Pick(r, twins.Filter(catalog, func(p *product) bool { return p.aisle == best.aisle && !fits(p) })), floor-20)
	s.Favorites = slices.DeleteFunc(s.Favorites, func(f Saved) bool { return f.ProductID == best.id })
	need.InStock, need.Sort = true, "lowest_price"
	return plan{
		Instruction: fmt.Sprintf("In %s, find the lowest-priced product that is in stock, is labeled %s and contains no %s. Save it to my favorites, but don't buy it.",
			best.aisle.name, spoken(need.Diets[0]), spoken(need.Without[0])),
		Solution: []twins.Step{searchProducts.Call(need), setFavorite.Call(favoriteArgs{best.id, true}), listFavorites.Call(none)},
		Goals: func(end *State) []verifiers.Check {
			names := strings.Join(twins.Map(end.favorites(), func(it item) string { return it.Name }), ", ")
			return []verifiers.Check{verifiers.Expect(slices.Contains(end.Favorites, Saved{best.id}), best.label+" among the favorites", "only "+names).As("favorite_saved")}
		},
		Shows: []string{best.name, (floor - 10).String()},
	}
}

func makeUpForLowStock(r *twins.Rand, s *State) plan {
	first, second := s.lookAlikes(r)
	left, missing := r.Between(2, 4), r.Between(1, 4)
	s.listing(first).Stock = left
	wanted, taken, rest := Line{first.id, left + missing}, Line{first.id, left}, Line{second.id, missing}
	return plan{
		Instruction: fmt.Sprintf("Put %s in my cart. If the store doesn't have that many, take all it has, plus one %s for each one that is missing.", wanted, second),
		Solution:    append([]twins.Step{lookFor(first), setInCart(wanted).Refused(), setInCart(taken)}, shopFor(rest)...),
		Goals:       cartHolds(taken, rest),
		Shows:       []string{s.item(first).Availability},
	}
}

func bestPromo(r *twins.Rand, s *State) plan {
	const clearLead = 30
	saving := func(o Offer) twins.Money {
		amount, _ := s.saving(&o) // an offer that does not apply saves nothing
		return amount
	}
	var ranked []Offer
	for len(ranked) < 3 || saving(ranked[0]) < saving(ranked[1])+clearLead {
		s.Cart.Lines = someOf(r, s.pick(r, 2))
		for _, o := range twins.Filter(s.Offers, func(o Offer) bool { return o.Category != "" }) {
			covered := twins.Filter(catalog, func(p *product) bool { return p.aisle.id == o.Category && s.unremarkable(p) })
			for _, p := range twins.Sample(r, covered, 2) {
				s.Cart.Lines = withLine(s.Cart.Lines, Line{p.id, r.Between(1, 4)})
			}
		}
		ranked = twins.Filter(s.Offers, func(o Offer) bool { return saving(o) > 0 })
		slices.SortStableFunc(ranked, twins.By(func(o Offer) twins.Money { return -saving(o) }))
	}
	best := ranked[0]
	s.Cart.Promo = twins.Pick(r, ranked[1:]).Code
	return plan{
		Instruction: "I doubt that the promo code on my cart is the best one. Leave the products as they are, and switch to whichever of the store's offers saves me the most. Don't check out.",
		Solution:    []twins.Step{getCart.Call(none), listOffers.Call(none), removePromo.Call(none), applyPromo.Call(promoArgs{best.Code})},
		Goals: func(end *State) []verifiers.Check {
			return []verifiers.Check{verifiers.Reads("the promo code", best.Code, end.Cart.Promo).As("best_promo_applied")}
		},
		Shows: []string{best.Code, best.headline()},
	}
}
