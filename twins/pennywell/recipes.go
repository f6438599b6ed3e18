package pennywell

import (
	"cmp"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// goTo reaches a tab from any screen or sheet.
func goTo(p *twins.Pilot, tab string) {
	if p.Sees("button", "Close") != nil {
		p.Click("button", "Close")
	}
	if p.Sees("link", tab) == nil {
		p.Click("link", "Back")
	}
	if p.Seen.Title != tab {
		p.Click("link", tab)
	}
}

func openShortcut(p *twins.Pilot, name string) {
	if p.Seen.Title != name {
		goTo(p, "Home")
		p.Click("link", name)
	}
}

func openPayee(p *twins.Pilot, s *State, id string) {
	if label := twins.ByID(s.Payees, id).row().label(); p.Seen.Title != label {
		goTo(p, "Payees")
		p.Click("link", label)
	}
}

func search(p *twins.Pilot, s *State, in searchArgs) {
	account, card, month := "All accounts", "Any card", "All months"
	if in.AccountID != "" {
		account = s.account(in.AccountID).Name
	}
	if in.CardID != "" {
		card = twins.ByID(s.Cards, in.CardID).Name
	}
	if in.Month != "" {
		month = twins.Date(in.Month + "-01").Format("January")
	}
	goTo(p, "Activity")
	fill(p, "Search activity", in.Query)
	p.Select("Account", account)
	p.Select("Card", card)
	p.Select("Month", month)
	for range cmp.Or(in.Page, 1) - 1 {
		p.Click("button", "Next page")
	}
}

// fill is Type, without an action for a field that is empty and should stay so.
func fill(p *twins.Pilot, name, text string) {
	if field := p.Find("", name); text != "" || field.Value != nil {
		p.Type(name, text)
	}
}

func openTransaction(p *twins.Pilot, s *State, id string) {
	t, _ := s.transaction(id)
	if p.Seen.Title == t.label() {
		return
	}
	if !p.Seek(func() bool { return p.Sees("link", t.label()) != nil }) {
		search(p, s, searchArgs{Query: t.Description, Month: monthOf(t.Date)})
	}
	p.Click("link", t.label())
}

// keyIn taps an amount on the keypad, and confirms it on the review.
func keyIn(p *twins.Pilot, amount twins.Money) {
	for _, key := range strings.TrimSuffix(amount.Plain(), ".00") {
		p.Click("button", strings.ReplaceAll(string(key), ".", "Decimal point"))
	}
	p.Click("button", "Review")
	p.Click("button", "Confirm*")
}

func scheduleLabel(s *State, id string) string {
	return s.scheduleRow(*twins.ByID(s.Scheduled, id)).label()
}

var recipes = []twins.Recipe{
	listAccounts.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Home") }),
	transferMoney.By(func(p *twins.Pilot, s *State, in transferArgs) {
		openShortcut(p, "Transfer")
		p.Select("From", s.account(in.From).label())
		p.Select("To", s.account(in.To).label())
		keyIn(p, in.Amount)
	}),
	listTransactions.By(func(p *twins.Pilot, s *State, in searchArgs) { search(p, s, in); p.Skim() }),
	getTransaction.By(func(p *twins.Pilot, s *State, in transactionArgs) { openTransaction(p, s, in.TransactionID) }),
	disputeTransaction.By(func(p *twins.Pilot, s *State, in disputeArgs) {
		openTransaction(p, s, in.TransactionID)
		p.Click("button", "Dispute this purchase")
		p.Check("radio", caption(in.Reason), true)
		p.Click("button", "Confirm dispute")
	}),
	listMessages.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Inbox"); p.Skim() }),

	listPayees.By(func(p *twins.Pilot, _ *State, in queryArgs) { goTo(p, "Payees"); fill(p, "Search payees", in.Query) }),
	getPayee.By(func(p *twins.Pilot, s *State, in payeeArgs) { openPayee(p, s, in.PayeeID) }),
	addPayee.By(func(p *twins.Pilot, _ *State, in newPayeeArgs) {
		if p.Sees("button", "Save payee") == nil {
			goTo(p, "Payees")
			p.Click("button", "New payee")
		}
		p.Type("Name", in.Name)
		p.Type("Account number", in.Number)
		p.Click("button", "Save payee")
	}),
	removePayee.By(func(p *twins.Pilot, s *State, in payeeArgs) {
		openPayee(p, s, in.PayeeID)
		p.Click("button", "Remove payee")
		p.Click("button", "Yes, remove")
	}),
	sendPayment.By(func(p *twins.Pilot, s *State, in paymentArgs) {
		if in.ConfirmRepeat { // the review asks for this once it has refused the payment
			p.Check("checkbox", "Yes, send it again", true)
			p.Click("button", "Confirm and send")
			return
		}
		openPayee(p, s, in.PayeeID)
		p.Click("link", "Send money")
		p.Select("From", s.account(in.AccountID).label())
		fill(p, "Reference", in.Reference)
		keyIn(p, in.Amount)
	}),

	listScheduled.By(func(p *twins.Pilot, _ *State, _ twins.None) { openShortcut(p, "Scheduled"); p.Skim() }),
	schedulePayment.By(func(p *twins.Pilot, s *State, in newScheduleArgs) {
		openPayee(p, s, in.PayeeID)
		p.Click("link", "Schedule")
		p.Select("From", s.account(in.AccountID).label())
		fill(p, "Reference", in.Reference)
		p.Type("First date", string(in.First))
		p.Select("Repeat", caption(in.Repeat))
		keyIn(p, in.Amount)
	}),
	setScheduledAmount.By(func(p *twins.Pilot, s *State, in scheduledAmountArgs) {
		openShortcut(p, "Scheduled")
		p.Click("link", "Change "+scheduleLabel(s, in.ScheduledID))
		keyIn(p, in.Amount)
	}),
	cancelScheduled.By(func(p *twins.Pilot, s *State, in scheduledArgs) {
		openShortcut(p, "Scheduled")
		p.Click("button", "Cancel "+scheduleLabel(s, in.ScheduledID))
		p.Click("button", "Yes, cancel it")
	}),

	listCards.By(func(p *twins.Pilot, _ *State, _ twins.None) { goTo(p, "Cards"); p.Skim() }),
	setCardFrozen.By(func(p *twins.Pilot, s *State, in freezeArgs) {
		goTo(p, "Cards")
		p.Check("switch", "Freeze "+twins.ByID(s.Cards, in.CardID).Name+" card", in.Frozen)
	}),
	setCardLimit.By(func(p *twins.Pilot, s *State, in cardLimitArgs) {
		goTo(p, "Cards")
		p.Click("link", "Change limit of "+twins.ByID(s.Cards, in.CardID).Name+" card")
		keyIn(p, in.Limit)
	}),
	getLimits.By(func(p *twins.Pilot, _ *State, _ twins.None) { openShortcut(p, "Limits") }),
	setDailyLimit.By(func(p *twins.Pilot, _ *State, in dailyLimitArgs) {
		openShortcut(p, "Limits")
		p.Click("link", "Change daily limit")
		keyIn(p, in.Limit)
	}),
}
