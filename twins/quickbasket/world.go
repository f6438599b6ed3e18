// Package quickbasket is a grocery delivery app for a phone: search, a cart,
// checkout with delivery slots, order history, shopping lists and an account.
package quickbasket

import (
	"embed"
	"slices"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

//go:embed pictures.svg
var pictures string

var tools = []twins.AnyTool{
	getStorefront, searchProducts, getProduct,
	getCart, setCartQuantity, listOffers, applyPromo, removePromo,
	listSlots, previewOrder, placeOrder,
	listOrders, getOrder, reorder, cancelOrder, rescheduleOrder, requestRefund,
	listLists, getList, createList, deleteList, setListQuantity, addListToCart, listFavorites, setFavorite,
	getAccount, addAddress, setDefaultAddress, removeAddress, setDefaultCard, removeCard,
}

// World is Quickbasket.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "quickbasket", Title: "Quickbasket", Viewport: twins.Mobile,
		Policy: policy, DeclineReasons: []string{beingPacked, windowClosed, allergyRisk, cardMisuse},
	},
	Seed:      seed,
	Invariant: invariant,
	Tools:     tools,
	Rules:     rules,
	Tasks:     tasks,
	Recipes:   slices.Concat(shopRecipes, orderRecipes, accountRecipes),
	Screens:   screens,
	Assets:    ui.Dir(files, "assets"),
	Sprites:   templ.Raw(pictures),
})
