package farewinds

import (
	"regexp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type account struct {
	Company string                 `json:"company"`
	Today   twins.Date             `json:"today"`
	Cards   []Card                 `json:"cards"`
	Caps    map[string]twins.Money `json:"nightly_hotel_caps"`
}

var getCompany = twins.Read("get_company", "Gives today's date, the company's cards, and its cap on the nightly room rate in each place.",
	func(s *State, _ twins.None) (account, error) { return account{company, s.Today, s.Cards, s.Caps}, nil })

var listTravelers = twins.Read("list_travelers", "Lists travelers with their whole profiles. The query looks at names and teams.",
	func(s *State, in textQuery) ([]Traveler, error) {
		found := twins.Filter(s.Travelers, func(t Traveler) bool { return twins.Matches(in.Query, t.name(), t.Team) })
		slices.SortStableFunc(found, twins.By(Traveler.name))
		return found, nil
	})

type travelerForm struct {
	TravelerID string `json:"traveler_id,omitempty" jsonschema:"Leave out to add a traveler"`
	Profile
}

var saveTraveler = twins.Write("save_traveler", "Adds a traveler, or replaces the whole profile of one: send the fields that stay the same too.",
	func(s *State, in travelerForm) (Traveler, error) {
		in.tidy()
		if err := s.validate(in); err != nil {
			return Traveler{}, err
		}
		if in.TravelerID == "" {
			in.TravelerID = twins.NextID(s.Travelers, "T-")
			s.Travelers = append(s.Travelers, Traveler{ID: in.TravelerID})
		}
		t, err := twins.Lookup(s.Travelers, "traveler", in.TravelerID)
		if err != nil {
			return Traveler{}, err
		}
		t.Profile = in.Profile
		return *t, nil
	})

var (
	emailPattern    = regexp.MustCompile(`^[^@\s]+@[^@\s]+\.[a-z]{2,}$`)
	phonePattern    = regexp.MustCompile(`^(?:\+?1[ .-]?)?\(?(\d{3})\)?[ .-]?(\d{3})[ .-]?(\d{4})$`)
	passportPattern = regexp.MustCompile(`^[A-Z]\d{8}$`)
)

// tidy gives each field its one stored spelling.
func (p *Profile) tidy() {
	for _, text := range []*string{&p.First, &p.Last, &p.Email, &p.Phone, &p.Passport, &p.Contact, &p.ContactPhone} {
		*text = strings.TrimSpace(*text)
	}
	p.Email, p.Passport = strings.ToLower(p.Email), strings.ToUpper(p.Passport)
	p.Phone, p.ContactPhone = phonePattern.ReplaceAllString(p.Phone, "$1-$2-$3"), phonePattern.ReplaceAllString(p.ContactPhone, "$1-$2-$3")
}

// validate refuses the first field that is at fault, in the form's order.
func (s *State) validate(in travelerForm) error {
	emailTaken := slices.ContainsFunc(s.Travelers, func(t Traveler) bool { return t.Email == in.Email && t.ID != in.TravelerID })
	for _, rule := range []struct {
		broken         bool
		field, message string
	}{
		{in.First == "", "first_name", "Enter the first name."},
		{in.Last == "", "last_name", "Enter the last name."},
		{in.Born == "" || in.Born >= s.Today, "date_of_birth", "Enter a date of birth in the past."},
		{!emailPattern.MatchString(in.Email), "email", "Enter an email address, such as name@example.com."},
		{emailTaken, "email", "Another traveler has this email address."},
		{!phonePattern.MatchString(in.Phone), "phone", "Enter a phone number of ten digits."},
		{!slices.Contains(teams, in.Team), "team", "Choose a team: " + strings.Join(teams, ", ") + "."},
		{knownPlaces(in.Home) != nil, "home_airport", "Choose a home airport from the places that Farewinds serves."},
		{in.Passport+string(in.PassportExpiry) != "" && !passportPattern.MatchString(in.Passport), "passport_number", "A passport number is a letter and eight digits."},
		{in.Passport != "" && in.PassportExpiry == "", "passport_expiry", "Enter the day on which the passport expires."},
		{in.Contact == "", "emergency_contact_name", "Enter the name of an emergency contact."},
		{!phonePattern.MatchString(in.ContactPhone), "emergency_contact_phone", "Enter the emergency contact's phone number, of ten digits."},
		{in.ContactPhone == in.Phone, "emergency_contact_phone", "The emergency number must not be the traveler's own."},
	} {
		if rule.broken {
			return twins.RefuseField(rule.field, "%s", rule.message)
		}
	}
	return nil
}

var listAlerts = twins.Read("list_price_alerts", "Lists the price alerts that are set.",
	func(s *State, _ twins.None) ([]Alert, error) { return s.Alerts, nil })

const lowestAlert, highestAlert, alertStep = 50, 500, 10

var setAlert = twins.Write("set_price_alert", "Asks for an email when a one-way fare on this route and day falls to the target price. It replaces an alert for the same route and day.",
	func(s *State, in Watch) (Watch, error) {
		if in.Dollars < lowestAlert || in.Dollars > highestAlert || in.Dollars%alertStep != 0 {
			return in, twins.Refuse("Choose a target price from $%d to $%d, in steps of $%d.", lowestAlert, highestAlert, alertStep)
		}
		s.Alerts = append(twins.Filter(s.Alerts, func(a Alert) bool { return a.Key != in.key() }), Alert{in.key(), in})
		return in, s.onSale(in.From, in.To, in.Date)
	})

type alertRef struct {
	From string     `json:"from" jsonschema:"A place's code"`
	To   string     `json:"to" jsonschema:"A place's code"`
	Date twins.Date `json:"date"`
}

var removeAlert = twins.Write("remove_price_alert", "Removes the price alert for a route and day.",
	func(s *State, in alertRef) (alertRef, error) {
		key := Watch{From: in.From, To: in.To, Date: in.Date}.key()
		kept := twins.Filter(s.Alerts, func(a Alert) bool { return a.Key != key })
		if len(kept) == len(s.Alerts) {
			return in, twins.Refuse("No price alert is set for that route and day.")
		}
		s.Alerts = kept
		return in, nil
	})
