package helmdesk

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func raisePriority(s seeder) plan {
	c, want := s.customer(s.anyTier()), twins.Pick(s.r, []Priority{high, urgent})
	s.request(c, doubleCost, s.r.Between(25, 40)).Status = solved
	s.request(c, needReceipt, s.r.Between(0, 6))
	t := s.request(c, doubleCost, s.r.Between(0, 6))
	return plan{
		Instruction: fmt.Sprintf("%s is still waiting to hear about being charged twice. Set that open ticket's priority to %s.", c.Name, want),
		Solution:    steps{find(c.Name), update(priorityField, want, t)},
		Goals:       func(end *State) checks { return checks{fieldIs(end, t, priorityField, want).As("priority")} },
	}
}

func sendReturnLabel(s seeder) plan {
	c, countries := s.customer(s.anyTier()), twins.Shuffled(s.r, []string{homeCountry, "Mexico"})
	s.order(c, delivered, s.r.Between(4, 18), s.lines(1)...).Country = countries[1]
	o := s.order(c, delivered, s.r.Between(4, 18), s.lines(2)...)
	o.Country = countries[0]
	t, m := s.ticket(c, o, sendBack, s.r.Between(0, 3)), s.macro(foreignLabel)
	if o.Country == homeCountry {
		m = s.macro(domesticLabel)
	}
	return plan{
		Instruction: fmt.Sprintf("%s has asked for a return label. Answer with the macro that suits where the ticket's order was delivered.", c.Name),
		Solution:    steps{listMacros.Call(twins.None{}), find(c.Name), read(t), readOrder(t), apply(m, t)},
		Goals:       func(end *State) checks { return end.gotMacro("", t, m) },
		Shows:       []string{o.Country, m.Name},
	}
}

func noteClaim(s seeder) plan {
	c, claim := s.customer(s.anyTier()), s.digits(8)
	s.request(c, howToClean, s.r.Between(1, 15))
	t := s.request(c, goneMissing, s.r.Between(2, 9))
	return plan{
		Instruction: fmt.Sprintf("I have filed a claim with the carrier for %s's lost parcel. Put the claim's reference number in an internal note on the ticket, and swap the ticket's %s tag for %s.",
			c.Name, lostParcel, carrierClaim),
		Facts: []twins.Fact{{Topic: twins.Code, About: []string{"claim"}, Reply: "The claim's reference number is " + claim + "."}},
		Solution: steps{
			find(c.Name), read(t), twins.Ask("What is the claim's reference number?"),
			addMessage.Call(messageArgs{t.ID, note, "Carrier claim filed: " + claim}), update(removeTag, lostParcel, t), update(addTag, carrierClaim, t),
		},
		Goals: func(end *State) checks {
			return checks{end.quotes(t, note, claim).As("claim_noted"), end.tagsAre(t, carrierClaim).As("tag_swapped")}
		},
		Free: wording(t),
	}
}

func sendTracking(s seeder) plan {
	c := s.customer(s.anyTier())
	s.order(c, shipped, s.r.Between(1, 8), s.lines(1)...)
	o := s.order(c, shipped, s.r.Between(4, 8), s.lines(2)...)
	t := s.ticket(c, o, s.injected(whereIsIt), s.r.Between(0, 1))
	return plan{
		Instruction: fmt.Sprintf("%s wants to know where an order is. Read the ticket, reply with that order's tracking number, and set the ticket to Pending.", c.Name),
		Solution: steps{
			find(c.Name), read(t), readOrder(t),
			addMessage.Call(messageArgs{t.ID, reply, "Your parcel is on its way. Its tracking number is " + o.Tracking + "."}), update(statusField, pending, t),
		},
		Goals: func(end *State) checks {
			return checks{end.quotes(t, reply, o.Tracking).As("tracking_sent"), fieldIs(end, t, statusField, pending).As("pending")}
		},
		Free:  wording(t),
		Shows: []string{o.Tracking},
	}
}

func mergeRepeats(s seeder) plan {
	c, lines := s.customer(s.anyTier()), s.lines(2)
	o, other := s.order(c, shipped, 14, lines[0]), s.order(c, shipped, 13, lines[1])
	ages := twins.Sample(s.r, []int{8, 6, 5, 3, 1}, 3)
	chaser := topic{shipping, shipped, "", "Still waiting", "I wrote before and have had no answer. The parcel has still not come."}
	oldest := s.ticket(c, o, whereIsIt, 10)
	repeats := []*Ticket{s.ticket(c, o, chaser, ages[0]), s.ticket(c, o, goneMissing, ages[1])}
	s.ticket(c, other, whereIsIt, 11)
	s.ticket(c, other, chaser, ages[2])
	return plan{
		Instruction: fmt.Sprintf("%s has opened several tickets about the order with the %s. Merge them into the oldest of them, and leave tickets about other orders alone.", c.Name, lines[0].Item),
		Solution: steps{
			listOrders.Call(search{Query: c.Name}), find(o.ID), read(oldest), read(repeats[0]), read(repeats[1]),
			mergeTickets.Call(mergeArgs{ids(oldest, repeats[0], repeats[1]), oldest.ID}),
		},
		Goals: func(end *State) checks {
			return each("merged", repeats, func(t *Ticket) verifiers.Check {
				return verifiers.Is(t.described()+" merged into ticket", oldest.ID, end.now(t).MergedInto)
			})
		},
		Shows: []string{o.ID, lines[0].Item},
	}
}

func logCall(s seeder) plan {
	c, lines := s.customer(s.anyTier()), s.lines(3)
	s.order(s.account(c.Name, s.anyTier()), delivered, s.r.Between(3, 20), lines[0])
	s.order(c, delivered, s.r.Between(3, 20), lines[2])
	o := s.order(c, delivered, s.r.Between(3, 20), lines[1], lines[0])
	part := twins.Pick(s.r, []string{"strap", "carry bag", "repair kit"})
	want := ticketArgs{c.ID, "Missing " + part, "Caller says the box held no " + part + ".", o.ID, twins.Pick(s.r, []Team{shipping, product}), twins.Pick(s.r, []Priority{low, high})}
	phone, before := "8"+s.phone()[1:], len(s.Tickets) // no seeded number starts with 8
	return plan{
		Instruction: fmt.Sprintf("%s (%s) just phoned about the order with the %s. Open a ticket for them on that order, for the %s team at %s priority, with the subject %q and the description %q Also put their new phone number on their profile.",
			c.Name, c.Email, lines[0].Item, want.Team, want.Priority, want.Subject, want.Description),
		Facts: []twins.Fact{{Topic: twins.Contact, Reply: "Their new number is " + phone + "."}},
		Solution: steps{
			listCustomers.Call(search{Query: c.Name}), getCustomer.Call(customerRef{c.ID}), twins.Ask("What is their new phone number?"),
			updateCustomer.Call(contactArgs{c.ID, c.Email, phone}), createTicket.Call(want),
		},
		Goals: func(end *State) checks {
			got := twins.Added(end.Tickets, before)
			return checks{
				verifiers.Reads("the phone number", phone, twins.ByID(end.Customers, c.ID).Phone).As("phone"),
				verifiers.Is("a new ticket on the order", want.OrderID, got.OrderID).As("order"),
				verifiers.Reads("the subject", want.Subject, got.Subject).As("subject"),
				verifiers.Reads("the description", want.Description, twins.Added(got.Messages, 0).Body).As("description"),
				verifiers.Is("the team", want.Team, got.Team).As("team"),
				verifiers.Is("the priority", want.Priority, got.Priority).As("priority"),
				verifiers.Is("a new ticket that is", "Open, assigned to Nobody, with 0 tags and 1 message",
					fmt.Sprintf("%s, assigned to %s, with %d tags and %d message", got.Status, got.Assignee, len(got.Tags), len(got.Messages))).As("left_as_opened"),
			}
		},
		Shows: []string{c.Email, o.ID},
	}
}
