package cli

import (
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

const scratchPattern = "sandworld-run-"

// enterScratch gives this process, its drivers and its browsers one folder for
// their temporary files, and clears the folders of runs that were killed. A run
// holds a lock on its folder, which the system lets go of however the run ends.
func enterScratch() (leave func()) {
	others, _ := filepath.Glob(filepath.Join(os.TempDir(), scratchPattern+"*"))
	for _, dir := range others {
		// A folder with no lock file yet belongs to a run that is just starting.
		if info, err := os.Stat(filepath.Join(dir, "lock")); err != nil || time.Since(info.ModTime()) < 100*time.Millisecond {
			continue
		}
		lock := flock.New(filepath.Join(dir, "lock"))
		if free, _ := lock.TryLock(); free {
			_ = os.RemoveAll(dir)
			_ = lock.Close()
		}
	}
	dir, err := os.MkdirTemp("", scratchPattern)
	if err != nil {
		return func() {} // whatever needs a temporary file will say so itself
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	_ = lock.Lock()
	_ = os.Setenv("TMPDIR", dir)
	return func() {
		_ = os.RemoveAll(dir)
		_ = lock.Close()
	}
}
