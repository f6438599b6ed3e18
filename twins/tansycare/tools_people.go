package tansycare

import (
	"maps"

	"github.com/sandworld/sandworld/twins"
)

const longestShareDays = 365

var none twins.None

type member struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Relation string `json:"relation"`
	Age      int    `json:"age"`
}

func (s *State) member(p Person) member { return member{p.ID, p.Name, p.Relation, p.age(s.Today)} }

type household struct {
	Today  twins.Date `json:"today"`
	People []member   `json:"people"`
}

var getHousehold = twins.Read("get_household", "Today's date and the people on this account, the account holder first.",
	func(s *State, _ twins.None) (household, error) {
		return household{s.Today, twins.Map(s.People, s.member)}, nil
	})

type personArgs struct {
	PersonID string `json:"person_id"`
}

// aboutPerson defines a tool that reads one part of one person's record.
func aboutPerson[Out any](name, description string, read func(*State, *Person) Out) twins.Tool[State, personArgs, Out] {
	return twins.Read(name, description, func(s *State, in personArgs) (out Out, err error) {
		p, err := s.person(in.PersonID)
		if err != nil {
			return out, err
		}
		return read(s, p), nil
	})
}

type shareRow struct {
	Share
	Recipient string `json:"recipient"`
}

type profile struct {
	member
	Born      twins.Date     `json:"born"`
	Doctor    Clinician      `json:"primary_doctor"`
	Pharmacy  Pharmacy       `json:"usual_pharmacy"`
	Allergies []Allergy      `json:"allergies"`
	Consent   *Consent       `json:"consent,omitempty"`
	Shares    []shareRow     `json:"shares"`
	Alerts    map[alert]bool `json:"alerts"`
}

var getProfile = aboutPerson("get_profile", "A person's details, allergies, shares and alerts, and their consent if they need to give one.",
	func(s *State, p *Person) profile {
		shares := twins.Map(p.Shares, func(share Share) shareRow { return shareRow{share, twins.ByID(s.Recipients, share.RecipientID).Name} })
		return profile{s.member(*p), p.Born, twins.ByID(s.Clinicians, p.DoctorID).card(), *twins.ByID(s.Pharmacies, p.PharmacyID),
			p.Allergies, p.Consent, shares, maps.Clone(p.Alerts)}
	})

type alertArgs struct {
	PersonID string `json:"person_id"`
	Alert    alert  `json:"alert"`
	On       bool   `json:"on"`
}

var setAlert = twins.Write("set_alert", "Turn one kind of alert about a person on or off.",
	func(s *State, in alertArgs) (alertArgs, error) {
		p, err := s.person(in.PersonID)
		if err == nil {
			p.Alerts[in.Alert] = in.On
		}
		return in, err
	})

var listRecipients = twins.Read("list_recipients", "The outside organizations with which records can be shared.",
	func(s *State, _ twins.None) ([]Recipient, error) { return s.Recipients, nil })

type shareArgs struct {
	PersonID    string     `json:"person_id"`
	RecipientID string     `json:"recipient_id"`
	Parts       []part     `json:"parts"`
	Until       twins.Date `json:"until"`
}

var shareRecords = twins.Write("share_records", "Let an organization see parts of a person's record until a date. Replaces any share of theirs with it.",
	func(s *State, in shareArgs) (row shareRow, err error) {
		p, err := s.person(in.PersonID)
		if err != nil {
			return row, err
		}
		to, err := twins.Lookup(s.Recipients, "organization", in.RecipientID)
		switch {
		case err != nil:
			return row, err
		case len(in.Parts) == 0:
			return row, twins.Refuse("Choose at least one part of the record.")
		case in.Until <= s.Today || in.Until.DaysSince(s.Today) > longestShareDays:
			return row, twins.Refuse("Choose an end date after today, %s, and within a year.", s.Today.Long())
		}
		share := Share{to.ID, among(parts, in.Parts), in.Until}
		p.Shares = append(p.sharesBut(to.ID), share)
		return shareRow{share, to.Name}, nil
	})

func (p Person) sharesBut(recipientID string) []Share {
	return twins.Filter(p.Shares, func(s Share) bool { return s.RecipientID != recipientID })
}

type shareKey struct {
	PersonID    string `json:"person_id"`
	RecipientID string `json:"recipient_id"`
}

var endShare = twins.Write("end_share", "Stop sharing a person's record with an organization.",
	func(s *State, in shareKey) (shareKey, error) {
		p, err := s.person(in.PersonID)
		if err != nil {
			return in, err
		}
		if p.share(in.RecipientID) == nil {
			return in, twins.Refuse("%s's record is not shared with that organization.", p.first())
		}
		p.Shares = p.sharesBut(in.RecipientID)
		return in, nil
	})
