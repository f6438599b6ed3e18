package model

import (
	"errors"
	"maps"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench/model/modeltest"
	"github.com/sandworld/sandworld/wire"
)

type (
	say     = modeltest.Say
	request = modeltest.Request
)

var (
	screen = Part{"A screen", []byte("\x89PNG")}
	hello  = Input{Message: []Part{screen}}
	click  = [2]string{"click", `{"element":3}`}
)

func converse(t *testing.T, provider, url string) Conversation {
	t.Helper()
	model, err := Connect(results.Agent{Provider: provider, Model: "m", Effort: "medium"}, url)
	if err != nil {
		t.Fatal(err)
	}
	return model("Rules", []wire.Tool{{Name: "click", InputSchema: []byte(`{"type":"object"}`)}})
}

// answering gives what follows a reply.
func answering(reply Reply) (input Input) {
	for _, call := range reply.Calls {
		input.Results = append(input.Results, Result{Call: call, Part: screen})
	}
	if input.Results == nil {
		input.Message = []Part{{Text: "Go on."}}
	}
	return input
}

func eachProvider(t *testing.T, test func(t *testing.T, provider string)) {
	for _, provider := range modeltest.Providers {
		t.Run(provider, func(t *testing.T) { test(t, provider) })
	}
}

func TestAConversationKeepsTheProvidersRules(t *testing.T) {
	turns := []say{
		{Text: "First.", Calls: [][2]string{click}}, {Text: "No call."}, {Calls: [][2]string{click, click, click}},
		{Calls: [][2]string{{"click", `{"element":`}}}, {}, {Refuse: true},
	}
	eachProvider(t, func(t *testing.T, provider string) {
		var last request
		turn := 0
		conversation := converse(t, provider, modeltest.Start(t, provider, func(r request) say { last = r; return turns[turn] }, nil))
		for input := hello; turn < len(turns); turn++ {
			reply, err := conversation.Send(t.Context(), input)
			want := turns[turn]
			if err != nil || reply.Text != want.Text || len(reply.Calls) != len(want.Calls) || reply.Refused != want.Refuse {
				t.Fatalf("turn %d gave %+v, %v; want %+v", turn, reply, err, want)
			}
			if turn == 0 && (reply.Calls[0].Arguments != click[1] || reply.Tokens != results.Tokens{Input: 40, CacheRead: 60, Output: 30}) {
				t.Errorf("the first reply is %+v", reply)
			}
			input = answering(reply)
		}
		if last.Images != 6 || !strings.Contains(strings.ToLower(last.Body), `"medium"`) {
			t.Errorf("the last request has %d of 6 images, or no effort: %s", last.Images, last.Body)
		}
	})
}

// The stand-ins must refuse these, or the test above would prove nothing.
func TestTamperingIsRefused(t *testing.T) {
	var unsign func(value any)
	unsign = func(value any) {
		switch value := value.(type) {
		case []any:
			for _, item := range value {
				unsign(item)
			}
		case map[string]any:
			maps.DeleteFunc(value, func(key string, inner any) bool {
				unsign(inner)
				return strings.HasSuffix(key, "ignature") || strings.HasSuffix(key, "_content")
			})
		}
	}
	tampers := map[string]func([]any){
		"an edited prefix":    func(history []any) { history[0].(map[string]any)["note"] = len(history) },
		"a dropped signature": func(history []any) { unsign(history) },
	}
	eachProvider(t, func(t *testing.T, provider string) {
		for name, tamper := range tampers {
			conversation := converse(t, provider, modeltest.Start(t, provider, func(request) say { return say{Calls: [][2]string{click}} }, tamper))
			reply, err := conversation.Send(t.Context(), hello)
			if err != nil {
				t.Fatal(err)
			}
			_, err = conversation.Send(t.Context(), answering(reply))
			if failure, _ := errors.AsType[*Failure](err); failure == nil || failure.Status != 400 {
				t.Errorf("%s gave %v", name, err)
			}
		}
	})
}

func TestFailures(t *testing.T) {
	FirstPause = time.Millisecond
	eachProvider(t, func(t *testing.T, provider string) {
		var tries atomic.Int32
		var limited time.Time
		script := []say{{Status: 429, RetryAfter: "0.2"}, {Status: 503}, {Text: "Here."}, {Status: 400, Text: "prompt is too long"}, {Status: 500}}
		url := modeltest.Start(t, provider, func(request) say {
			try := int(tries.Add(1))
			if try == 1 {
				limited = time.Now()
			} else if time.Since(limited) < 200*time.Millisecond {
				t.Error("Retry-After was not heeded")
			}
			return script[min(try, len(script))-1]
		}, nil)
		send := func() (Reply, error) { return converse(t, provider, url).Send(t.Context(), hello) }
		if reply, err := send(); reply.Text != "Here." {
			t.Errorf("passing failures gave %v", err)
		}
		if _, err := send(); !errors.Is(err, ErrContextFull) {
			t.Errorf("a full context gave %v", err)
		}
		if _, err := send(); !errors.As(err, new(*Failure)) || tries.Load() != 4+mostTries {
			t.Errorf("a lasting failure gave %v after %d requests", err, tries.Load())
		}
		t.Setenv(providers[provider].keys[0], "sk-wrong-secret")
		if _, err := send(); err == nil || !strings.Contains(err.Error(), "incorrect key: [key]") || strings.Contains(err.Error(), "secret") {
			t.Errorf("a wrong key gave %v", err)
		}
	})
}

func TestParseAgent(t *testing.T) {
	for spec, want := range map[string]string{
		"claude:claude-sonnet-5-5:medium": "claude-sonnet-5-5|medium", " Claude:x:HIGH ": "x|high", "compat:qwen3:8b": "qwen3:8b|", "compat:qwen3:8b:low": "qwen3:8b|low",
		"openai:ft:base:org::id": "ft:base:org::id|", "noop": "|",
		"claude:x:none": "no effort", "gemini:x:hgih": "no effort", "claude": "names no model", "noop:x": "not an agent", "": "not an agent",
	} {
		agent, err := ParseAgent(spec)
		if err == nil && agent.Model+"|"+agent.Effort != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %+v, %v; want %s", spec, agent, err, want)
		}
	}
}

func FuzzParseAgent(f *testing.F) {
	f.Add("compat:qwen3:8b:low")
	f.Add("random")
	f.Fuzz(func(t *testing.T, spec string) {
		if agent, err := ParseAgent(spec); err == nil && agent.Baseline == (agent.Model != "") {
			t.Errorf("%q gave %+v", spec, agent)
		}
	})
}
