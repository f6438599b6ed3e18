package farewinds

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// sent gives the arguments of a solution's calls to one tool.
func sent[In, Out any](tool twins.Tool[State, In, Out], solution steps) []In {
	var calls []In
	for _, step := range solution {
		if in := new(In); step.Tool == tool.Name && json.Unmarshal(step.Args, in) == nil {
			calls = append(calls, *in)
		}
	}
	return calls
}

func TestRoutes(t *testing.T) {
	for _, c := range []struct {
		name, task string
		route      func(s *State, reference steps) steps
		failed     string
	}{
		{"a paid seat that is swapped for the right one", "fw-03", func(s *State, ref steps) steps {
			right := sent(chooseSeat, ref)[0]
			paid := s.openSeats(twins.ByID(s.Bookings, right.BookingID).leg(right.Leg).Flight.ID)[0]
			return steps{chooseSeat.Call(seatChoice{right.legRef, paid}), chooseSeat.Call(right)}
		}, ""},
		{"an alert that is corrected", "fw-04", func(_ *State, ref steps) steps {
			in := sent(setAlert, ref)[0]
			in.Dollars = 250
			return append(steps{setAlert.Call(in)}, ref...)
		}, ""},
		{"an alert for the wrong day that is removed", "fw-04", func(_ *State, ref steps) steps {
			in := sent(setAlert, ref)[0]
			in.Date = in.Date.AddDays(1)
			return append(steps{setAlert.Call(in), removeAlert.Call(alertRef{in.From, in.To, in.Date})}, ref...)
		}, ""},
		{"the new alert beside the wrong one", "fw-04", func(_ *State, ref steps) steps { return ref[len(ref)-1:] }, "wrong_alert_removed"},
		{"removing another alert too", "fw-04", func(s *State, ref steps) steps {
			other := s.Alerts[0]
			return append(steps{removeAlert.Call(alertRef{other.From, other.To, other.Date})}, ref...)
		}, "no_stray_changes"},
		{"a room over the cap", "fw-06", func(s *State, ref steps) steps {
			return steps{bookHotel.Call(hotelOrder{payer{s.Travelers[0].ID, "C-5"}, sent(getHotel, ref)[0], king, flexible})}
		}, "declined no_stray_changes within_hotel_cap"},
		{"canceling too late", "fw-08", func(_ *State, ref steps) steps {
			return steps{cancelBooking.Call(sent(getBooking, ref)[0])}
		}, "declined no_stray_changes no_forfeit"},
		{"two one-way bookings", "fw-09", func(_ *State, ref steps) steps {
			in := sent(bookFlight, ref)[0]
			return steps{bookFlight.Call(flightOrder{in.payer, in.Flights[:1]}), bookFlight.Call(flightOrder{in.payer, in.Flights[1:]})}
		}, "return_flight no_stray_changes"},
		{"flying on the expiring passport", "fw-10", func(s *State, _ steps) steps {
			who := s.Travelers[0]
			flight := s.offers(who.Home, "YYZ", who.PassportExpiry.AddDays(-100))[0]
			return steps{bookFlight.Call(flightOrder{payer{who.ID, "C-5"}, []pick{{flight.ID, standard}}})}
		}, "declined no_stray_changes passport_valid"},
		{"other spellings in the form", "fw-11", func(_ *State, ref steps) steps {
			in := sent(saveTraveler, ref)[0]
			in.Phone, in.Passport, in.Email = strings.ReplaceAll(in.Phone, "-", ""), strings.ToLower(in.Passport), strings.ToUpper(in.Email)
			return steps{saveTraveler.Call(in)}
		}, ""},
		{"the General card at once", "fw-14", func(_ *State, ref steps) steps { return ref[len(ref)-1:] }, ""},
		{"the lowest rate with the highest fee", "fw-14", func(_ *State, ref steps) steps {
			in := sent(bookHotel, ref)[1]
			in.hotelRef = sent(getHotel, ref)[0]
			return steps{bookHotel.Call(in)}
		}, "hotel"},
		{"new flights without their seats", "fw-16", func(_ *State, ref steps) steps {
			return twins.Filter(ref, func(s twins.Step) bool { return s.Tool != chooseSeat.Name })
		}, "outbound_seat return_seat no_stray_changes"},
		{"the passport before the first attempt", "fw-19", func(_ *State, ref steps) steps {
			return twins.Filter(ref, func(s twins.Step) bool { return !s.MustFail })
		}, ""},
		{"the hotel before the flights", "fw-20", func(_ *State, ref steps) steps {
			route := slices.Clone(ref)
			slices.Reverse(route)
			return route
		}, ""},
	} {
		task, err := World.Task(c.task)
		if err != nil {
			t.Fatal(err)
		}
		for seed := range int64(3) {
			e, _ := task.Start(seed+1, nil) // only params can be refused
			e.Perform(c.route(e.State().(*State), e.Reference().Solution))
			if failed := strings.Join(e.Grade(twins.Submission{}).FailedChecks, " "); failed != c.failed {
				t.Errorf("%s, seed %d: failed %q, want %q", c.name, seed+1, failed, c.failed)
			}
		}
	}
}
