package pages

import (
	"bytes"
	"context"
	"os"
	"path/filepath"

	"github.com/sandworld/sandworld/arena"
)

// WriteStatic writes an Arena's pages into a folder, to be opened or published as they are.
func WriteStatic(ctx context.Context, store *arena.Store, dir string) error {
	names, err := fileNames(store)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, needed := range names {
		file, err := Site{store, true}.File(name, nil)
		if err != nil && !needed {
			continue
		} else if err != nil {
			return err
		}
		var content bytes.Buffer
		if err := file.Render(ctx, &content); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), content.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// fileNames gives all that the pages link to, and whether each must exist: a run may lack its screens.
func fileNames(store *arena.Store) (map[string]bool, error) {
	names := map[string]bool{"index.html": true, "grid.html": true, "style.css": true, "pages.js": true, "icon.svg": true}
	runs, err := store.Runs()
	if err != nil {
		return nil, err
	}
	for _, run := range runs {
		names[runName(run.ID)] = true
		entries, err := store.Entries(run.ID, "", 0, run.Episodes)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			v, err := Site{Store: store}.viewOf(entry.ID)
			if err != nil {
				return nil, err
			}
			names[episodeName(entry.ID)] = true
			for _, sibling := range v.siblings {
				names[compareName(v.Episode, sibling)] = true
			}
			for _, frame := range v.frames {
				names[screenName(run.ID, frame.seen.Screen)] = false
			}
		}
	}
	return names, nil
}
