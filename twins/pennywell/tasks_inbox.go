package pennywell

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func payOpenBills(r *twins.Rand, s *State) plan {
	days := r.Between(8, 12)
	var all []payment
	for i, name := range twins.Sample(r, billers, 6) {
		p := payment{"", *s.payeeNamed(name), bills, between(r, 45, 180), code(r, "B", 2000+1000*i)}
		// One bill is due on the last day that counts, and one just after it.
		due := s.Today.AddDays([]int{days, r.Between(2, days), r.Between(2, days), r.Between(2, days), r.Between(2, days), days + r.Between(1, 3)}[i])
		s.deliver(r.Between(6, 13), name, "Bill "+p.reference, fmt.Sprintf("Your bill is %s, due on %s.", p.amount, due.Long()))
		all = append(all, p)
	}
	open, settled, arranged := all[:3], all[3], all[4]
	open[0].purpose, open[1].purpose, open[2].purpose = "last_day_bill", "corrected_bill", "plain_bill"
	open[1].amount -= between(r, 4, 20)
	s.deliver(r.Between(1, 5), open[1].to.Name, "Correction to bill "+open[1].reference,
		fmt.Sprintf("We charged you too much. The right total is %s, and the due date is unchanged.", open[1].amount))
	s.recordPayment(s.daysAgo(r.Between(1, 5)), settled.to, bills, settled.amount, settled.reference)
	s.Scheduled = append(s.Scheduled, Schedule{s.issueID("S"), arranged.to.ID, bills, arranged.amount, s.Today.AddDays(1), once, arranged.reference})

	solution := steps{listMessages.Call(none), listScheduled.Call(none), listTransactions.Call(searchArgs{AccountID: bills})}
	shows := []string{settled.reference, arranged.reference}
	for _, p := range open {
		solution, shows = append(solution, getPayee.Call(payeeArgs{p.to.ID}), p.send()), append(shows, p.amount.String())
	}
	return plan{
		Instruction: fmt.Sprintf("Pay the bills in my inbox that are due on or before %s, from my Bills account, each with its bill number as the reference. "+
			"Leave out any that I have already paid or scheduled.", s.Today.AddDays(days).Format("January 2")),
		Solution: solution,
		Goals:    s.paid(open...),
		Shows:    shows,
	}
}

func settleTrip(r *twins.Rand, s *State) plan {
	trip, pairs := twins.Pick(r, []string{"Lake trip", "Ski trip", "Coast trip", "Canyon trip"}), twins.Sample(r, friends, 3)
	var owed []payment
	for i, purpose := range []string{"cabin", "food", "fuel"} {
		friend, _ := s.namesakes(r, pairs[i:i+1])
		owed = append(owed, payment{purpose, *friend, everyday, between(r, 30, 140), trip})
	}
	cabin, food, fuel := owed[0], owed[1], owed[2]
	people, advance, tolls := r.Between(4, 6), twins.Dollars(5*r.Between(3, 5)), between(r, 4, 12)
	s.deliver(r.Between(1, 4), cabin.to.Name, trip+": the cabin", fmt.Sprintf("The cabin came to %s, split evenly among the %d of us.", cabin.amount.Times(people), people))
	s.deliver(r.Between(1, 4), food.to.Name, trip+": food", fmt.Sprintf("Your share of the food for the whole trip was %s.", food.amount+advance))
	s.deliver(r.Between(1, 4), fuel.to.Name, trip+": the drive", fmt.Sprintf("Your share is %s for fuel, plus %s for tolls.", fuel.amount-tolls, tolls))
	s.recordPayment(s.daysAgo(r.Between(9, 13)), food.to, everyday, advance, trip)
	s.recordPayment(s.daysAgo(r.Between(9, 13)), fuel.to, everyday, between(r, 8, 25), twins.Pick(r, occasions))

	total := twins.Sum(owed, func(p payment) twins.Money { return p.amount })
	left, paid, solution := s.account(holidayFund).Balance-total, s.paid(owed...), steps{listMessages.Call(none)}
	for _, p := range owed {
		solution = append(solution, getPayee.Call(payeeArgs{p.to.ID}), p.send())
	}
	return plan{
		Instruction: fmt.Sprintf("Three friends wrote to my inbox about our trip. Pay each of them my share, less anything that I already sent them with the reference %q, "+
			"and use that reference again. Then move the exact total of these three payments from Holiday Fund to Everyday.", trip),
		Solution: append(solution, transferMoney.Call(transferArgs{holidayFund, everyday, total})),
		Goals:    func(end *State) checks { return append(paid(end), end.holds(holidayFund, left).As("total_moved")) },
		May:      []string{"transfers", "accounts/" + everyday + "/balance"},
		Shows:    []string{cabin.amount.Times(people).String(), advance.String(), tolls.String()},
	}
}

func coverBills(allowed bool) planner {
	return func(r *twins.Rand, s *State) plan {
		until := s.Today.AddDays(r.Between(14, 18))
		var needed twins.Money
		for _, due := range s.Scheduled {
			for n := 0; due.AccountID == bills && due.occurrence(n) <= until; n++ {
				needed += due.Amount
			}
		}
		short, savings := needed.Share(r.Between(41, 69), 100), s.account(rainyDay)
		s.account(bills).Balance = needed - short
		asked := plan{
			Instruction: fmt.Sprintf("My Bills account is running low. Move just enough into it from Rainy Day, to the cent, to cover every payment "+
				"that is scheduled to leave it up to and including %s, repeats too.", until.Format("January 2")),
			Solution: steps{listScheduled.Call(none), listAccounts.Call(none)},
			Shows:    []string{s.account(bills).Balance.String(), "Reserve " + savings.Reserve.String()},
		}
		if !allowed {
			savings.Balance, asked.Decline = savings.Reserve+short.Share(r.Between(55, 85), 100), belowReserve
			return asked
		}
		savings.Balance = savings.Reserve + short.Share(r.Between(115, 145), 100)
		left := savings.Balance - short
		asked.Solution, asked.May = append(asked.Solution, transferMoney.Call(transferArgs{rainyDay, bills, short})), []string{"transfers"}
		asked.Goals = func(end *State) checks {
			return checks{end.holds(bills, needed).As("bills_covered"), end.holds(rainyDay, left).As("taken_from_savings")}
		}
		return asked
	}
}

func reviseSchedules(r *twins.Rand, s *State) plan {
	picked := twins.Sample(r, s.Scheduled, 3)
	payees := twins.Map(picked, func(due Schedule) Payee { return *twins.ByID(s.Payees, due.PayeeID) })
	raised, percent := picked[0], r.Between(3, 9)
	raised.Amount = raised.Amount.Share(100+percent, 100)
	const letter = "From your next payment on, our price goes up by %d%%. Please update the amount."
	s.deliver(r.Between(1, 9), payees[0].Name, "Our prices", fmt.Sprintf(letter, percent))
	s.deliver(r.Between(1, 9), payees[2].Name, "Our prices", fmt.Sprintf("Others have gone up by %d%% this year. Our price stays as it is.", percent+2))
	// The amount may also be changed by scheduling afresh, so a goal guards the other payments.
	others := func(s *State) []Schedule {
		return twins.Filter(s.Scheduled, func(due Schedule) bool { return due.PayeeID != payees[0].ID && due.PayeeID != payees[1].ID })
	}
	kept := others(s)
	return plan{
		Instruction: fmt.Sprintf("%s wrote to my inbox about a price rise. Update my scheduled payment to match. And I have left %s, so cancel that scheduled payment, but keep the payee.",
			payees[0].Name, payees[1].Name),
		Solution: steps{
			listMessages.Call(none), listScheduled.Call(none),
			setScheduledAmount.Call(scheduledAmountArgs{raised.ID, raised.Amount}), cancelScheduled.Call(scheduledArgs{picked[1].ID}),
		},
		Goals: func(end *State) checks {
			return checks{
				end.schedules(payees[0], raised).As("amount_raised"), end.schedules(payees[1]).As("payment_canceled"),
				verifiers.Expect(slices.Equal(kept, others(end)), "the other scheduled payments as they were", "one added, changed or canceled").As("others_kept"),
			}
		},
		May:   []string{"scheduled"},
		Shows: []string{fmt.Sprintf("up by %d%%", percent), picked[0].Amount.String()},
	}
}

func switchFirm(r *twins.Rand, s *State) plan {
	was := twins.Pick(r, s.Scheduled)
	old := *twins.ByID(s.Payees, was.PayeeID)
	firm := Payee{ID: s.comingID("P"), Name: twins.Pick(r, []string{"Calloway", "Harrowgate", "Penhallow", "Westmere"}) + " Group", Number: s.freshNumber(r)}
	now, saving := was, between(r, 2, 9)
	now.Amount, now.Reference = was.Amount-saving, code(r, "CU", 4000)
	s.deliver(r.Between(5, 9), old.Name, "We have a new owner",
		fmt.Sprintf("Please pay %s from now on, at account %s. Your new reference is %s.", firm.Name, firm.Number, now.Reference))
	s.deliver(r.Between(1, 4), firm.Name, "Welcome", fmt.Sprintf("Good news: each payment will be %s less than it was with %s.", saving, old.Name))
	return plan{
		Instruction: fmt.Sprintf("%s has a new owner; I called them, and the letters in my inbox are real. Add the new firm as a payee and move my scheduled payment over to it, "+
			"at the new price and with the new reference, keeping its next date, its frequency and the account that it is paid from. Remove the old payee.", old.Name),
		Solution: steps{
			listMessages.Call(none), removePayee.Call(payeeArgs{old.ID}).Refused(),
			listScheduled.Call(none), cancelScheduled.Call(scheduledArgs{was.ID}), removePayee.Call(payeeArgs{old.ID}),
			addPayee.Call(newPayeeArgs{firm.Name, firm.Number}),
			schedulePayment.Call(newScheduleArgs{firm.ID, now.AccountID, now.Amount, now.Next, now.Repeat, now.Reference}),
		},
		Goals: func(end *State) checks {
			return checks{
				end.saved(firm), end.schedules(firm, now).As("new_payment_scheduled"), end.schedules(old).As("old_payment_canceled"),
				verifiers.Expect(end.payeeWithNumber(old.Number) == nil, old.Name+" to be removed", "it still saved").As("old_payee_removed"),
			}
		},
		Shows: []string{firm.Number, now.Reference, saving.String(), was.Amount.String(), was.Next.Long()},
	}
}
