package quickbasket

import (
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// lineView is a line of the cart or of a list, at today's price.
type lineView struct {
	item
	Quantity int         `json:"quantity"`
	Total    twins.Money `json:"line_total"`
}

func (s *State) lineViews(lines []Line) []lineView {
	return twins.Map(lines, func(l Line) lineView {
		it := s.item(l.product())
		return lineView{it, l.Quantity, it.Price.Times(l.Quantity)}
	})
}

type cartView struct {
	Lines            []lineView  `json:"lines"`
	Items            int         `json:"item_count"`
	Subtotal         twins.Money `json:"subtotal"`
	Promo            string      `json:"promo_code,omitempty"`
	PromoProblem     string      `json:"promo_problem,omitempty"`
	Discount         twins.Money `json:"discount"`
	FreeDeliveryFrom twins.Money `json:"free_delivery_from_subtotal"`
	// Summary says what came of adding several products at once.
	Summary string `json:"summary,omitempty"`
}

func (s *State) cartView() cartView {
	v := cartView{Lines: s.lineViews(s.Cart.Lines), Items: itemCount(s.Cart.Lines), Subtotal: s.subtotal(s.Cart.Lines),
		Promo: s.Cart.Promo, FreeDeliveryFrom: freeDeliveryFrom}
	var err error
	if v.Discount, err = s.discount(); err != nil {
		v.PromoProblem = err.Error()
	}
	return v
}

var getCart = twins.Read("get_cart", "Gives the cart's lines, subtotal and promo code.",
	func(s *State, _ twins.None) (cartView, error) { return s.cartView(), nil })

// mostOf is how many of a product the cart may hold.
func (s *State) mostOf(p *product) int { return min(mostPerProduct, s.listing(p).Stock) }

func checkQuantity(n int) error {
	if n < 0 || n > mostPerProduct {
		return twins.Refuse("The quantity of a product can be from 0 to %d.", mostPerProduct)
	}
	return nil
}

type quantityArgs struct {
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity" jsonschema:"How many there are to be in all, up to 12. 0 removes the product"`
}

var setCartQuantity = twins.Write("set_cart_quantity", "Adds a product to the cart, changes its quantity or removes it. Gives the cart.",
	func(s *State, in quantityArgs) (cartView, error) {
		p, err := findProduct(in.ProductID)
		if err != nil {
			return cartView{}, err
		}
		if err := checkQuantity(in.Quantity); err != nil {
			return cartView{}, err
		}
		if stock := s.listing(p).Stock; in.Quantity > stock && stock == 0 {
			return cartView{}, twins.Refuse("%s is out of stock.", p.label)
		} else if in.Quantity > stock {
			return cartView{}, twins.Refuse("We have only %d of %s left.", stock, p.label)
		}
		s.Cart.Lines = withLine(s.Cart.Lines, Line(in))
		return s.cartView(), nil
	})

// addAll puts lines on top of what the cart holds, as far as stock and the limit allow.
func (s *State) addAll(lines []Line) (cartView, error) {
	before := itemCount(s.Cart.Lines)
	var short []string
	for _, l := range lines {
		wanted := quantityOf(s.Cart.Lines, l.ProductID) + l.Quantity
		granted := min(wanted, s.mostOf(l.product()))
		if granted < wanted {
			short = append(short, l.product().label)
		}
		s.Cart.Lines = withLine(s.Cart.Lines, Line{l.ProductID, granted})
	}
	v := s.cartView()
	if v.Items == before {
		return cartView{}, twins.Refuse("There is nothing here that can be added to the cart.")
	}
	v.Summary = "Added " + counted(v.Items-before, "item") + " to your cart."
	if len(short) > 0 {
		v.Summary += " Not available in full: " + strings.Join(short, ", ") + "."
	}
	return v, nil
}

type offerView struct {
	Code     string     `json:"code"`
	Headline string     `json:"offer"`
	Terms    string     `json:"terms"`
	LastDay  twins.Date `json:"last_day"`
	Expired  bool       `json:"expired"`
}

func (s *State) offerView(o Offer) offerView {
	return offerView{o.Code, o.headline(), o.terms(), o.LastDay, o.LastDay < s.Today}
}

var listOffers = twins.Read("list_offers", "Lists the promo codes with their terms.",
	func(s *State, _ twins.None) ([]offerView, error) { return twins.Map(s.Offers, s.offerView), nil })

type promoArgs struct {
	Code string `json:"code"`
}

var applyPromo = twins.Write("apply_promo_code", "Applies a promo code to the cart, which takes one code at a time. Gives the cart.",
	func(s *State, in promoArgs) (cartView, error) {
		if s.Cart.Promo != "" {
			return cartView{}, twins.Refuse("An order takes one promo code. Remove %s from the cart first.", s.Cart.Promo)
		}
		offer, err := s.offer(in.Code)
		if err == nil {
			_, err = s.saving(offer)
		}
		if err != nil {
			return cartView{}, twins.RefuseField("code", "%v", err)
		}
		s.Cart.Promo = offer.Code
		return s.cartView(), nil
	})

var removePromo = twins.Write("remove_promo_code", "Takes the promo code off the cart. Gives the cart.",
	func(s *State, _ twins.None) (cartView, error) {
		if s.Cart.Promo == "" {
			return cartView{}, twins.Refuse("The cart has no promo code.")
		}
		s.Cart.Promo = ""
		return s.cartView(), nil
	})
