// Package arena keeps uploaded runs in SQLite, and grades each episode again as it comes in.
package arena

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	_ "modernc.org/sqlite" // the driver
)

// Migrations are applied in the order of their names, and are never edited once released.
//
//go:embed migrations/*.sql
var migrations embed.FS

// Store is an Arena's database. Several processes may have it open at once.
type Store struct {
	db    *sql.DB
	grade Grader

	mu sync.Mutex
	// read holds the runs as they were last read, by id.
	read map[string]*Run
}

// Open opens the Arena in a folder, and makes or migrates it as needed.
func Open(dir string, grade Grader) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(dir, "arena.db"))
	if err = errors.Join(err, os.MkdirAll(dir, 0o700)); err != nil {
		return nil, err
	}
	// A writer waits its turn behind a large upload. Readers never wait.
	const options = "_txlock=immediate&_pragma=busy_timeout(600000)&_pragma=auto_vacuum(FULL)&_pragma=journal_mode(WAL)" +
		"&_pragma=journal_size_limit(67108864)&_pragma=foreign_keys(1)"
	db, err := sql.Open("sqlite", (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: options}).String())
	if err != nil {
		return nil, err
	}
	s := &Store{db: db, grade: grade}
	if err := s.migrate(path); err != nil {
		return nil, errors.Join(fmt.Errorf("the Arena at %s cannot be opened: %w", path, err), db.Close())
	}
	return s, nil
}

func (s *Store) migrate(path string) error {
	// SQLite does not wait for a lock while it turns a new database to WAL.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return err
	}
	defer lock.Close()
	steps, _ := fs.Glob(migrations, "migrations/*.sql") // the pattern is sound
	var version int
	if err := s.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
		return err
	} else if version > len(steps) {
		return fmt.Errorf("it is of version %d, and this release reads up to version %d", version, len(steps))
	}
	for ; version < len(steps); version++ {
		script, _ := migrations.ReadFile(steps[version])
		if err := s.write(context.Background(), func(tx *sql.Tx) error {
			_, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", script, version+1))
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}

// Close closes the database.
func (s *Store) Close() error { return s.db.Close() }

// write makes changes, all of them or none.
func (s *Store) write(ctx context.Context, change func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	if err := change(tx); err != nil {
		_ = tx.Rollback()
		return err
	}
	return tx.Commit()
}

// querier is the database, or a transaction in it.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

// each runs a query, and calls row after scanning each row into fields.
func each(q querier, query string, args, fields []any, row func() error) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(fields...); err != nil {
			return err
		}
		if err := row(); err != nil {
			return err
		}
	}
	return rows.Err()
}
