package quickbasket

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func gone(name string, stillThere bool) verifiers.Check {
	return verifiers.Expect(!stillThere, name+" to be removed", "it still there")
}

func listFromOrder(r *twins.Rand, s *State) plan {
	o := twins.Pick(r, s.ordersThatAre(delivered)[:4])
	var lines []Line
	for i, l := range twins.Shuffled(r, o.contents()) {
		if l.Quantity = 1; i < 3 {
			l.Quantity = r.Between(2, 4)
			lines = append(lines, l)
		}
		o.amend(r, l.product(), l.Quantity)
	}
	old, name := twins.Pick(r, s.Lists), twins.Pick(r, []string{"Stock up", "Big shop", "Always needed", "Bulk buys"})
	steps := append(readOrders(o), listLists.Call(none), deleteList.Call(listArgs{old.ID}), createList.Call(newListArgs{name}))
	for _, l := range lines {
		steps = append(steps, setListQuantity.Call(listLineArgs{s.nextID("list"), l.ProductID, l.Quantity}))
	}
	return plan{
		Instruction: fmt.Sprintf("Delete my %q list and start one called %q. Put on it each product that had a quantity of 2 or more in my delivery of %s, in that same quantity.",
			old.Name, name, o.Window.Date.Format("January 2")),
		Solution: steps,
		Goals: func(end *State) []verifiers.Check {
			var made List
			if l := twins.Find(end.Lists, func(l *List) bool { return verifiers.Plain(l.Name) == verifiers.Plain(name) }); l != nil {
				made = *l
			}
			_, missing := end.list(old.ID)
			return []verifiers.Check{
				gone("the list "+old.Name, missing == nil).As("old_list_deleted"),
				verifiers.Reads("a list called", name, made.Name).As("list_created"),
				sameLines("on the list "+name, lines, made.Lines).As("list_products"),
			}
		},
		Shows: twins.Map(lines, func(l Line) string { return l.product().name }),
	}
}

func tidyAccount(r *twins.Rand, s *State) plan {
	a := &s.Account
	expired := a.cardThat(func(c *Card) bool { return c.Expired })
	card := twins.Pick(r, twins.Filter(a.Cards, func(c Card) bool { return !c.Expired && !c.Company }))
	a.DefaultCard = expired.ID
	places := twins.Sample(r, a.Addresses[1:], 2)
	place, unused := places[0], places[1]
	return plan{
		Instruction: fmt.Sprintf("Tidy up my account. Remove the card that has expired, and make %s the default. Also remove the address at %s, and make the one at %s the default.",
			card.request(), unused.Street, place.Street),
		Solution: []twins.Step{
			getAccount.Call(none),
			removeCard.Call(cardArgs{expired.ID}).Refused(), setDefaultCard.Call(cardArgs{card.ID}), removeCard.Call(cardArgs{expired.ID}),
			removeAddress.Call(addressArgs{unused.ID}), setDefaultAddress.Call(addressArgs{place.ID}),
		},
		Goals: func(end *State) []verifiers.Check {
			a := &end.Account
			return []verifiers.Check{
				gone(expired.Name, slices.Contains(a.Cards, expired)).As("expired_card_removed"),
				verifiers.Reads("the default card", card.Name, known(a.card(a.DefaultCard)).Name).As("default_card"),
				gone(unused.String(), slices.Contains(a.Addresses, unused)).As("address_removed"),
				verifiers.Reads("the default address", place.String(), known(a.address(a.DefaultAddress)).String()).As("default_address"),
			}
		},
		Shows: []string{"Expired " + expired.Expires, unused.Street, place.Street},
	}
}
