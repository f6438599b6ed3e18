package arena

import (
	"crypto/sha256"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"errors"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// Entry is an episode as lists show it.
type Entry struct {
	ID string
	results.Key
	Passed, Counts bool
	Grading        Grading
}

// Episode is a stored episode.
type Episode struct {
	ID string
	results.Result
	Grading Grading
	// Note says why the grading is not Regraded.
	Note string
	// Trace is nil if none was uploaded.
	Trace *results.Trace
}

// EpisodeID is the same in every Arena, so a link outlives an export.
func EpisodeID(runID string, key results.Key) string {
	sum := sha256.Sum256([]byte(runID + "/" + key.TracePath()))
	return hex.EncodeToString(sum[:12])
}

func (s *Store) entries(condition string, args ...any) (entries []Entry, err error) {
	var e Entry
	err = each(s.db, "SELECT id, env, task_id, seed, mode, trial, passed, counts, grading FROM episodes WHERE run_id = ? AND "+condition, args,
		[]any{&e.ID, &e.Env, &e.TaskID, &e.Seed, &e.Mode, &e.Trial, &e.Passed, &e.Counts, &e.Grading}, func() error {
			entries = append(entries, e)
			return nil
		})
	return entries, err
}

// Entries lists a stretch of a run's episodes: those of one task, if it is named.
func (s *Store) Entries(runID, taskID string, offset, limit int) ([]Entry, error) {
	return s.entries("? IN ('', task_id) ORDER BY env, task_id, seed, trial LIMIT ? OFFSET ?", runID, taskID, limit, offset)
}

// Siblings lists the episodes of the same run, task, seed and trial in other modes.
func (s *Store) Siblings(e *Episode) ([]Entry, error) {
	return s.entries("env = ? AND task_id = ? AND seed = ? AND trial = ? AND id != ?", e.RunID, e.Env, e.TaskID, e.Seed, e.Trial, e.ID)
}

// Episode gives one episode with its trace.
func (s *Store) Episode(id string) (*Episode, error) {
	e := &Episode{ID: id}
	var line []byte
	err := s.db.QueryRow("SELECT grading, note, line FROM episodes WHERE id = ?", id).Scan(&e.Grading, &e.Note, &line)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, wire.Fail(wire.NotFound, "the Arena has no such episode")
	} else if err != nil {
		return nil, err
	}
	if e.Result, err = results.Parse(line); err != nil {
		return nil, err
	}
	trace, err := s.File(e.RunID, e.TracePath())
	if wire.CodeOf(err) == wire.NotFound {
		return e, nil
	} else if err != nil {
		return nil, err
	}
	return e, json.Unmarshal(trace, &e.Trace)
}

// File gives a trace or a screen by its path in the run's folder.
func (s *Store) File(runID, path string) (content []byte, err error) {
	err = s.db.QueryRow("SELECT content FROM files WHERE run_id = ? AND path = ?", runID, path).Scan(&content)
	if errors.Is(err, sql.ErrNoRows) {
		err = wire.Fail(wire.NotFound, "the run has no such file")
	}
	return content, err
}
