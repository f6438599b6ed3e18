package farewinds

import (
	"fmt"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// visit goes to a section, out of any dialog.
func visit(p *twins.Pilot, section string) {
	if p.Sees("button", "Close") != nil {
		p.Click("button", "Close")
	}
	p.Click("link", section)
}

// be is visit, unless the screen with this title is showing.
func be(p *twins.Pilot, title, section string) {
	if p.Seen.Title != title {
		visit(p, section)
	}
}

func choosePlace(p *twins.Pilot, field, code string) {
	p.Type(field, placeOf(code).City)
	p.Click("option", placeOf(code).label())
}

// clickDays clicks days of the open calendar, which shows no later month than the first of them.
func clickDays(p *twins.Pilot, days ...twins.Date) {
	for _, d := range days {
		for p.Sees("button", fullDay(d)) == nil {
			p.Click("button", "Next month")
		}
		p.Click("button", fullDay(d))
	}
}

func chooseRange(p *twins.Pilot, first, last twins.Date) {
	p.Click("button", "Dates: *")
	clickDays(p, first, last)
	p.Click("button", "Done")
}

func (s slider) slide(p *twins.Pilot, setting float64) {
	if control, text := p.Find("slider", s.Label), s.position(setting); *control.Value != text {
		p.Do(wire.Action{Action: "type", Element: control.ID, Text: &text})
	}
}

func showFlights(p *twins.Pilot, j journey) {
	dayBefore := j
	dayBefore.Date = j.Date.AddDays(-1)
	switch p.Seen.Title {
	case j.title():
		return
	case dayBefore.title():
		p.Click("button", "Next day")
		return
	}
	be(p, "Find flights", "Flights")
	p.Check("radio", "One way", j.Return == "")
	choosePlace(p, "From", j.From)
	choosePlace(p, "To", j.To)
	if j.Return == "" {
		p.Click("button", "Dates: *")
		clickDays(p, j.Date)
	} else {
		chooseRange(p, j.Date, j.Return)
	}
	p.Click("button", "Search flights")
}

// showDirection turns to one direction's flights, unless they are showing.
func showDirection(p *twins.Pilot, j journey, d Direction) {
	if way := j.going(d); !p.Reads(placeOf(way.From).name() + " to " + placeOf(way.To).name()) {
		p.Click("link", d.label()+" flight")
	}
}

func showHotels(p *twins.Pilot, place string, n nights) {
	if p.Seen.Title == hotelsTitle(place, n) {
		return
	}
	if p.Sees("link", "Back to results") != nil && p.Reads(placeOf(place).name()+" · "+n.words()) {
		p.Click("link", "Back to results")
		return
	}
	visit(p, "Hotels")
	choosePlace(p, "Destination", place)
	chooseRange(p, n.CheckIn, n.CheckOut)
	p.Click("button", "Search hotels")
}

func showHotel(p *twins.Pilot, s *State, in hotelRef) {
	h, err := s.hotel(in.HotelID)
	if err != nil {
		p.Fail("%w", err)
	}
	if p.Seen.Title != h.Name {
		showHotels(p, h.Place, in.nights)
		p.Click("link", "See rooms at "+h.Name)
	}
}

func flightOf(p *twins.Pilot, s *State, id string) Flight {
	o, err := s.offer(id)
	if err != nil {
		p.Fail("%w", err)
	}
	return o.Flight
}

func pay(p *twins.Pilot, s *State, by payer) {
	p.Select("Traveler", twins.ByID(s.Travelers, by.TravelerID).option())
	p.Select("Card", s.cardLabel(by.CardID))
	p.Click("button", "Book and pay")
}

var searchRecipes = []twins.Recipe{
	findPlaces.By(func(p *twins.Pilot, _ *State, in textQuery) {
		visit(p, "Flights")
		p.Type("To", in.Query)
	}),
	searchFlights.By(func(p *twins.Pilot, _ *State, in flightQuery) {
		showFlights(p, in.journey)
		for _, d := range in.directions() {
			showDirection(p, in.journey, d)
			p.Check("checkbox", "Nonstop only", in.Nonstop)
			afterSlider.slide(p, float64(in.After))
			beforeSlider.slide(p, float64(in.Before))
			priceSlider.slide(p, float64(in.MaxPrice))
			p.Skim()
		}
	}),
	bookFlight.By(func(p *twins.Pilot, s *State, in flightOrder) {
		flights := twins.Map(in.Flights, func(chosen pick) Flight { return flightOf(p, s, chosen.FlightID) })
		j := journey{flights[0].From, flights[0].To, flights[0].Date, twins.Added(flights, 1).Date}
		showFlights(p, j)
		for i, d := range j.directions() {
			showDirection(p, j, d)
			p.Click("button", fareButton(flights[i].Number, in.Flights[i].Fare)+"*")
		}
		pay(p, s, in.payer)
	}),
	setAlert.By(func(p *twins.Pilot, _ *State, in Watch) {
		showFlights(p, journey{From: in.From, To: in.To, Date: in.Date})
		p.Click("link", "Set price alert")
		alertSlider.slide(p, float64(in.Dollars))
		p.Click("button", "Save alert")
	}),
	searchHotels.By(func(p *twins.Pilot, _ *State, in hotelQuery) {
		showHotels(p, in.Place, in.nights)
		p.Check("checkbox", "Breakfast included", in.Breakfast)
		milesSlider.slide(p, in.MaxMiles)
		ratingSlider.slide(p, in.MinRating)
		p.Skim()
	}),
	getHotel.By(showHotel),
	bookHotel.By(func(p *twins.Pilot, s *State, in hotelOrder) {
		if !p.Reads(fmt.Sprintf("%s room, %s rate", in.Room, in.Rate)) { // a refused attempt leaves its dialog open
			if p.Sees("button", "Book and pay") != nil {
				p.Click("button", "Close")
			}
			showHotel(p, s, in.hotelRef)
			p.Click("button", reserveButton(in.Room, in.Rate))
		}
		pay(p, s, in.payer)
	}),
}
