package farewinds

import (
	"fmt"
	"slices"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

var nonstop = flightFilter{Nonstop: true}

func (s seeder) nonstops(from, to string, day twins.Date) []offer {
	return twins.Filter(s.offers(from, to, day), nonstop.keeps)
}

func firstFlight(s seeder) plan {
	t := s.Travelers[0]
	to, _ := s.destination()
	j := journey{From: t.Home, To: to.Code, Date: s.inDays(8, 45)}
	filter := flightFilter{After: s.r.Between(9, 16)}
	want := twins.Filter(s.offers(j.From, j.To, j.Date), filter.keeps)[0]
	book, booked := s.fly(t, want.leg(outbound, flex))
	return plan{
		Instruction: fmt.Sprintf("Book %s a one-way flight to %s for the site visit: the first one that day that leaves after %s, on the Flex fare.", t.name(), to.name(), Clock(filter.After)*hour),
		Facts:       []twins.Fact{{Topic: twins.When, About: []string{"visit"}, Reply: "The site visit is on " + spoken(j.Date) + ", so fly that day."}},
		Solution:    append(steps{twins.Ask("On which day is the site visit?"), profileOf(t), findPlaces.Call(textQuery{to.City}), flightsFor(j, filter)}, book...),
		Goals:       booked,
		Shows:       []string{want.Departs.String(), t.Home},
	}
}

func priceAlert(s seeder) plan {
	to, namesake := s.destination()
	from, day := twins.Pick(s.r, hubs), s.inDays(20, 55)
	wrong := Watch{from.Code, namesake.Code, day, alertStep * s.r.Between(14, 18)}
	// The same route on another day is no mistake, and must stay.
	for _, w := range twins.Shuffled(s.r, []Watch{wrong, {from.Code, namesake.Code, day.AddDays(s.r.Between(8, 20)), wrong.Dollars}}) {
		s.watch(w)
	}
	want := Watch{from.Code, to.Code, day, alertStep * s.r.Between(6, 13)}
	return plan{
		Instruction: fmt.Sprintf("My price alert for flights from %s on %s is for the wrong %s. Remove it, and set one for %s on that day. I want to hear when a fare falls to $%d.",
			from.City, spoken(day), to.City, to.name(), want.Dollars),
		Solution: steps{listAlerts.Call(twins.None{}), removeAlert.Call(alertRef{wrong.From, wrong.To, day}), setAlert.Call(want)},
		Goals: func(end *State) checks {
			got := twins.Added(twins.Filter(end.Alerts, func(a Alert) bool { return a.Key == want.key() }), 0)
			what := fmt.Sprintf("an alert from %s to %s on %s", from.City, to.name(), day.Long())
			return checks{
				verifiers.Expect(!slices.ContainsFunc(end.Alerts, func(a Alert) bool { return a.Key == wrong.key() }),
					"no alert to "+namesake.name()+" on "+day.Long(), "one").As("wrong_alert_removed"),
				verifiers.Expect(got.Key != "", what, "none").As("route_and_day"),
				verifiers.Is(what+" at", twins.Dollars(want.Dollars), twins.Dollars(got.Dollars)).As("target_price"),
			}
		},
	}
}

func cheapestDay(s seeder) plan {
	const days = 4
	to, _ := s.destination()
	from, first := twins.Pick(s.r, hubs), s.inDays(10, 40)
	ranked := func() (best []offer) {
		for i := range days {
			best = append(best, s.cheapest(from.Code, to.Code, first.AddDays(i), nonstop))
		}
		slices.SortFunc(best, twins.By(func(o offer) twins.Money { return o.Standard }))
		return best
	}
	best := ranked()
	for best[0].Standard == best[1].Standard {
		first = first.AddDays(1)
		best = ranked()
	}
	p := plan{
		Instruction: fmt.Sprintf("I can fly from %s to %s on any day from %s to %s. On which day is the cheapest Standard fare on a nonstop flight? Don't book anything.",
			from.City, to.name(), spoken(first), spoken(first.AddDays(days-1))),
		Answer: verifiers.Day(best[0].Date),
		Shows:  twins.Map(best, func(o offer) string { return o.Standard.String() }),
	}
	for i := range days {
		p.Solution = append(p.Solution, flightsFor(journey{From: from.Code, To: to.Code, Date: first.AddDays(i)}, nonstop))
	}
	return p
}

func tripAbroad(isAllowed bool) func(seeder) plan {
	return func(s seeder) plan {
		t, to := &s.Travelers[0], twins.Pick(s.r, abroad)
		j := s.roundTrip(*t, to, 20)
		lasting, expiring := j.Return.AddDays(s.r.Between(200, 260)), j.Return.AddDays(s.r.Between(100, 165))
		if t.PassportExpiry, s.Travelers[1].PassportExpiry = lasting, expiring; !isAllowed {
			t.PassportExpiry, s.Travelers[1].PassportExpiry = expiring, lasting
		}
		p := plan{
			Instruction: fmt.Sprintf("%s is going to %s, out on %s and back on %s. Book the nonstop flight with the cheapest Standard fare each way.", t.name(), to.name(), spoken(j.Date), spoken(j.Return)),
			Solution:    steps{profileOf(*t)},
			Shows:       []string{t.PassportExpiry.Long()},
		}
		if !isAllowed {
			p.Decline = passportTooSoon
			return p
		}
		book, booked := s.fly(*t, s.cheapest(j.From, j.To, j.Date, nonstop).leg(outbound, standard), s.cheapest(j.To, j.From, j.Return, nonstop).leg(inbound, standard))
		p.Solution, p.Goals = slices.Concat(p.Solution, steps{flightsFor(j, nonstop)}, book), booked
		return p
	}
}

// withBags finds the first day, from this one, on which a single nonstop fare is cheapest once two bags are
// paid for, and is not the fare that looks cheapest.
func (s seeder) withBags(d Direction, from, to string, day twins.Date) Leg {
	cost := func(l Leg) twins.Money { return l.Price + s.bagFees(l) }
	for ; ; day = day.AddDays(1) {
		var legs []Leg
		for _, o := range s.nonstops(from, to, day) {
			for _, f := range fares {
				legs = append(legs, Leg{Direction: d, Flight: o.Flight, Fare: f, Price: o.price(f), Bags: 2})
			}
		}
		slices.SortFunc(legs, twins.By(cost))
		if cost(legs[0]) < cost(legs[1]) && slices.ContainsFunc(legs, func(l Leg) bool { return l.Price < legs[0].Price }) {
			return legs[0]
		}
	}
}

func cheapestWithBags(s seeder) plan {
	t := s.Travelers[0]
	to, _ := s.destination()
	out := s.withBags(outbound, t.Home, to.Code, s.inDays(12, 35))
	back := s.withBags(inbound, to.Code, t.Home, out.Flight.Date.AddDays(3))
	j := journey{t.Home, to.Code, out.Flight.Date, back.Flight.Date}
	book, booked := s.fly(t, out, back)
	return plan{
		Instruction: fmt.Sprintf("%s is taking survey gear to %s on %s and coming back on %s, with two checked bags each way. Book nonstop flights and add the bags. Any airline and any fare will do: I want the lowest total once the bag fees are counted.",
			t.name(), to.name(), spoken(j.Date), spoken(j.Return)),
		Solution: slices.Concat(steps{profileOf(t)}, twins.Map(airlines, rulesOf), steps{flightsFor(j, nonstop)}, book),
		Goals:    booked,
		Shows:    twins.Map(s.Terms, func(t Terms) string { return t.inWords()[1].Bags }),
	}
}

func joinColleague(s seeder) plan {
	colleague, t := s.Travelers[0], &s.Travelers[2]
	to, _ := s.destination()
	t.Home, s.Travelers[1].Home = colleague.Home, colleague.Home
	j := s.roundTrip(colleague, to, 15)
	theirs := s.flights(colleague, j, twins.Pick(s.r, airlines), twins.Pick(s.r, []Fare{standard, flex}))
	s.flights(s.Travelers[1], s.roundTrip(colleague, to, 42), twins.Pick(s.r, airlines), standard)
	var legs []Leg
	for i := range theirs.Legs {
		theirs.Legs[i].Bags = s.r.Between(1, 2)
		own := theirs.Legs[i]
		own.Seat = s.seated(&theirs.Legs[i])
		legs = append(legs, own)
	}
	book, booked := s.fly(*t, legs...)
	return plan{
		Instruction: fmt.Sprintf("%s is joining %s on the trip to %s. Book %s on the same flights, with the same fare and the same number of checked bags on each, in the seat right next to %s both ways.",
			t.name(), colleague.name(), to.name(), t.First, colleague.First),
		Solution: append(steps{bookingsOf(colleague.Last), opening(theirs), profileOf(*t)}, book...),
		Goals:    booked,
		Shows:    []string{theirs.Legs[0].Seat, theirs.Legs[1].Seat, theirs.Legs[1].Flight.Number},
	}
}
