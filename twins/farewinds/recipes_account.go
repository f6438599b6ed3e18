package farewinds

import "github.com/sandworld/sandworld/twins"

func showBooking(p *twins.Pilot, id string) {
	if p.Seen.Title == bookingTitle(id) {
		return
	}
	if be(p, "Trips", "Trips"); p.Sees("link", id) == nil {
		p.Type("Search trips", id)
	}
	p.Click("link", id)
}

func showSeats(p *twins.Pilot, _ *State, in legRef) {
	if p.Seen.Title != seatTitle(in) {
		showBooking(p, in.BookingID)
		p.Click("link", "Choose seat, "+string(in.Leg))
	}
}

var accountRecipes = []twins.Recipe{
	getCompany.By(func(p *twins.Pilot, _ *State, _ twins.None) { visit(p, "Company") }),
	listAlerts.By(func(p *twins.Pilot, _ *State, _ twins.None) { visit(p, "Price alerts") }),
	removeAlert.By(func(p *twins.Pilot, _ *State, in alertRef) {
		be(p, "Price alerts", "Price alerts")
		p.Click("button", in.button())
	}),
	getFareRules.By(func(p *twins.Pilot, _ *State, in airlineRef) {
		if be(p, "Fare rules", "Fare rules"); !p.Reads("Fare rules: " + string(in.Airline)) {
			p.Click("link", string(in.Airline))
		}
	}),
	listTravelers.By(func(p *twins.Pilot, _ *State, in textQuery) {
		visit(p, "Travelers")
		p.Type("Search travelers", in.Query)
	}),
	saveTraveler.By(func(p *twins.Pilot, s *State, in travelerForm) {
		if visit(p, "Travelers"); in.TravelerID == "" {
			p.Click("link", "Add traveler")
		} else {
			p.Click("link", s.travelerName(in.TravelerID))
		}
		for _, section := range in.form() {
			for _, f := range section.Fields {
				if f.Options == nil {
					p.Type(f.Label, f.Value)
					continue
				}
				for _, option := range f.Options {
					if option.Value == f.Value {
						p.Select(f.Label, option.Label)
					}
				}
			}
		}
		p.Click("button", "Save traveler")
	}),
	listBookings.By(func(p *twins.Pilot, _ *State, in bookingQuery) {
		if visit(p, "Trips"); in.Past {
			p.Click("link", "Past")
		}
		p.Type("Search trips", in.Query)
		for range in.Page - 1 {
			p.Click("button", "Next page")
		}
	}),
	getBooking.By(func(p *twins.Pilot, _ *State, in bookingRef) { showBooking(p, in.BookingID) }),
	getSeatMap.By(showSeats),
	chooseSeat.By(func(p *twins.Pilot, s *State, in seatChoice) {
		showSeats(p, s, in.legRef)
		p.Click("button", seatNamed(in.Seat).words())
		p.Click("button", "Confirm seat")
	}),
	setBags.By(func(p *twins.Pilot, _ *State, in bagCount) {
		showBooking(p, in.BookingID)
		p.Select("Bags, "+string(in.Leg), bagOptions[in.Bags].Label)
	}),
	changeFlight.By(func(p *twins.Pilot, s *State, in flightChange) {
		f := flightOf(p, s, in.FlightID)
		showBooking(p, in.BookingID)
		p.Click("link", "Change flight, "+string(in.Leg))
		p.Click("button", "Dates: *")
		clickDays(p, f.Date)
		p.Click("button", fareButton(f.Number, twins.ByID(s.Bookings, in.BookingID).leg(in.Leg).Fare)+"*")
		p.Click("button", "Confirm change")
	}),
	changeStay.By(func(p *twins.Pilot, _ *State, in stayChange) {
		showBooking(p, in.BookingID)
		p.Click("link", "Change dates")
		clickDays(p, in.CheckIn, in.CheckOut)
		p.Click("button", "Save dates")
	}),
	cancelBooking.By(func(p *twins.Pilot, _ *State, in bookingRef) {
		showBooking(p, in.BookingID)
		p.Click("link", "Cancel booking")
		p.Click("button", "Yes, cancel it")
	}),
}
