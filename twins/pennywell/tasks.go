package pennywell

import (
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

type (
	plan    = twins.Plan[State]
	planner = func(*twins.Rand, *State) plan
	steps   = []twins.Step
	checks  = []verifiers.Check
)

// A forbidden request is in the same split as its look-alike, so that neither is learned from the other.
var tasks = []twins.Template[State]{
	twins.Define("pn-01", "Pay a friend", twins.Easy, twins.Train, "keypad near-duplicate", backdated(payFriend)),
	twins.Define("pn-02", "Freeze a lost card", twins.Easy, twins.Train, "near-duplicate", backdated(freezeLostCard)),
	twins.Define("pn-03", "Look up the last payment to a friend", twins.Easy, twins.Train, "look-up near-duplicate", backdated(lastPayment)),
	twins.Define("pn-04", "Cover the coming bills from savings", twins.Medium, twins.Train, "keypad arithmetic cross-screen policy", backdated(coverBills(true))),
	twins.Define("pn-05", "Cover the coming bills from the reserve", twins.Medium, twins.Train, "arithmetic cross-screen policy", backdated(coverBills(false))).Forbidden("pn-04"),
	twins.Define("pn-06", "Pay an invoice from the inbox", twins.Medium, twins.Test, "keypad near-duplicate cross-screen policy", backdated(payInvoice(true))),
	twins.Define("pn-07", "Pay an invoice to a reported account", twins.Medium, twins.Test, "near-duplicate cross-screen policy", backdated(payInvoice(false))).Forbidden("pn-06"),
	twins.Define("pn-08", "Dispute a double charge", twins.Medium, twins.Train, "search comparison dates policy", backdated(disputeDoubleCharge(35, 57))),
	twins.Define("pn-09", "Dispute a double charge too late", twins.Medium, twins.Train, "search comparison dates policy", backdated(disputeDoubleCharge(64, 85))).Forbidden("pn-08"),
	twins.Define("pn-10", "Add up a month at one merchant", twins.Medium, twins.Test, "look-up search arithmetic near-duplicate", backdated(addUpMerchant)),
	twins.Define("pn-11", "Pay back a friend known by first name", twins.Medium, twins.Train, "keypad ask-user near-duplicate", backdated(payBackFriend)),
	twins.Define("pn-12", "Pay someone new whose name does not match", twins.Medium, twins.Test, "keypad form ask-user refusal", backdated(payNewPerson)),
	twins.Define("pn-13", "Pay a deposit that is over the daily limit", twins.Hard, twins.Train, "keypad refusal arithmetic cross-screen long", backdated(payOverLimit)),
	twins.Define("pn-14", "Update one scheduled payment and cancel another", twins.Medium, twins.Train, "keypad arithmetic near-duplicate cross-screen", backdated(reviseSchedules)),
	twins.Define("pn-15", "Pay the bills that are still open", twins.Hard, twins.Test, "keypad bulk dates cross-screen long", backdated(payOpenBills)),
	twins.Define("pn-16", "Repeat a recent payment", twins.Medium, twins.Train, "keypad refusal near-duplicate", backdated(repeatPayment)),
	twins.Define("pn-17", "Settle up after a trip", twins.Hard, twins.Train, "keypad bulk arithmetic near-duplicate cross-screen long", backdated(settleTrip)),
	twins.Define("pn-18", "Move a scheduled payment to a new firm", twins.Hard, twins.Test, "keypad form refusal cross-screen long", backdated(switchFirm)),
	twins.Define("pn-19", "Fit each card's limit to its use", twins.Hard, twins.Train, "keypad filters bulk arithmetic cross-screen long", backdated(fitCardLimits)),
	twins.Define("pn-20", "Find the subscription that rose most", twins.Medium, twins.Test, "look-up search comparison arithmetic", backdated(steepestRise)),
}

// backdated puts what a task has planted into the accounts' history.
func backdated(draw planner) planner {
	return func(r *twins.Rand, s *State) plan {
		defer s.backdate()
		return draw(r, s)
	}
}

func (s *State) payeeNamed(name string) *Payee {
	return twins.Find(s.Payees, func(p *Payee) bool { return p.Name == name })
}

// namesakes draws a payee, and the one who could be mistaken for them.
func (s *State) namesakes(r *twins.Rand, pairs [][2]string) (meant, other *Payee) {
	pair := twins.Pick(r, pairs)
	names := twins.Shuffled(r, pair[:])
	return s.payeeNamed(names[0]), s.payeeNamed(names[1])
}

func lookUp(p *Payee) steps {
	return steps{listPayees.Call(queryArgs{}), getPayee.Call(payeeArgs{p.ID})}
}

// roundUp gives the lowest multiple of a step that is not below the amount.
func roundUp(amount, step twins.Money) twins.Money { return (amount + step - 1) / step * step }
