package bench

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

const planFile = "run.json"

// Folder is where a run is written. It holds a lock, so two runs never share one.
type Folder struct {
	RunID string
	// Missing are the episodes still to play; Done counts the others, and Spent is what they cost.
	Missing []results.Key
	Done    int
	Spent   float64

	dir     string
	lock    *flock.Flock
	results *os.File
}

// manifest is run.json.
type manifest struct {
	FormatVersion int            `json:"format_version"`
	RunID         string         `json:"run_id"`
	Plan          map[string]any `json:"plan"`
}

// describe gives all that must stay the same for a run to go on, each part under the name that a user knows it by.
func (r *Runner) describe() map[string]any {
	var plan map[string]any
	encoded, _ := json.Marshal(r.Plan) // it is plain data
	_ = json.Unmarshal(encoded, &plan)
	maps.Copy(plan, plan["settings"].(map[string]any))
	delete(plan, "settings")
	var tasks, versions []any
	for _, task := range r.Tasks {
		tasks = append(tasks, task.Env+"/"+task.ID)
		if local, err := r.Worlds.Tasks([]string{task.Env}, []string{task.ID}); err == nil {
			versions = append(versions, local[0].Version())
		}
	}
	plan["tasks"], plan["task_versions"], plan["prompt_version"] = tasks, digest(versions), float64(prompt.Version)
	return plan
}

func digest(value any) string {
	encoded, _ := json.Marshal(value) // it is plain data
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:6])
}

// OpenFolder starts a run in a folder, or goes on with the one that is there.
func (r *Runner) OpenFolder(dir string) (_ *Folder, err error) {
	for _, sub := range []string{results.TracesDir, results.ScreensDir} {
		if err := os.MkdirAll(filepath.Join(dir, sub), 0o755); err != nil {
			return nil, err
		}
	}
	f := &Folder{dir: dir, lock: flock.New(filepath.Join(dir, ".lock"))}
	if free, err := f.lock.TryLock(); !free {
		return nil, cmp.Or(err, fmt.Errorf("another bench is writing to %s", dir))
	}
	defer func() {
		if err != nil {
			_ = f.lock.Close()
		}
	}()
	if f.RunID, err = f.agreeOn(r.describe()); err != nil {
		return nil, err
	}
	done, err := f.keepWhatCounts()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", dir, err)
	}
	f.Missing = twins.Filter(r.keys(), func(key results.Key) bool { return !done[key] })
	f.results, err = os.OpenFile(filepath.Join(dir, results.ResultsFile), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
	return f, err
}

// agreeOn gives the run's id, and refuses a folder that has results of another plan.
func (f *Folder) agreeOn(plan map[string]any) (string, error) {
	if info, err := os.Stat(filepath.Join(f.dir, results.ResultsFile)); err == nil && info.Size() > 0 {
		var old manifest
		data, err := os.ReadFile(filepath.Join(f.dir, planFile))
		if err = cmp.Or(err, json.Unmarshal(wire.Text(data), &old)); err != nil {
			return "", fmt.Errorf("%s has results, and no readable %s to say of what; choose another --out: %w", f.dir, planFile, err)
		}
		names := slices.Sorted(slices.Values(slices.Concat(slices.Collect(maps.Keys(plan)), slices.Collect(maps.Keys(old.Plan)))))
		changed := twins.Filter(slices.Compact(names), func(name string) bool { return !reflect.DeepEqual(plan[name], old.Plan[name]) })
		if len(changed) > 0 {
			return "", fmt.Errorf("%s holds a run with other settings (%s; see its %s). Use the same ones to go on with it, or another --out",
				f.dir, strings.Join(changed, ", "), planFile)
		}
		return old.RunID, nil
	}
	m := manifest{results.FormatVersion, digest(rand.Text()), plan}
	if plan["shards"] != 1.0 {
		shared := maps.Clone(plan)
		delete(shared, "shard")
		m.RunID = digest(shared)
	}
	encoded, _ := json.MarshalIndent(m, "", "  ")
	return m.RunID, f.write(planFile, append(encoded, '\n'), true)
}

// keepWhatCounts drops a torn last line, and the episodes that the provider or the bridge failed, which are played again.
func (f *Folder) keepWhatCounts() (map[results.Key]bool, error) {
	lines, err := results.WholeLines(os.DirFS(f.dir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	all, err := results.ReadLines(lines)
	if err != nil && !errors.Is(err, results.ErrEmpty) {
		return nil, err
	}
	done := map[results.Key]bool{}
	var kept []byte
	for _, line := range all {
		if line.Counts() {
			done[line.Key], kept = true, append(append(kept, line.Text...), '\n')
			f.Done, f.Spent = f.Done+1, f.Spent+*cmp.Or(line.Cost, new(0.0))
		}
	}
	return done, f.write(results.ResultsFile, kept, true)
}

// write puts a file in place whole. A durable one survives a power cut too.
func (f *Folder) write(path string, data []byte, durable bool) error {
	file, err := os.CreateTemp(f.dir, ".part-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if _, err = file.Write(data); err == nil && durable {
		err = file.Sync()
	}
	if err := errors.Join(err, file.Chmod(0o644), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), filepath.Join(f.dir, path))
}

// keep stores a shown image, and gives what the trace says of it.
func (f *Folder) keep(shown *wire.Shown) (results.Shown, error) {
	kept := results.Shown{Text: shown.Text, Code: shown.Code}
	if shown.Image == nil {
		return kept, nil
	}
	kept.Screen = results.ScreenPath(shown.Image)
	if _, err := os.Stat(filepath.Join(f.dir, kept.Screen)); err == nil {
		return kept, nil
	}
	return kept, f.write(kept.Screen, shown.Image, false)
}

// add records an episode: its trace first, so that a result never lacks one.
func (f *Folder) add(result *results.Result, trace *results.Trace) error {
	encoded, err := json.Marshal(trace)
	if err != nil {
		return err
	}
	if err := f.write(result.TracePath(), encoded, false); err != nil {
		return err
	}
	return json.NewEncoder(f.results).Encode(result)
}

// Close ends the writing.
func (f *Folder) Close() error {
	return errors.Join(f.results.Sync(), f.results.Close(), f.lock.Close())
}
