package finderquest

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// mostFiles keeps repeated downloads from growing the state and the screen without end.
const mostFiles = 24

type progress struct {
	Sorted   int `json:"sorted"`
	ToSort   int `json:"to_sort"`
	Returned int `json:"returned"`
	ToReturn int `json:"to_return"`
}

// progress does not judge whether a file belongs in Archive, or moving it to and fro would tell without reading it.
func (s *State) progress() progress {
	sorted := twins.Filter(s.Files, func(f File) bool {
		return f.Folder == kindOf(f.Name).home || f.Folder == archive && len(s.ArchiveRules) > 0
	})
	returned := twins.Filter(s.Wanted, func(w Wanted) bool { return w.Returned })
	return progress{len(distinct(sorted)), s.ToSort, len(returned), len(s.Wanted)}
}

type offer struct {
	Name      string `json:"name"`
	OnDesktop bool   `json:"on_desktop"`
	Returned  bool   `json:"returned"`
}

type board struct {
	Rules    []string `json:"rules"`
	Wanted   []offer  `json:"wanted"`
	Progress progress `json:"progress"`
}

func (s *State) board() board {
	rules := []string{"SVG files go in Pictures, text files in Notes, and WAV files in Audio."}
	for _, rule := range s.ArchiveRules {
		rules = append(rules, "But "+rule+" go in Archive.")
	}
	if len(s.ArchiveRules) > 0 {
		rules = append(rules, "The count does not check which files belong in Archive.")
	}
	rules = append(rules, "Keep one copy of each file, and leave Downloads empty.")
	offers := twins.Map(s.Wanted, func(w Wanted) offer { return offer{w.Name, s.file(w.Name) != nil, w.Returned} })
	return board{rules, offers, s.progress()}
}

var getBoard = twins.Read("get_board", "Gives the quest board: the sorting rules, the files to download and return, and the progress so far.",
	func(s *State, _ twins.None) (board, error) { return s.board(), nil })

var downloadFile = twins.Write("download_file",
	`Downloads one of the board's files into Downloads, and gives its name and content. If the name is taken, the copy is named like "name (1).txt".`,
	func(s *State, in nameArgs) (twins.File, error) {
		w := s.wanted(in.Name)
		if w == nil {
			return twins.File{}, twins.Refuse("The board has no file named %q.", in.Name)
		}
		if len(s.Files) >= mostFiles {
			return twins.File{}, twins.Refuse("The desktop is full. Delete a spare copy first.")
		}
		name, extension := w.Name, path.Ext(w.Name)
		for n := 1; s.file(name) != nil; n++ {
			name = fmt.Sprintf("%s (%d)%s", strings.TrimSuffix(w.Name, extension), n, extension)
		}
		s.Files = append(s.Files, File{name, downloads, w.Content})
		return twins.File{Name: name, Content: w.Content}, nil
	})

type returned struct {
	Name     string   `json:"name"`
	Progress progress `json:"progress"`
}

// takeBack accepts a file only if both its name and its bytes are those of a wanted one.
func (s *State) takeBack(name string, content []byte) (returned, error) {
	switch w := s.wanted(name); {
	case w == nil:
		return returned{}, twins.Refuse("The board rejected %.60q: it is not one of the wanted files.", name)
	case !bytes.Equal(w.Content, content):
		return returned{}, twins.Refuse("The board rejected %q: its content is not that of the wanted file.", name)
	case w.Returned:
		return returned{}, twins.Refuse("%s has been returned already.", name)
	default:
		w.Returned = true
		return returned{name, s.progress()}, nil
	}
}

var returnFile = twins.Write("return_file",
	"Returns a wanted file from the desktop to the board. It must have left Downloads, and it stays in its folder. The board rejects any other file.",
	func(s *State, in nameArgs) (returned, error) {
		f, err := s.existing(in.Name)
		if err != nil {
			return returned{}, err
		}
		if f.Folder == downloads && s.wanted(f.Name) != nil {
			return returned{}, twins.Refuse("Move %s out of Downloads before you return it.", f.Name)
		}
		return s.takeBack(f.Name, f.Content)
	})

var uploadFile = twins.Write("upload_file",
	"Returns a wanted file to the board by uploading it, in place of return_file. The name and the content must be those that download_file gave.",
	func(s *State, in twins.File) (returned, error) { return s.takeBack(in.Name, in.Content) })
