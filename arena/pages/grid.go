package pages

import (
	"maps"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/arena/results"
)

// mostColumns is how many of the latest runs and modes the grid shows.
const mostColumns = 40

// taskGrid is a line for each task, with a column for each run and mode.
type taskGrid struct {
	columns []standing
	tasks   []results.Key
	cells   map[results.Key][]*results.Cell
	cut     bool
}

func (s Site) grid(f filter) (templ.Component, error) {
	runs, err := s.Store.Runs()
	g := taskGrid{cells: map[results.Key][]*results.Cell{}}
	for _, run := range runs {
		if g.cut {
			break
		}
		for _, row := range results.Rows(run.Cells, f.keeps) {
			g.columns = append(g.columns, standing{run: run, Row: row})
		}
		if g.cut = len(g.columns) > mostColumns; g.cut {
			g.columns = g.columns[:mostColumns]
		}
	}
	for i, column := range g.columns {
		for j := range column.run.Cells {
			if c := &column.run.Cells[j]; c.Mode == column.Mode && f.keeps(c) {
				task := results.Key{Env: c.Env, TaskID: c.Task}
				if g.cells[task] == nil {
					g.cells[task] = make([]*results.Cell, len(g.columns))
				}
				g.cells[task][i] = c
			}
		}
	}
	g.tasks = slices.SortedFunc(maps.Keys(g.cells), results.Key.Compare)
	return s.gridPage(len(runs) > 0, f, f.menus(runs), g), err
}

func (s Site) taskLink(runID, taskID string) templ.SafeURL {
	return s.link(runName(runID) + "?task=" + url.QueryEscape(taskID) + "#" + url.PathEscape(taskID))
}

func shade(c *results.Cell) string {
	switch {
	case c.Episodes == 0:
		return "void"
	case c.Passed == c.Episodes:
		return "pass"
	case c.Passed == 0:
		return "fail"
	}
	return "mixed"
}
