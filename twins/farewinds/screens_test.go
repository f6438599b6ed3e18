package farewinds

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func started(t *testing.T) (*twins.Episode, twins.Date) {
	t.Helper()
	task, err := World.Task("fw-01")
	if err != nil {
		t.Fatal(err)
	}
	e, _ := task.Start(1, nil) // only params can be refused
	return e, e.State().(*State).Today
}

// leadsTo gives where a view's button goes, by a pattern whose one group is its data-go.
func leadsTo(t *testing.T, e *twins.Episode, view, button string) string {
	t.Helper()
	drawn, err := e.Draw(view)
	found := regexp.MustCompile(button).FindStringSubmatch(drawn.HTML)
	if found == nil {
		t.Fatalf("%s has no button like %s (%v)", view, button, err)
	}
	return html.UnescapeString(found[1])
}

func TestTypedPlaces(t *testing.T) {
	e, today := started(t)
	for text, want := range map[string]string{"Boston": "BOS", "cmh": "CMH", "ROC": "ROC", "Portland, Maine": "PWM", "Roc": "", "Portland": "", "Oslo": "", "": ""} {
		form := twins.View("/", "trip", "one-way", "from", "DEN", "to", text, "start", string(today.AddDays(9)))
		next := leadsTo(t, e, form, `data-go="([^"]*)"[^>]*>Search flights`)
		if searched := strings.HasPrefix(next, "/flights"); searched != (want != "") || searched && !strings.Contains(next, "to="+want) {
			t.Errorf("%q leads to %s, want a search for %q", text, next, want)
		}
	}
}

func TestOnlyNonstopCarriesToTheReturn(t *testing.T) {
	e, today := started(t)
	results := journey{"DEN", "PDX", today.AddDays(9), today.AddDays(12)}.view("/flights", "nonstop", "1", "after", "6")
	next := leadsTo(t, e, results, `aria-label="Select Standard[^>]*data-go="([^"]*)"`)
	if !strings.Contains(next, "page=return") || !strings.Contains(next, "nonstop=1") || strings.Contains(next, "after=") {
		t.Errorf("choosing the outbound flight leads to %s", next)
	}
}
