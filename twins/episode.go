package twins

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/sandworld/sandworld/verifiers"
	"github.com/sandworld/sandworld/wire"
)

// The call log's names for what is not a tool.
const (
	AskUser = "ask_user"
	Submit  = "submit"
)

// Entry is one line of the call log: a write, a question to the user or the submission.
type Entry = wire.Call

// setting is the part of an episode that never changes, shared by its restarts.
type setting struct {
	Task        *Task
	Seed        int64
	Params      json.RawMessage
	Instruction string

	look  string
	start any
	plan  plan
	asked func() []verifiers.Change
}

// Episode is one run of a task. It is safe for concurrent use.
type Episode struct {
	*setting

	mu       sync.Mutex
	state    any
	log      []Entry
	since    time.Time
	breaches map[string]string
	told     map[int]bool
	verdict  *verifiers.Verdict
	// A refused write is undone by going back to saved and repeating the writes since.
	saved   any
	unsaved []func(state any)
}

// Restart gives a new episode of the same task and seed, at its beginning.
func (s *setting) Restart() *Episode {
	return &Episode{setting: s, state: Clone(s.start), since: time.Now(), breaches: map[string]string{}, told: map[int]bool{}}
}

// Reference gives the task's hidden half.
func (s *setting) Reference() Reference { return s.plan.Reference }

var errOver = &Error{Kind: Over, Message: "this episode has been submitted; start a new one"}

// Call runs a tool and gives its result.
func (e *Episode) Call(name string, args json.RawMessage) (json.RawMessage, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	result, err := e.call(name, args)
	if err != nil {
		return nil, err
	}
	return json.Marshal(result)
}

func (e *Episode) call(name string, args json.RawMessage) (any, error) {
	tool, err := e.Task.World.Tool(name)
	if err != nil {
		return nil, err
	}
	if e.verdict != nil {
		return nil, errOver
	}
	in, err := tool.parse(args)
	if err != nil {
		return nil, err
	}
	if !tool.Writes {
		return runGuarded(tool, e.state, in)
	}
	return e.write(tool, in)
}

func (e *Episode) write(tool *ToolInfo, in any) (any, error) {
	// The log holds arguments in one spelling, whichever interface sent them.
	entry := Entry{Name: tool.Name, Args: mustJSON(in)}
	breaches := map[string]string{}
	for _, rule := range e.Task.World.rules {
		if rule.tool == tool.Name && e.breaches[rule.id] == "" && breaches[rule.id] == "" {
			breaches[rule.id] = rule.breach(e.state, in)
		}
	}
	// The state may keep parts of its arguments, so each run gets its own.
	result, err := runGuarded(tool, e.state, Clone(in))
	if err != nil {
		entry.Refusal = err.Error()
		e.undo()
	} else {
		e.unsaved = append(e.unsaved, func(state any) { _, _ = tool.run(state, in) })
		for id, breach := range breaches {
			e.breaches[id] = breach
		}
	}
	e.record(entry)
	return result, err
}

// runGuarded turns a tool's panic into an error, and a plain error into a refusal.
func runGuarded(tool *ToolInfo, state, in any) (result any, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			result, err = nil, fmt.Errorf("the tool %s has a fault: %v", tool.Name, fault)
		}
	}()
	if result, err = tool.run(state, in); err != nil && !errors.As(err, new(*Error)) {
		err = Refuse("%v", err)
	}
	return result, err
}

func (e *Episode) undo() {
	if e.saved == nil {
		e.saved = Clone(e.start)
	}
	for _, write := range e.unsaved {
		write(e.saved)
	}
	e.state, e.unsaved = Clone(e.saved), nil
}

func (e *Episode) record(entry Entry) {
	now := time.Now()
	entry.WaitMS = float64(now.Sub(e.since).Microseconds()) / 1000
	e.log, e.since = append(e.log, entry), now
}

// Shown starts the clock for the first entry's WaitMS.
func (e *Episode) Shown() {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.log) == 0 {
		e.since = time.Now()
	}
}

// Perform takes steps in turn, whatever comes of each, and gives their errors by position.
func (e *Episode) Perform(steps []Step) []error {
	errs := make([]error, len(steps))
	for i, step := range steps {
		if step.Tool == "" {
			_, errs[i] = e.Ask(step.Question)
			continue
		}
		e.mu.Lock()
		_, errs[i] = e.call(step.Tool, step.Args)
		e.mu.Unlock()
	}
	return errs
}

// Log gives the call log so far.
func (e *Episode) Log() []Entry {
	e.mu.Lock()
	defer e.mu.Unlock()
	return slices.Clone(e.log)
}

// Logged is the length of the call log.
func (e *Episode) Logged() int {
	e.mu.Lock()
	defer e.mu.Unlock()
	return len(e.log)
}

// State gives a copy of the state, as a pointer to the world's state type.
func (e *Episode) State() any {
	e.mu.Lock()
	defer e.mu.Unlock()
	return Clone(e.state)
}

// Digest is a hash of the whole state.
func (e *Episode) Digest() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	sum := sha256.Sum256(mustJSON(e.state))
	return hex.EncodeToString(sum[:12])
}

// Sound reports a broken invariant of the world.
func (e *Episode) Sound() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.Task.World.invariant(e.state)
}
