package arena

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"

	"github.com/sandworld/sandworld/arena/results"
)

// fileCopier stores the traces and screens that results name. An upload may leave any of them out.
type fileCopier struct {
	tx     *sql.Tx
	runID  string
	folder fs.FS
	stored map[string]bool
}

func newFileCopier(tx *sql.Tx, runID string, folder fs.FS) (*fileCopier, error) {
	c := &fileCopier{tx, runID, folder, map[string]bool{}}
	var path string
	return c, each(tx, "SELECT path FROM files WHERE run_id = ?", []any{runID}, []any{&path}, func() error {
		c.stored[path] = true
		return nil
	})
}

func (c *fileCopier) copyTrace(line *results.Line, replace bool) error {
	if path := line.TracePath(); replace && c.stored[path] {
		delete(c.stored, path)
		if _, err := c.tx.Exec("DELETE FROM files WHERE run_id = ? AND path = ?", c.runID, path); err != nil {
			return err
		}
	}
	var trace results.Trace
	if err := c.copy(line, line.TracePath(), func(content []byte) error { return json.Unmarshal(content, &trace) }); err != nil {
		return err
	}
	for _, path := range trace.Screens() {
		if !results.IsScreenPath(path) {
			return refuse(line.Fault(fmt.Errorf("its trace names %.80q as a screen", path)))
		}
		if err := c.copy(line, path, func(content []byte) error {
			if !bytes.HasPrefix(content, []byte("\x89PNG")) || results.ScreenPath(content) != path {
				return errors.New("it is not the PNG that its name stands for")
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

func (c *fileCopier) copy(line *results.Line, path string, check func([]byte) error) error {
	if c.stored[path] {
		return nil
	}
	content, err := readAtMost(c.folder, path, largestFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err == nil {
		err = check(content)
	}
	if err != nil {
		return refuse(line.Fault(fmt.Errorf("%s: %w", path, err)))
	}
	c.stored[path] = true
	_, err = c.tx.Exec("INSERT INTO files VALUES (?, ?, ?)", c.runID, path, content)
	return err
}
