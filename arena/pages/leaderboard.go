package pages

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/results"
)

// standing is a run in one mode.
type standing struct {
	run *arena.Run
	results.Row
	// rank is 0 for a run whose verdicts the Arena has not confirmed.
	rank int
}

func (s standing) rate() float64 {
	if s.PassRate == nil {
		return -1
	}
	return s.PassRate.Value
}

func (s standing) ranked() bool { return s.run.Grading == arena.Regraded && s.PassRate != nil }

func (s standing) name() string {
	return strings.TrimSpace(s.run.Agent.Name() + " " + s.run.Agent.Effort)
}

// league is the standings that played the same tasks, and so may be ranked together.
type league struct {
	title, detail string
	standings     []standing
}

func (s Site) leaderboard(f filter) (templ.Component, error) {
	runs, err := s.Store.Runs()
	return s.leaderboardPage(len(runs) > 0, f, f.menus(runs), leaguesOf(runs, f)), err
}

// leaguesOf gives the leagues, the largest first.
func leaguesOf(runs []*arena.Run, f filter) []*league {
	var leagues []*league
	bySet := map[string]*league{}
	for _, run := range runs {
		for _, row := range results.Rows(run.Cells, f.keeps) {
			if bySet[row.TaskSet] == nil {
				bySet[row.TaskSet] = newLeague(run, row, f)
				leagues = append(leagues, bySet[row.TaskSet])
			}
			bySet[row.TaskSet].standings = append(bySet[row.TaskSet].standings, standing{run: run, Row: row})
		}
	}
	for _, l := range leagues {
		l.rank()
	}
	slices.SortStableFunc(leagues, func(a, b *league) int { return len(b.standings) - len(a.standings) })
	return leagues
}

func newLeague(run *arena.Run, row results.Row, f filter) *league {
	var worlds []string
	templates, seeds := 0, 0
	for i := range run.Cells {
		if c := &run.Cells[i]; c.Mode == row.Mode && f.keeps(c) {
			worlds, templates, seeds = append(worlds, c.Env), templates+1, max(seeds, c.Seeds)
		}
	}
	detail := fmt.Sprintf("%s, %s, task set %s", count(templates, "template"), count(seeds, "seed"), row.TaskSet[:6])
	if look := run.Settings.Look; look != "" {
		detail += ", " + look + " look"
	}
	return &league{title: strings.Join(slices.Compact(worlds), ", "), detail: detail}
}

func (l *league) rank() {
	slices.SortStableFunc(l.standings, func(a, b standing) int {
		if a.ranked() != b.ranked() {
			return map[bool]int{true: -1, false: 1}[a.ranked()]
		}
		return cmp.Compare(b.rate(), a.rate())
	})
	for i := 0; i < len(l.standings) && l.standings[i].ranked(); i++ {
		if l.standings[i].rank = i + 1; i > 0 && l.standings[i].rate() == l.standings[i-1].rate() {
			l.standings[i].rank = l.standings[i-1].rank
		}
	}
}

// mostCharted is how many of a league's best a chart has room for.
const mostCharted = 16

// charted gives the best of the standings that have a figure to draw. A run that does not match its calls is never drawn.
func (l *league) charted(has func(standing) bool) []standing {
	kept := slices.DeleteFunc(slices.Clone(l.standings), func(s standing) bool { return s.run.Grading == arena.NotMatching || !has(s) })
	return kept[:min(len(kept), mostCharted)]
}

func hasTax(s standing) bool  { return s.Tax != nil }
func hasCost(s standing) bool { return s.Cost != nil && s.PassRate != nil }

// dot is a place on the chart of cost against pass rate, with the numbers of all that stand there.
type dot struct {
	x, y  float64
	label string
}

// scatter gives the dots, and the cost at the right edge.
func scatter(standings []standing) (dots []dot, widest float64) {
	widest = 0.01
	for _, s := range standings {
		widest = max(widest, *s.Cost)
	}
	for i, s := range standings {
		d := dot{*s.Cost / widest, s.rate(), strconv.Itoa(i + 1)}
		near := slices.IndexFunc(dots, func(o dot) bool { return max(o.x-d.x, d.x-o.x, o.y-d.y, d.y-o.y) < 0.02 })
		if near >= 0 {
			dots[near].label += ", " + d.label
		} else {
			dots = append(dots, d)
		}
	}
	return dots, widest
}
