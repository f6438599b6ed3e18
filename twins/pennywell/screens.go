package pennywell

import (
	"cmp"
	"hash/crc32"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

var screens = map[string]func(*twins.Screen) twins.Page{
	"/": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Home", Body: homeScreen(s, listAccounts.Get(s, none), listTransactions.Get(s, searchArgs{}).Items[:4])}
	},
	"/activity": func(s *twins.Screen) twins.Page {
		in := searchArgs{s.Query.Get("q"), s.Query.Get("account"), s.Query.Get("card"), s.Query.Get("month"), s.Int("page")}
		return twins.Page{Title: "Activity", Body: activityScreen(s, in, listTransactions.Get(s, in))}
	},
	"/activity/{id}": func(s *twins.Screen) twins.Page {
		t := *getTransaction.Get(s, transactionArgs{s.Param("id")})
		return twins.Page{Title: t.label(), Body: transactionScreen(s, t)}
	},
	"/payees": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Payees", Body: payeesScreen(s, listPayees.Get(s, queryArgs{s.Query.Get("q")}))}
	},
	"/payees/{id}": func(s *twins.Screen) twins.Page {
		p := getPayee.Get(s, payeeArgs{s.Param("id")})
		return twins.Page{Title: p.row().label(), Body: payeeScreen(s, p)}
	},
	"/limits": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Limits", Body: limitsScreen(s, getLimits.Get(s, none))}
	},
	"/inbox": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Inbox", Body: inboxScreen(s, listMessages.Get(s, none))}
	},
	"/scheduled":            scheduledPage,
	"/cards":                cardsPage,
	"/payees/{id}/pay":      payEntry,
	"/payees/{id}/schedule": scheduleEntry,
	"/transfer":             transferEntry,
	"/scheduled/{id}":       scheduledAmountEntry,
	"/cards/{id}":           cardLimitEntry,
	"/limits/daily":         dailyLimitEntry,
}

func scheduledPage(s *twins.Screen) twins.Page {
	return twins.Page{Title: "Scheduled", Body: scheduledScreen(s, listScheduled.Get(s, none))}
}

func cardsPage(s *twins.Screen) twins.Page {
	return twins.Page{Title: "Cards", Body: cardsScreen(s, listCards.Get(s, none))}
}

// sheet names the dialog that is open, if any.
func sheet(s *twins.Screen) string { return s.Query.Get("sheet") }

func closed(s *twins.Screen) string { return s.With("sheet", "") }

func (t Transaction) label() string {
	return t.Description + ", " + t.Date.Format("Jan 2") + ", " + signed(t.Amount)
}

func (p payeeRow) label() string { return p.Name + ", account ending " + p.Ending }

func (due scheduleRow) label() string { return due.Payee + ", " + due.Next.Format("Jan 2") }

func signed(amount twins.Money) string {
	if amount > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}

// caption turns one of an enum's choices into words.
func caption[T ~string](choice T) string {
	return strings.ToUpper(string(choice[:1])) + strings.ReplaceAll(string(choice[1:]), "_", " ")
}

var connectives = strings.NewReplacer(" & ", " ", " to ", " ")

func initials(name string) string {
	words := strings.Fields(strings.ToUpper(connectives.Replace(name)))
	return strings.Join(twins.Map(words[:min(2, len(words))], func(word string) string { return string([]rune(word)[0]) }), "")
}

// tint is one of the four avatar colours. It goes by initials, so it does not tell namesakes apart.
func tint(name string) string {
	return "t" + strconv.Itoa(int(crc32.ChecksumIEEE([]byte(initials(name)))>>8%4))
}

func (t Transaction) facts(s *twins.Screen) []fact {
	facts := []fact{{"Date", t.Date.Long()}, {"Category", t.Category}, {"Account", accountName(s, t.AccountID)}}
	if card := twins.ByID(listCards.Get(s, none), t.CardID); card != nil {
		facts = append(facts, fact{"Card", card.Name + ", ending " + card.Ending})
	}
	if t.PayeeID != "" {
		facts = append(facts, fact{"Reference", cmp.Or(t.Reference, "None")})
	}
	if t.Dispute != "" {
		facts = append(facts, fact{"In dispute", caption(t.Dispute)})
	}
	return facts
}

// filter is one of the selects above the activity.
type filter struct {
	label, name, all string
	options          []ui.Option
}

func filters(s *twins.Screen) []filter {
	home := listAccounts.Get(s, none)
	var months []ui.Option
	for back := range pastMonths + 1 {
		first := monthStart(home.Today, back)
		months = append(months, ui.Option{Value: monthOf(first), Label: first.Format("January")})
	}
	return []filter{
		{"Account", "account", "All accounts", twins.Map(home.Accounts, func(a Account) ui.Option { return ui.Option{Value: a.ID, Label: a.Name} })},
		{"Card", "card", "Any card", twins.Map(listCards.Get(s, none), func(c Card) ui.Option { return ui.Option{Value: c.ID, Label: c.Name} })},
		{"Month", "month", "All months", months},
	}
}

func paging(s *twins.Screen, list twins.Paged[Transaction]) ui.Paging {
	return ui.Paging{Page: list.Page, Pages: list.Pages, Size: pageSize, Total: list.Total,
		View: func(page int) string { return s.With("page", strconv.Itoa(page)) }}
}
