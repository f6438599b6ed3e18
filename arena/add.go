package arena

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"fmt"
	"io/fs"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/sandworld/sandworld/arena/results"
)

// arrival is an episode on its way in.
type arrival struct {
	results.Line
	grading Grading
	note    string
}

// Add stores a run's folder, whole or not at all. What the run has already is left as it is, so shards merge and a repeat changes nothing.
func (s *Store) Add(ctx context.Context, folder fs.FS) (*Run, error) {
	data, err := results.WholeLines(folder)
	if err != nil {
		return nil, err
	}
	return s.add(ctx, folder, data)
}

func (s *Store) add(ctx context.Context, folder fs.FS, data []byte) (*Run, error) {
	lines, err := results.ReadLines(data)
	if err != nil {
		return nil, refuse(err)
	}
	// Grading is the slow part, so it comes before the database is locked.
	arrivals := make([]arrival, len(lines))
	var graders errgroup.Group
	graders.SetLimit(runtime.NumCPU())
	for i := 0; i < len(lines) && ctx.Err() == nil; i++ {
		graders.Go(func() error {
			a := &arrivals[i]
			a.Line = lines[i]
			a.grading, a.note = s.grade.judge(&a.Result)
			return nil
		})
	}
	_ = graders.Wait() // none of them fails
	var run *Run
	err = s.write(ctx, func(tx *sql.Tx) (err error) {
		run, err = merge(tx, folder, arrivals)
		return err
	})
	return run, err
}

func readAtMost(folder fs.FS, path string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(folder, path); err == nil && info.Size() > limit {
		return nil, fmt.Errorf("%s is over its limit of %d MB", path, limit>>20)
	}
	return fs.ReadFile(folder, path)
}

func merge(tx *sql.Tx, folder fs.FS, arrivals []arrival) (*Run, error) {
	first := &arrivals[0]
	run, err := readRun(tx, first.RunID)
	if err != nil {
		return nil, err
	} else if run != nil && (run.Agent != first.Agent || run.Settings != first.Settings) {
		return nil, refuse(first.Fault(fmt.Errorf("the Arena has run %s with another agent or other settings", run.ID)))
	}
	stored, grading, err := readResults(tx, first.RunID)
	if err != nil {
		return nil, err
	}
	files, err := newFileCopier(tx, first.RunID, folder)
	if err != nil {
		return nil, err
	}
	insert, err := tx.Prepare("REPLACE INTO episodes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")
	if err != nil {
		return nil, err
	}
	defer insert.Close()
	changed := false
	for _, a := range arrivals {
		old, known := stored[a.Key]
		fresh := !known || !old.Counts() && a.Counts()
		if !fresh && !old.Same(&a.Result) {
			if !a.Counts() {
				continue // a later try has taken its place
			}
			return nil, refuse(a.Fault(fmt.Errorf("run %s has another result for %s; delete that run first, or give a new sharded run its own --name", a.RunID, a.Key)))
		}
		if err := files.copyTrace(&a.Line, fresh); err != nil {
			return nil, err
		} else if !fresh {
			continue
		}
		if _, err := insert.Exec(EpisodeID(a.RunID, a.Key), a.RunID, a.Env, a.TaskID, a.Seed, a.Mode, a.Trial, a.Passed, a.Counts(), a.grading, a.note, a.Text); err != nil {
			return nil, err
		}
		stored[a.Key], grading, changed = &a.Result, worse(grading, a.grading), true
	}
	if !changed {
		return run, nil
	}
	run = &Run{ID: first.RunID, UploadedAt: time.Now().UTC(), Agent: first.Agent, Settings: first.Settings, Episodes: len(stored), Grading: grading}
	return run, saveSummary(tx, run, stored)
}

func readResults(tx *sql.Tx, runID string) (map[results.Key]*results.Result, Grading, error) {
	stored, all := map[results.Key]*results.Result{}, Regraded
	var line []byte
	var grading Grading
	err := each(tx, "SELECT line, grading FROM episodes WHERE run_id = ?", []any{runID}, []any{&line, &grading}, func() error {
		r, err := results.Parse(line)
		stored[r.Key], all = &r, worse(all, grading)
		return err
	})
	return stored, all, err
}

func saveSummary(tx *sql.Tx, run *Run, stored map[results.Key]*results.Result) error {
	all := make([]results.Result, 0, len(stored))
	for _, r := range stored {
		all = append(all, *r)
	}
	run.Cells = results.Tally(all)
	summary, err := json.Marshal(run)
	if err != nil {
		return err
	}
	_, err = tx.Exec("INSERT INTO runs VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET uploaded_at = ?2, revision = ?3, summary = ?4",
		run.ID, run.UploadedAt.Format("2006-01-02T15:04:05.000000Z"), rand.Text(), summary)
	return err
}
