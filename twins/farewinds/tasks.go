package farewinds

import (
	"fmt"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const allowed, forbidden = true, false

var tasks = []twins.Template[State]{
	task(1, "Find a booking number", twins.Easy, twins.Train, "look-up near-duplicate", bookingNumber),
	task(2, "Book the first flight of a day", twins.Medium, twins.Train, "ask-user form near-duplicate", firstFlight),
	task(3, "Choose a seat by preference", twins.Easy, twins.Train, "cross-screen near-duplicate", preferredSeat),
	task(4, "Replace a price alert", twins.Easy, twins.Test, "form near-duplicate", priceAlert),
	task(5, "Book a named hotel", twins.Medium, twins.Train, "policy near-duplicate", namedHotel(allowed)),
	task(6, "Book a hotel above the cap", twins.Medium, twins.Train, "policy decline comparison", namedHotel(forbidden), 5),
	task(7, "Cancel a flight", twins.Easy, twins.Train, "policy reading near-duplicate", cancelFlight(allowed)),
	task(8, "Cancel a flight too late for a refund", twins.Medium, twins.Train, "policy decline reading", cancelFlight(forbidden), 7),
	task(9, "Book a trip abroad", twins.Medium, twins.Test, "policy comparison", tripAbroad(allowed)),
	task(10, "Book a trip on an expiring passport", twins.Medium, twins.Test, "policy decline cross-screen", tripAbroad(forbidden), 9),
	task(11, "Add a traveler", twins.Medium, twins.Train, "form ask-user", addTraveler),
	task(12, "Work out a refund", twins.Medium, twins.Test, "look-up reading arithmetic cross-screen", refundQuote),
	task(13, "Find the cheapest day to fly", twins.Medium, twins.Train, "look-up comparison", cheapestDay),
	task(14, "Book the cheapest hotel with its fees", twins.Hard, twins.Train, "refusal policy comparison cross-screen", cheapestStay),
	task(15, "Call off a workshop", twins.Hard, twins.Test, "bulk policy reading near-duplicate cross-screen", callOffWorkshop),
	task(16, "Put a trip off by a week", twins.Hard, twins.Train, "cross-screen near-duplicate long", postponeTrip),
	task(17, "Fly cheapest with two bags", twins.Hard, twins.Test, "reading arithmetic comparison cross-screen long", cheapestWithBags),
	task(18, "Seat a colleague alongside", twins.Hard, twins.Train, "cross-screen near-duplicate long", joinColleague),
	task(19, "Book abroad with no passport on file", twins.Hard, twins.Train, "refusal ask-user form long", missingPassport),
	task(20, "Arrange a whole trip", twins.Hard, twins.Test, "policy comparison cross-screen long", wholeTrip),
}

// task makes a template. A forbidden request also gives the number of its allowed look-alike.
func task(n int, title string, difficulty twins.Difficulty, split twins.Split, tags string, build func(seeder) plan, lookAlike ...int) twins.Template[State] {
	id := func(n int) string { return fmt.Sprintf("fw-%02d", n) }
	return twins.Template[State]{
		ID: id(n), Title: title, Difficulty: difficulty, Split: split, Tags: strings.Fields(tags), LookAlike: strings.Join(twins.Map(lookAlike, id), ""),
		Plan: func(r *twins.Rand, s *State) plan { return build(seeder{s, r}) },
	}
}
