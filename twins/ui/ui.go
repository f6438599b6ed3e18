// Package ui is what all twins' screens share: the page script, base styles,
// fonts, icons and a few components. Each world gives them its own look.
package ui

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/a-h/templ"
)

//go:embed assets icons/*.svg
var files embed.FS

// Assets holds the files served under /play/kit.
var Assets = Dir(files, "assets")

// Dir gives a folder of embedded files.
func Dir(files embed.FS, name string) fs.FS {
	dir, err := fs.Sub(files, name)
	if err != nil {
		panic(err)
	}
	return dir
}

var (
	icons   sync.Map
	strokes = regexp.MustCompile(`(?s)<svg[^>]*>(.*)</svg>`)
)

// Icon draws one of the Lucide icons in the icons folder, in the text's colour and hidden from names.
func Icon(name string) templ.Component {
	if icon, ok := icons.Load(name); ok {
		return icon.(templ.Component)
	}
	source, err := files.ReadFile("icons/" + name + ".svg")
	if err != nil {
		panic(fmt.Sprintf("ui: there is no icon %q", name))
	}
	shapes := strings.ReplaceAll(strings.Join(strings.Fields(string(strokes.FindSubmatch(source)[1])), " "), "> <", "><")
	icon := templ.Raw(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">` + shapes + `</svg>`)
	icons.Store(name, icon)
	return icon
}

// Shell is the page around a world's screens.
type Shell struct {
	World, Name, Look string
	Title, HTML       string
	Sprites           templ.Component
	Mobile, Scripted  bool
	// Hold is the address of a script that the browser waits for before it draws anything, if there is one.
	Hold string
}

// Field describes a labelled form control.
type Field struct {
	Label, Name, Value string
	// Type is an input's type; text when empty.
	Type, Placeholder, Hint string
	// Problem is the validation message to show.
	Problem string
	// Attrs are further attributes of the control.
	Attrs templ.Attributes
}

// Option is one choice of a select.
type Option struct{ Value, Label string }
