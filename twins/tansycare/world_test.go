package tansycare

import (
	"net/url"
	"testing"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, World, 2) }

func begin(t *testing.T, id string, seed int64) *twins.Episode {
	t.Helper()
	task, err := World.Task(id)
	if err != nil {
		t.Fatal(err)
	}
	e, err := task.Start(seed, nil)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// Plans search the seeded data, so a rare seed could leave one with nothing to find.
func TestReferencesHoldOnManySeeds(t *testing.T) {
	for _, task := range World.Tasks {
		for seed := range int64(200) {
			e := begin(t, task.ID, seed+1)
			e.Perform(e.Reference().Solution)
			if v := e.Grade(e.Reference().Submission()); !v.Passed || e.Sound() != nil {
				t.Errorf("%s seed %d fails %v, with the fault %v", task.ID, seed+1, v.FailedChecks, e.Sound())
			}
		}
	}
}

func drafted(t *testing.T, fields string) *twins.Screen {
	t.Helper()
	draft, err := url.ParseQuery(fields)
	if err != nil {
		t.Fatal(err)
	}
	return &twins.Screen{Draft: draft}
}

func TestTimeWheels(t *testing.T) {
	for fields, want := range map[string]clock{
		"": "08:00", "hour=0012": "00:00", "hour=0012&period=0001": "12:00", "hour=0011&minute=0055&period=0001": "23:55", "hour=nine": "00:00",
	} {
		if got := pickedTime(drafted(t, fields)); got != want {
			t.Errorf("%q picks %s, want %s", fields, got, want)
		}
	}
}

func TestDateWheelsKeepToRealDays(t *testing.T) {
	for fields, want := range map[string]twins.Date{
		"": "2031-03-31", "month=0002": "2031-02-28", "month=0002&year=2032": "2032-02-29", "month=0012&day=0001": "2031-12-01",
	} {
		if _, got := (calendar{twins.Date("2031-03-31").Time()}).picked(drafted(t, fields)); got != want {
			t.Errorf("%q picks %s, want %s", fields, got, want)
		}
	}
}
