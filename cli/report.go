package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/arena/pages"
	"github.com/sandworld/sandworld/arena/results"
)

type report struct {
	Dirs     []string `arg:"" name:"dir" help:"A folder that bench wrote, or those of a run's shards. --html takes several runs too." type:"existingdir"`
	JSON     bool     `help:"Print the report as JSON." xor:"form"`
	CSV      bool     `help:"Print the report as CSV." xor:"form"`
	Markdown bool     `help:"Print the report as Markdown." xor:"form"`
	HTML     bool     `help:"Write a static copy of the Arena's pages." xor:"form"`
	ATIF     bool     `help:"Write each trace as ATIF into DIR/atif." xor:"form"`
	Out      string   `help:"Where --html writes. DIR/html when left out." type:"path" placeholder:"DIR" env:"-"`
}

func (c *report) Run(a *app) error {
	switch {
	case c.HTML:
		return c.writeHTML(a)
	case c.ATIF:
		return c.eachDir(func(dir string) error { return writeATIF(a, dir) })
	}
	var all []results.Result
	seen := map[results.Key]bool{}
	if err := c.eachDir(func(dir string) error {
		found, err := results.Read(os.DirFS(dir))
		for _, r := range found {
			if seen[r.Key] || len(all) > 0 && all[0].RunID != r.RunID {
				return errors.New("it is not a further shard of the same run; report on it by itself, or use --html")
			}
			all, seen[r.Key] = append(all, r), true
		}
		return err
	}); err != nil {
		return err
	}
	switch summary := results.NewReport(all); {
	case c.JSON:
		return a.printJSON(summary)
	case c.CSV:
		return summary.CSV(a.out)
	case c.Markdown:
		return summary.Markdown(a.out)
	default:
		return summary.Text(a.out)
	}
}

func (c *report) eachDir(do func(dir string) error) error {
	for _, dir := range c.Dirs {
		if err := do(dir); err != nil {
			return fmt.Errorf("%s: %w", dir, err)
		}
	}
	return nil
}

func (c *report) writeHTML(a *app) error {
	scratch, err := os.MkdirTemp("", "sandworld-report-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	store, err := api.OpenArena(scratch, a.worlds)
	if err != nil {
		return err
	}
	defer store.Close()
	if err := c.eachDir(func(dir string) error {
		_, err := store.Add(a, os.DirFS(dir))
		return err
	}); err != nil {
		return err
	}
	out := cmp.Or(c.Out, filepath.Join(c.Dirs[0], "html"))
	if err := pages.WriteStatic(a, store, out); err != nil {
		return err
	}
	a.printf("%s\n", filepath.Join(out, "index.html"))
	return nil
}

func writeATIF(a *app, dir string) error {
	all, err := results.Read(os.DirFS(dir))
	out := filepath.Join(dir, "atif")
	if err != nil {
		return err
	} else if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, r := range all {
		trace, err := results.ReadTrace(os.DirFS(dir), r.Key)
		if err != nil {
			return err
		}
		encoded, _ := json.MarshalIndent(trace.ATIF(&r, "../"), "", " ") // it came from JSON
		if err := os.WriteFile(filepath.Join(out, path.Base(r.TracePath())), encoded, 0o644); err != nil {
			return err
		}
	}
	a.printf("%d trajectories are in %s\n", len(all), out)
	return nil
}
