// Package helmdesk is a support desk web app: ticket queues, bulk changes, macros, orders and refunds.
package helmdesk

import (
	"embed"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Helmdesk.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "helmdesk", Title: "Helmdesk", Viewport: twins.Web, Policy: policy,
		DeclineReasons: []string{outsideWindow, overLimit, finalSaleItem, notAccountHolder},
	},
	Seed:      seed,
	Invariant: soundDesk,
	Tools: []twins.AnyTool{
		getDesk, listAgents, getRefundPolicy,
		listTickets, getTicket, createTicket, updateTickets, addMessage, mergeTickets,
		listMacros, createMacro, applyMacro,
		listCustomers, getCustomer, updateCustomer,
		listOrders, getOrder, issueRefund, changeAddress,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: recipes,
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/":               queueScreen,
		"/queues/{queue}": queueScreen,
		"/tickets/{id}":   ticketScreen,
		"/customers":      customersScreen,
		"/customers/{id}": customerScreen,
		"/orders":         ordersScreen,
		"/orders/{id}":    orderScreen,
		"/macros":         macrosScreen,
		"/agents":         agentsScreen,
		"/refund-policy":  refundPolicyScreen,
	},
	Assets: ui.Dir(files, "assets"),
})
