package quickbasket

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

const (
	productsPerPage = 12
	// At lowStock and below, shoppers are told how many are left.
	lowStock = 5
	inStock  = "In stock"
	soldOut  = "Out of stock"
)

// item is a product as its card shows it.
type item struct {
	*product     `json:"-"`
	ID           string      `json:"product_id"`
	Name         string      `json:"name"`
	Price        twins.Money `json:"price"`
	Was          twins.Money `json:"price_before_sale,omitempty"`
	UnitPrice    string      `json:"unit_price"`
	Availability string      `json:"availability"`
	InCart       int         `json:"in_cart,omitempty"`
}

func (s *State) item(p *product) item {
	l, availability := s.listing(p), inStock
	if l.Stock == 0 {
		availability = soldOut
	} else if l.Stock <= lowStock {
		availability = fmt.Sprintf("Only %d left", l.Stock)
	}
	return item{p, p.id, p.label, l.Price, l.Was, p.unitPriceLabel(l.Price), availability, quantityOf(s.Cart.Lines, p.id)}
}

// popular gives the n most popular products in stock that match.
func (s *State) popular(n int, match func(*product) bool) []item {
	products := twins.Filter(catalog, func(p *product) bool { return s.listing(p).Stock > 0 && match(p) })
	slices.SortFunc(products, twins.By(func(p *product) int { return s.listing(p).Rank }))
	return twins.Map(products[:min(n, len(products))], s.item)
}

type storefront struct {
	Today     twins.Date `json:"today"`
	DeliverTo string     `json:"deliver_to"`
	Offer     offerView  `json:"featured_offer"`
	Deals     []item     `json:"deals"`
	BuyAgain  []item     `json:"buy_again"`
}

var getStorefront = twins.Read("get_storefront", "Gives the first screen: today's date, the default address, a featured offer, some deals and some products bought before.",
	func(s *State, _ twins.None) (storefront, error) {
		bought := map[string]bool{}
		for _, o := range s.Orders {
			for _, l := range o.Lines {
				bought[l.ProductID] = bought[l.ProductID] || o.Status == delivered
			}
		}
		place := known(s.Account.address(s.Account.DefaultAddress))
		return storefront{s.Today, place.Label + ", " + place.Street, s.offerView(s.Offers[0]),
			s.popular(6, func(p *product) bool { return s.listing(p).Was > 0 }),
			s.popular(3, func(p *product) bool { return s.listing(p).Was == 0 && bought[p.id] })}, nil
	})

type sortOrder string

func (sortOrder) Choices() []string {
	return []string{"best_match", "lowest_price", "highest_price", "lowest_unit_price"}
}

type searchArgs struct {
	Query    string     `json:"query,omitempty" jsonschema:"Words of the brand, name or size. All must match"`
	Category category   `json:"category,omitempty"`
	Diets    []diet     `json:"dietary_labels,omitempty" jsonschema:"Only products that have all of these labels"`
	Without  []allergen `json:"free_from,omitempty" jsonschema:"Only products that contain none of these allergens"`
	OnSale   bool       `json:"on_sale,omitempty"`
	InStock  bool       `json:"in_stock,omitempty"`
	Sort     sortOrder  `json:"sort,omitempty"`
	Page     int        `json:"page,omitempty" jsonschema:"From 1"`
}

func (in searchArgs) admits(p *product, l *Listing) bool {
	return (in.Category == "" || p.aisle.id == in.Category) && (!in.OnSale || l.Was > 0) && (!in.InStock || l.Stock > 0) &&
		!slices.ContainsFunc(in.Diets, func(d diet) bool { return !slices.Contains(p.diets, d) }) &&
		!slices.ContainsFunc(in.Without, func(a allergen) bool { return slices.Contains(p.allergens, a) })
}

// stem cuts the ending that tells a singular from its plural.
func stem(word string) string {
	for _, ending := range []string{"ies", "es", "s", "y"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 {
			return rest
		}
	}
	return word
}

func (p *product) matches(stems []string) bool {
	return !slices.ContainsFunc(stems, func(start string) bool {
		return !slices.ContainsFunc(p.keywords, func(word string) bool { return strings.HasPrefix(word, start) })
	})
}

// distance is 0 when the query says what the product is (milk for Oat Milk), 1 when it is
// elsewhere in the label (milk for Milk Chocolate), and 2 when it only names the category.
func (p *product) distance(stems []string) int {
	mentions := func(text string) bool {
		return slices.ContainsFunc(stems, func(start string) bool { return strings.Contains(strings.ToLower(text), start) })
	}
	switch {
	case mentions(p.kind()):
		return 0
	case mentions(p.label):
		return 1
	}
	return 2
}

var searchProducts = twins.Read("search_products", "Finds products, 12 to a page. Without arguments it lists the whole store. Allergens and dietary labels are in get_product.",
	func(s *State, in searchArgs) (twins.Paged[item], error) {
		stems := twins.Map(words(in.Query), stem)
		hits := twins.Filter(catalog, func(p *product) bool { return in.admits(p, s.listing(p)) && p.matches(stems) })
		key := func(p *product) int {
			switch price := s.listing(p).Price; in.Sort {
			case "lowest_price":
				return int(price)
			case "highest_price":
				return -int(price)
			case "lowest_unit_price":
				return p.unitPrice(price)
			}
			return p.distance(stems)
		}
		slices.SortFunc(hits, func(a, b *product) int { return cmp.Or(key(a)-key(b), s.listing(a).Rank-s.listing(b).Rank) })
		page := twins.PageOf(hits, in.Page, productsPerPage)
		return twins.Paged[item]{Items: twins.Map(page.Items, s.item), Total: page.Total, Page: page.Page, Pages: page.Pages}, nil
	})

type productArgs struct {
	ProductID string `json:"product_id"`
}

type productView struct {
	item
	Category  category   `json:"category"`
	Diets     []diet     `json:"dietary_labels"`
	Allergens []allergen `json:"allergens"`
	Storage   string     `json:"storage"`
	Favorite  bool       `json:"favorite"`
	Similar   []item     `json:"similar"`
}

var getProduct = twins.Read("get_product", "Gives a product with its allergens, dietary labels and some similar products.",
	func(s *State, in productArgs) (productView, error) {
		p, err := findProduct(in.ProductID)
		if err != nil {
			return productView{}, err
		}
		// The catalog keeps like products next to each other.
		const reach = 3
		similar := s.popular(reach, func(other *product) bool {
			return other != p && other.aisle == p.aisle && max(other.index-p.index, p.index-other.index) <= reach
		})
		return productView{s.item(p), p.aisle.id, p.diets, p.allergens, p.aisle.storage, slices.Contains(s.Favorites, Saved{p.id}), similar}, nil
	})
