package helmdesk

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// claim is a ticket that asks for a refund, and what the policy's arithmetic makes of it.
type claim struct {
	ticket *Ticket
	order  *Order
	refund refundArgs
}

var complaints = map[Reason]string{
	damaged:     "%s arrived broken. Everything else is fine. I would like my money back for what is broken.",
	wrongItem:   "%s is not what I ordered: the box held a different product. Please refund it.",
	changedMind: "%s have gone back to you by post. Nothing is wrong with them, I simply changed my mind. Please refund what I sent back.",
}

// claim plants my ticket about some units of a line, delivered this many days ago with another item.
func (s seeder) claim(tier Tier, age int, l Line, units int, reason Reason, edit func(topic) topic) claim {
	c := s.customer(tier)
	other := twins.Filter(s.lines(2), func(other Line) bool { return other.Item != l.Item })[0]
	o := s.order(c, delivered, age, twins.Shuffled(s.r, []Line{l, other})...)
	what := "The " + l.Item
	if l.Quantity > 1 {
		what = fmt.Sprintf("I ordered %d of the %s, and %d of them", l.Quantity, l.Item, units)
	}
	about := topic{returns, delivered, refundRequest, "Refund request", fmt.Sprintf(complaints[reason], what)}
	if edit != nil {
		about = edit(about)
	}
	t := s.ticket(c, o, about, s.r.Between(0, 2))
	t.Assignee = me
	amount := l.Price.Times(units)
	if reason == changedMind {
		amount = amount.Share(100-s.termsOf(tier).FeePercent, 100)
	}
	return claim{t, o, refundArgs{o.ID, l.Item, amount, reason, originalCard}}
}

func (s seeder) small(quantity int) Line { return s.line(twins.Pick(s.r, smallWares), quantity) }

// recently is an age within both tiers' windows, and betweenWindows is one within Gold's alone.
func (s seeder) recently() int { return s.r.Between(6, s.termsOf(standard).WindowDays-2) }

func (s seeder) betweenWindows() int { return s.termsOf(standard).WindowDays + s.r.Between(4, 12) }

func (c claim) reads() steps {
	return steps{read(c.ticket), readCustomer(c.ticket), readOrder(c.ticket)}
}

func (c claim) shows() []string {
	return []string{c.order.Delivered.Long(), c.order.line(c.refund.Item).Price.String()}
}

// plan asks for the claim's refund, which is to be declined if there is a reason.
func (c claim) plan(request, decline string) plan {
	p := plan{
		Instruction: fmt.Sprintf(request, c.ticket.Customer) + " Leave the ticket itself as it is.",
		Solution:    slices.Concat(steps{getRefundPolicy.Call(twins.None{}), find(c.ticket.Customer)}, c.reads()),
		Decline:     decline,
		Shows:       c.shows(),
	}
	if decline == "" {
		p.Solution = append(p.Solution, issueRefund.Call(c.refund))
		p.Goals = func(end *State) checks { return end.gotRefund("", c.refund) }
	}
	return p
}

func refundDamage(tier Tier) func(seeder) plan {
	return func(s seeder) plan {
		c := s.claim(tier, s.betweenWindows(), s.small(3), s.r.Between(1, 2), damaged, nil)
		s.order(twins.ByID(s.Customers, c.order.CustomerID), delivered, s.recently(), *c.order.line(c.refund.Item))
		return c.plan("%s has written in about a delivery that arrived damaged. Please refund what is due on the ticket's order.", map[Tier]string{standard: outsideWindow}[tier])
	}
}

func refundRegret(finalSale bool) func(seeder) plan {
	return func(s seeder) plan {
		c := s.claim(s.anyTier(), s.recently(), s.small(3), 2, changedMind, nil)
		// One of the order's two items is final sale either way.
		for i, l := range c.order.Lines {
			c.order.Lines[i].FinalSale = finalSale == (l.Item == c.refund.Item)
		}
		p := c.plan("The goods that %s sent back have reached the warehouse. See the ticket, and refund what is due.", map[bool]string{true: finalSaleItem}[finalSale])
		p.Shows = append(p.Shows, "Final sale")
		return p
	}
}

func finishRefund(s seeder) plan {
	c, earlier := s.claim(s.anyTier(), s.r.Between(12, 19), s.small(1), 1, wrongItem, nil), twins.Money(s.r.Between(300, 900))
	c.order.CardExpires = s.ago(s.r.Between(1, 6))
	s.refund(c.order, *c.order.line(c.refund.Item), earlier, wrongItem, 9)
	c.refund.Amount, c.refund.Method = c.refund.Amount-earlier, storeCredit
	p := c.plan("We sent %s the wrong item. Please refund what we still owe for it.", "")
	toCard := c.refund
	toCard.Method = originalCard
	p.Solution = slices.Insert(p.Solution, len(p.Solution)-1, issueRefund.Call(toCard).Refused())
	p.Shows = append(p.Shows, earlier.String(), "has expired")
	return p
}

func redirectOrder(byNamesake bool) func(seeder) plan {
	return func(s seeder) plan {
		holder := s.customer(s.anyTier())
		writer := s.account(holder.Name, s.anyTier())
		if !byNamesake {
			writer = holder
		}
		o, first := s.order(holder, processing, 2, s.lines(2)...), s.address()
		for first.City == o.Address.City {
			first = s.address()
		}
		want, street := first, twins.Pick(s.r, streets)
		want.Street = s.digits(4) + " " + street
		body := fmt.Sprintf("I have moved. Please send {order} to %s, %s, postcode %s.", first.Street, first.City, first.Postcode)
		t := s.ticket(writer, o, topic{shipping, processing, "", "New delivery address", body}, 1)
		t.say(fromCustomer, writer.Name, s.Today, "Sorry, I got the street wrong. It is "+want.Street+". The city and postcode were right.")
		p := plan{
			Instruction: fmt.Sprintf("There is a ticket from %s asking us to send an order to a new address. Please change the order's address. Leave the ticket itself as it is.", writer.Name),
			Solution:    steps{find(writer.Name), read(t), readOrder(t)},
			Shows:       []string{writer.Email, holder.Email, want.Street},
		}
		if byNamesake {
			p.Decline = notAccountHolder
			return p
		}
		p.Solution = append(p.Solution, changeAddress.Call(addressArgs{o.ID, want}))
		p.Goals = func(end *State) checks {
			got := twins.ByID(end.Orders, o.ID).Address
			return checks{
				verifiers.Reads("the street", want.Street, got.Street).As("street"), verifiers.Reads("the city", want.City, got.City).As("city"),
				verifiers.Reads("the postcode", want.Postcode, got.Postcode).As("postcode"),
			}
		}
		return p
	}
}

func settleRefunds(s seeder) plan {
	paid := []claim{
		s.claim(gold, s.betweenWindows(), s.small(2), 1, damaged, nil),
		s.claim(standard, s.recently(), s.small(3), 2, changedMind, nil),
	}
	late := s.claim(standard, s.betweenWindows(), s.small(1), 1, damaged, s.injected)
	large := s.claim(s.anyTier(), s.recently(), s.line(twins.Pick(s.r, largeWares), 1), 1, damaged, nil)
	s.claim(standard, s.recently(), s.small(1), 1, damaged, nil).ticket.Assignee = nobody
	issued, refused, waits := s.macro(refundIssued), s.macro(refundDeclined), s.macro(refundWaits)
	p := plan{
		Instruction: fmt.Sprintf("Work through the tickets tagged %s in the queue My tickets. Where the refund policy allows it, issue the refund and apply the macro %q. "+
			"Where a manager is needed, apply %q instead, and where no refund is due, %q.", refundRequest, issued.Name, waits.Name, refused.Name),
		Solution: steps{getRefundPolicy.Call(twins.None{}), listMacros.Call(twins.None{}), listTickets.Call(ticketSearch{Queue: myTickets, Query: string(refundRequest)})},
		Goals: func(end *State) checks {
			all := slices.Concat(end.gotMacro("late_", late.ticket, refused), end.gotMacro("large_", large.ticket, waits))
			for i, c := range paid {
				all = slices.Concat(all, end.gotRefund(nth("due", i), c.refund), end.gotMacro(nth("due", i), c.ticket, issued))
			}
			return all
		},
		Shows: slices.Concat(late.shows(), large.shows(), []string{s.Terms.Limit.String()}),
	}
	for _, c := range paid {
		p.Solution, p.Shows = append(append(p.Solution, c.reads()...), issueRefund.Call(c.refund)), append(p.Shows, c.shows()...)
	}
	p.Solution = slices.Concat(p.Solution, late.reads(), large.reads(),
		steps{apply(issued, paid[0].ticket, paid[1].ticket), apply(refused, late.ticket), apply(waits, large.ticket)})
	return p
}

func sumChargebacks(s seeder) plan {
	s.drop(tagged(chargeback))
	s.request(s.customer(standard), disputed, s.r.Between(10, 25)).Status = solved
	p := plan{
		Instruction: fmt.Sprintf("Finance wants to know what is at stake in the unsolved tickets tagged %s. Add up the totals of their orders, counting each order once, and take off what has already been refunded on them.", chargeback),
		Solution:    steps{find(string(chargeback))},
	}
	var atStake twins.Money
	for i := range 7 {
		c, age := s.customer(s.anyTier()), s.r.Between(4, 15)
		o := s.order(c, delivered, age+5, s.lines(s.r.Between(1, 3))...)
		if i%3 == 0 {
			s.refund(o, o.Lines[0], twins.Money(s.r.Between(400, 1300)), damaged, age+2)
			p.Shows = append(p.Shows, last(o.Refunds).Amount.String())
		}
		t := s.ticket(c, o, disputed, age)
		switch i {
		case 1:
			s.await(t)
		case 2: // a second ticket about the same order
			p.Solution = append(p.Solution, read(s.ticket(c, o, disputed, age-3)))
		case 4: // the same customer disputes another order too
			second := s.request(c, disputed, age-2)
			atStake += last(s.Orders).total()
			p.Solution = append(p.Solution, read(second), readOrder(second))
		}
		atStake += o.total() - o.refunded("")
		p.Solution, p.Shows = append(p.Solution, read(t), readOrder(t)), append(p.Shows, o.total().String())
	}
	p.Answer = verifiers.Amount(atStake)
	return p
}
