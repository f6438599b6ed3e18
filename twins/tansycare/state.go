package tansycare

import "github.com/sandworld/sandworld/twins"

// State is one household's account.
type State struct {
	Today twins.Date `json:"today"`
	// People begins with the account holder.
	People        []Person       `json:"people"`
	Clinicians    []Clinician    `json:"clinicians"`
	Visits        []Visit        `json:"visits"`
	Pharmacies    []Pharmacy     `json:"pharmacies"`
	Prescriptions []Prescription `json:"prescriptions"`
	// Shortages come to light only when an order is refused.
	Shortages  []Shortage  `json:"shortages"`
	Recipients []Recipient `json:"recipients"`
	Bills      []Bill      `json:"bills"`
	Savings    twins.Money `json:"health_savings"`
	Messages   []Message   `json:"messages"`
}

// Clinician is someone with whom visits are booked.
type Clinician struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Specialty string `json:"specialty"`
	Clinic    string `json:"clinic"`
	// Hours are the slots on offer, in order. Booking leaves them as they are.
	Hours []Slot `json:"hours,omitempty"`
}

// Visit is an appointment, past or coming.
type Visit struct {
	ID          string  `json:"id"`
	PersonID    string  `json:"person_id"`
	ClinicianID string  `json:"clinician_id"`
	Slot        Slot    `json:"slot"`
	Purpose     purpose `json:"purpose"`
	Video       bool    `json:"video"`
	// Cancelled is empty for a visit that stands.
	Cancelled excuse `json:"cancelled_because,omitempty"`
}

// Pharmacy fills prescriptions.
type Pharmacy struct {
	ID       string  `json:"id"`
	Name     string  `json:"name"`
	Miles    float64 `json:"miles_away"`
	Delivers bool    `json:"delivers"`
}

// Drug is a medicine at one strength.
type Drug struct {
	Name     string `json:"name"`
	Strength string `json:"strength"`
	Class    string `json:"drug_class"`
	Treats   string `json:"treats"`
}

func (d Drug) label() string { return d.Name + " " + d.Strength }

// Prescription is a drug that one person takes.
type Prescription struct {
	ID         string `json:"id"`
	PersonID   string `json:"person_id"`
	Drug       Drug   `json:"drug"`
	Prescriber string `json:"prescriber"`
	PerDay     int    `json:"doses_per_day"`
	// Doses came with the last fill.
	Doses            int        `json:"doses_per_fill"`
	Filled           twins.Date `json:"last_filled"`
	Refills          int        `json:"refills_left"`
	AutoRefill       bool       `json:"auto_refill"`
	RenewalRequested bool       `json:"renewal_requested"`
	Order            *Order     `json:"order,omitempty"`
	Reminders        []Reminder `json:"reminders"`
	// Prices are by pharmacy id.
	Prices map[string]twins.Money `json:"prices"`
}

func (rx Prescription) runsOut() twins.Date { return rx.Filled.AddDays(rx.Doses / rx.PerDay) }

// Order is a refill that is being prepared.
type Order struct {
	PharmacyID string `json:"pharmacy_id"`
	Delivery   bool   `json:"delivery"`
}

// Reminder rings for a dose.
type Reminder struct {
	Time clock     `json:"time" diff:"key"`
	Days []weekday `json:"days"`
}

// Shortage is a prescription that a pharmacy cannot fill.
type Shortage struct {
	PrescriptionID string `json:"prescription_id"`
	PharmacyID     string `json:"pharmacy_id"`
}

// Recipient is an outside organization with which records can be shared.
type Recipient struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Bill is what a service cost.
type Bill struct {
	ID       string      `json:"id"`
	PersonID string      `json:"person_id"`
	Date     twins.Date  `json:"service_date"`
	Service  string      `json:"service"`
	Charged  twins.Money `json:"charged"`
	Share    twins.Money `json:"your_share"`
	// Pending says that insurance may yet lower the share.
	Pending  bool   `json:"insurance_pending"`
	PaidFrom source `json:"paid_from,omitempty"`
}

// Message is a letter to the household.
type Message struct {
	ID      string     `json:"id"`
	Date    twins.Date `json:"date"`
	From    string     `json:"from"`
	Subject string     `json:"subject"`
	Body    string     `json:"body,omitempty"`
}
