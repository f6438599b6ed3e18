package tansycare

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

type (
	scope   string
	part    string
	alert   string
	purpose string
	excuse  string
	source  string
	weekday string
)

const (
	forVisits    scope = "visits"
	forMedicines scope = "medicines"
	forSharing   scope = "sharing"

	visitAlerts alert = "upcoming_visits"

	checkup  purpose = "checkup"
	followUp purpose = "follow_up"

	fromSavings source = "health_savings"
	fromCard    source = "card"
)

var (
	scopes   = []scope{forVisits, forMedicines, forSharing}
	parts    = []part{"visit_history", "medicine_list", "lab_results", "vaccines"}
	alerts   = []alert{visitAlerts, "refill_ready", "new_results", "new_bills", "vaccines_due"}
	purposes = []purpose{checkup, followUp, "new_problem"}
	excuses  = []excuse{"feeling_better", "schedule_conflict", "seen_elsewhere", "no_transport"}
	sources  = []source{fromSavings, fromCard}
	week     = []weekday{"mon", "tue", "wed", "thu", "fri", "sat", "sun"}
)

func (part) Choices() []string    { return texts(parts) }
func (alert) Choices() []string   { return texts(alerts) }
func (purpose) Choices() []string { return texts(purposes) }
func (excuse) Choices() []string  { return texts(excuses) }
func (source) Choices() []string  { return texts(sources) }
func (weekday) Choices() []string { return texts(week) }

func texts[T ~string](choices []T) []string {
	return twins.Map(choices, func(c T) string { return string(c) })
}

// among gives the chosen ones once each and in their usual order, so that equal sets compare equal.
func among[T comparable](all, chosen []T) []T {
	return twins.Filter(all, func(c T) bool { return slices.Contains(chosen, c) })
}

// caption is a choice as a screen words it.
func caption[T ~string](choice T) string {
	if choice == T(followUp) {
		return "Follow-up"
	}
	words := strings.ReplaceAll(string(choice), "_", " ")
	return strings.ToUpper(words[:min(1, len(words))]) + words[min(1, len(words)):]
}

func captions[T ~string](choices []T) string {
	return strings.Join(twins.Map(choices, caption), ", ")
}

func (r Reminder) repeats() string {
	if len(r.Days) == len(week) {
		return "Every day"
	}
	return captions(r.Days)
}
