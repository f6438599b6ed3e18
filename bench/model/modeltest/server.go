// Package modeltest is a local stand-in for each provider's API. It refuses what that provider would.
package modeltest

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

// Key is the only key that the servers take.
const Key = "sk-test-key-4417"

// mostImages is the strictest provider's limit for a request.
const mostImages = 100

// Providers are those that have a stand-in.
var Providers = []string{"claude", "openai", "gemini", "compat"}

// Object is a JSON object.
type Object = map[string]any

// Request is what a model is asked, in no provider's form.
type Request struct {
	// Turns counts the model's earlier turns, and Images the images in the conversation.
	Turns, Images int
	Body          string
}

// Say is a model's turn, or an error if Status is set.
type Say struct {
	Text string
	// Calls are each a name and its arguments.
	Calls      [][2]string
	Refuse     bool
	Status     int
	RetryAfter string
}

// entry is one item of a conversation, as far as the rules care.
type entry struct {
	// signature is set on the item that starts a turn of the model. Model is set on all its items.
	signature      string
	model          bool
	calls, answers []string
}

// dialect is one provider's API.
type dialect struct {
	keyVariable, keyHeader, history string
	// bound are the fields that a signature covers, with all the history before it.
	bound []string
	check func(body Object) error
	read  func(item Object) (entry, error)
	reply func(say Say, signature string) Object
}

// Start serves a model that answers by a script, and sets the provider's key. Tamper, unless nil, edits each request on its way.
func Start(t *testing.T, provider string, script func(Request) Say, tamper func(history []any)) (url string) {
	d := map[string]dialect{"claude": claude, "openai": openAI, "gemini": gemini, "compat": compat}[provider]
	t.Setenv(d.keyVariable, Key)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		raw, _ := io.ReadAll(r.Body)
		var body Object
		_ = json.Unmarshal(raw, &body) // what is no JSON breaks the rules
		if tamper != nil {
			tamper(list(body[d.history]))
		}
		request := Request{Body: string(raw), Images: strings.Count(string(raw), "image/png")}
		var say Say
		if key := strings.TrimPrefix(r.Header.Get(d.keyHeader), "Bearer "); key != Key {
			say = Say{Status: http.StatusUnauthorized, Text: "incorrect key: " + key}
		} else if err := d.enforce(body, &request); err != nil {
			say = Say{Status: http.StatusBadRequest, Text: err.Error()}
		} else {
			say = script(request)
		}
		answer := Object{"error": Object{"type": "error", "code": say.Status, "message": say.Text}}
		if say.Status == 0 {
			answer = d.reply(say, d.sign(body, list(body[d.history])))
		}
		w.Header().Set("Retry-After", say.RetryAfter)
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(cmp.Or(say.Status, http.StatusOK))
		_ = json.NewEncoder(w).Encode(answer)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func (d dialect) sign(body Object, before []any) string {
	hash := sha256.New()
	for _, field := range d.bound {
		_ = json.NewEncoder(hash).Encode(body[field])
	}
	_ = json.NewEncoder(hash).Encode(before)
	return base64.StdEncoding.EncodeToString(hash.Sum(nil)[:12])
}

func (d dialect) enforce(body Object, request *Request) error {
	history := list(body[d.history])
	last := entry{}
	var open []string
	for i, item := range history {
		e, err := d.read(object(item))
		switch {
		case err != nil:
			return err
		case e.model && !last.model && len(open) > 0:
			return fmt.Errorf("calls %v have no result", open)
		case e.model && !last.model && e.signature != d.sign(body, history[:i]):
			return fmt.Errorf("item %d has no signature, or what came before it was edited", i)
		case e.model && !last.model:
			request.Turns++
		}
		for _, id := range e.answers {
			if len(open) == 0 || open[0] != id {
				return fmt.Errorf("the result for %s answers no call", id)
			}
			open = open[1:]
		}
		if !e.model && len(e.answers) == 0 && len(open) > 0 {
			return errors.New("a message comes between calls and their results")
		}
		last, open = e, append(open, e.calls...)
	}
	if len(history) == 0 || last.model || len(open) > 0 {
		return errors.New("the conversation must end with a message, or with all results")
	} else if request.Images > mostImages {
		return errors.New("over the limit of images")
	} else if slices.ContainsFunc([]string{"tool_choice", "temperature", "top_p"}, func(field string) bool { return body[field] != nil }) {
		return errors.New("forced tools and sampling parameters are not supported")
	}
	return d.check(body)
}

func list(value any) []any {
	items, _ := value.([]any)
	return items
}

func object(value any) Object {
	fields, _ := value.(Object)
	return fields
}

func text(value any) string {
	s, _ := value.(string)
	return s
}

func want(holds bool, rule string) error {
	if holds {
		return nil
	}
	return errors.New(rule)
}
