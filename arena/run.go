package arena

import (
	"archive/zip"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"time"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// Run sums up a stored run. It is shared between readers, who must not change it.
type Run struct {
	ID         string
	UploadedAt time.Time
	Agent      results.Agent
	Settings   results.Settings
	Episodes   int
	Grading    Grading
	Cells      []results.Cell

	revision string
}

// Wire gives the run as the API lists it.
func (r *Run) Wire() wire.Run {
	return wire.Run{ID: r.ID, Agent: r.Agent.Name(), Episodes: r.Episodes, Grading: string(r.Grading), UploadedAt: r.UploadedAt}
}

var errNoRun = wire.Fail(wire.NotFound, "the Arena has no such run")

// Runs gives all runs, newest first. Only those that have changed are read again.
func (s *Store) Runs() ([]*Run, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var runs []*Run
	var id, revision string
	read := map[string]*Run{}
	err := each(s.db, "SELECT id, revision FROM runs ORDER BY uploaded_at DESC, id", nil, []any{&id, &revision}, func() (err error) {
		run := s.read[id]
		if run == nil || run.revision != revision {
			if run, err = readRun(s.db, id); run == nil {
				return err
			}
		}
		runs, read[id] = append(runs, run), run
		return nil
	})
	s.read = read
	return runs, err
}

// readRun gives nil if there is no such run.
func readRun(q querier, id string) (run *Run, err error) {
	var revision string
	var summary []byte
	err = each(q, "SELECT revision, summary FROM runs WHERE id = ?", []any{id}, []any{&revision, &summary}, func() error {
		run = &Run{revision: revision}
		return json.Unmarshal(summary, run)
	})
	if err != nil {
		return nil, err
	}
	return run, nil
}

// Run gives one run.
func (s *Store) Run(id string) (*Run, error) {
	runs, err := s.Runs()
	for _, run := range runs {
		if run.ID == id {
			return run, err
		}
	}
	if err == nil {
		err = errNoRun
	}
	return nil, err
}

// Delete removes a run with all that belongs to it.
func (s *Store) Delete(ctx context.Context, id string) error {
	deleted, err := s.db.ExecContext(ctx, "DELETE FROM runs WHERE id = ?", id)
	if err != nil {
		return err
	}
	if count, _ := deleted.RowsAffected(); count == 0 { // this driver always knows
		return errNoRun
	}
	return nil
}

// Export writes a run as a zip of its folder, as it stood at one moment.
func (s *Store) Export(ctx context.Context, id string, w io.Writer) error {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	archive := zip.NewWriter(w)
	lines, err := archive.Create(results.ResultsFile)
	if err != nil {
		return err
	}
	var path string
	var content []byte
	return errors.Join(
		each(tx, "SELECT line FROM episodes WHERE run_id = ? ORDER BY rowid", []any{id}, []any{&content}, func() error {
			_, err := lines.Write(append(content, '\n'))
			return err
		}),
		each(tx, "SELECT path, content FROM files WHERE run_id = ?", []any{id}, []any{&path, &content}, func() error {
			return results.AddToZip(archive, path, content)
		}),
		archive.Close())
}
