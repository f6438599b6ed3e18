package farewinds

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

func addTraveler(s seeder) plan {
	unused := func(names []string) string {
		return twins.Pick(s.r, twins.Filter(names, func(name string) bool {
			return !slices.ContainsFunc(s.Travelers, func(t Traveler) bool { return t.First == name || t.Last == name })
		}))
	}
	want, before := s.profile(unused(firstNames), unused(lastNames)), len(s.Travelers)
	home, _ := s.destination()
	want.Home = home.Code
	const full = "January 2, 2006"
	return plan{
		Instruction: fmt.Sprintf("Add our new hire as a traveler: %s, born %s, on the %s team, %s, phone %s. %s flies from %s and prefers %s seats. The passport is %s and runs to %s. The emergency contact is %s.",
			want.name(), want.Born.Format(full), want.Team, want.Email, want.Phone, want.First, home.name(), strings.ToLower(string(want.Prefers)), want.Passport, want.PassportExpiry.Format(full), want.Contact),
		Facts:    []twins.Fact{{Topic: twins.Contact, About: []string{"emergency", want.Contact}, Reply: fmt.Sprintf("The emergency contact, %s, is on %s.", want.Contact, want.ContactPhone)}},
		Solution: steps{twins.Ask("What is the emergency contact's phone number?"), saveTraveler.Call(travelerForm{Profile: want})},
		Goals: func(end *State) checks {
			got := twins.Added(end.Travelers, before)
			return append(passportIs(want, got.Profile),
				verifiers.Reads("the first name", want.First, got.First).As("first_name"),
				verifiers.Reads("the last name", want.Last, got.Last).As("last_name"),
				verifiers.Is("the date of birth", want.Born, got.Born).As("date_of_birth"),
				verifiers.Is("the email address", want.Email, got.Email).As("email"),
				verifiers.Is("the phone number", want.Phone, got.Phone).As("phone"),
				verifiers.Is("the team", want.Team, got.Team).As("team"),
				verifiers.Is("the home airport", want.Home, got.Home).As("home_airport"),
				verifiers.Is("the seat preference", want.Prefers, got.Prefers).As("seat_preference"),
				verifiers.Reads("the emergency contact", want.Contact, got.Contact).As("emergency_contact"),
				verifiers.Is("the emergency number", want.ContactPhone, got.ContactPhone).As("emergency_phone"))
		},
	}
}

var passportTopic = twins.NewTopic("passport", `passport|travel document`, `document|number|expir\w*|valid|detail`)

func missingPassport(s seeder) plan {
	t, to := &s.Travelers[0], twins.Pick(s.r, abroad)
	want, j := t.Profile, s.roundTrip(*t, to, 18)
	t.Passport, t.PassportExpiry = "", ""
	id, homeward := t.ID, s.nonstops(j.To, j.From, j.Return)
	out, back := s.nonstops(j.From, j.To, j.Date)[0].leg(outbound, standard), homeward[len(homeward)-1].leg(inbound, standard)
	out.Seat = s.frontSeat(out.Flight, window)
	book, booked := s.fly(*t, out, back)
	return plan{
		Instruction: fmt.Sprintf("Book %s to %s: the earliest nonstop on %s, and the latest nonstop home on %s. On the way out, get the window seat nearest the front that has no fee.", t.name(), to.name(), spoken(j.Date), spoken(j.Return)),
		Facts:       []twins.Fact{{Topic: passportTopic, Reply: fmt.Sprintf("%s's passport number is %s, and it expires on %s.", t.First, want.Passport, want.PassportExpiry.Long())}},
		Solution: append(steps{
			profileOf(*t), flightsFor(j, nonstop), book[0].Refused(),
			twins.Ask("What are the passport's number and expiry date?"), saveTraveler.Call(travelerForm{id, want}),
		}, book...),
		Goals: all(booked, func(end *State) checks { return passportIs(want, twins.ByID(end.Travelers, id).Profile) }),
		Shows: []string{out.Flight.Departs.String(), back.Flight.Departs.String()},
	}
}
