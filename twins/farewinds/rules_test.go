package farewinds

import (
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

// fixed is an account on March 1, 2031, whose first airline has known terms.
func fixed() seeder {
	r := twins.NewRand(1, "test")
	s := seeder{seed(r), r}
	s.Today, s.Bookings = "2031-03-01", nil
	s.Terms[0] = Terms{Airline: airlines[0], BagFee: 50_00, Bags: 1, ChangeFee: 70_00, CancelFee: 40_00, Notice: 14}
	return s
}

func TestTotalsAndRefunds(t *testing.T) {
	flight := func(day twins.Date, f Fare, seat string, bags int) Booking {
		return Booking{Legs: []Leg{{outbound, Flight{Airline: airlines[0], Date: day}, f, 200_00, seat, bags}}}
	}
	room := func(rate Rate) Booking {
		return Booking{Stay: &Stay{Rate: rate, Nightly: 150_00, Fee: 9_00, CheckIn: "2031-03-30", CheckOut: "2031-04-02"}}
	}
	changed := flight("2031-04-01", standard, "", 0)
	changed.ChangeFees = 70_00
	for _, c := range []struct {
		name          string
		booking       Booking
		total, refund twins.Money
		forfeits      bool
	}{
		{"Standard on the last day of notice", flight("2031-03-15", standard, "4A", 1), 200_00, 160_00, false},
		{"Standard a day too late", flight("2031-03-14", standard, "", 0), 200_00, 0, true},
		{"extras come back without the fare", flight("2031-03-14", standard, "10C", 3), 339_00, 139_00, true},
		{"Basic pays for every bag", flight("2031-06-01", basic, "", 2), 300_00, 100_00, true},
		{"Flex the day before", flight("2031-03-02", flex, "", 2), 200_00, 200_00, false},
		{"change fees are kept", changed, 270_00, 160_00, false},
		{"a Flexible room", room(flexible), 477_00, 477_00, false},
		{"a Saver room", room(saver), 477_00, 0, true},
	} {
		s := fixed()
		if total, refund, forfeits := s.total(c.booking), s.refund(c.booking), s.forfeits(c.booking); total != c.total || refund != c.refund || forfeits != c.forfeits {
			t.Errorf("%s: costs %s, refunds %s, forfeits %v; want %s, %s, %v", c.name, total, refund, forfeits, c.total, c.refund, c.forfeits)
		}
	}
}

func TestPassportRule(t *testing.T) {
	s := fixed()
	for _, c := range []struct {
		to       string
		expiry   twins.Date
		breaches bool
	}{{"YYZ", "2031-10-10", false}, {"YYZ", "2031-10-09", true}, {"PDX", "2031-04-11", false}} {
		s.Travelers[0].PassportExpiry = c.expiry
		if breach := s.passportBreach(s.Travelers[0].ID, s.offers("DEN", c.to, "2031-04-10")[0].ID); (breach != "") != c.breaches {
			t.Errorf("to %s on a passport until %s: the breach is %q", c.to, c.expiry, breach)
		}
	}
}

func TestProfileValidation(t *testing.T) {
	s := fixed()
	for _, c := range []struct {
		name    string
		edit    func(*Profile)
		refusal string
	}{
		{"a phone number in brackets", func(p *Profile) { p.Phone = "+1 (303) 555 0101" }, ""},
		{"no passport", func(p *Profile) { p.Passport, p.PassportExpiry = "", "" }, ""},
		{"a short phone number", func(p *Profile) { p.Phone = "555-0101" }, "ten digits"},
		{"a colleague's email", func(p *Profile) { p.Email = strings.ToUpper(s.Travelers[1].Email) }, "Another traveler"},
		{"an expiry without a number", func(p *Profile) { p.Passport = "" }, "a letter and eight digits"},
		{"a number without an expiry", func(p *Profile) { p.PassportExpiry = "" }, "passport expires"},
		{"one's own number for emergencies", func(p *Profile) { p.Phone, p.ContactPhone = "3035550101", "303.555.0101" }, "traveler's own"},
	} {
		in := travelerForm{s.Travelers[0].ID, s.Travelers[0].Profile}
		c.edit(&in.Profile)
		in.tidy()
		if err := s.validate(in); (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s: got %v, want %q", c.name, err, c.refusal)
		}
	}
}

// The tasks say "the cheapest", "the earliest" and "after 2 PM", which need these to hold.
func TestTimetablesHaveNoTies(t *testing.T) {
	s := fixed()
	for _, from := range hubs {
		for _, to := range namesakes {
			s.Market++
			prices, departed := map[twins.Money]bool{}, Clock(0)
			for _, o := range s.offers(from.Code, to.Code, "2031-04-10") {
				if prices[o.Standard] || o.Departs <= departed || o.Departs%hour == 0 || o.Arrives%hour == 0 {
					t.Fatalf("%s ties with another flight or is on the hour: %+v", o.ID, o)
				}
				prices[o.Standard], departed = true, o.Departs
			}
		}
	}
}

func BenchmarkSeed(b *testing.B) {
	for b.Loop() {
		seed(twins.NewRand(1, "bench"))
	}
}
