package finderquest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/twins"
)

// previewer stands in a Window's Folder for the one window that shows a file.
const previewer Folder = "Preview"

// previewMaxX is maxX for the preview window, which is narrower.
const previewMaxX = 552

var windowNames = append(slices.Clone(folders), previewer)

// desk is the screen's memory: the open windows from back to front, and the selected file.
// A view spells it as "/?file=memo-12.txt&open=1.40.60_8.552.416", a window being its number, x and y.
type desk struct {
	windows  []Window
	selected string
}

// deskOf reads a view. One that says nothing of windows has those of the start.
func deskOf(s *twins.Screen, start []Window) desk {
	d := desk{selected: s.Query.Get("file")}
	if !s.Query.Has("open") {
		d.windows = start
	}
	for spelt := range strings.SplitSeq(s.Query.Get("open"), "_") {
		var number, x, y int
		if _, err := fmt.Sscanf(spelt, "%d.%d.%d", &number, &x, &y); err != nil || number < 0 || number >= len(windowNames) {
			continue
		}
		name, right := windowNames[number], maxX
		if name == previewer {
			right = previewMaxX
		}
		d.windows = append(d.without(name).windows, Window{name, min(max(x, 0), right), min(max(y, 0), maxY)})
	}
	return d
}

func spell(name Folder, x, y string) string {
	return strconv.Itoa(slices.Index(windowNames, name)) + "." + x + "." + y
}

// view spells the desk, with further query fields in pairs.
func (d desk) view(pairs ...string) string { return d.viewWith(nil, pairs) }

// movedView is the view with a window in front at the place XX, YY, which app.js fills in after a drag.
func (d desk) movedView(name Folder) string {
	return d.without(name).viewWith([]string{spell(name, "XX", "YY")}, nil)
}

func (d desk) viewWith(front, pairs []string) string {
	spelt := twins.Map(d.windows, func(w Window) string { return spell(w.Folder, strconv.Itoa(w.X), strconv.Itoa(w.Y)) })
	open := cmp.Or(strings.Join(append(spelt, front...), "_"), "none")
	return twins.View("/", append([]string{"open", open, "file", d.selected}, pairs...)...)
}

// depth is a window's place from the back, or -1 if it is closed.
func (d desk) depth(name Folder) int {
	return slices.IndexFunc(d.windows, func(w Window) bool { return w.Folder == name })
}

func (d desk) without(name Folder) desk {
	d.windows = twins.Filter(d.windows, func(w Window) bool { return w.Folder != name })
	return d
}

// closed is the desk once a window is closed. The selection goes with its preview.
func (d desk) closed(name Folder) desk {
	if name == previewer {
		d.selected = ""
	}
	return d.without(name)
}

// raised is the desk with a window in front. One that was closed opens at a place of its own.
func (d desk) raised(name Folder) desk {
	number := slices.Index(windowNames, name)
	w := Window{name, 24 + 20*number, 24 + 52*number}
	if depth := d.depth(name); depth >= 0 {
		w = d.windows[depth]
	} else if name == previewer {
		w = Window{name, previewMaxX - 12, maxY - 16}
	}
	d.windows = append(d.without(name).windows, w)
	return d
}

// previewing is the desk once a file is clicked.
func (d desk) previewing(f entry) desk {
	d.selected = f.Name
	return d.raised(f.Folder).raised(previewer)
}
