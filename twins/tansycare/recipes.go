package tansycare

import (
	"slices"

	"github.com/sandworld/sandworld/twins"
)

func skimTab(t tab) func(*twins.Pilot, *State, personArgs) {
	return func(p *twins.Pilot, s *State, in personArgs) { openTab(p, s, t, in.PersonID); p.Skim() }
}

func skimRecords(page string) func(*twins.Pilot, *State, personArgs) {
	return func(p *twins.Pilot, s *State, in personArgs) { openRecords(p, s, in.PersonID, page); p.Skim() }
}

func openVisitSheet(p *twins.Pilot, s *State, verb, id string) *Visit {
	v := twins.ByID(s.Visits, id)
	openTab(p, s, visitsTab, v.PersonID)
	p.Click("button", verb+" "+s.visitRow(*v).label())
	return v
}

var recipes = []twins.Recipe{
	getHousehold.By(func(p *twins.Pilot, _ *State, _ twins.None) { openHome(p) }),
	getProfile.By(skimTab(profileTab)),
	setAlert.By(func(p *twins.Pilot, s *State, in alertArgs) {
		openTab(p, s, profileTab, in.PersonID)
		p.Check("switch", caption(in.Alert), in.On)
	}),
	listRecipients.By(func(p *twins.Pilot, s *State, _ twins.None) { openShareSheet(p, s, onScreen(p, s)) }),
	shareRecords.By(func(p *twins.Pilot, s *State, in shareArgs) {
		openShareSheet(p, s, in.PersonID)
		p.Select("Organization", twins.ByID(s.Recipients, in.RecipientID).Name)
		for _, each := range parts {
			p.Check("switch", caption(each), slices.Contains(in.Parts, each))
		}
		pickDate(p, s.Today, in.Until)
		p.Click("button", "Share until*")
	}),
	endShare.By(func(p *twins.Pilot, s *State, in shareKey) {
		openTab(p, s, profileTab, in.PersonID)
		p.Click("button", "End share with "+twins.ByID(s.Recipients, in.RecipientID).Name)
		p.Click("button", "Stop sharing")
	}),

	listVisits.By(func(p *twins.Pilot, s *State, in personArgs) { openTab(p, s, visitsTab, in.PersonID) }),
	listClinicians.By(func(p *twins.Pilot, s *State, in searchArgs) {
		openDirectory(p, s, onScreen(p, s))
		p.Type("Search clinicians", in.Query)
	}),
	getClinician.By(func(p *twins.Pilot, s *State, in clinicianArgs) {
		openClinician(p, s, onScreen(p, s), in.ClinicianID)
		p.Skim()
	}),
	bookVisit.By(func(p *twins.Pilot, s *State, in bookArgs) {
		openClinician(p, s, in.PersonID, in.ClinicianID)
		p.Click("button", "Pick a time*")
		pickSlot(p, s, in.ClinicianID, Slot{in.Date, in.Time})
		p.Check("radio", caption(in.Purpose), true)
		p.Check("switch", "Video visit", in.Video)
		p.Click("button", "Confirm booking")
	}),
	moveVisit.By(func(p *twins.Pilot, s *State, in moveArgs) {
		v := openVisitSheet(p, s, "Move", in.VisitID)
		pickSlot(p, s, v.ClinicianID, Slot{in.Date, in.Time})
		p.Click("button", "Move to this time")
	}),
	cancelVisit.By(func(p *twins.Pilot, s *State, in cancelArgs) {
		openVisitSheet(p, s, "Cancel", in.VisitID)
		p.Check("radio", caption(in.Reason), true)
		p.Click("button", "Cancel this visit")
	}),

	listMedicines.By(skimTab(medicinesTab)),
	getPrescription.By(func(p *twins.Pilot, s *State, in prescriptionArgs) { openPrescription(p, s, in.PrescriptionID) }),
	orderRefill.By(func(p *twins.Pilot, s *State, in refillArgs) {
		openPrescription(p, s, in.PrescriptionID)
		if p.Sees("button", "Place order") == nil { // a refusal leaves the sheet open
			p.Click("button", "Order a refill")
		}
		p.Check("radio", twins.ByID(s.Pharmacies, in.PharmacyID).Name, true)
		p.Check("switch", "Deliver to home", in.Delivery)
		p.Click("button", "Place order")
	}),
	requestRenewal.By(func(p *twins.Pilot, s *State, in prescriptionArgs) {
		openPrescription(p, s, in.PrescriptionID)
		p.Click("button", "Request a renewal")
		p.Click("button", "Send request")
	}),
	setAutoRefill.By(func(p *twins.Pilot, s *State, in autoRefillArgs) {
		openPrescription(p, s, in.PrescriptionID)
		p.Check("switch", "Auto-refill", in.On)
	}),
	setReminder.By(func(p *twins.Pilot, s *State, in reminderArgs) {
		openPrescription(p, s, in.PrescriptionID)
		p.Click("button", "Add reminder")
		pickTime(p, in.Time)
		for _, day := range week {
			p.Check("checkbox", caption(day), slices.Contains(in.Days, day))
		}
		p.Click("button", "Save reminder")
	}),
	removeReminder.By(func(p *twins.Pilot, s *State, in reminderKey) {
		openPrescription(p, s, in.PrescriptionID)
		p.Click("button", "Delete reminder at "+in.Time.label())
	}),

	listResults.By(skimRecords(resultsPage)),
	listVaccines.By(skimRecords(vaccinesPage)),
	listReadings.By(skimRecords(pressurePage)),
	logReading.By(func(p *twins.Pilot, s *State, in readingArgs) {
		openRecords(p, s, in.PersonID, pressurePage)
		p.Click("button", "Add reading")
		turn(p, recentDayWheel(s.Today), string(in.Date))
		turn(p, systolicWheel, padded(in.Systolic))
		turn(p, diastolicWheel, padded(in.Diastolic))
		p.Click("button", "Save reading")
	}),
	listBills.By(skimTab(billsTab)),
	payBill.By(func(p *twins.Pilot, s *State, in payArgs) {
		b := twins.ByID(s.Bills, in.BillID)
		openTab(p, s, billsTab, b.PersonID)
		p.Click("button", b.label())
		p.Check("radio", caption(in.From), true)
		p.Click("button", "Pay "+b.Share.String())
	}),
	listMessages.By(func(p *twins.Pilot, _ *State, _ twins.None) { openInbox(p) }),
	getMessage.By(func(p *twins.Pilot, s *State, in messageArgs) {
		openInbox(p)
		p.Click("link", twins.ByID(s.Messages, in.MessageID).label())
	}),
}
