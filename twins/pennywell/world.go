// Package pennywell is a bank app for a phone: accounts and their activity,
// payees, payments entered on a keypad and then confirmed, cards and limits.
package pennywell

import (
	"embed"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Pennywell.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "pennywell", Title: "Pennywell", Viewport: twins.Mobile,
		Policy: policy, DeclineReasons: []string{fraudWarning, windowClosed, belowReserve},
	},
	Seed:      seed,
	Invariant: invariant,
	Tools: []twins.AnyTool{
		listAccounts, transferMoney, listTransactions, getTransaction, disputeTransaction, listMessages,
		listPayees, getPayee, addPayee, removePayee, sendPayment,
		listScheduled, schedulePayment, setScheduledAmount, cancelScheduled,
		listCards, setCardFrozen, setCardLimit, getLimits, setDailyLimit,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: recipes,
	Screens: screens,
	Assets:  ui.Dir(files, "assets"),
})
