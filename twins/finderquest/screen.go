package finderquest

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"github.com/sandworld/sandworld/twins"
)

// dropZone names the board's target for drags.
const dropZone = "Quest board drop zone"

// scene is all that the desktop draws.
type scene struct {
	desk
	start  Layout
	board  board
	files  []entry
	shown  preview
	dialog string

	notice, problem string
}

func desktopScreen(s *twins.Screen) twins.Page {
	sc := scene{
		start:  getLayout.Get(s, twins.None{}),
		board:  getBoard.Get(s, twins.None{}),
		files:  listFiles.Get(s, listArgs{}).Files,
		dialog: s.Query.Get("dialog"),
		notice: s.Notice,
	}
	if s.Problem != nil {
		sc.problem = s.Problem.Message
	}
	sc.desk = deskOf(s, sc.start.Windows)
	var err error
	if sc.shown, err = readFile.Try(s, nameArgs{sc.selected}); err != nil {
		sc.desk = sc.closed(previewer)
	}
	return twins.Page{Title: "Finder Quest", Body: desktop(sc)}
}

func (sc scene) filesIn(folder Folder) []entry {
	return twins.Filter(sc.files, func(f entry) bool { return f.Folder == folder })
}

func takesMoves(folder Folder) templ.Attributes {
	return moveFile.Tap(Place{Folder: folder}).Notice("Moved {name} to {to}").OnDrop()
}

const returnedNotice = "Returned {name} to the board"

var (
	takesReturns = returnFile.Tap(nameArgs{}).Notice(returnedNotice).OnDrop()
	// app.js sends this tap with the name and the content of each uploaded file.
	takesUploads = templ.Attributes{"data-upload": uploadFile.Tap(twins.File{}).Notice(returnedNotice).Items()[0].Value}
)

func (d desk) placement(name Folder) string {
	depth := d.depth(name)
	return fmt.Sprintf("--x:%dpx;--y:%dpx;z-index:%d", d.windows[depth].X, d.windows[depth].Y, depth)
}

func countOf(files []entry) string {
	if len(files) == 1 {
		return "1 file"
	}
	return fmt.Sprintf("%d files", len(files))
}

func (o offer) status() string {
	switch {
	case o.Returned:
		return "Returned"
	case o.OnDesktop:
		return "Downloaded"
	}
	return "Not downloaded"
}

// waveformPath draws a sound's peaks as upright strokes, in a box of 240 by 160.
func waveformPath(peaks []int) string {
	var path strings.Builder
	for i, peak := range peaks {
		fmt.Fprintf(&path, "M%d %dv%d", 22+5*i, 80-peak/2, peak)
	}
	return path.String()
}
