package finderquest

import (
	"bytes"
	"fmt"
	"path"
	"slices"

	"github.com/sandworld/sandworld/twins"
)

// State is the desktop's files and the quest. Where windows are now is not state: it lives in the view.
type State struct {
	Start  Layout   `json:"start"`
	Files  []File   `json:"files"`
	Wanted []Wanted `json:"wanted"`
	// ArchiveRules say which files go to Archive, and not to the folder of their kind.
	ArchiveRules []string `json:"archive_rules"`
	// ToSort is the number of different files, those on the board included.
	ToSort int `json:"to_sort"`
}

// File is a file on the desktop. No two share a name, whatever their folders.
type File struct {
	Name    string      `json:"name" diff:"key"`
	Folder  Folder      `json:"folder"`
	Content twins.Bytes `json:"content"`
}

// Wanted is a file that the board offers for download and wants back.
type Wanted struct {
	Name     string      `json:"name" diff:"key"`
	Content  twins.Bytes `json:"content"`
	Returned bool        `json:"returned"`
}

// Folder is the name of one of the desktop's folders.
type Folder string

const (
	quest     Folder = "Quest"
	loose     Folder = "Loose"
	moreStuff Folder = "More stuff"
	downloads Folder = "Downloads"
	pictures  Folder = "Pictures"
	notes     Folder = "Notes"
	audio     Folder = "Audio"
	archive   Folder = "Archive"
)

var folders = []Folder{quest, loose, moreStuff, downloads, pictures, notes, audio, archive}

// Choices lists the folders.
func (Folder) Choices() []string {
	return twins.Map(folders, func(f Folder) string { return string(f) })
}

// kind is a type of file, with the folder that it belongs in.
type kind struct {
	name, extension string
	home            Folder
	// stems begin the names of drawn files. They say nothing of the content.
	stems []string
}

var (
	picture = &kind{"picture", ".svg", pictures, []string{"artwork", "cover", "doodle", "poster", "scan", "sketch"}}
	note    = &kind{"note", ".txt", notes, []string{"draft", "errand", "jotting", "letter", "memo", "scrap"}}
	tune    = &kind{"sound", ".wav", audio, []string{"bell", "chime", "jingle", "loop", "riff", "take"}}
	kinds   = []*kind{picture, note, tune}
)

// kindOf gives the kind that a file's name ends in, or nil.
func kindOf(name string) *kind {
	if i := slices.IndexFunc(kinds, func(k *kind) bool { return k.extension == path.Ext(name) }); i >= 0 {
		return kinds[i]
	}
	return nil
}

func (s *State) file(name string) *File {
	return twins.Find(s.Files, func(f *File) bool { return f.Name == name })
}

func (s *State) existing(name string) (*File, error) {
	if f := s.file(name); f != nil {
		return f, nil
	}
	return nil, twins.Refuse("There is no file named %q on the desktop.", name)
}

func (s *State) wanted(name string) *Wanted {
	return twins.Find(s.Wanted, func(w *Wanted) bool { return w.Name == name })
}

func (f File) sameAs(other File) bool { return bytes.Equal(f.Content, other.Content) }

// distinct gives the first of each set of files with the same content.
func distinct(files []File) []File {
	var kept []File
	for _, f := range files {
		if !slices.ContainsFunc(kept, f.sameAs) {
			kept = append(kept, f)
		}
	}
	return kept
}

// sound is the invariant: names are unique, and each file lies in a folder that exists.
func sound(s *State) error {
	for i, f := range s.Files {
		if s.file(f.Name) != &s.Files[i] {
			return fmt.Errorf("two files are named %s", f.Name)
		}
		if !slices.Contains(folders, f.Folder) {
			return fmt.Errorf("%s lies in %q, which is no folder", f.Name, f.Folder)
		}
	}
	if n := len(distinct(s.Files)); n > s.ToSort {
		return fmt.Errorf("there are %d different files, and the quest has %d", n, s.ToSort)
	}
	return nil
}
