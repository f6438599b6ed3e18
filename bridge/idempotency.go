package bridge

import (
	"crypto/sha256"
	"encoding/json"

	"github.com/sandworld/sandworld/wire"
)

// A session keeps its latest answers up to this size, and at least this many. It remembers every key.
const (
	answerBytes  = 2 << 20
	leastAnswers = 4
)

// answers are what a session has answered to calls with an Idempotency-Key.
type answers struct {
	byKey map[string]*answer
	kept  []*answer
	size  int
}

type answer struct {
	request [sha256.Size]byte
	value   any
	err     error
	size    int
}

// once makes a call unless its key has been seen.
func once[T any](s *Session, key string, request any, call func() (T, error)) (T, error) {
	if key == "" || s.trace.Verdict != nil {
		return call()
	}
	encoded, _ := json.Marshal(request) // it came from JSON
	hash := sha256.Sum256(encoded)
	var none T
	switch first := s.answers.byKey[key]; {
	case first == nil:
	case first.request != hash:
		return none, wire.Fail(wire.KeyReused, "this Idempotency-Key was used for another request; nothing was done")
	case first.size == 0:
		return none, wire.Fail(wire.KeyReused, "this request was applied long ago, and its answer is no longer kept; nothing was done")
	default:
		return first.value.(T), first.err
	}
	steps := len(s.trace.Steps)
	value, err := call()
	// A failure of ours that was no step may be tried again. Refusals count towards the limit, so that keys cannot pile up.
	if len(s.trace.Steps) > steps || AsProblem(err).Status < 500 && len(s.answers.byKey) < 2*wire.MostSteps {
		s.answers.keep(key, &answer{hash, value, err, weigh(value)})
	}
	return value, err
}

func (a *answers) keep(key string, latest *answer) {
	if a.byKey == nil {
		a.byKey = map[string]*answer{}
	}
	a.byKey[key], a.kept, a.size = latest, append(a.kept, latest), a.size+latest.size
	for a.size > answerBytes && len(a.kept) > leastAnswers {
		oldest := a.kept[0]
		a.kept, a.size = a.kept[1:], a.size-oldest.size
		*oldest = answer{request: oldest.request}
	}
}

// weigh estimates an answer's memory.
func weigh(value any) int {
	const overhead, perElement = 256, 200
	switch value := value.(type) {
	case json.RawMessage:
		return overhead + len(value)
	case *wire.ActResult:
		if value != nil && value.Observation != nil {
			o := value.Observation
			return overhead + len(o.Screenshot) + len(o.MarkedScreenshot) + len(o.ScreenText()) + perElement*len(o.Elements)
		}
	}
	return overhead
}
