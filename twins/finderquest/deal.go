package finderquest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// deal is a quest in the making: the layout's twelve files with their content, and where each must end.
type deal struct {
	r *twins.Rand
	s *State
	// ends holds each file that must remain, in the folder where it belongs.
	ends []File
	// spares are the duplicates that must be deleted.
	spares []File
	// toRead names the files whose content decides their fate.
	toRead []string
}

// A filler gives four different contents for the files of one kind. The rule
// holds for the first few, as many as matching, and the next is a near miss.
type filler func(r *twins.Rand, matching int) (contents []twins.Bytes, rule string)

var fillers = map[*kind]filler{picture: fillPictures, note: fillNotes, tune: fillTunes}

// newDeal fills the files. Of each kind that is given, one or two belong in Archive.
func newDeal(r *twins.Rand, s *State, archived ...*kind) *deal {
	d := &deal{r: r, s: s}
	for _, k := range kinds {
		names, matching := k.among(s.Start.names()), r.Between(1, 2)
		contents, rule := fillers[k](r, matching)
		if slices.Contains(archived, k) {
			s.ArchiveRules, d.toRead = append(s.ArchiveRules, rule), append(d.toRead, names...)
		} else {
			matching = 0
		}
		for i, name := range twins.Shuffled(r, names) {
			d.ends = append(d.ends, File{name, k.home, contents[i]})
			if i < matching {
				d.end(name).Folder = archive
			}
		}
	}
	// Checks and moves follow this order.
	slices.SortFunc(d.ends, func(a, b File) int { return strings.Compare(a.Name, b.Name) })
	for _, p := range s.Start.Files {
		s.Files = append(s.Files, File{p.Name, p.Folder, d.end(p.Name).Content})
	}
	for _, name := range s.Start.Board {
		s.Wanted = append(s.Wanted, Wanted{Name: name, Content: d.end(name).Content})
	}
	s.ToSort = len(d.ends)
	return d
}

func (d *deal) end(name string) *File {
	return twins.Find(d.ends, func(f *File) bool { return f.Name == name })
}

// duplicate gives two desktop files of a kind the same content. The one whose name sorts last is the spare.
func (d *deal) duplicate(k *kind) {
	names := k.among(twins.Map(d.s.Files, func(f File) string { return f.Name }))
	pair := twins.Sample(d.r, names, 2)
	spare := d.s.file(slices.Max(pair))
	spare.Content = d.s.file(slices.Min(pair)).Content
	d.spares = append(d.spares, *spare)
	d.ends = twins.Filter(d.ends, func(f File) bool { return f.Name != spare.Name })
	d.toRead = append(d.toRead, names...)
	d.s.ToSort--
}

func fillPictures(r *twins.Rand, matching int) (contents []twins.Bytes, rule string) {
	shown, colours := twins.Shuffled(r, subjects), twins.Shuffled(r, paints)
	for i := range filesPerKind + 1 {
		of, in := shown[i], colours[i]
		if i < matching {
			of = shown[0]
		} else if i == matching {
			in = colours[0]
		}
		contents = append(contents, drawPicture(r, of, in))
	}
	return contents, "pictures of a " + shown[0].name
}

func fillNotes(r *twins.Rand, matching int) (contents []twins.Bytes, rule string) {
	cast := twins.Shuffled(r, people)
	for i, errand := range twins.Sample(r, errands, filesPerKind+1) {
		about, signer := cast[len(cast)-1-i], cast[i]
		if i < matching {
			signer = cast[0]
		} else if i == matching {
			about = cast[0]
		}
		contents = append(contents, writeNote(errand, about, signer))
	}
	return contents, "notes signed by " + cast[0]
}

func fillTunes(r *twins.Rand, matching int) (contents []twins.Bytes, rule string) {
	seconds := r.Between(2, 3)
	// In tenths of a second from the limit. None is 0 and no two are alike, so lengths tell sounds apart.
	offsets := append(twins.Sample(r, []int{2, 4, 5, 7, 9}, matching), -r.Between(1, 3), -r.Between(4, 8), -r.Between(9, 14))
	for _, offset := range offsets[:filesPerKind+1] {
		contents = append(contents, recordTune(r, 10*seconds+offset))
	}
	return contents, fmt.Sprintf("sounds longer than %d seconds", seconds)
}
