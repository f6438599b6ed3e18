package finderquest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// Layout is how an episode starts, and the form of a session's params. A part
// that params leave out stays as the seed drew it. What the files hold comes from the task and the seed.
type Layout struct {
	// Files are the nine files on the desktop, three of each kind.
	Files []Place `json:"files"`
	// Board names the three files on the quest board, one of each kind.
	Board []string `json:"board"`
	// Windows are the open folders, from back to front.
	Windows []Window `json:"windows"`
}

// Place is a file's name with a folder.
type Place struct {
	Name   string `json:"name" jsonschema:"The file's name, with its extension"`
	Folder Folder `json:"folder" jsonschema:"The folder to put it in"`
}

// Window is an open folder, with its distance in pixels from the desk's top left corner.
type Window struct {
	Folder Folder `json:"folder"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
}

const (
	filesPerKind = 3
	// A folder window at these limits touches the desk's far edges, as app.css sizes the two.
	maxX, maxY = 424, 416
)

func drawLayout(r *twins.Rand) Layout {
	var l Layout
	var names []string
	for _, k := range kinds {
		drawn := twins.Map(twins.Sample(r, k.stems, filesPerKind+1), func(stem string) string {
			return fmt.Sprintf("%s-%d%s", stem, r.Between(10, 99), k.extension)
		})
		l.Board, names = append(l.Board, drawn[0]), append(names, drawn[1:]...)
	}
	untidy := []Folder{quest, loose, moreStuff}
	for i, name := range twins.Shuffled(r, names) {
		l.Files = append(l.Files, Place{name, untidy[i/filesPerKind]})
	}
	// The middle window hides some of the back one's files, and the front one hides none.
	columns, rows := []int{20, 130, twins.Pick(r, []int{40, 210, 370})}, []int{20, 70, 290}
	for i, folder := range twins.Shuffled(r, untidy) {
		l.Windows = append(l.Windows, Window{folder, columns[i] + r.IntN(40), rows[i] + r.IntN(16)})
	}
	return l
}

func configure(s *State, params json.RawMessage) error {
	var given Layout
	decoder := json.NewDecoder(bytes.NewReader(params))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&given); err != nil {
		return fmt.Errorf(`a layout is {"files":[{"name","folder"}],"board":[name],"windows":[{"folder","x","y"}]}: %w`, err)
	}
	if given.Files != nil {
		s.Start.Files = given.Files
	}
	if given.Board != nil {
		s.Start.Board = given.Board
	}
	if given.Windows != nil {
		s.Start.Windows = given.Windows
	}
	return errors.Join(s.Start.checkFiles(), s.Start.checkWindows())
}

// A stem is short enough for its tile, and cannot be taken for a second download's "name (1)".
var fileName = regexp.MustCompile(`^[a-z][a-z0-9-]{0,11}\.(svg|txt|wav)$`)

func (l Layout) names() []string {
	return append(twins.Map(l.Files, func(p Place) string { return p.Name }), l.Board...)
}

func (l Layout) checkFiles() error {
	names := l.names()
	for i, name := range names {
		if !fileName.MatchString(name) {
			return fmt.Errorf("%q is no file name: use a small letter, up to 11 more small letters, digits or hyphens, and .svg, .txt or .wav", name)
		}
		if slices.Index(names, name) < i {
			return fmt.Errorf("%s is named twice in files and board", name)
		}
	}
	for _, p := range l.Files {
		if err := p.Folder.check(); err != nil {
			return fmt.Errorf("files: %s: %w", p.Name, err)
		}
	}
	for _, k := range kinds {
		if n := len(k.among(names[:len(l.Files)])); n != filesPerKind {
			return fmt.Errorf("files must have %d %s files, and has %d", filesPerKind, k.extension, n)
		}
		if n := len(k.among(l.Board)); n != 1 {
			return fmt.Errorf("board must have one %s file, and has %d", k.extension, n)
		}
	}
	return nil
}

func (l Layout) checkWindows() error {
	for i, w := range l.Windows {
		if err := w.Folder.check(); err != nil {
			return fmt.Errorf("windows: %w", err)
		}
		if slices.ContainsFunc(l.Windows[:i], func(other Window) bool { return other.Folder == w.Folder }) {
			return fmt.Errorf("windows: %s is open twice", w.Folder)
		}
		if w.X < 0 || w.X > maxX || w.Y < 0 || w.Y > maxY {
			return fmt.Errorf("windows: %s at %d, %d is off the desk: x runs from 0 to %d, and y from 0 to %d", w.Folder, w.X, w.Y, maxX, maxY)
		}
	}
	return nil
}

func (f Folder) check() error {
	if !slices.Contains(folders, f) {
		return fmt.Errorf("%q is no folder; choose from %s", f, strings.Join(f.Choices(), ", "))
	}
	return nil
}

func (k *kind) among(names []string) []string {
	return twins.Filter(names, func(name string) bool { return kindOf(name) == k })
}

var getLayout = twins.Read("get_layout",
	"Gives the layout that this episode started with: where each file lay, the board's files, and the open windows from back to front. "+
		"As a new session's params, it replays that start. For where files are now, use list_files.",
	func(s *State, _ twins.None) (Layout, error) { return s.Start, nil })
