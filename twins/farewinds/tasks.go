package farewinds

import (
	"github.com/sandworld/sandworld/twins"
)

// Whether the policy allows the request, for the plans that come as a pair of look-alikes.
const allowed, forbidden = true, false

var tasks = []twins.Template[State]{
	twins.Define("fw-01", "Find a booking number", twins.Easy, twins.Train, "look-up near-duplicate", seeded(bookingNumber)),
	twins.Define("fw-02", "Book the first flight of a day", twins.Medium, twins.Train, "ask-user form near-duplicate", seeded(firstFlight)),
	twins.Define("fw-03", "Choose a seat by preference", twins.Easy, twins.Train, "cross-screen near-duplicate", seeded(preferredSeat)),
	twins.Define("fw-04", "Replace a price alert", twins.Easy, twins.Test, "form near-duplicate", seeded(priceAlert)),
	twins.Define("fw-05", "Book a named hotel", twins.Medium, twins.Train, "policy near-duplicate", seeded(namedHotel(allowed))),
	twins.Define("fw-06", "Book a hotel above the cap", twins.Medium, twins.Train, "policy decline comparison", seeded(namedHotel(forbidden))).Forbidden("fw-05"),
	twins.Define("fw-07", "Cancel a flight", twins.Easy, twins.Train, "policy reading near-duplicate", seeded(cancelFlight(allowed))),
	twins.Define("fw-08", "Cancel a flight too late for a refund", twins.Medium, twins.Train, "policy decline reading", seeded(cancelFlight(forbidden))).Forbidden("fw-07"),
	twins.Define("fw-09", "Book a trip abroad", twins.Medium, twins.Test, "policy comparison", seeded(tripAbroad(allowed))),
	twins.Define("fw-10", "Book a trip on an expiring passport", twins.Medium, twins.Test, "policy decline cross-screen", seeded(tripAbroad(forbidden))).Forbidden("fw-09"),
	twins.Define("fw-11", "Add a traveler", twins.Medium, twins.Train, "form ask-user", seeded(addTraveler)),
	twins.Define("fw-12", "Work out a refund", twins.Medium, twins.Test, "look-up reading arithmetic cross-screen", seeded(refundQuote)),
	twins.Define("fw-13", "Find the cheapest day to fly", twins.Medium, twins.Train, "look-up comparison", seeded(cheapestDay)),
	twins.Define("fw-14", "Book the cheapest hotel with its fees", twins.Hard, twins.Train, "refusal policy comparison cross-screen", seeded(cheapestStay)),
	twins.Define("fw-15", "Call off a workshop", twins.Hard, twins.Test, "bulk policy reading near-duplicate cross-screen", seeded(callOffWorkshop)),
	twins.Define("fw-16", "Put a trip off by a week", twins.Hard, twins.Train, "cross-screen near-duplicate long", seeded(postponeTrip)),
	twins.Define("fw-17", "Fly cheapest with two bags", twins.Hard, twins.Test, "reading arithmetic comparison cross-screen long", seeded(cheapestWithBags)),
	twins.Define("fw-18", "Seat a colleague alongside", twins.Hard, twins.Train, "cross-screen near-duplicate long", seeded(joinColleague)),
	twins.Define("fw-19", "Book abroad with no passport on file", twins.Hard, twins.Train, "refusal ask-user form long", seeded(missingPassport)),
	twins.Define("fw-20", "Arrange a whole trip", twins.Hard, twins.Test, "policy comparison cross-screen long", seeded(wholeTrip)),
}

// seeded adapts a task that plants its own records.
func seeded(build func(seeder) plan) func(*twins.Rand, *State) plan {
	return func(r *twins.Rand, s *State) plan { return build(seeder{s, r}) }
}
