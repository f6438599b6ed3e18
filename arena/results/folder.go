package results

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/sandworld/sandworld/wire"
)

// Read gives the results in a run's folder. A last line that was cut off, as by a run that is going on or was killed, is left out.
func Read(folder fs.FS) ([]Result, error) {
	data, err := WholeLines(folder)
	if err != nil {
		return nil, err
	}
	lines, err := ReadLines(data)
	all := make([]Result, len(lines))
	for i, line := range lines {
		all[i] = line.Result
	}
	return all, err
}

// WholeLines gives results.jsonl without a last line that was cut off.
func WholeLines(folder fs.FS) ([]byte, error) {
	data, err := fs.ReadFile(folder, ResultsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("the folder has no %s (%w)", ResultsFile, fs.ErrNotExist)
	}
	data = wire.Text(data)
	if last := bytes.LastIndexByte(data, '\n') + 1; bytes.HasPrefix(data[last:], []byte("{")) && !json.Valid(data[last:]) {
		data = data[:last]
	}
	return data, err
}

// ReadTrace gives an episode's trace.
func ReadTrace(folder fs.FS, key Key) (*Trace, error) {
	data, err := fs.ReadFile(folder, key.TracePath())
	if err != nil {
		return nil, err
	}
	var trace Trace
	if err := json.Unmarshal(data, &trace); err != nil {
		return nil, fmt.Errorf("%s is not a trace: %w", key.TracePath(), err)
	}
	return &trace, nil
}

// Zip packs a run's folder for an upload.
func Zip(w io.Writer, folder fs.FS) error {
	lines, err := WholeLines(folder)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	if err := AddToZip(archive, ResultsFile, lines); err != nil {
		return err
	}
	traces, _ := fs.Glob(folder, TracesDir+"/*.json") // the patterns are sound
	screens, _ := fs.Glob(folder, ScreensDir+"/*.png")
	for _, path := range append(traces, screens...) {
		data, err := fs.ReadFile(folder, path)
		if err == nil {
			err = AddToZip(archive, path, data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// AddToZip adds one file. A PNG is compressed already.
func AddToZip(archive *zip.Writer, path string, data []byte) error {
	header := &zip.FileHeader{Name: path, Method: zip.Deflate}
	if IsScreenPath(path) {
		header.Method = zip.Store
	}
	file, err := archive.CreateHeader(header)
	if err == nil {
		_, err = file.Write(data)
	}
	return err
}
