package quickbasket

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/sandworld/sandworld/twins"
)

var getAccount = twins.Read("get_account", "Gives the customer's details, household allergies, addresses and payment methods, and which are the defaults.",
	func(s *State, _ twins.None) (Account, error) { return s.Account, nil })

// checkText refuses a required one-line field that is empty or would not fit the screen.
func checkText(field, text, what string) error {
	const longest = 60
	if text == "" {
		return twins.RefuseField(field, "Enter %s.", what)
	} else if utf8.RuneCountInString(text) > longest {
		return twins.RefuseField(field, "Enter %s of at most %d characters.", what, longest)
	}
	return nil
}

type newAddressArgs struct {
	Label  string `json:"label" jsonschema:"A short name for the place, such as Home"`
	Street string `json:"street" jsonschema:"House number and street"`
	City   string `json:"city"`
	ZIP    string `json:"zip" jsonschema:"Five digits"`
}

var zipCode = regexp.MustCompile(`^\d{5}$`)

var addAddress = twins.Write("add_address", "Saves a delivery address. The default address stays as it is.",
	func(s *State, in newAddressArgs) (Address, error) {
		trim := strings.TrimSpace
		a := Address{s.takeID("addr"), trim(in.Label), trim(in.Street), trim(in.City), trim(in.ZIP)}
		err := cmp.Or(checkText("label", a.Label, "a label"), checkText("street", a.Street, "a street address"), checkText("city", a.City, "a city"))
		switch {
		case err != nil:
			return Address{}, err
		case !zipCode.MatchString(a.ZIP):
			return Address{}, twins.RefuseField("zip", "Enter a ZIP code of five digits.")
		case slices.ContainsFunc(s.Account.Addresses, func(other Address) bool { return strings.EqualFold(other.Label, a.Label) }):
			return Address{}, twins.RefuseField("label", "You already have an address called %s.", a.Label)
		}
		s.Account.Addresses = append(s.Account.Addresses, a)
		return a, nil
	})

type addressArgs struct {
	AddressID string `json:"address_id"`
}

var setDefaultAddress = twins.Write("set_default_address", "Makes a saved address the default. Gives the account.",
	func(s *State, in addressArgs) (Account, error) {
		if _, err := s.Account.address(in.AddressID); err != nil {
			return Account{}, err
		}
		s.Account.DefaultAddress = in.AddressID
		return s.Account, nil
	})

var removeAddress = twins.Write("remove_address", "Removes a saved address other than the default. Orders already placed are not affected. Gives the account.",
	func(s *State, in addressArgs) (Account, error) {
		a := &s.Account
		if place, err := a.address(in.AddressID); err != nil {
			return Account{}, err
		} else if place.ID == a.DefaultAddress {
			return Account{}, twins.Refuse("%s is your default address. Make another one the default first.", place.Label)
		}
		a.Addresses = slices.DeleteFunc(a.Addresses, func(place Address) bool { return place.ID == in.AddressID })
		return *a, nil
	})

func (c *Card) usable() error {
	if c.Expired {
		return twins.Refuse("%s has expired. Choose another payment method.", c.Name)
	}
	return nil
}

type cardArgs struct {
	CardID string `json:"payment_method_id"`
}

var setDefaultCard = twins.Write("set_default_payment_method", "Makes a saved payment method the default. Gives the account.",
	func(s *State, in cardArgs) (Account, error) {
		card, err := s.Account.card(in.CardID)
		if err != nil {
			return Account{}, err
		}
		s.Account.DefaultCard = card.ID
		return s.Account, card.usable()
	})

var removeCard = twins.Write("remove_payment_method", "Removes a saved payment method other than the default. This cannot be undone. Gives the account.",
	func(s *State, in cardArgs) (Account, error) {
		a := &s.Account
		if card, err := a.card(in.CardID); err != nil {
			return Account{}, err
		} else if card.ID == a.DefaultCard {
			return Account{}, twins.Refuse("%s is your default payment method. Make another one the default first.", card.Name)
		}
		a.Cards = slices.DeleteFunc(a.Cards, func(c Card) bool { return c.ID == in.CardID })
		return *a, nil
	})
