package pages

import (
	"fmt"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/wire"
)

const episodesOnPage = 3000

// runView is a run with one page of its episodes.
type runView struct {
	*arena.Run
	rows []results.Row
	// tasks holds the episodes, task by task.
	tasks      [][]arena.Entry
	only       string
	back, next templ.SafeURL
}

func (s Site) run(id, task string, page int) (templ.Component, error) {
	run, err := s.Store.Run(id)
	if err != nil {
		return nil, err
	}
	size := episodesOnPage
	if s.static {
		size = run.Episodes
	}
	entries, err := s.Store.Entries(id, task, (page-1)*size, size+1)
	v := runView{Run: run, rows: results.Rows(run.Cells, nil), only: task}
	turnTo := func(page int) templ.SafeURL {
		return s.link(fmt.Sprintf("%s?task=%s&page=%d", runName(id), url.QueryEscape(task), page))
	}
	if page > 1 {
		v.back = turnTo(page - 1)
	}
	if len(entries) > size {
		entries, v.next = entries[:size], turnTo(page+1)
	}
	for i, entry := range entries {
		if i == 0 || entry.Env != entries[i-1].Env || entry.TaskID != entries[i-1].TaskID {
			v.tasks = append(v.tasks, nil)
		}
		v.tasks[len(v.tasks)-1] = append(v.tasks[len(v.tasks)-1], entry)
	}
	return s.runPage(v), err
}

func inMode(entries []arena.Entry, mode wire.Mode) []arena.Entry {
	return slices.DeleteFunc(slices.Clone(entries), func(e arena.Entry) bool { return e.Mode != mode })
}

// outcome is how an episode ended, as a class, a sign and a word.
type outcome struct{ class, sign, word string }

func outcomeOf(passed, counts bool, grading arena.Grading) outcome {
	switch {
	case grading == arena.NotMatching:
		return outcome{"mixed", "≠", "not matching"}
	case !counts:
		return outcome{"void", "!", "not graded"}
	case passed:
		return outcome{"pass", "✓", "passed"}
	}
	return outcome{"fail", "✗", "failed"}
}

func seedLabel(key results.Key) string {
	if key.Trial > 1 {
		return fmt.Sprintf("%d·%d", key.Seed, key.Trial)
	}
	return fmt.Sprint(key.Seed)
}
