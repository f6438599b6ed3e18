package results

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/sandworld/sandworld/wire"
)

// Limits on a line, far above what bench writes.
const (
	longestLine = 80 << 20
	longestName = 300
	// MostTrials bounds the trials of one task and seed.
	MostTrials = 1000
)

var runID = regexp.MustCompile(`^[a-z0-9]{4,64}$`)

// Parse reads one line of results.jsonl.
func Parse(line []byte) (Result, error) {
	var read struct {
		Result
		// These would pass for a failed episode of seed 0 if they were missing.
		Passed *bool  `json:"passed"`
		Seed   *int64 `json:"seed"`
	}
	if len(line) > longestLine {
		return Result{}, fmt.Errorf("it is over %d MB long", longestLine>>20)
	}
	err := json.Unmarshal(line, &read)
	r := read.Result
	names := slices.Concat([]string{r.Env, r.TaskID, r.Agent.Provider, r.Agent.Model, r.Agent.Effort, r.Agent.User, r.Difficulty}, r.Tags, r.FailedChecks)
	switch {
	case r.FormatVersion > FormatVersion:
		err = fmt.Errorf("its format_version is %d, which needs a newer release", r.FormatVersion)
	case err != nil:
		err = fmt.Errorf("it is not a result: %w", err)
	case r.FormatVersion < 1 || read.Passed == nil || read.Seed == nil:
		err = errors.New("it lacks format_version, passed or seed")
	case r.Env == "" || r.TaskID == "" || r.Agent.Provider == "":
		err = errors.New("it lacks env, task_id or agent.provider")
	case !runID.MatchString(r.RunID):
		err = errors.New("its run_id must be 4 to 64 of a-z and 0-9")
	case !slices.Contains(Modes, r.Mode):
		err = fmt.Errorf("its mode %.40q is unknown", r.Mode)
	case !slices.Contains(statuses, r.Status):
		err = fmt.Errorf("its status %.40q is unknown", r.Status)
	case r.Trial < 1 || r.Trial > MostTrials:
		err = fmt.Errorf("its trial must be from 1 to %d", MostTrials)
	case r.Score < 0 || r.Score > 1:
		err = errors.New("its score must be from 0 to 1")
	case *read.Seed < 0 || r.Steps < 0 || r.Steps > 1e9 || r.Cost != nil && (*r.Cost < 0 || *r.Cost > 1e9):
		err = errors.New("its seed, steps or cost is out of range")
	case slices.ContainsFunc(names, func(name string) bool { return len(name) > longestName }):
		err = fmt.Errorf("it has a name of over %d bytes", longestName)
	default:
		r.Passed, r.Seed = *read.Passed, *read.Seed
	}
	return r, err
}

// Line is a result with where and how it was written.
type Line struct {
	Result
	Number int
	Text   []byte
}

// Fault gives an error that names the line.
func (l *Line) Fault(cause error) error {
	return fmt.Errorf("%s line %d: %w", ResultsFile, l.Number, cause)
}

// ErrEmpty says that results.jsonl has no result.
var ErrEmpty = errors.New(ResultsFile + " has no results")

// ReadLines reads the results.jsonl of one run, and stops at the first bad line. Of an episode that is there twice it gives the one that counts.
func ReadLines(data []byte) ([]Line, error) {
	var all []Line
	places := map[Key]int{}
	number := 0
	for text := range bytes.Lines(wire.Text(data)) {
		number++
		line := Line{Number: number, Text: bytes.TrimSpace(text)}
		if len(line.Text) == 0 {
			continue
		}
		var err error
		line.Result, err = Parse(line.Text)
		switch i, seen := places[line.Key]; {
		case err != nil:
		case len(all) > 0 && all[0].RunID != line.RunID:
			err = fmt.Errorf("it is of run %s, and the lines before it are of run %s", line.RunID, all[0].RunID)
		case len(all) > 0 && (all[0].Agent != line.Agent || all[0].Settings != line.Settings):
			err = errors.New("its agent or settings differ from those of the lines before it")
		case !seen:
			places[line.Key], all = len(all), append(all, line)
		case !all[i].Counts():
			all[i] = line
		case line.Counts() && !line.Same(&all[i].Result):
			err = fmt.Errorf("%s has another result on line %d", line.Key, all[i].Number)
		}
		if err != nil {
			return nil, line.Fault(err)
		}
	}
	if all == nil {
		return nil, ErrEmpty
	}
	return all, nil
}
