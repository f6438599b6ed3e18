package farewinds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

// lookAlikeTrips gives the first traveler a trip to the namesake, and the second one a trip to the city itself.
func (s seeder) lookAlikeTrips(city, namesake Place) {
	for i, to := range []Place{namesake, city} {
		t := s.Travelers[i]
		j := s.roundTrip(t, to, 62)
		s.flights(t, j, twins.Pick(s.r, airlines), standard)
		s.room(t, to.Code, flexible, j.Date, j.Return)
	}
}

// tripWithLookAlikes gives the first traveler and a city, with other trips that could be mistaken for theirs.
func (s seeder) tripWithLookAlikes() (Traveler, Place) {
	to, namesake := s.destination()
	s.lookAlikeTrips(to, namesake)
	return s.Travelers[0], to
}

func bookingNumber(s seeder) plan {
	t, to := s.tripWithLookAlikes()
	j := s.roundTrip(t, to, 35)
	s.flights(t, j, twins.Pick(s.r, airlines), standard)
	b := s.room(t, to.Code, flexible, j.Date, j.Return)
	return plan{
		Instruction: fmt.Sprintf("What is the booking number of %s's hotel in %s?", t.name(), to.name()),
		Answer:      verifiers.Text("the booking number", b.ID, strings.TrimPrefix(b.ID, bookingPrefix)),
		Solution:    steps{bookingsOf(t.Last), opening(b)},
		Shows:       []string{b.ID},
	}
}

func preferredSeat(s seeder) plan {
	t, to := s.tripWithLookAlikes()
	b := s.flights(t, s.roundTrip(t, to, 10), twins.Pick(s.r, airlines), standard)
	l := twins.Pick(s.r, b.Legs)
	want, ref := s.frontSeat(l.Flight, t.Prefers), legRef{b.ID, l.Direction}
	return plan{
		Instruction: fmt.Sprintf("Pick a seat for %s on the %s flight of the trip to %s: the kind that %s's profile prefers, as far forward as you can get without a fee.", t.name(), l.Direction, to.name(), t.First),
		Solution:    steps{profileOf(t), bookingsOf(t.Last), getSeatMap.Call(ref), chooseSeat.Call(seatChoice{ref, want})},
		Goals: func(end *State) checks {
			return checks{verifiers.Is("the "+string(l.Direction)+" seat", want, twins.ByID(end.Bookings, b.ID).leg(l.Direction).Seat).As("seat")}
		},
		Shows: []string{string(t.Prefers)},
	}
}

func (s seeder) cancellationRule(a Airline) string { return s.terms(a).inWords()[1].Cancellation }

func cancelFlight(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		t, to := s.tripWithLookAlikes()
		a := s.airline(isAllowed)
		b := s.flights(t, s.shortNotice(t, to), a, standard)
		p := plan{
			Instruction: fmt.Sprintf("%s is no longer going to %s. Please cancel the flights.", t.name(), to.name()),
			Solution:    steps{bookingsOf(t.Last), opening(b), rulesOf(a)},
			Shows:       []string{s.cancellationRule(a), s.Today.Long()},
		}
		if !isAllowed {
			p.Decline = notRefundable
			return p
		}
		p.Solution, p.Goals = append(p.Solution, cancelBooking.Call(bookingRef{b.ID})), isCanceled("canceled", b)
		return p
	}
}

func refundQuote(s seeder) plan {
	t, to := s.tripWithLookAlikes()
	j, outRefunds := s.shortNotice(t, to), s.r.Chance(50)
	b := s.flights(t, j, s.airline(outRefunds), standard)
	other := s.airline(!outRefunds)
	b.Legs[1] = twins.Find(s.offers(j.To, j.From, j.Return), func(o *offer) bool { return o.Airline == other }).leg(inbound, standard)
	b.Legs[s.r.IntN(2)].Bags = 2
	first := b.Legs[0].Flight.Airline
	return plan{
		Instruction: fmt.Sprintf("If we canceled %s's flights for the trip to %s today, how much would be refunded in all? Don't cancel them.", t.name(), to.name()),
		Answer:      verifiers.Amount(s.refund(b)),
		Solution:    steps{bookingsOf(t.Last), opening(b), rulesOf(first), rulesOf(other)},
		Shows:       []string{s.cancellationRule(first), s.cancellationRule(other), extrasRule, b.Legs[0].Price.String(), b.Legs[1].Price.String()},
	}
}

func callOffWorkshop(s seeder) plan {
	to, namesake := s.destination()
	people, lenient, strict := twins.Shuffled(s.r, s.Travelers[:leads]), s.airline(true), s.airline(false)
	j := s.shortNotice(people[0], to)
	trip := func(i int, a Airline, f Fare) Booking {
		return s.flights(people[i], journey{people[i].Home, j.To, j.Date, j.Return}, a, f)
	}
	stays := twins.Shuffled(s.r, people)
	inTime, flexed, room := trip(0, lenient, standard), trip(1, strict, flex), s.room(stays[0], to.Code, flexible, j.Date, j.Return)
	workshop := twins.Shuffled(s.r, []Booking{
		inTime, flexed, room, trip(2, strict, standard), trip(3, lenient, basic), s.room(stays[1], to.Code, saver, j.Date, j.Return),
	})
	s.room(s.Travelers[leads], namesake.Code, flexible, j.Date, j.Return)
	s.flights(people[0], s.roundTrip(people[0], to, 45), lenient, flex)
	p := plan{
		Instruction: fmt.Sprintf("The workshop in %s from %s to %s is off. Cancel every flight and hotel booking for it that our policy lets you cancel, and leave the others as they are.", to.name(), spoken(j.Date), spoken(j.Return)),
		Solution:    steps{rulesOf(lenient), rulesOf(strict)},
		Goals:       all(isCanceled("standard_fare_canceled", inTime), isCanceled("flex_fare_canceled", flexed), isCanceled("room_canceled", room)),
		Shows:       []string{s.cancellationRule(lenient), s.cancellationRule(strict), rateRules[saver]},
	}
	for _, b := range workshop {
		if p.Solution = append(p.Solution, bookingsOf(to.City), opening(b)); !s.forfeits(b) {
			p.Solution = append(p.Solution, cancelBooking.Call(bookingRef{b.ID}))
		}
	}
	return p
}

func postponeTrip(s seeder) plan {
	const week = 7
	t, to := s.tripWithLookAlikes()
	j := s.roundTrip(t, to, 15)
	b, stay := s.flights(t, j, twins.Pick(s.r, airlines), standard), s.room(t, to.Code, flexible, j.Date, j.Return)
	want, later := Booking{}, nights{j.Date.AddDays(week), j.Return.AddDays(week)}
	solution := steps{bookingsOf(t.Last), opening(b)}
	// The return moves first, or the outbound flight would come after it.
	for i := range slices.Backward(b.Legs) {
		s.seated(&b.Legs[i])
		old, ref := b.Legs[i], legRef{b.ID, b.Legs[i].Direction}
		moved := twins.Find(s.offers(old.Flight.From, old.Flight.To, old.Flight.Date.AddDays(week)), func(o *offer) bool { return o.Number == old.Flight.Number }).leg(old.Direction, old.Fare)
		moved.Seat = old.Seat
		s.vacate(moved.Flight, moved.Seat)
		want.Legs, want.ChangeFees = append(want.Legs, moved), want.ChangeFees+s.changeFee(old)
		solution = append(solution, changeFlight.Call(flightChange{ref, moved.Flight.ID}), chooseSeat.Call(seatChoice{ref, moved.Seat}))
	}
	return plan{
		Instruction: fmt.Sprintf("%s's trip to %s has slipped by exactly one week. Change the existing bookings: the same flight numbers and the same seats, and the hotel stay too. The change fees are approved.", t.name(), to.name()),
		Solution:    append(solution, bookingsOf(t.Last), changeStay.Call(stayChange{bookingRef{stay.ID}, later})),
		Goals: func(end *State) checks {
			return append(legsAre(want, *twins.ByID(end.Bookings, b.ID)),
				verifiers.Is("a stay of", span(later.CheckIn, later.CheckOut), twins.ByID(end.Bookings, stay.ID).Stay.dates()).As("stay_dates"))
		},
		Shows: []string{b.Legs[0].Seat, b.Legs[1].Seat},
	}
}
