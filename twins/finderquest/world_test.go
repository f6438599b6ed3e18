package finderquest

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, World, 3) }

// known is a layout whose names the tests can spell out.
const known = `{"files":[` +
	`{"name":"a.svg","folder":"Quest"},{"name":"b.svg","folder":"Loose"},{"name":"c.svg","folder":"More stuff"},` +
	`{"name":"a.txt","folder":"Quest"},{"name":"b.txt","folder":"Loose"},{"name":"c.txt","folder":"More stuff"},` +
	`{"name":"a.wav","folder":"Quest"},{"name":"b.wav","folder":"Loose"},{"name":"c.wav","folder":"More stuff"}],` +
	`"board":["w.svg","w.txt","w.wav"],"windows":[{"folder":"Loose","x":10,"y":20},{"folder":"Quest","x":424,"y":416}]}`

func begin(taskID string, seed int64, params string) (*twins.Episode, error) {
	task, err := World.Task(taskID)
	if err != nil {
		return nil, err
	}
	return task.Start(seed, json.RawMessage(params))
}

func start(t *testing.T, taskID string, seed int64, params string) *twins.Episode {
	t.Helper()
	e, err := begin(taskID, seed, params)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func call(t *testing.T, e *twins.Episode, step twins.Step) string {
	t.Helper()
	result, err := e.Call(step.Tool, step.Args)
	if err != nil {
		t.Fatalf("%s: %v", step, err)
	}
	return string(result)
}

func get(name string) twins.Step            { return downloadFile.Call(nameArgs{name}) }
func put(name string, to Folder) twins.Step { return moveFile.Call(Place{name, to}) }
func giveBack(name string) twins.Step       { return returnFile.Call(nameArgs{name}) }
func remove(name string) twins.Step         { return deleteFile.Call(nameArgs{name}) }
func steps(list ...twins.Step) []twins.Step { return list }
func upload(name string, b []byte) twins.Step {
	return uploadFile.Call(twins.File{Name: name, Content: b})
}

func TestRefusals(t *testing.T) {
	fresh := start(t, "fq-01", 1, known)
	wanted := fresh.State().(*State).wanted("w.txt").Content
	for _, c := range []struct {
		steps []twins.Step
		want  string
	}{
		{steps(put("a.svg", quest)), "a.svg is already in Quest."},
		{steps(put("w.svg", pictures)), `There is no file named "w.svg" on the desktop.`},
		{steps(get("a.svg")), `The board has no file named "a.svg".`},
		{slices.Repeat(steps(get("w.txt")), 16), "The desktop is full. Delete a spare copy first."},
		{steps(giveBack("a.txt")), `The board rejected "a.txt": it is not one of the wanted files.`},
		{steps(get("w.txt"), giveBack("w.txt")), "Move w.txt out of Downloads before you return it."},
		{steps(get("w.txt"), get("w.txt"), giveBack("w (1).txt")), `The board rejected "w (1).txt": it is not one of the wanted files.`},
		{steps(upload("x.txt", wanted)), `The board rejected "x.txt": it is not one of the wanted files.`},
		{steps(upload("w.txt", wanted[1:])), `The board rejected "w.txt": its content is not that of the wanted file.`},
		{steps(upload("w.txt", wanted), upload("w.txt", wanted)), "w.txt has been returned already."},
		{steps(moveFiles.Call(batchArgs{[]Place{}})), "Give at least one move."},
		{steps(moveFiles.Call(batchArgs{[]Place{{"a.svg", pictures}, {"z.svg", pictures}, {"b.svg", loose}, {"a.svg", notes}}})),
			`Nothing was moved. There is no file named "z.svg" on the desktop. b.svg is already in Loose. a.svg is in the batch more than once.`},
	} {
		e, last := fresh.Restart(), c.steps[len(c.steps)-1]
		for _, step := range c.steps[:len(c.steps)-1] {
			call(t, e, step)
		}
		if _, err := e.Call(last.Tool, last.Args); err == nil || err.Error() != c.want {
			t.Errorf("%s gave %v, want %s", last, err, c.want)
		}
	}
}

func TestReceipt(t *testing.T) {
	got := call(t, start(t, "fq-01", 1, known), moveFiles.Call(batchArgs{[]Place{{"a.svg", pictures}, {"b.txt", archive}}}))
	want := `{"moved":[{"name":"a.svg","from":"Quest","to":"Pictures"},{"name":"b.txt","from":"Loose","to":"Archive"}],` +
		`"progress":{"sorted":1,"to_sort":12,"returned":0,"to_return":3}}`
	if got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestProgressDoesNotTellWhatToArchive(t *testing.T) {
	e := start(t, "fq-02", 1, known)
	for _, folder := range []Folder{archive, notes} {
		got := call(t, e, moveFiles.Call(batchArgs{[]Place{{"a.txt", folder}, {"b.txt", folder}, {"c.txt", folder}}}))
		if !strings.Contains(got, `"sorted":3`) {
			t.Errorf("three notes in %s gave %s", folder, got)
		}
	}
}

func TestOtherRoutes(t *testing.T) {
	fresh := start(t, "fq-01", 1, known)
	for name, c := range map[string]struct {
		before, after []twins.Step
		failed        string
	}{
		"a detour":                {before: steps(put("a.svg", audio), put("a.svg", archive))},
		"a second copy, deleted":  {after: steps(get("w.wav"), remove("w (1).wav"))},
		"deleted and got again":   {after: steps(remove("w.txt"), get("w.txt"), put("w.txt", notes))},
		"returned by upload":      {before: steps(upload("w.svg", fresh.State().(*State).wanted("w.svg").Content))},
		"a wrong folder":          {after: steps(put("b.wav", notes)), failed: "sorted_b.wav"},
		"put back in Downloads":   {after: steps(put("w.svg", downloads)), failed: "sorted_w.svg downloads_empty"},
		"a second copy, left":     {after: steps(get("w.wav")), failed: "no_duplicates downloads_empty no_stray_changes"},
		"a second copy, sorted":   {after: steps(get("w.wav"), put("w (1).wav", audio)), failed: "no_duplicates no_stray_changes"},
		"the copy kept, not it":   {after: steps(get("w.wav"), put("w (1).wav", audio), remove("w.wav")), failed: "sorted_w.wav no_stray_changes"},
		"an only copy is deleted": {after: steps(remove("c.txt")), failed: "sorted_c.txt no_stray_changes"},
	} {
		e := fresh.Restart()
		e.Perform(slices.Concat(c.before, e.Reference().Solution, c.after))
		if got := strings.Join(e.Grade(twins.Submission{}).FailedChecks, " "); got != c.failed {
			t.Errorf("%s fails %q, want %q", name, got, c.failed)
		}
	}
}
