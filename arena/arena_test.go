package arena_test

import (
	"archive/zip"
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/pages"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// grade passes a log that has a call in it.
func grade(_ wire.EpisodeRequest, version string, calls []wire.Call) (*wire.Verdict, error) {
	if version != "v" {
		return nil, arena.ErrOtherVersion
	}
	return &wire.Verdict{Passed: len(calls) > 0}, nil
}

func open(t testing.TB, dir string) *arena.Store {
	store := must(arena.Open(dir, grade))
	t.Cleanup(func() { _ = store.Close() })
	return store
}

// line gives a line of results.jsonl. Odd seeds pass.
func line(seed int64, edits ...func(*results.Result)) string {
	r := results.Result{
		FormatVersion: 1, RunID: "run1", Agent: results.Agent{Provider: "compat", Model: "m"}, Status: results.Finished, Passed: seed%2 == 1,
		Key: results.Key{Env: "w", TaskID: "t", Seed: seed, Mode: wire.ModeTools, Trial: 1}, Versions: results.Versions{Task: "v"},
	}
	if r.Passed {
		r.Calls = []wire.Call{{Name: "submit", Args: []byte("{}")}}
	}
	for _, edit := range edits {
		edit(&r)
	}
	return string(must(json.Marshal(r))) + "\n"
}

func upload(t testing.TB, store *arena.Store, lines ...string) (*arena.Run, error) {
	return store.Upload(t.Context(), strings.NewReader(strings.Join(lines, "")))
}

func page(store *arena.Store, name string) string {
	var out bytes.Buffer
	_ = must(pages.Site{Store: store}.File(name, nil)).Render(context.Background(), &out)
	return out.String()
}

func TestShardsMergeAndRepeatsChangeNothing(t *testing.T) {
	dir := t.TempDir()
	store, elsewhere := open(t, dir), open(t, dir)
	failed := line(3, func(r *results.Result) { r.Status, r.Passed = results.ProviderError, false })
	must(upload(t, store, line(1), failed))
	must(elsewhere.Runs())
	merged := must(upload(t, store, line(2), line(3)))
	respelled := "\ufeff" + strings.ReplaceAll(strings.ReplaceAll(line(1), `,"`, `, "`), "\n", "\r\n\r\n")
	must(upload(t, store, respelled, failed))
	run := must(elsewhere.Run("run1"))
	if cell := run.Cells[0]; run.Episodes != 3 || cell.Passed != 2 || cell.Errors != 0 || !run.UploadedAt.Equal(merged.UploadedAt) {
		t.Errorf("the run is %+v", run)
	}
}

func TestABadUploadIsRefusedWhole(t *testing.T) {
	store := open(t, t.TempDir())
	must(upload(t, store, line(1)))
	for cause, bad := range map[string]string{
		"not a result":    `{"format_version":1,"ru`,
		"newer release":   `{"format_version":99,"seed":"x"}`,
		"passed or seed":  strings.Replace(line(3), `"passed":true,`, "", 1),
		"mode":            line(3, func(r *results.Result) { r.Mode = "gui" }),
		"of run run2":     line(3, func(r *results.Result) { r.RunID = "run2" }),
		"settings differ": line(3, func(r *results.Result) { r.Settings.Look = "dark" }),
		"another result":  line(1, func(r *results.Result) { r.Steps = 9 }),
	} {
		_, err := upload(t, store, line(2), "\n", bad)
		if wire.CodeOf(err) != wire.InvalidRequest || !strings.Contains(err.Error(), "line 3: ") || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v", cause, err)
		}
	}
	if entries := must(store.Entries("run1", "", 0, 10)); len(entries) != 1 {
		t.Errorf("the run has %v", entries)
	}
}

func TestOnlyConfirmedRunsOnTheSameTasksAreRankedTogether(t *testing.T) {
	store := open(t, t.TempDir())
	for want, edit := range map[arena.Grading]func(*results.Result){
		arena.Regraded:      func(r *results.Result) { r.Agent.Model = "<script>x</script>" },
		arena.NotMatching:   func(r *results.Result) { r.Passed = true },
		arena.OtherVersions: func(r *results.Result) { r.Versions.Task = "old" },
		arena.NotRegraded:   func(r *results.Result) { r.Settings.Site = true },
	} {
		named := func(r *results.Result) { r.RunID = strings.ReplaceAll(string(want), "_", "") }
		must(upload(t, store, line(2, named, edit)))
		if run := must(upload(t, store, line(1, named, edit))); run.Grading != want {
			t.Errorf("a run is %s, want %s", run.Grading, want)
		}
	}
	board := page(store, "index.html")
	if strings.Count(board, "task set") != 3*2 || strings.Count(board, `<td class="number">–</td><th`) != 3 || strings.Contains(board, "<script>x") {
		t.Errorf("want three leagues, one ranked row and no markup: %s", board)
	}
	if strings.Index(board, "run-regraded") > strings.Index(board, "run-notmatching") {
		t.Error("a run that does not match is above one that does")
	}
}

// testdata/v1 was written by the first release. It is never written anew.
func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	folder := os.DirFS(filepath.Join(dir, "run"))
	stored, uploaded := open(t, dir), open(t, t.TempDir())
	run := must(uploaded.Add(t.Context(), folder))
	var want bytes.Buffer
	if err := results.Zip(&want, folder); err != nil {
		t.Fatal(err)
	}
	for _, store := range []*arena.Store{stored, uploaded} {
		var exported bytes.Buffer
		if err := store.Export(t.Context(), run.ID, &exported); err != nil || !slices.Equal(contents(&exported), contents(&want)) {
			t.Errorf("the export differs from the folder: %v", err)
		}
		for _, entry := range must(store.Entries(run.ID, "", 0, 10)) {
			if viewer := page(store, "episode-"+entry.ID+".html"); !strings.Contains(viewer, "Step 1 of") {
				t.Errorf("%s has no steps", entry.Key)
			}
		}
		if board := page(store, "index.html"); !strings.Contains(board, "random (baseline)") || !strings.Contains(board, "pts") {
			t.Errorf("the leaderboard lacks the run: %s", board)
		}
		if err := store.Delete(t.Context(), run.ID); err != nil || len(must(store.Runs()))+len(must(store.Entries(run.ID, "", 0, 10))) > 0 {
			t.Errorf("the run was not deleted: %v", err)
		}
	}
}

func contents(zipped *bytes.Buffer) (files []string) {
	for _, file := range must(zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))).File {
		files = append(files, file.Name+" "+string(must(io.ReadAll(must(file.Open())))))
	}
	return slices.Sorted(slices.Values(files))
}

func TestANewerDatabaseIsLeftAlone(t *testing.T) {
	dir := t.TempDir()
	db := must(sql.Open("sqlite", filepath.Join(dir, "arena.db")))
	must(db.Exec("PRAGMA user_version = 99"))
	_ = db.Close()
	if _, err := arena.Open(dir, grade); err == nil || !strings.Contains(err.Error(), "version 99") {
		t.Errorf("it gave %v", err)
	}
}

// BenchmarkLeaderboard draws it from 100,000 episodes: 50 runs of 200 templates, in two modes, on five seeds.
func BenchmarkLeaderboard(b *testing.B) {
	dir := b.TempDir()
	store := open(b, dir)
	for run := range 50 {
		var lines []string
		for i := range 2000 {
			lines = append(lines, line(int64(i%5), func(r *results.Result) {
				r.RunID, r.TaskID, r.Mode, r.Cost, r.Tags = fmt.Sprint("run", run), fmt.Sprint("t", i/10), results.Modes[i/5%2], new(0.1), []string{"a", "b"}
			}))
		}
		must(upload(b, store, lines...))
	}
	b.Run("first after a start", func(b *testing.B) {
		for b.Loop() {
			page(open(b, dir), "index.html")
		}
	})
	b.Run("later", func(b *testing.B) {
		for b.Loop() {
			page(store, "index.html")
		}
	})
}
