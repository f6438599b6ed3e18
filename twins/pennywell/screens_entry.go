package pennywell

import (
	"cmp"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
)

func (a Account) label() string { return a.Name + " · " + a.Balance.String() }

func accountSelect(label, name, chosen string, accounts []Account) templ.Component {
	return ui.Select(ui.Field{Label: label, Name: name, Value: chosen},
		twins.Map(accounts, func(a Account) ui.Option { return ui.Option{Value: a.ID, Label: a.label()} }))
}

func accountName(s *twins.Screen, id string) string {
	return twins.ByID(listAccounts.Get(s, none).Accounts, id).Name
}

// paying is what the screens for paying now and for paying later share.
func paying(s *twins.Screen, p Payee, accountID, reference string) entry {
	checking := twins.Filter(listAccounts.Get(s, none).Accounts, func(a Account) bool { return !a.Savings })
	return entry{
		back: "/payees/" + p.ID, hint: "To " + p.Name + ", account ending " + p.ending(),
		fields: []templ.Component{
			accountSelect("From", "account_id", accountID, checking),
			ui.Input(ui.Field{Label: "Reference", Name: "reference", Value: reference, Placeholder: "Optional"}),
		},
		review: []fact{{"To", p.Name}, {"Account number", p.Number}, {"From", accountName(s, accountID)}, {"Reference", cmp.Or(reference, "None")}},
	}
}

func payEntry(s *twins.Screen) twins.Page {
	p := getPayee.Get(s, payeeArgs{s.Param("id")}).Payee
	in := sendPayment.Fill(s, paymentArgs{PayeeID: p.ID, AccountID: everyday, Amount: keyedAmount(s)})
	e := paying(s, p, in.AccountID, in.Reference)
	e.title, e.confirm, e.tap = "Send money", "Confirm and send", sendPayment.Tap(in).Then("/activity/{id}").Notice("Payment sent")
	return e.page(s)
}

func scheduleEntry(s *twins.Screen) twins.Page {
	p, tomorrow := getPayee.Get(s, payeeArgs{s.Param("id")}).Payee, listAccounts.Get(s, none).Today.AddDays(1)
	in := schedulePayment.Fill(s, newScheduleArgs{PayeeID: p.ID, AccountID: everyday, Amount: keyedAmount(s), First: tomorrow, Repeat: once})
	first := "Not chosen"
	if in.First != "" {
		first = in.First.Long()
	}
	e := paying(s, p, in.AccountID, in.Reference)
	e.fields = append(e.fields,
		ui.Input(ui.Field{Label: "First date", Name: "first_date", Type: "date", Value: s.Field("first_date", string(tomorrow))}),
		ui.Select(ui.Field{Label: "Repeat", Name: "repeat", Value: string(in.Repeat)},
			twins.Map(in.Repeat.Choices(), func(c string) ui.Option { return ui.Option{Value: c, Label: caption(c)} })))
	e.review = append(e.review, fact{"First date", first}, fact{"Repeat", caption(in.Repeat)})
	e.title, e.confirm, e.tap = "Schedule a payment", "Confirm and schedule", schedulePayment.Tap(in).Then("/scheduled").Notice("Payment to {payee} scheduled")
	return e.page(s)
}

func transferEntry(s *twins.Screen) twins.Page {
	accounts, in := listAccounts.Get(s, none).Accounts, transferMoney.Fill(s, transferArgs{everyday, bills, keyedAmount(s)})
	return entry{
		title: "Transfer", back: "/", hint: "Between your own accounts",
		fields:  []templ.Component{accountSelect("From", "from_account_id", in.From, accounts), accountSelect("To", "to_account_id", in.To, accounts)},
		review:  []fact{{"From", accountName(s, in.From)}, {"To", accountName(s, in.To)}},
		confirm: "Confirm transfer", tap: transferMoney.Tap(in).Then("/").Notice("Moved " + in.Amount.String() + " to " + accountName(s, in.To)),
	}.page(s)
}

// changing is the entry that replaces one amount by another.
func changing(title, subject string, now twins.Money, back string, tap twins.Tap) entry {
	return entry{
		title: title, back: back, hint: subject + ", now " + now.String(), review: []fact{{"For", subject}, {"Until now", now.String()}},
		confirm: "Confirm change", tap: tap.Then(back).Notice(title + " changed"),
	}
}

func scheduledAmountEntry(s *twins.Screen) twins.Page {
	rows := listScheduled.Get(s, none)
	due := twins.ByID(rows, s.Param("id"))
	if due == nil {
		return scheduledPage(s)
	}
	return changing("Scheduled amount", due.Payee, due.Amount, "/scheduled", setScheduledAmount.Tap(scheduledAmountArgs{due.ID, keyedAmount(s)})).page(s)
}

func cardLimitEntry(s *twins.Screen) twins.Page {
	card := twins.ByID(listCards.Get(s, none), s.Param("id"))
	if card == nil {
		return cardsPage(s)
	}
	return changing("Monthly limit", card.Name+" card", card.Limit, "/cards", setCardLimit.Tap(cardLimitArgs{card.ID, keyedAmount(s)})).page(s)
}

func dailyLimitEntry(s *twins.Screen) twins.Page {
	return changing("Daily limit", "All payments", getLimits.Get(s, none).Limit, "/limits", setDailyLimit.Tap(dailyLimitArgs{keyedAmount(s)})).page(s)
}
