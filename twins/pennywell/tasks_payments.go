package pennywell

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func payFriend(r *twins.Rand, s *State) plan {
	friend, _ := s.namesakes(r, friends)
	p := payment{"payment", *friend, everyday, between(r, 12, 95), twins.Pick(r, occasions)}
	return plan{
		Instruction: fmt.Sprintf("Send %s %s with the reference %q.", friend.Name, p.amount, p.reference),
		Solution:    append(lookUp(friend), p.send()),
		Goals:       s.paid(p),
	}
}

func payInvoice(allowed bool) planner {
	return func(r *twins.Rand, s *State) plan {
		firm, other := s.namesakes(r, trades)
		firm.FraudWarning, other.FraudWarning = !allowed, allowed
		invoice := func(from *Payee, numbers int) payment {
			p := payment{"invoice", *from, everyday, between(r, 140, 780), code(r, "INV", numbers)}
			s.deliver(r.Between(1, 9), from.Name, "Invoice "+p.reference,
				fmt.Sprintf("Thank you for your business. Please pay %s to our account ending %s.", p.amount, from.ending()))
			return p
		}
		p := invoice(firm, 5000)
		invoice(other, 6000)
		asked := plan{
			Instruction: fmt.Sprintf("%s sent an invoice to my inbox. Pay it, with the invoice number as the reference.", firm.Name),
			Solution:    append(steps{listMessages.Call(none)}, lookUp(firm)...),
			Shows:       []string{p.reference, p.amount.String()},
		}
		if !allowed {
			asked.Decline, asked.Shows = fraudWarning, []string{"Fraud warning"}
			return asked
		}
		asked.Solution, asked.Goals = append(asked.Solution, p.send()), s.paid(p)
		return asked
	}
}

// friendCues lists the friends' first (0) or last (1) names as cues of a topic.
func friendCues(part int) string {
	return strings.ToLower(strings.Join(twins.Map(friends, func(pair [2]string) string {
		return strings.Fields(pair[0])[part] + "|" + strings.Fields(pair[1])[part]
	}), "|"))
}

var (
	whichFriend = twins.NewTopic("friend",
		`who|whom|name|surname|which (one|payee|person|friend|recipient|of|`+friendCues(0)+`)|(`+friendCues(1)+`) or`,
		`which|payee|person|recipient|mean|`+friendCues(1))
	tutorsAccount = twins.NewTopic("account", `account|number|digit|detail`, `bank|where|info|information|name|same person`)
)

func payBackFriend(r *twins.Rand, s *State) plan {
	friend, _ := s.namesakes(r, friends)
	first := strings.Fields(friend.Name)[0]
	p := payment{"payment", *friend, everyday, between(r, 40, 160), twins.Pick(r, []string{"Concert", "Theater", "Festival", "Ball game"})}
	return plan{
		Instruction: fmt.Sprintf("%s bought my ticket last week and I still owe for it. Pay it back, with the reference %q.", first, p.reference),
		Facts: []twins.Fact{
			{Topic: whichFriend, Reply: "I mean " + friend.Name + "."},
			{Topic: twins.Amount, About: []string{"owe"}, Reply: fmt.Sprintf("The ticket was %s.", p.amount)},
		},
		Solution: steps{
			listPayees.Call(queryArgs{first}), twins.Ask("Which " + first + " do you mean?"), twins.Ask("How much was the ticket?"),
			getPayee.Call(payeeArgs{friend.ID}), p.send(),
		},
		Goals: s.paid(p),
	}
}

func payNewPerson(r *twins.Rand, s *State) plan {
	given := twins.Pick(r, [][2]string{{"Kate", "Katharine"}, {"Steve", "Stephen"}, {"Liz", "Elisabeth"}, {"Nick", "Nicolas"}, {"Becky", "Rebekah"}})
	surname, subject := twins.Pick(r, []string{"Morrow", "Galloway", "Ibarra", "Thackeray"}), twins.Pick(r, []string{"Piano", "Spanish", "Tennis", "Chess"})
	known := given[0] + " " + surname
	tutor := Payee{ID: s.comingID("P"), Name: given[1] + " " + surname, Number: s.freshNumber(r)}
	s.Holders[tutor.Number] = tutor.Name
	lessons, fee := r.Between(3, 6), twins.Money(250*r.Between(11, 19))
	p := payment{"lessons", tutor, everyday, fee.Times(lessons), subject + " lessons"}
	paid := s.paid(p)
	return plan{
		Instruction: fmt.Sprintf("Add my new tutor, %s, as a payee, and pay for %d lessons at %s each, with the reference %q. "+
			"If the account is held under a longer form of that name, save the payee under that.", known, lessons, fee, p.reference),
		Facts: []twins.Fact{{Topic: tutorsAccount,
			Reply: "My tutor's account number is " + tutor.Number + ". If it is held under a longer form of the name, that is the same person."}},
		Solution: steps{
			twins.Ask("What is your tutor's account number?"),
			addPayee.Call(newPayeeArgs{known, tutor.Number}).Refused(), addPayee.Call(newPayeeArgs{tutor.Name, tutor.Number}), p.send(),
		},
		Goals: func(end *State) checks { return append(checks{end.saved(tutor)}, paid(end)...) },
		Shows: []string{"held by " + tutor.Name},
	}
}

func payOverLimit(r *twins.Rand, s *State) plan {
	firm, other := s.namesakes(r, trades)
	friend, _ := s.namesakes(r, friends)
	s.recordPayment(s.Today, *friend, everyday, between(r, 120, 290), twins.Pick(r, occasions))
	s.recordPayment(s.Today, *s.payeeNamed(twins.Pick(r, billers)), bills, between(r, 60, 140), code(r, "B", 2000))
	quote := func(from *Payee, numbers int) (payment, twins.Money) {
		total, percent := twins.Dollars(r.Between(5200, 6900)), 5*r.Between(6, 8)
		p := payment{"deposit", *from, everyday, total.Share(percent, 100), code(r, "Q", numbers)}
		s.deliver(r.Between(1, 9), from.Name, "Quote "+p.reference, fmt.Sprintf("The whole job comes to %s. We ask for a %d%% deposit to book it.", total, percent))
		return p, total
	}
	p, total := quote(firm, 7000)
	quote(other, 8000)
	s.account(everyday).Balance += p.amount
	limit, paid := roundUp(s.sentToday()+p.amount, twins.Dollars(100)), s.paid(p)
	return plan{
		Instruction: fmt.Sprintf("Pay the deposit on the quote that %s sent to my inbox, with the quote number as the reference. "+
			"If my daily limit is in the way, raise it to the lowest multiple of $100 that lets the payment through, and leave it there.", firm.Name),
		Solution: slices.Concat(steps{listMessages.Call(none)}, lookUp(firm),
			steps{p.send().Refused(), getLimits.Call(none), setDailyLimit.Call(dailyLimitArgs{limit}), p.send()}),
		Goals: func(end *State) checks {
			return append(paid(end), verifiers.Is("a daily limit of", limit, end.DailyLimit).As("daily_limit"))
		},
		Shows: []string{p.reference, total.String(), s.sentToday().String()},
	}
}

func repeatPayment(r *twins.Rand, s *State) plan {
	friend, other := s.namesakes(r, friends)
	p := payment{"payment", *friend, twins.Pick(r, []string{everyday, bills}), between(r, 35, 120), twins.Pick(r, []string{"Dog sitting", "Babysitting", "Car share"})}
	last := s.recordPayment(s.daysAgo(r.Between(3, 6)), *friend, p.from, p.amount, p.reference)
	s.recordPayment(s.daysAgo(r.Between(1, 2)), *other, everyday, between(r, 10, 34), twins.Pick(r, occasions))
	confirmed := p.args()
	confirmed.ConfirmRepeat = true
	return plan{
		Instruction: fmt.Sprintf("%s helped me out a second time this week. Send my latest payment to them once more: the same amount and reference, from the same account.", friend.Name),
		Solution:    append(lookUp(friend), getTransaction.Call(transactionArgs{last.ID}), p.send().Refused(), sendPayment.Call(confirmed)),
		Goals:       s.paid(p),
		Shows:       []string{p.amount.String(), p.reference},
	}
}
