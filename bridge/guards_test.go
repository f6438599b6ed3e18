package bridge_test

import (
	"reflect"
	"strings"
	"sync"
	"testing"

	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

const counter = `<button onclick="say(++n)">Add</button><script>let n = 0</script>`

func TestANumberNeverMeansAnotherControl(t *testing.T) {
	p := open(t, `<button onclick="this.outerHTML = '<button>Gone</button>'">Gone</button><button onclick="textContent = 'Off'">On</button><a href="?next">Next</a>`)
	for _, name := range []string{"Gone", "On", "Next"} {
		click := p.on("click", name)
		p.Do(click)
		p.Refuses(wire.StaleElement, click)
	}
	p.Refuses(wire.StaleElement, wire.Action{Action: "click", Element: 998})
}

func TestACoveredControlKeepsItsNumber(t *testing.T) {
	p := open(t, counter+`<button onclick="setTimeout(() => ad.hidden = false, 600)">Later</button>
		<div id=ad hidden style="position:fixed;inset:0;background:#fff">Subscribe now <button onclick="ad.hidden = true">No</button></div>`)
	add := p.on("click", "Add")
	p.Click("Later")
	p.Do(wire.Action{Action: "wait", MS: new(700)})
	if detail := p.Refuses(wire.ElementCovered, add); !strings.Contains(detail, "Subscribe now") {
		t.Errorf("the cover is not named: %s", detail)
	}
	p.Click("No")
	p.Do(add)
	p.shows("Log:1;")
}

func TestAnObservationIsActedOnOnce(t *testing.T) {
	p := open(t, counter)
	add := p.on("click", "Add")
	add.ObservationID = p.Observation.ID
	p.Refuses(wire.InvalidAction, wire.Action{Action: "key", Key: "Kazoo", ObservationID: add.ObservationID})
	p.Do(add)
	p.Refuses(wire.StaleObservation, add)
	must(p.Observe(t.Context()))
	p.hides("2;")
}

func TestVerify(t *testing.T) {
	p := open(t, counter+`<input aria-label=Sum value=1 id=sum><button onclick="setTimeout(() => sum.value++, 700)">Late</button>
		<button id=flash onclick="textContent = 'Saving'; setTimeout(() => flash.textContent = 'Save', 300)">Save</button>`)
	with := func(name string, v wire.Verify, compact bool) wire.Action {
		return wire.Action{Action: "click", Element: p.Named(name).ID, Verify: &v, Compact: compact}
	}
	sum := p.Named("Sum").ID
	p.Refuses(wire.AlreadyTrue, with("Add", wire.Verify{Text: "Log:"}, false))
	p.Refuses(wire.WrongRole, with("Add", wire.Verify{Element: sum, Role: "slider", Attribute: "value", Equals: new("2")}, false))
	p.Refuses(wire.InvalidAction, with("Add", wire.Verify{Element: sum}, false))

	got := p.Do(with("Late", wire.Verify{Element: sum, Attribute: "value", Equals: new("2")}, true))
	if want := (&wire.Verification{Ok: true, Before: new("1"), After: new("2")}); !reflect.DeepEqual(got.Verification, want) || got.Observation != nil || got.ObservationID == "" {
		t.Errorf("a compact success is %+v", got)
	}
	if !p.Do(with("Save", wire.Verify{Text: "Saving"}, false)).Verification.Ok {
		t.Error("a passing message was missed")
	}
	if got = p.Do(with("Add", wire.Verify{Text: "Never", TimeoutMS: new(100)}, true)); got.Verification.Ok || got.Observation == nil {
		t.Fatalf("a time-out is %+v", got)
	}
	p.shows("Log:1;")
	p.hides("2;")
}

func TestARepeatedKeyHasNoEffect(t *testing.T) {
	p := open(t, counter)
	add := p.on("click", "Add")
	send := func(key string, a wire.Action) (*wire.ActResult, error) {
		return client.Read[wire.ActResult](shared.Client.Act(t.Context(), p.ID, &wire.ActParams{IdempotencyKey: key}, a))
	}
	var answers [4]*wire.ActResult
	var calls sync.WaitGroup
	for i := range answers {
		calls.Go(func() { answers[i] = must(send("first", add)) })
	}
	calls.Wait()
	must(send("second", add))
	if again := must(send("first", add)); !reflect.DeepEqual(again, answers[0]) || !reflect.DeepEqual(answers[0], answers[3]) {
		t.Error("a repeat got another answer")
	}
	if _, err := send("first", wire.Action{Action: "back"}); wire.CodeOf(err) != wire.KeyReused {
		t.Errorf("another request under a used key gave %v", err)
	}
	must(p.Observe(t.Context()))
	p.shows("Log:1;2;\n")
}
