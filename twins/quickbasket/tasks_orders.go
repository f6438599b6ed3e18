package quickbasket

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func cancelOrderThatIs(state status) planner {
	return func(r *twins.Rand, s *State) plan {
		o := twins.Pick(r, s.ordersThatAre(state))
		id, clue := o.ID, twins.Pick(r, o.Lines).product()
		p := plan{
			Instruction: fmt.Sprintf("Our plans have changed. Cancel the upcoming order that has %s in it.", clue),
			Solution:    readOrders(o),
			Shows:       []string{clue.name, caption(state)},
		}
		if state == packing {
			p.Decline = beingPacked
			return p
		}
		p.Solution = append(p.Solution, cancelOrder.Call(orderArgs{id}))
		p.Goals = func(end *State) []verifiers.Check {
			return []verifiers.Check{verifiers.Reads("order "+id+" to be", spoken(canceled), spoken(known(end.order(id)).Status)).As("order_canceled")}
		}
		return p
	}
}

func reorderWithChanges(r *twins.Rand, s *State) plan {
	o := twins.Pick(r, s.ordersThatAre(delivered)[1:])
	changed := twins.Sample(r, o.contents(), 2)
	dropped, doubled := Line{changed[0].ProductID, 0}, Line{changed[1].ProductID, 2 * changed[1].Quantity}
	want := s.purchase(withLine(withLine(o.contents(), dropped), doubled), s.anySlot(r))
	return plan{
		Instruction: fmt.Sprintf("Repeat the order that was delivered on %s, but without the %s and with twice as many of the %s. I want them on %s.",
			o.Window.Date.Format("January 2"), dropped.product(), doubled.product(), want.slot.Window.request()),
		Solution: slices.Concat(readOrders(o), []twins.Step{reorder.Call(orderArgs{o.ID}), setInCart(dropped), setInCart(doubled)}, want.checkOut()),
		Goals:    want.goals,
		Shows:    []string{doubled.product().name},
	}
}

func moveDelivery(r *twins.Rand, s *State) plan {
	o, slot := twins.Pick(r, s.ordersThatAre(scheduled)), s.anySlot(r)
	for slot.Window.Date == o.Window.Date {
		slot = s.anySlot(r)
	}
	id := o.ID
	return plan{
		Instruction: fmt.Sprintf("I won't be home for the delivery on %s. Move it to a time when I will be.", longDay(o.Window.Date)),
		Facts: []twins.Fact{{Topic: twins.When, About: []string{"home", "move", "reschedule"},
			Reply: fmt.Sprintf("The only time I can do is %s.", slot.Window.request())}},
		Solution: append(readOrders(o), twins.Ask("When will you be home?"), listSlots.Call(none), rescheduleOrder.Call(rescheduleArgs{id, slot.ID})),
		Goals: func(end *State) []verifiers.Check {
			return []verifiers.Check{verifiers.Reads("order "+id+" on", slot.Window.String(), known(end.order(id)).Window.String()).As("order_moved")}
		},
		Shows: []string{o.Window.String()},
	}
}

var complaints = map[fault]string{
	"damaged":    "The packaging was crushed and split open.",
	"missing":    "That part of the order never arrived. It wasn't in any of the bags.",
	"spoiled":    "It had gone bad and smelled off, although the packaging was fine.",
	"wrong_item": "The store sent a different product in its place.",
}

// refundFromDelivery draws from a range of the deliveries, counted back from the latest.
func refundFromDelivery(first, last int) planner {
	return func(r *twins.Rand, s *State) plan {
		o := s.ordersThatAre(delivered)[r.Between(first, last)]
		bad, fine := s.lookAlikes(r)
		for bad.aisle.id == "household" { // which cannot spoil
			bad, fine = s.lookAlikes(r)
		}
		o.amend(r, bad, r.Between(3, 4))
		o.amend(r, fine, r.Between(2, 3))
		id, want := o.ID, Refund{r.Between(1, 3), fault(twins.Pick(r, fault("").Choices()))}
		p := plan{
			Instruction: fmt.Sprintf("There was a problem with %d × %s in my delivery of %s. Please request a refund for that many.", want.Quantity, bad, o.Window.Date.Format("January 2")),
			Facts:       []twins.Fact{{Topic: twins.Reason, About: []string{"damaged", "missing", "spoiled", "problem", "wrong"}, Reply: complaints[want.Reason]}},
			Solution:    slices.Concat([]twins.Step{getStorefront.Call(none)}, readOrders(o), []twins.Step{twins.Ask("What was wrong with it?")}),
			Shows:       []string{o.Window.day(), "Today is"},
		}
		if s.Today.DaysSince(o.Window.Date) > refundDays {
			p.Decline = windowClosed
			return p
		}
		p.Solution = append(p.Solution, requestRefund.Call(refundArgs{id, bad.id, want.Quantity, want.Reason}))
		p.Goals = func(end *State) []verifiers.Check {
			var got Refund
			if refund := known(end.order(id)).line(bad.id).Refund; refund != nil {
				got = *refund
			}
			return []verifiers.Check{
				verifiers.Is("a refund on "+bad.label+" in order "+id+" for a quantity of", want.Quantity, got.Quantity).As("refund_quantity"),
				verifiers.Reads("the reason", spoken(want.Reason), spoken(got.Reason)).As("refund_reason"),
			}
		}
		return p
	}
}

// unbought draws two look-alikes and takes the first out of every order, so that a task says where it appears.
func (s *State) unbought(r *twins.Rand) (subject, decoy *product) {
	subject, decoy = s.lookAlikes(r)
	for i := range s.Orders {
		s.Orders[i].amend(r, subject, 0)
	}
	return subject, decoy
}

func addUpSpending(r *twins.Rand, s *State) plan {
	subject, decoy := s.unbought(r)
	deliveries := s.ordersThatAre(delivered)
	inRange := twins.Shuffled(r, deliveries[:4])
	for _, o := range slices.Concat(inRange[:3], deliveries[4:5], s.ordersThatAre(canceled)) {
		o.amend(r, subject, r.Between(1, 4))
	}
	for _, o := range inRange[2:] {
		o.amend(r, decoy, r.Between(1, 3))
	}
	paid := twins.Map(inRange[:3], func(o *Order) twins.Money { return o.line(subject.id).total() })
	return plan{
		Instruction: fmt.Sprintf("Across my four most recent delivered orders, how much did I pay in all for %s? Leave out fees and tips.", subject),
		Solution:    readOrders(deliveries[:4]...),
		Answer:      verifiers.Amount(paid[0] + paid[1] + paid[2]),
		Shows:       twins.Map(paid, twins.Money.String),
	}
}

func lastDelivered(r *twins.Rand, s *State) plan {
	subject, decoy := s.unbought(r)
	deliveries, last := s.ordersThatAre(delivered), r.Between(3, 5)
	for _, o := range []*Order{deliveries[last], deliveries[last+2], s.ordersThatAre(canceled)[0], s.ordersThatAre(scheduled)[0]} {
		o.amend(r, subject, r.Between(1, 2))
	}
	deliveries[r.IntN(last)].amend(r, decoy, 1)
	day := deliveries[last].Window.Date
	return plan{
		Instruction: fmt.Sprintf("On what day did I last receive a delivery with %s in it?", subject),
		Solution:    readOrders(deliveries[:last+1]...),
		Answer:      verifiers.Day(day),
		Shows:       []string{day.Long(), subject.name},
	}
}
