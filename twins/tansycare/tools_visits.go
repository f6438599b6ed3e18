package tansycare

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

const adultAge = 18

func (s *State) isComing(v Visit) bool { return v.Cancelled == "" && v.Slot.Date > s.Today }

// nextVisitID counts by person, so that the order in which people are booked leaves no trace.
func (s *State) nextVisitID(p *Person) string { return twins.NextID(s.Visits, p.ID+"-V") }

// card is the clinician without their hours, which include the slots that are taken.
func (c Clinician) card() Clinician {
	c.Hours = nil
	return c
}

func (s *State) openings(c *Clinician) []Slot {
	taken := twins.Filter(s.Visits, func(v Visit) bool { return v.ClinicianID == c.ID && s.isComing(v) })
	return twins.Filter(c.Hours, func(slot Slot) bool {
		return !slices.ContainsFunc(taken, func(v Visit) bool { return v.Slot == slot })
	})
}

type visitRow struct {
	Visit
	Clinician Clinician `json:"clinician"`
}

func (s *State) visitRow(v Visit) visitRow {
	return visitRow{v, twins.ByID(s.Clinicians, v.ClinicianID).card()}
}

type visitList struct {
	Upcoming []visitRow `json:"upcoming"`
	Earlier  []visitRow `json:"past_or_cancelled"`
}

var listVisits = aboutPerson("list_visits", "A person's upcoming visits, soonest first, and their past and cancelled ones, latest first.",
	func(s *State, p *Person) visitList {
		rows := twins.Map(twins.Filter(s.Visits, func(v Visit) bool { return v.PersonID == p.ID }), s.visitRow)
		slices.SortStableFunc(rows, func(a, b visitRow) int { return a.Slot.compare(b.Slot) })
		earlier := twins.Filter(rows, func(v visitRow) bool { return !s.isComing(v.Visit) })
		slices.Reverse(earlier)
		return visitList{twins.Filter(rows, func(v visitRow) bool { return s.isComing(v.Visit) }), earlier}
	})

type searchArgs struct {
	Query string `json:"query,omitempty" jsonschema:"Words of a name, specialty or clinic"`
}

var listClinicians = twins.Read("list_clinicians", "The clinicians with whom visits can be booked.",
	func(s *State, in searchArgs) ([]Clinician, error) {
		found := twins.Filter(s.Clinicians, func(c Clinician) bool { return twins.Matches(in.Query, c.Name, c.Specialty, c.Clinic) })
		return twins.Map(found, Clinician.card), nil
	})

type clinicianArgs struct {
	ClinicianID string `json:"clinician_id"`
}

type diary struct {
	Clinician
	Openings []Slot `json:"openings"`
}

var getClinician = twins.Read("get_clinician", "A clinician and their open times in the next four weeks.",
	func(s *State, in clinicianArgs) (diary, error) {
		c, err := twins.Lookup(s.Clinicians, "clinician", in.ClinicianID)
		if err != nil {
			return diary{}, err
		}
		return diary{c.card(), s.openings(c)}, nil
	})

// fits says why a person cannot see a clinician in this slot.
func (s *State) fits(p *Person, c *Clinician, slot Slot) error {
	if err := slot.Time.check(); err != nil {
		return err
	}
	switch {
	case c.Specialty == pediatrics && p.age(s.Today) >= adultAge:
		return twins.Refuse("%s sees only patients under %d.", c.Name, adultAge)
	case !slices.Contains(s.openings(c), slot):
		return twins.Refuse("%s has no opening on %s.", c.Name, slot.label())
	case slices.ContainsFunc(s.Visits, func(v Visit) bool { return v.PersonID == p.ID && v.Slot == slot && s.isComing(v) }):
		return twins.Refuse("%s already has a visit on %s.", p.first(), slot.label())
	}
	return nil
}

type bookArgs struct {
	PersonID    string     `json:"person_id"`
	ClinicianID string     `json:"clinician_id"`
	Date        twins.Date `json:"date"`
	Time        clock      `json:"time" jsonschema:"24-hour HH:MM"`
	Purpose     purpose    `json:"purpose"`
	Video       bool       `json:"video,omitempty" jsonschema:"By video, not in person"`
}

var bookVisit = twins.Write("book_visit", "Book a visit for a person at one of a clinician's open times.",
	func(s *State, in bookArgs) (row visitRow, err error) {
		p, err := s.person(in.PersonID)
		if err != nil {
			return row, err
		}
		c, err := twins.Lookup(s.Clinicians, "clinician", in.ClinicianID)
		if err != nil {
			return row, err
		}
		v := Visit{s.nextVisitID(p), p.ID, c.ID, Slot{in.Date, in.Time}, in.Purpose, in.Video, ""}
		if err := s.fits(p, c, v.Slot); err != nil {
			return row, err
		}
		s.Visits = append(s.Visits, v)
		return s.visitRow(v), nil
	})

func (s *State) comingVisit(id string) (*Visit, error) {
	v, err := twins.Lookup(s.Visits, "visit", id)
	if err == nil && !s.isComing(*v) {
		return nil, twins.Refuse("Only an upcoming visit can be changed.")
	}
	return v, err
}

type moveArgs struct {
	VisitID string     `json:"visit_id"`
	Date    twins.Date `json:"date"`
	Time    clock      `json:"time" jsonschema:"24-hour HH:MM"`
}

var moveVisit = twins.Write("move_visit", "Move an upcoming visit to another of the same clinician's open times.",
	func(s *State, in moveArgs) (row visitRow, err error) {
		v, err := s.comingVisit(in.VisitID)
		if err != nil {
			return row, err
		}
		slot := Slot{in.Date, in.Time}
		if err := s.fits(twins.ByID(s.People, v.PersonID), twins.ByID(s.Clinicians, v.ClinicianID), slot); err != nil {
			return row, err
		}
		v.Slot = slot
		return s.visitRow(*v), nil
	})

type cancelArgs struct {
	VisitID string `json:"visit_id"`
	Reason  excuse `json:"reason"`
}

var cancelVisit = twins.Write("cancel_visit", "Cancel an upcoming visit, and tell the clinic why.",
	func(s *State, in cancelArgs) (row visitRow, err error) {
		v, err := s.comingVisit(in.VisitID)
		if err != nil {
			return row, err
		}
		v.Cancelled = in.Reason
		return s.visitRow(*v), nil
	})
