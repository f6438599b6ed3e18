package finderquest

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
)

func TestLayoutReplays(t *testing.T) {
	read := getLayout.Call(twins.None{})
	if got := call(t, start(t, "fq-01", 1, known), read); got != known {
		t.Errorf("the layout reads back as %s", got)
	}
	for _, task := range World.Tasks {
		played := start(t, task.ID, 7, "")
		atStart := played.Digest()
		played.Perform(played.Reference().Solution)
		layout := call(t, played, read)
		if start(t, task.ID, 7, layout).Digest() != atStart {
			t.Errorf("%s starts differently from its own layout", task.ID)
		}
		// Files may start where they belong.
		other := start(t, task.ID, 8, strings.NewReplacer("Loose", "Archive", "Quest", "Notes").Replace(layout))
		other.Perform(other.Reference().Solution)
		if v := other.Grade(twins.Submission{}); !v.Passed {
			t.Errorf("%s with another seed's layout fails %v", task.ID, v.FailedChecks)
		}
	}
}

func TestBadLayouts(t *testing.T) {
	for params, want := range map[string]string{
		`{"file":[]}`:                         `unknown field "file"`,
		`{"files":3}`:                         `a layout is {"files"`,
		`{"files":[]}`:                        "files must have 3 .svg files, and has 0",
		`{"board":["w.svg","w.txt"]}`:         "board must have one .wav file, and has 0",
		`{"board":["w.svg","w.svg","w.wav"]}`: "w.svg is named twice",
		`{"board":["w.png"]}`:                 `"w.png" is no file name`,

		`{"files":[{"name":"a.svg","folder":"Attic"}]}`:       `files: a.svg: "Attic" is no folder; choose from Quest, Loose`,
		`{"windows":[{"folder":"Preview"}]}`:                  `windows: "Preview" is no folder`,
		`{"windows":[{"folder":"Notes"},{"folder":"Notes"}]}`: "Notes is open twice",
		`{"windows":[{"folder":"Notes","x":425}]}`:            "Notes at 425, 0 is off the desk",
	} {
		if _, err := begin("fq-01", 1, params); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", params, err, want)
		}
	}
}

func TestViewsKeepWindows(t *testing.T) {
	begun := desk{windows: []Window{{loose, 10, 20}, {quest, 30, 40}}}
	for view, want := range map[string][]Window{
		"/":                                      {{loose, 10, 20}, {quest, 30, 40}},
		begun.raised(loose).view():               {{quest, 30, 40}, {loose, 10, 20}},
		begun.closed(loose).raised(notes).view(): {{quest, 30, 40}, {notes, 124, 284}},
		begun.closed(loose).closed(quest).view(): nil,
		"/?open=9.0.0_x_0.1.1_0.-5.9999":         {{quest, 0, 416}},

		strings.Replace(begun.movedView(loose), "XX.YY", "200.300", 1): {{quest, 30, 40}, {loose, 200, 300}},
	} {
		address, err := url.Parse(view)
		if err != nil {
			t.Fatal(err)
		}
		if got := deskOf(&twins.Screen{Query: address.Query()}, begun.windows).windows; !reflect.DeepEqual(got, want) {
			t.Errorf("%s has the windows %v, want %v", view, got, want)
		}
	}
}
