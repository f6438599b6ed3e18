package tansycare

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Person is a member of the household, with their record.
type Person struct {
	ID         string     `json:"id"`
	Name       string     `json:"name"`
	Relation   string     `json:"relation"`
	Born       twins.Date `json:"born"`
	DoctorID   string     `json:"doctor_id"`
	PharmacyID string     `json:"pharmacy_id"`
	Allergies  []Allergy  `json:"allergies"`
	// Consent is nil for those who need give none: the account holder and young children.
	Consent  *Consent       `json:"consent"`
	Alerts   map[alert]bool `json:"alerts"`
	Shares   []Share        `json:"shares"`
	Results  []Result       `json:"results"`
	Vaccines []Vaccine      `json:"vaccines"`
	Readings []Reading      `json:"readings"`
}

// Allergy names a drug class, a food or a material.
type Allergy struct {
	To       string `json:"to"`
	Reaction string `json:"reaction"`
}

// Consent is what a person lets the account holder do for them.
type Consent struct {
	Covers []scope    `json:"covers"`
	Until  twins.Date `json:"valid_through"`
}

// Share lets a recipient see parts of a record.
type Share struct {
	RecipientID string     `json:"recipient_id" diff:"key"`
	Parts       []part     `json:"parts"`
	Until       twins.Date `json:"until"`
}

// Result is one laboratory value.
type Result struct {
	Date      twins.Date `json:"date"`
	Test      string     `json:"test"`
	Value     int        `json:"value"`
	Unit      string     `json:"unit"`
	Low       int        `json:"normal_from"`
	High      int        `json:"normal_to"`
	OrderedBy string     `json:"ordered_by"`
}

// Vaccine is one dose that was given.
type Vaccine struct {
	Date twins.Date `json:"date"`
	Name string     `json:"name"`
}

// Reading is a day's blood pressure, taken at home.
type Reading struct {
	Date      twins.Date `json:"date" diff:"key"`
	Systolic  int        `json:"systolic"`
	Diastolic int        `json:"diastolic"`
}

func firstName(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return first
}

func (p Person) first() string { return firstName(p.Name) }

func (p Person) age(today twins.Date) int {
	years := today.Time().Year() - p.Born.Time().Year()
	if today.Format("01-02") < p.Born.Format("01-02") {
		years--
	}
	return years
}

func (p Person) allergicTo(class string) bool {
	return slices.ContainsFunc(p.Allergies, func(a Allergy) bool { return a.To == class })
}

func (p Person) share(recipientID string) *Share {
	return twins.Find(p.Shares, func(s *Share) bool { return s.RecipientID == recipientID })
}

func (s *State) person(id string) (*Person, error) { return twins.Lookup(s.People, "person", id) }
