package tansycare

import (
	"fmt"
	"slices"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

var screens = map[string]func(*twins.Screen) twins.Page{
	"/": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Home", Body: homeScreen(holderView(s))}
	},
	"/inbox": func(s *twins.Screen) twins.Page {
		return twins.Page{Title: "Inbox", Body: inboxScreen(holderView(s))}
	},
	"/{who}/visits":    visitsTab.screen(visitsScreen),
	"/{who}/medicines": medicinesTab.screen(medicinesScreen),
	"/{who}/records":   recordsTab.screen(recordsScreen),
	"/{who}/bills":     billsTab.screen(billsScreen),
	"/{who}/profile":   profileTab.screen(profileScreen),
	"/{who}/clinicians": func(s *twins.Screen) twins.Page {
		v := personView(s, s.Param("who"))
		return v.page(directoryTitle, directoryScreen(v, listClinicians.Get(s, searchArgs{s.Query.Get("q")})))
	},
	"/{who}/clinicians/{id}": func(s *twins.Screen) twins.Page {
		v, d := personView(s, s.Param("who")), getClinician.Get(s, clinicianArgs{s.Param("id")})
		return v.page(d.Name, clinicianScreen(v, d))
	},
	"/prescriptions/{id}": func(s *twins.Screen) twins.Page {
		rx := getPrescription.Get(s, prescriptionArgs{s.Param("id")})
		v := personView(s, rx.PersonID)
		return v.page(rx.Drug.label(), prescriptionScreen(v, rx))
	},
}

const directoryTitle = "Find a clinician"

// tab is a part of a person's record.
type tab struct{ name, path, icon string }

var (
	visitsTab    = tab{"Visits", "visits", "stethoscope"}
	medicinesTab = tab{"Medicines", "medicines", "pill"}
	recordsTab   = tab{"Records", "records", "clipboard-list"}
	billsTab     = tab{"Bills", "bills", "receipt"}
	profileTab   = tab{"Profile", "profile", "user-round"}

	tabs = []tab{visitsTab, medicinesTab, recordsTab, billsTab, profileTab}
)

func (t tab) of(personID string) string { return "/" + personID + "/" + t.path }

func (t tab) screen(draw func(view) templ.Component) func(*twins.Screen) twins.Page {
	return func(s *twins.Screen) twins.Page {
		v := personView(s, s.Param("who"))
		return v.page(t.name, draw(v))
	}
}

// view is a screen, and the person whose record it has open.
type view struct {
	*twins.Screen
	household
	who profile
}

func personView(s *twins.Screen, id string) view {
	return view{s, getHousehold.Get(s, none), getProfile.Get(s, personArgs{id})}
}

func holderView(s *twins.Screen) view {
	return personView(s, getHousehold.Get(s, none).People[holder].ID)
}

func titleFor(subject, name string) string { return subject + ": " + firstName(name) }

func (v view) page(subject string, body templ.Component) twins.Page {
	return twins.Page{Title: titleFor(subject, v.who.Name), Body: body}
}

func (v view) args() personArgs { return personArgs{v.who.ID} }

// sheet names the bottom sheet that is open, and item the record that it is about.
func (v view) sheet() string { return v.Query.Get("sheet") }
func (v view) item() string  { return v.Query.Get("item") }

func (v view) opens(sheet, item string) string { return v.With("sheet", sheet, "item", item) }
func (v view) closed() string                  { return v.opens("", "") }

func (v view) clinicianView(id string) string { return "/" + v.who.ID + "/clinicians/" + id }

// tint is the class of a person's colour.
func (v view) tint(personID string) string {
	return fmt.Sprint("tint-", slices.IndexFunc(v.People, func(m member) bool { return m.ID == personID }))
}

// nextVisit gives the household's soonest visit, or nil.
func (v view) nextVisit() (next *visitRow) {
	for _, m := range v.People {
		if coming := listVisits.Get(v.Screen, personArgs{m.ID}).Upcoming; len(coming) > 0 && (next == nil || coming[0].Slot.compare(next.Slot) < 0) {
			next = &coming[0]
		}
	}
	return next
}
