package browser

import (
	"crypto/rand"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

//go:embed agent/*.js
var agentFiles embed.FS

var (
	importLine = regexp.MustCompile(`(?m)^import [^;]*? from "\./(\w+\.js)";\n`)
	exportWord = regexp.MustCompile(`(?m)^export `)
)

// agentScript gives what runs in every frame before the page's own scripts: these modules,
// each after those that it imports. They share one scope, so their top-level names must differ.
func agentScript(modules ...string) string {
	var script strings.Builder
	added := map[string]bool{}
	var add func(name string)
	add = func(name string) {
		if added[name] {
			return
		}
		added[name] = true
		source, err := agentFiles.ReadFile("agent/" + name)
		if err != nil {
			panic(err)
		}
		for _, imported := range importLine.FindAllSubmatch(source, -1) {
			add(string(imported[1]))
		}
		script.Write(exportWord.ReplaceAll(importLine.ReplaceAll(source, nil), nil))
	}
	for _, name := range modules {
		add(name)
	}
	return fmt.Sprintf("(() => {\n\"use strict\";\nif (window.sandworldAgent) return;\n%s\nstart(%q);\n})();", script.String(), rand.Text())
}

// agentScripts has the agent for twins under true, and that for other pages under false.
var agentScripts = sync.OnceValue(func() map[bool]string {
	return map[bool]string{true: agentScript("main.js"), false: agentScript("main.js", "causes.js")}
})

// Point is a place in the top viewport, in CSS pixels.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// request is a message to the agent. It means the element at Ref, else at Point, else the focus.
type request struct {
	Op     string  `json:"op"`
	Ref    string  `json:"ref,omitempty"`
	Point  *Point  `json:"point,omitempty"`
	Name   string  `json:"name"`
	Text   string  `json:"text"`
	Append bool    `json:"append,omitempty"`
	Move   *move   `json:"move,omitempty"`
	Wait   float64 `json:"wait"`
	Marks  bool    `json:"marks,omitempty"`
	// Acted is when the last action began. Like all of the agent's times, it is in Unix milliseconds.
	Acted int64 `json:"acted"`
	Heard heard `json:"heard"`
	// First is drawn in the same task as it is read, before the browser spends time on painting it.
	First      json.RawMessage `json:"first,omitempty"`
	Unpictured bool            `json:"unpictured,omitempty"`
	// Reaction answers a twin's last gesture, before all else.
	Reaction json.RawMessage `json:"reaction,omitempty"`
}

// heard has the times of the last look and the last copy that were reported, so that the agent tells only what is new.
type heard struct {
	Look int64 `json:"look"`
	Copy int64 `json:"copy"`
}

// errNoElement says that a request's element is not there.
var errNoElement = errors.New("the element is gone")

// ask sends a request to the top frame's agent. The answer travels as one JSON
// string, which the driver and playwright-go pass on far faster than objects.
func (t *tab) ask(r request, answer any) error {
	r.Reaction = t.line.open()
	defer t.line.close()
	var call strings.Builder
	call.WriteString("sandworldAgent.call(")
	encoder := json.NewEncoder(&call)
	encoder.SetEscapeHTML(false) // a screen's HTML would grow by half
	if err := encoder.Encode(r); err != nil {
		return err
	}
	text, err := t.evaluate(call.String() + ")")
	switch {
	case err != nil || answer == nil:
		return err
	case text == "null":
		return errNoElement
	}
	return json.Unmarshal([]byte(text), answer)
}

func (t *tab) evaluate(expression string) (string, error) {
	reply, err := t.cdp.Send("Runtime.evaluate", params{"expression": expression, "awaitPromise": true})
	if err != nil {
		return "", err
	}
	if fault := field[params](reply, "exceptionDetails"); fault != nil {
		return "", fmt.Errorf("the page's agent failed: %s", field[string](fault, "exception", "description"))
	}
	return field[string](reply, "result", "value"), nil
}
