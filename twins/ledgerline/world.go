// Package ledgerline is a double-entry accounting web app: sales, purchases, bank reconciliation and reports.
package ledgerline

import (
	"embed"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

//go:embed assets
var files embed.FS

// World is Ledgerline.
var World = twins.New(twins.Spec[State]{
	Info: twins.Info{
		ID: "ledgerline", Title: "Ledgerline", Viewport: twins.Web, Policy: policy,
		DeclineReasons: []string{overApprovalLimit, duplicateBill, onCreditHold, overCreditLimit},
	},
	Seed:      seed,
	Invariant: soundBooks,
	Tools: []twins.AnyTool{
		getOverview, getSettings,
		listCustomers, getCustomer, createCustomer, updateCustomer, setCreditHold,
		listItems, listInvoices, getInvoice, createInvoice, updateDraft, sendInvoice, voidInvoice,
		listPayments, recordPayment, listCreditNotes, issueCreditNote,
		listVendors, listBills, getBill, enterBill, approveBill, rejectBill, payBill,
		listExpenses, recordExpense, recategorizeExpense,
		listBankLines, findMatches, matchBankLine, unmatchBankLine,
		getAgeing, getProfitAndLoss, getBalanceSheet, listJournal,
	},
	Rules:   rules,
	Tasks:   tasks,
	Recipes: slices.Concat(readRecipes, writeRecipes),
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/":                        dashboardScreen,
		"/invoices":                invoicesScreen,
		"/invoices/new":            newInvoiceScreen,
		"/invoices/{id}":           invoiceScreen,
		"/invoices/{id}/edit":      editDraftScreen,
		"/customers":               customersScreen,
		"/customers/{id}":          customerScreen,
		"/payments":                paymentsScreen,
		"/credit-notes":            creditNotesScreen,
		"/items":                   itemsScreen,
		"/bills":                   billsScreen,
		"/bills/{id}":              billScreen,
		"/expenses":                expensesScreen,
		"/vendors":                 vendorsScreen,
		"/bank":                    bankScreen,
		"/reports":                 ageingScreen,
		"/reports/profit-and-loss": profitAndLossScreen,
		"/reports/balance-sheet":   balanceSheetScreen,
		"/journal":                 journalScreen,
		"/settings":                settingsScreen,
	},
	Assets: ui.Dir(files, "assets"),
})
