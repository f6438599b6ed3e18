package quickbasket

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type listSummary struct {
	ID       string `json:"list_id"`
	Name     string `json:"name"`
	Products int    `json:"product_count"`
	pictures []art
}

func summarizeList(l List) listSummary {
	return listSummary{l.ID, l.Name, len(l.Lines), twins.Map(l.Lines, func(line Line) art { return line.product().art })}
}

var listLists = twins.Read("list_shopping_lists", "Lists the customer's shopping lists.",
	func(s *State, _ twins.None) ([]listSummary, error) { return twins.Map(s.Lists, summarizeList), nil })

type listView struct {
	listSummary
	Lines []lineView `json:"lines"`
}

func (s *State) listView(l *List) listView { return listView{summarizeList(*l), s.lineViews(l.Lines)} }

type listArgs struct {
	ListID string `json:"list_id"`
}

var getList = twins.Read("get_shopping_list", "Gives a shopping list with its products.",
	func(s *State, in listArgs) (listView, error) {
		l, err := s.list(in.ListID)
		if err != nil {
			return listView{}, err
		}
		return s.listView(l), nil
	})

type newListArgs struct {
	Name string `json:"name"`
}

var createList = twins.Write("create_shopping_list", "Starts an empty shopping list.",
	func(s *State, in newListArgs) (listView, error) {
		name := strings.TrimSpace(in.Name)
		if err := checkText("name", name, "a name"); err != nil {
			return listView{}, err
		} else if slices.ContainsFunc(s.Lists, func(l List) bool { return strings.EqualFold(l.Name, name) }) {
			return listView{}, twins.RefuseField("name", "You already have a list called %s.", name)
		}
		l := List{ID: s.takeID("list"), Name: name}
		s.Lists = append(s.Lists, l)
		return s.listView(&l), nil
	})

var deleteList = twins.Write("delete_shopping_list", "Deletes a shopping list. Gives the lists that are left.",
	func(s *State, in listArgs) ([]listSummary, error) {
		if _, err := s.list(in.ListID); err != nil {
			return nil, err
		}
		s.Lists = slices.DeleteFunc(s.Lists, func(l List) bool { return l.ID == in.ListID })
		return twins.Map(s.Lists, summarizeList), nil
	})

type listLineArgs struct {
	ListID    string `json:"list_id"`
	ProductID string `json:"product_id"`
	Quantity  int    `json:"quantity" jsonschema:"How many there are to be in all, up to 12. 0 removes the product"`
}

var setListQuantity = twins.Write("set_list_quantity", "Adds a product to a shopping list, changes its quantity there or removes it.",
	func(s *State, in listLineArgs) (listView, error) {
		l, noList := s.list(in.ListID)
		_, noProduct := findProduct(in.ProductID)
		if err := cmp.Or(noList, noProduct, checkQuantity(in.Quantity)); err != nil {
			return listView{}, err
		}
		l.Lines = withLine(l.Lines, Line{in.ProductID, in.Quantity})
		return s.listView(l), nil
	})

var addListToCart = twins.Write("add_list_to_cart", "Adds a shopping list's products to the cart, as far as they are in stock. The list stays as it is. Gives the cart.",
	func(s *State, in listArgs) (cartView, error) {
		l, err := s.list(in.ListID)
		if err != nil {
			return cartView{}, err
		}
		return s.addAll(l.Lines)
	})

func (s *State) favorites() []item {
	return twins.Map(s.Favorites, func(f Saved) item { return s.item(productByID[f.ProductID]) })
}

var listFavorites = twins.Read("list_favorites", "Lists the customer's favorite products.",
	func(s *State, _ twins.None) ([]item, error) { return s.favorites(), nil })

type favoriteArgs struct {
	ProductID string `json:"product_id"`
	Favorite  bool   `json:"favorite"`
}

var setFavorite = twins.Write("set_favorite", "Adds a product to the favorites or removes it. Gives the favorites.",
	func(s *State, in favoriteArgs) ([]item, error) {
		if _, err := findProduct(in.ProductID); err != nil {
			return nil, err
		}
		s.Favorites = slices.DeleteFunc(s.Favorites, func(f Saved) bool { return f.ProductID == in.ProductID })
		if in.Favorite {
			s.Favorites = append(s.Favorites, Saved{in.ProductID})
		}
		return s.favorites(), nil
	})
