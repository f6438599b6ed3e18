package farewinds

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func (j journey) nights() nights { return nights{j.Date, j.Return} }

func namedHotel(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		t := s.Travelers[0]
		to, namesake := s.destination()
		h, room, n := twins.Pick(s.r, s.hotels(to.Code)), twins.Pick(s.r, []Room{queen, king}), s.roundTrip(t, to, 12).nights()
		within, above := to, namesake
		if !isAllowed {
			within, above = namesake, to
		}
		s.capAt(within.Code, h.nightly(room, flexible))
		s.capAt(above.Code, h.nightly(room, saver))
		p := plan{
			Instruction: fmt.Sprintf("Book %s a %s room at the %s in %s on the Flexible rate, checking in on %s for %d nights.", t.name(), room, h.Name, to.name(), spoken(n.CheckIn), n.CheckOut.DaysSince(n.CheckIn)),
			Solution:    steps{getCompany.Call(twins.None{}), searchHotels.Call(hotelQuery{Place: to.Code, nights: n}), getHotel.Call(hotelRef{h.ID, n})},
			Shows:       []string{s.Caps[to.Code].String(), h.nightly(room, flexible).String()},
		}
		if !isAllowed {
			p.Decline = overHotelCap
			return p
		}
		book, booked := s.lodge(s.onTeamCard(t), h, room, n)
		p.Solution, p.Goals = append(p.Solution, book), booked
		return p
	}
}

func cheapestStay(s seeder) plan {
	t := s.Travelers[0]
	to, _ := s.destination()
	n, hotels := s.roundTrip(t, to, 12).nights(), s.ownHotels(to.Code)
	for i, h := range hotels {
		h.Miles = hotelMiles[i+1]
	}
	// The three nearest are within a mile. The lowest rate among them carries the highest fee, and a hotel further out beats them all.
	near, base := hotels[:3], twins.Dollars(s.r.Between(125, 160))
	want := near[s.r.Between(1, 2)]
	for i, h := range near {
		h.From, h.Fee = base+twins.Dollars(6*i), twins.Dollars(s.r.Between(27, 34)-4*i)
	}
	want.Fee, hotels[3].From, hotels[3].Fee = twins.Dollars(s.r.Between(4, 9)), base-9_00, 0
	s.Caps[to.Code] = s.fives(210, 260)
	s.card(t.Team).Expires = s.monthEnd(-1)
	declined, _ := s.lodge(s.onTeamCard(t), *want, queen, n)
	book, booked := s.lodge(payer{t.ID, s.card(generalCard).ID}, *want, queen, n)
	return plan{
		Instruction: fmt.Sprintf("%s needs a Queen room at the Flexible rate in %s from %s to %s, within a mile of the center. Book the hotel that comes to the least with all fees included.", t.name(), to.name(), spoken(n.CheckIn), spoken(n.CheckOut)),
		Solution: slices.Concat(steps{getCompany.Call(twins.None{}), searchHotels.Call(hotelQuery{to.Code, n, hotelFilter{MaxMiles: 1}})},
			twins.Map(near, func(h *Hotel) twins.Step { return getHotel.Call(hotelRef{h.ID, n}) }), steps{declined.Refused(), book}),
		Goals: booked,
		Shows: twins.Map(near, func(h *Hotel) string { return h.stay(queen, flexible, n.CheckIn, n.CheckOut).total().String() }),
	}
}

func wholeTrip(s seeder) plan {
	t := s.Travelers[0]
	to, _ := s.destination()
	j, hotels := s.roundTrip(t, to, 14), s.ownHotels(to.Code)
	// The best-rated hotel has no breakfast, and the next one is over the cap.
	slices.SortFunc(hotels, twins.By(func(h *Hotel) float64 { return -h.Rating }))
	dear, want := hotels[1], hotels[2]
	hotels[0].Breakfast, dear.Breakfast, want.Breakfast, dear.From = false, true, true, want.From+twins.Dollars(s.r.Between(8, 16))
	s.capAt(to.Code, want.nightly(king, flexible))
	early := flightFilter{Before: int(s.offers(j.From, j.To, j.Date)[2].Arrives/hour) + 1}
	late := flightFilter{After: s.r.Between(13, 15)}
	out, back := s.cheapest(j.From, j.To, j.Date, early), s.cheapest(j.To, j.From, j.Return, late)
	fly, flown := s.fly(t, out.leg(outbound, standard), back.leg(inbound, standard))
	lodge, lodged := s.lodge(s.onTeamCard(t), *want, king, j.nights())
	return plan{
		Instruction: fmt.Sprintf("Arrange %s's trip to %s, from %s to %s. The flight out must land before %s and the flight home must leave after %s; stops are fine, so take the cheapest Standard fare that fits each way. "+
			"For those nights book a King room at the Flexible rate, in the best-rated hotel that includes breakfast and has that room within our cap.",
			t.name(), to.name(), spoken(j.Date), spoken(j.Return), Clock(early.Before)*hour, Clock(late.After)*hour),
		Solution: slices.Concat(steps{profileOf(t), getCompany.Call(twins.None{}), flightsFor(j, flightFilter{})}, fly, steps{
			searchHotels.Call(hotelQuery{to.Code, j.nights(), hotelFilter{Breakfast: true}}),
			getHotel.Call(hotelRef{dear.ID, j.nights()}), getHotel.Call(hotelRef{want.ID, j.nights()}), lodge,
		}),
		Goals: all(flown, lodged),
		Shows: []string{s.Caps[to.Code].String(), dear.nightly(king, flexible).String(), out.Arrives.String(), back.Departs.String()},
	}
}
