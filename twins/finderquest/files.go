package finderquest

import (
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// entry is a file without its content.
type entry struct {
	Name   string `json:"name"`
	Folder Folder `json:"folder"`
	Kind   string `json:"kind"`
	Bytes  int    `json:"bytes"`
}

func (f File) entry() entry { return entry{f.Name, f.Folder, kindOf(f.Name).name, len(f.Content)} }

type nameArgs struct {
	Name string `json:"name" jsonschema:"The file's name, with its extension"`
}

type listArgs struct {
	Folder Folder `json:"folder,omitempty" jsonschema:"Left out, all folders are listed"`
}

type listing struct {
	Files []entry `json:"files"`
}

func (s *State) list(folder Folder) []entry {
	found := twins.Map(twins.Filter(s.Files, func(f File) bool { return folder == "" || f.Folder == folder }), File.entry)
	slices.SortFunc(found, func(a, b entry) int { return strings.Compare(a.Name, b.Name) })
	return found
}

var listFiles = twins.Read("list_files", "Lists the files on the desktop by name, each with its folder, kind and size. No two files share a name.",
	func(s *State, in listArgs) (listing, error) { return listing{s.list(in.Folder)}, nil })

var readFile = twins.Read("read_file",
	"Previews a file on the desktop: a note's text, a picture with a description of it, or a sound's length and waveform.",
	func(s *State, in nameArgs) (preview, error) {
		f, err := s.existing(in.Name)
		if err != nil {
			return preview{}, err
		}
		return f.preview(), nil
	})

type move struct {
	Name string `json:"name"`
	From Folder `json:"from"`
	To   Folder `json:"to"`
}

// checkMove gives the move that would put a file in a place, or the reason that there is none.
func (s *State) checkMove(to Place) (move, error) {
	f, err := s.existing(to.Name)
	if err != nil {
		return move{}, err
	}
	if f.Folder == to.Folder {
		return move{}, twins.Refuse("%s is already in %s.", f.Name, f.Folder)
	}
	return move{f.Name, f.Folder, to.Folder}, nil
}

func (s *State) apply(m move) { s.file(m.Name).Folder = m.To }

var moveFile = twins.Write("move_file", "Moves one file to another folder.",
	func(s *State, in Place) (move, error) {
		m, err := s.checkMove(in)
		if err == nil {
			s.apply(m)
		}
		return m, err
	})

type batchArgs struct {
	Moves []Place `json:"moves" jsonschema:"The moves to make, at most one for each file"`
}

type receipt struct {
	Moved    []move   `json:"moved"`
	Progress progress `json:"progress"`
}

var moveFiles = twins.Write("move_files",
	"Moves several files at once. The whole batch is checked first: if any move is impossible, nothing moves and the refusal lists each fault. "+
		"Gives a receipt of the moves, with the quest's progress.",
	func(s *State, in batchArgs) (receipt, error) {
		if len(in.Moves) == 0 {
			return receipt{}, twins.Refuse("Give at least one move.")
		}
		var moves []move
		var faults []string
		for i, to := range in.Moves {
			m, err := s.checkMove(to)
			if slices.ContainsFunc(in.Moves[:i], func(earlier Place) bool { return earlier.Name == to.Name }) {
				faults = append(faults, to.Name+" is in the batch more than once.")
			} else if err != nil {
				faults = append(faults, err.Error())
			}
			moves = append(moves, m)
		}
		if len(faults) > 0 {
			return receipt{}, twins.Refuse("Nothing was moved. %s", strings.Join(faults, " "))
		}
		for _, m := range moves {
			s.apply(m)
		}
		return receipt{moves, s.progress()}, nil
	})

var deleteFile = twins.Write("delete_file", "Deletes a file from the desktop for good.",
	func(s *State, in nameArgs) (entry, error) {
		f, err := s.existing(in.Name)
		if err != nil {
			return entry{}, err
		}
		deleted := f.entry()
		s.Files = twins.Filter(s.Files, func(f File) bool { return f.Name != in.Name })
		return deleted, nil
	})
