// Package tansycare is a clinic and pharmacy app for a phone: one household's visits,
// medicines, records and bills, changed on bottom sheets with wheels and toggles.
package tansycare

import (
	"embed"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Tansycare.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "tansycare", Title: "Tansycare", Viewport: twins.Mobile,
		Policy: policy, DeclineReasons: []string{consentNotGiven, consentExpired, allergyConflict},
	},
	Seed:      seed,
	Invariant: invariant,
	Tools:     tools,
	Rules:     rules,
	Tasks:     tasks,
	Recipes:   recipes,
	Screens:   screens,
	Assets:    ui.Dir(files, "assets"),
})

var tools = []twins.AnyTool{
	getHousehold, getProfile, setAlert, listRecipients, shareRecords, endShare,
	listVisits, listClinicians, getClinician, bookVisit, moveVisit, cancelVisit,
	listMedicines, getPrescription, orderRefill, requestRenewal, setAutoRefill, setReminder, removeReminder,
	listResults, listVaccines, listReadings, logReading, listBills, payBill, listMessages, getMessage,
}
