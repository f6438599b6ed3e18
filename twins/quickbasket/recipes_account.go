package quickbasket

import (
	"strconv"

	"github.com/sandworld/sandworld/twins"
)

func openList(p *twins.Pilot, s *State, id string) {
	if name := known(s.list(id)).Name; p.Seen.Title != "List: "+name {
		goTo(p, "Lists")
		p.Click("link", "Open list "+name)
	}
}

func pressInAccount(p *twins.Pilot, buttons ...string) {
	goTo(p, "Account")
	for _, name := range buttons {
		p.Click("button", name)
	}
}

var accountRecipes = []twins.Recipe{
	listLists.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Lists") }),
	getList.By(func(p *twins.Pilot, s *State, in listArgs) { openList(p, s, in.ListID); p.Skim() }),
	createList.By(func(p *twins.Pilot, _ *State, in newListArgs) {
		goTo(p, "Lists")
		p.Click("button", "New list")
		p.Enter("List name", in.Name)
	}),
	deleteList.By(func(p *twins.Pilot, s *State, in listArgs) {
		openList(p, s, in.ListID)
		p.Click("button", "Delete list")
		p.Click("button", "Yes, delete list")
	}),
	setListQuantity.By(func(p *twins.Pilot, s *State, in listLineArgs) {
		if in.Quantity == 0 {
			openList(p, s, in.ListID)
			p.Click("button", "Remove "+productByID[in.ProductID].label)
			return
		}
		openProduct(p, in.ProductID)
		p.Click("button", "Save to a list")
		p.Select("List", known(s.list(in.ListID)).Name)
		p.Select("Quantity on the list", strconv.Itoa(in.Quantity))
		p.Click("button", "Save")
	}),
	addListToCart.By(func(p *twins.Pilot, s *State, in listArgs) {
		openList(p, s, in.ListID)
		p.Click("button", "Add all to cart")
	}),
	listFavorites.By(func(p *twins.Pilot, _ *State, _ twins.None) {
		goTo(p, "Lists")
		p.Click("link", "Open favorites")
		p.Skim()
	}),
	getAccount.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Account"); p.Skim() }),
	addAddress.By(func(p *twins.Pilot, _ *State, in newAddressArgs) {
		pressInAccount(p, "Add an address")
		p.Type("Label", in.Label)
		p.Type("Street address", in.Street)
		p.Type("City", in.City)
		p.Type("ZIP code", in.ZIP)
		p.Click("button", "Save address")
	}),
	setDefaultAddress.By(func(p *twins.Pilot, s *State, in addressArgs) {
		pressInAccount(p, "Set default: "+known(s.Account.address(in.AddressID)).Label)
	}),
	removeAddress.By(func(p *twins.Pilot, s *State, in addressArgs) {
		pressInAccount(p, "Remove "+known(s.Account.address(in.AddressID)).Label, "Yes, remove")
	}),
	setDefaultCard.By(func(p *twins.Pilot, s *State, in cardArgs) {
		pressInAccount(p, "Set default: "+known(s.Account.card(in.CardID)).Name)
	}),
	removeCard.By(func(p *twins.Pilot, s *State, in cardArgs) {
		pressInAccount(p, "Remove "+known(s.Account.card(in.CardID)).Name, "Yes, remove")
	}),
}
