package pennywell

import (
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, World, 3) }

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

func TestKeypad(t *testing.T) {
	for keys, want := range map[string]string{
		"1 2 . 5": "12.5", ". 5": "0.5", "0 0 7": "7", "1 . . 2": "1.2", "1 . 2 3 4": "1.23", "4 x 12": "4",
		"1 2 3 4 5 6 7 . 8": "123456.8", "delete": "", "1 . 5 delete delete 0": "10",
	} {
		typed := ""
		for key := range strings.FieldsSeq(keys) {
			typed = press(typed, key)
		}
		if typed != want {
			t.Errorf("%s leaves %q, want %q", keys, typed, want)
		}
	}
}

// A step's time grows with the HTML that it parses.
func TestScreensStaySmall(t *testing.T) {
	const mostBytes = 25_000
	e := begin(t, "pn-15", 1)
	for _, view := range []string{"/", "/activity", "/payees?sheet=new", "/scheduled", "/inbox", "/cards", "/transfer?sheet=review"} {
		if drawing, err := e.Draw(view); err != nil || len(drawing.HTML) > mostBytes {
			t.Errorf("%s has %d bytes and the error %v", view, len(drawing.HTML), err)
		}
	}
}

func BenchmarkStart(b *testing.B) {
	for seed := int64(0); b.Loop(); seed++ {
		if _, err := World.Tasks[0].Start(seed, nil); err != nil {
			b.Fatal(err)
		}
	}
}
