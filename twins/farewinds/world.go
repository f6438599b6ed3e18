// Package farewinds is a business travel web app: flights, seats, hotels and travelers, under fare rules and a company policy.
package farewinds

import (
	"embed"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Farewinds.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "farewinds", Title: "Farewinds", Viewport: twins.Web, Policy: policy,
		DeclineReasons: []string{overHotelCap, passportTooSoon, notRefundable},
	},
	Seed:      seed,
	Invariant: sound,
	Tools: []twins.AnyTool{
		getCompany, listTravelers, saveTraveler, findPlaces,
		searchFlights, getFareRules, bookFlight, listAlerts, setAlert, removeAlert,
		searchHotels, getHotel, bookHotel,
		listBookings, getBooking, changeFlight, getSeatMap, chooseSeat, setBags, changeStay, cancelBooking,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: slices.Concat(searchRecipes, accountRecipes),
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/":                        flightFormScreen,
		"/flights":                 flightsScreen,
		"/flights/checkout":        checkoutScreen,
		"/hotels":                  hotelFormScreen,
		"/hotels/results":          hotelsScreen,
		"/hotels/{id}":             hotelScreen,
		"/trips":                   tripsScreen,
		"/trips/{id}":              bookingScreen,
		"/trips/{id}/seat/{leg}":   seatScreen,
		"/trips/{id}/change/{leg}": changeScreen,
		"/travelers":               travelersScreen,
		"/travelers/new":           travelerScreen,
		"/travelers/{id}":          travelerScreen,
		"/fares":                   faresScreen,
		"/alerts":                  alertsScreen,
		"/company":                 companyScreen,
	},
	Assets: ui.Dir(files, "assets"),
})
