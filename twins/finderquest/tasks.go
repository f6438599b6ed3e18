package finderquest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/verifiers"
)

var tasks = []twins.Template[State]{
	{ID: "fq-01", Title: "Sort twelve files by kind", Difficulty: twins.Medium, Split: twins.Train,
		Tags: []string{"drag", "download"},
		Plan: func(r *twins.Rand, s *State) twins.Plan[State] { return newDeal(r, s).plan(byDragging) }},
	{ID: "fq-02", Title: "Archive one person's notes", Difficulty: twins.Medium, Split: twins.Train,
		Tags: []string{"drag", "download", "reading"},
		Plan: func(r *twins.Rand, s *State) twins.Plan[State] { return newDeal(r, s, note).plan(byDragging) }},
	{ID: "fq-03", Title: "Archive by subject and by length", Difficulty: twins.Hard, Split: twins.Test,
		Tags: []string{"drag", "download", "reading"},
		Plan: func(r *twins.Rand, s *State) twins.Plan[State] { return newDeal(r, s, picture, tune).plan(byDragging) }},
	{ID: "fq-04", Title: "Weed out duplicates with other names", Difficulty: twins.Hard, Split: twins.Train,
		Tags: []string{"drag", "download", "reading", "comparison"},
		Plan: func(r *twins.Rand, s *State) twins.Plan[State] {
			d := newDeal(r, s)
			for _, k := range twins.Sample(r, kinds, 2) {
				d.duplicate(k)
			}
			return d.plan(byDragging)
		}},
	{ID: "fq-05", Title: "Three archive rules, and returns by upload", Difficulty: twins.Hard, Split: twins.Test,
		Tags: []string{"drag", "download", "upload", "reading"},
		Plan: func(r *twins.Rand, s *State) twins.Plan[State] { return newDeal(r, s, kinds...).plan(byUploading) }},
}

// handBack is the way of returning files that an instruction suggests and its reference takes. Either passes.
type handBack struct {
	words string
	step  func(Wanted) twins.Step
}

var (
	byDragging = handBack{"return them to the board", func(w Wanted) twins.Step { return returnFile.Call(nameArgs{w.Name}) }}

	byUploading = handBack{"return them to the board, which also takes uploads", func(w Wanted) twins.Step {
		return uploadFile.Call(twins.File{Name: w.Name, Content: w.Content})
	}}
)

func (d *deal) plan(back handBack) twins.Plan[State] {
	plan := twins.Plan[State]{Instruction: d.instruction(back), Solution: d.solution(back), Goals: d.goals}
	plan.Shows = d.s.Start.names()
	for _, name := range d.toRead {
		f := d.end(name)
		if f == nil {
			f = d.s.file(name)
		}
		plan.Shows = append(plan.Shows, strings.Join(strings.Fields(f.preview().gist()), " "))
	}
	// Sorting a spare copy misses the goal of deleting it, and is no stray change besides.
	plan.May = twins.Map(d.spares, func(f File) string { return "files/" + f.Name + "/folder" })
	return plan
}

func (d *deal) instruction(back handBack) string {
	text := "Please tidy my desktop. Every SVG file belongs in Pictures, every text file in Notes, and every WAV file in Audio."
	if len(d.s.ArchiveRules) > 0 {
		text += " The exceptions go in Archive: " + strings.Join(d.s.ArchiveRules, "; ") + "."
	}
	if len(d.spares) > 0 {
		text += " I saved some files twice under different names. Where two have the same content, " +
			"keep the one whose name comes first in the alphabet and delete the other."
	}
	return text + " Also download the three files on the quest board, move them out of Downloads by the same rules, and then " + back.words + "."
}

func (d *deal) solution(back handBack) []twins.Step {
	steps := []twins.Step{getBoard.Call(twins.None{}), listFiles.Call(listArgs{})}
	for _, w := range d.s.Wanted {
		steps = append(steps, downloadFile.Call(nameArgs{w.Name}))
	}
	for _, name := range d.toRead {
		steps = append(steps, readFile.Call(nameArgs{name}))
	}
	for _, f := range d.spares {
		steps = append(steps, deleteFile.Call(nameArgs{f.Name}))
	}
	// Folder by folder, so that the screen raises each window once.
	var batch []Place
	for _, from := range append(slices.Clone(d.s.Start.Files), twins.Map(d.s.Start.Board, inDownloads)...) {
		switch end := d.end(from.Name); {
		case end == nil || end.Folder == from.Folder:
		case end.Folder == archive:
			steps = append(steps, moveFile.Call(Place{end.Name, archive}))
		default:
			batch = append(batch, Place{end.Name, end.Folder})
		}
	}
	if len(batch) > 0 {
		steps = append(steps, moveFiles.Call(batchArgs{batch}))
	}
	return append(steps, twins.Map(d.s.Wanted, back.step)...)
}

func inDownloads(name string) Place { return Place{name, downloads} }

func (d *deal) goals(end *State) []verifiers.Check {
	var checks []verifiers.Check
	for _, want := range d.ends {
		checks = append(checks, inPlace(want, end.file(want.Name)).As("sorted_"+want.Name))
	}
	for _, w := range end.Wanted {
		checks = append(checks, verifiers.Expect(w.Returned, w.Name+" returned to the board", "it not returned").As("returned_"+w.Name))
	}
	copies := twins.Filter(end.Files, func(f File) bool { return len(twins.Filter(end.Files, f.sameAs)) > 1 })
	leftovers := twins.Filter(end.Files, func(f File) bool { return f.Folder == downloads })
	return append(checks, none(copies, "one copy of each file").As("no_duplicates"), none(leftovers, "nothing in Downloads").As("downloads_empty"))
}

func inPlace(want File, got *File) verifiers.Check {
	switch {
	case got == nil:
		return verifiers.Expect(false, want.whereabouts(), "no file of that name")
	case !got.sameAs(want):
		return verifiers.Expect(false, want.whereabouts(), "other content under that name")
	}
	return verifiers.Expect(got.Folder == want.Folder, want.whereabouts(), got.whereabouts())
}

func none(files []File, expected string) verifiers.Check {
	return verifiers.Expect(len(files) == 0, expected, strings.Join(twins.Map(files, File.whereabouts), ", "))
}

func (f File) whereabouts() string { return fmt.Sprintf("%s in %s", f.Name, f.Folder) }
