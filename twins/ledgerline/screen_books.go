package ledgerline

import (
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

func dashboardScreen(s *twins.Screen) twins.Page {
	o := getOverview.Get(s, twins.None{})
	return layout{Title: "Dashboard", Subtitle: o.Today.Format("Monday, January 2, 2006"), Actions: []action{
		{"New expense", goTo("/expenses?dialog=new"), false}, {"New bill", goTo("/bills?dialog=new"), false}, {"New invoice", goTo("/invoices/new"), true},
	}}.page(s, dashboard(o, getAgeing.Get(s, Listing[ageingSort]{}).All))
}

// chore is a count on the dashboard, and the view that lists what it counts.
type chore struct {
	Count       int
	Label, View string
}

func (o overview) chores() []chore {
	return []chore{
		{o.Late, "Overdue invoices", twins.View("/invoices", "status", string(overdue))},
		{o.Drafts, "Draft invoices", twins.View("/invoices", "status", string(draft))},
		{o.Awaiting, "Bills awaiting approval", twins.View("/bills", "status", string(awaiting))},
		{o.Unmatched, "Unmatched bank lines", twins.View("/bank", "status", string(unmatched))},
	}
}

func (a ageingRow) buckets() []figure {
	return []figure{{"Not yet due", a.Current}, {"1-30 days", a.To30}, {"31-60 days", a.To60}, {"61-90 days", a.To90}, {"Over 90 days", a.Over90}}
}

// percentOfPeak sizes a bar of the chart.
func (o overview) percentOfPeak(amount twins.Money) int {
	peak := twins.Money(1)
	for _, m := range o.Months {
		peak = max(peak, m.Income, m.Expenses)
	}
	return int(100 * max(amount, 0) / peak)
}

func bankScreen(s *twins.Screen) twins.Page {
	columns := []column[bankRow]{
		text("Line", bankRow.number),
		day("Date", func(l bankRow) twins.Date { return l.Date }),
		prose("Description", func(l bankRow) string { return l.Description }),
		money("Amount", func(l bankRow) twins.Money { return l.Amount }),
		status(func(l bankRow) lineStatus { return l.Status }),
		prose("Matched to", func(l bankRow) string { return strings.TrimSpace(l.Match + " " + l.Party) }),
		numeric("Action", func(l bankRow) templ.Component {
			if l.Status == matched {
				return buttonCell("Unmatch", "Unmatch "+l.ID, unmatchBankLine.Tap(lineRef{l.ID}).Notice("{id} is no longer matched."))
			}
			return buttonCell("Find match", "Find match for "+l.ID, goTo(s.With("dialog", "match", "for", l.ID)))
		}),
	}
	l := layout{Title: "Reconcile", Subtitle: bankName + " checking account, statement for " + today(s).Format("January 2006")}
	if s.Query.Get("dialog") == "match" {
		found := findMatches.Get(s, lineRef{s.Query.Get("for")})
		l.Dialog = matchDialog(s, found.Line, newGrid(matchColumns(s, found.Line), found.Transactions, "Nothing in the books is waiting to be matched."))
	}
	in := bankQuery{listingOf[bankSort](s), lineStatus(s.Query.Get("status"))}
	return l.page(s, browse(s, newBrowser(s, "statement lines", listBankLines.Get(s, in), bankOrders, columns, choice("Status", "status", in.Status).orNone("All statuses"))))
}

func matchColumns(s *twins.Screen, line BankLine) []column[transaction] {
	return []column[transaction]{
		text("Transaction", transaction.number),
		day("Date", func(t transaction) twins.Date { return t.Date }),
		text("From or to", func(t transaction) string { return t.Party }),
		money("Amount", func(t transaction) twins.Money { return t.Amount }),
		numeric("Action", func(t transaction) templ.Component {
			return buttonCell("Match", "Match "+t.ID, matchBankLine.Tap(matchArgs{line.ID, t.ID}).Then(closed(s)).Notice("{id} was matched to {matched_to}."))
		}),
	}
}

var reportTabs = []navLink{
	{Label: "Receivables ageing", View: "/reports"},
	{Label: "Profit and loss", View: "/reports/profit-and-loss"},
	{Label: "Balance sheet", View: "/reports/balance-sheet"},
}

var ageingColumns = []column[ageingRow]{
	custom("Customer", func(a ageingRow) templ.Component {
		if a.ID == "" {
			return textCell(a.Customer)
		}
		return linkCell(a.Customer, a.Customer, "/customers/"+a.ID)
	}),
	money("Not yet due", func(a ageingRow) twins.Money { return a.Current }),
	money("1-30 days", func(a ageingRow) twins.Money { return a.To30 }),
	money("31-60 days", func(a ageingRow) twins.Money { return a.To60 }),
	money("61-90 days", func(a ageingRow) twins.Money { return a.To90 }),
	money("Over 90 days", func(a ageingRow) twins.Money { return a.Over90 }),
	money("Total", func(a ageingRow) twins.Money { return a.Total }),
}

func ageingScreen(s *twins.Screen) twins.Page {
	report := getAgeing.Get(s, listingOf[ageingSort](s))
	b := newBrowser(s, "customers", report.Paged, ageingOrders, ageingColumns)
	b.Footer = cells(ageingColumns, report.All)
	return layout{Title: "Receivables ageing", Subtitle: "What is owed today, by days past the due date"}.page(s, tabs(s), browse(s, b))
}

func profitAndLossScreen(s *twins.Screen) twins.Page {
	r := getProfitAndLoss.Get(s, period{twins.Date(s.Query.Get("from")), twins.Date(s.Query.Get("to"))})
	return layout{Title: "Profit and loss", Subtitle: r.From.Long() + " to " + r.To.Long()}.page(s, tabs(s),
		statement(s, []field{dateInput("From", "from", r.From), dateInput("To", "to", r.To)}, figure{"Net profit", r.NetProfit}, r.Income, r.Expenses))
}

func balanceSheetScreen(s *twins.Screen) twins.Page {
	r := getBalanceSheet.Get(s, asOf{twins.Date(s.Query.Get("as_of"))})
	return layout{Title: "Balance sheet", Subtitle: "At the end of " + r.Date.Long()}.page(s, tabs(s),
		statement(s, []field{dateInput("As of", "as_of", r.Date)}, figure{"Liabilities and equity", r.Claims}, r.Assets, r.Liabilities, r.Equity))
}

// side is the debit or the credit column, in which a posting of the other side stays blank.
func side(label string, amount func(Posting) twins.Money) column[Posting] {
	return numeric(label, func(p Posting) templ.Component {
		if amount(p) == 0 {
			return textCell("")
		}
		return moneyCell(amount(p))
	})
}

var journalColumns = []column[Posting]{
	day("Date", func(p Posting) twins.Date { return p.Date }),
	text("Source", Posting.number),
	text("Account", func(p Posting) string { return p.Account }),
	side("Debit", func(p Posting) twins.Money { return p.Debit }),
	side("Credit", func(p Posting) twins.Money { return p.Credit }),
}

func journalScreen(s *twins.Screen) twins.Page {
	return layout{Title: "Journal", Subtitle: "Every debit and credit, with the document that posted it"}.page(s,
		browse(s, newBrowser(s, "postings", listJournal.Get(s, listingOf[journalSort](s)), journalOrders, journalColumns)))
}

func (l ApprovalLimit) number() string { return string(l.Category) }

var limitColumns = []column[ApprovalLimit]{
	text("Category", ApprovalLimit.number),
	money("Largest bill that you may approve", func(l ApprovalLimit) twins.Money { return l.Limit }),
}

func settingsScreen(s *twins.Screen) twins.Page {
	books := getSettings.Get(s, twins.None{})
	return layout{Title: "Settings", Subtitle: "Only the controller can change these"}.page(s, compact(
		facts(fact{"Company", books.Company}, fact{"Bank", books.Bank}, fact{"Books closed through", books.ClosedThrough.Long()}),
		card("Your approval limits", table(newGrid(limitColumns, books.Limits, "")))))
}
