package arena

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

// Limits on an upload. A larger run goes up in shards.
const (
	LargestUpload   = 8 << 30
	largestUnpacked = 2 * LargestUpload
	largestResults  = 1 << 30
	largestFile     = 128 << 20
)

// ErrTooLarge refuses an upload past its limit.
var ErrTooLarge = wire.Fail(wire.TooLarge, "an upload may be %d GB, and %d GB unpacked; upload the run in shards", LargestUpload>>30, largestUnpacked>>30)

// Upload adds a zip of a run's folder, or its results.jsonl alone.
func (s *Store) Upload(ctx context.Context, body io.Reader) (*Run, error) {
	dir, err := os.MkdirTemp("", "sandworld-upload-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	file, err := os.Create(filepath.Join(dir, results.ResultsFile))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	size, err := io.Copy(file, io.LimitReader(body, LargestUpload+1))
	switch {
	case errors.As(err, new(*fs.PathError)):
		return nil, err
	case err != nil:
		return nil, refuse(err)
	case size > LargestUpload:
		return nil, ErrTooLarge
	}
	var start [2]byte
	folder := os.DirFS(dir)
	if _, _ = file.ReadAt(start[:], 0); string(start[:]) == "PK" {
		if folder, err = unpack(file, size); err != nil {
			return nil, err
		}
	}
	data, err := readAtMost(folder, results.ResultsFile, largestResults)
	if err != nil {
		return nil, refuse(err)
	}
	return s.add(ctx, folder, data)
}

func unpack(file io.ReaderAt, size int64) (fs.FS, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, refuse(err)
	}
	var unpacked uint64
	for _, entry := range archive.File { // the reader holds each to the size that it declares
		if unpacked += min(entry.UncompressedSize64, largestUnpacked+1); unpacked > largestUnpacked {
			return nil, ErrTooLarge
		}
	}
	// People zip the folder itself as often as its content.
	if inner, _ := fs.Glob(archive, "*/"+results.ResultsFile); len(inner) == 1 {
		return fs.Sub(archive, path.Dir(inner[0]))
	}
	return archive, nil
}

func refuse(cause error) error {
	return wire.Fail(wire.InvalidRequest, "the upload is refused, and nothing of it was stored: %v", cause)
}
