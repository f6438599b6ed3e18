package pages

import (
	"maps"
	"net/url"
	"slices"

	"github.com/sandworld/sandworld/arena"
	"github.com/sandworld/sandworld/arena/results"
)

// filter narrows the leaderboard and the grid. It lives in the address.
type filter struct{ world, mode, difficulty, tag string }

func filterOf(query url.Values) filter {
	return filter{query.Get("world"), query.Get("mode"), query.Get("difficulty"), query.Get("tag")}
}

func (f filter) keeps(c *results.Cell) bool {
	return (f.world == "" || c.Env == f.world) && (f.mode == "" || string(c.Mode) == f.mode) &&
		(f.difficulty == "" || c.Difficulty == f.difficulty) && (f.tag == "" || slices.Contains(c.Tags, f.tag))
}

// query gives the filter as the end of an address.
func (f filter) query() string {
	values := url.Values{"world": {f.world}, "mode": {f.mode}, "difficulty": {f.difficulty}, "tag": {f.tag}}
	if maps.DeleteFunc(values, func(_ string, v []string) bool { return v[0] == "" }); len(values) == 0 {
		return ""
	}
	return "?" + values.Encode()
}

// menu is one part of the filter, with the values that the runs have.
type menu struct {
	name, label, chosen string
	values              []string
}

func (f filter) menus(runs []*arena.Run) []menu {
	worlds, modes, levels, tags := map[string]bool{f.world: true}, map[string]bool{f.mode: true}, map[string]bool{f.difficulty: true}, map[string]bool{f.tag: true}
	for _, run := range runs {
		for i := range run.Cells {
			c := &run.Cells[i]
			worlds[c.Env], modes[string(c.Mode)], levels[c.Difficulty] = true, true, true
			for _, tag := range c.Tags {
				tags[tag] = true
			}
		}
	}
	sorted := func(set map[string]bool) []string {
		delete(set, "")
		return slices.Sorted(maps.Keys(set))
	}
	return []menu{
		{"world", "World", f.world, sorted(worlds)}, {"mode", "Interface", f.mode, sorted(modes)},
		{"difficulty", "Difficulty", f.difficulty, sorted(levels)}, {"tag", "Tag", f.tag, sorted(tags)},
	}
}
