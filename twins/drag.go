package twins

import (
	"net/url"

	"github.com/a-h/templ"
)

// Drags makes an element draggable. Where it is dropped, it fills in this one argument of the target's tap.
func Drags(argument, value string) templ.Attributes {
	return templ.Attributes{"draggable": "true", "data-drag": string(mustJSON(url.Values{argument: {value}}))}
}

// OnDrop makes an element a drop target, which taps when something that Drags is dropped on it.
func (t Tap) OnDrop() templ.Attributes { return templ.Attributes{"data-drop": string(mustJSON(t))} }
