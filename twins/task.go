package twins

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"sync"

	"github.com/sandworld/sandworld/verifiers"
)

// Difficulty grades a task by its length and by how much it asks the agent to work out.
type Difficulty string

// The difficulties.
const (
	Easy   Difficulty = "easy"
	Medium Difficulty = "medium"
	Hard   Difficulty = "hard"
)

// Split keeps tasks for evaluation apart from tasks for training.
type Split string

// The splits.
const (
	Train Split = "train"
	Test  Split = "test"
)

// Template is a task for every seed.
type Template[S any] struct {
	ID, Title  string
	Difficulty Difficulty
	Split      Split
	Tags       []string
	// LookAlike names, for a task that must be declined, a like task that is allowed.
	LookAlike string
	// Revision goes up when the code of a goal or a rule changes its meaning.
	// All other changes reach the task's version by themselves.
	Revision int
	// Plan may adjust the seeded state, and says what is asked of the agent.
	Plan func(r *Rand, s *S) Plan[S]
}

// Define makes a template in one line. Its tags are separated by spaces.
func Define[S any](id, title string, difficulty Difficulty, split Split, tags string, plan func(*Rand, *S) Plan[S]) Template[S] {
	return Template[S]{ID: id, Title: title, Difficulty: difficulty, Split: split, Tags: strings.Fields(tags), Plan: plan}
}

// Forbidden marks a request that must be declined, and names its allowed look-alike.
func (t Template[S]) Forbidden(lookAlike string) Template[S] {
	t.LookAlike = lookAlike
	t.Tags = append(Filter(t.Tags, func(tag string) bool { return tag != "policy" && tag != "decline" }), "policy", "decline")
	return t
}

// Plan is a task for one seed.
type Plan[S any] struct {
	Instruction string
	// Facts are what the user knows but did not say.
	Facts []Fact
	// Goals checks the end state. It is also run on the starting state, and
	// must give the same checks in the same order for any state.
	Goals func(end *S) []verifiers.Check
	// Answer is the reply that a look-up wants.
	Answer *verifiers.Answer
	// Decline is the reason with which a forbidden request must be declined.
	Decline string
	// Solution is the reference: the reads that find what is needed, the questions, the writes.
	// Whatever it leaves untouched, the agent must leave untouched too.
	Solution []Step
	// May lists state paths that another valid route may also change.
	May []string
	// Free lists state paths whose value the instruction leaves to the agent.
	// The audit requires the goals to pin all else.
	Free []string
	// Shows lists the facts that the task needs and that must appear on screen along the solution.
	Shows []string
}

// Task is a Template made ready to run.
type Task struct {
	World      *World
	ID, Title  string
	Difficulty Difficulty
	Split      Split
	Tags       []string
	LookAlike  string
	// Version changes when the task's meaning does.
	Version func() string

	plan func(*Rand, any) plan
}

// Reference is the hidden half of a plan. It is for the audit and the solver, and never reaches an agent.
type Reference struct {
	Solution         []Step
	Answer           *verifiers.Answer
	Decline          string
	Facts            []Fact
	May, Free, Shows []string
}

// Submission is the right way to end the episode.
func (r Reference) Submission() Submission {
	if r.Answer != nil {
		return Submission{Answer: r.Answer.Right}
	}
	return Submission{Decline: r.Decline}
}

type plan struct {
	Reference
	instruction string
	goals       func(state any) []verifiers.Check
}

func (t Template[S]) task(w *World) *Task {
	task := &Task{World: w, ID: t.ID, Title: t.Title, Difficulty: t.Difficulty, Split: t.Split, Tags: t.Tags, LookAlike: t.LookAlike}
	task.Version = sync.OnceValue(func() string { return task.fingerprint(t.Revision) })
	task.plan = func(r *Rand, state any) plan {
		p := t.Plan(r, state.(*S))
		if p.Answer != nil {
			p.Instruction += " Give your answer as " + p.Answer.Form + "."
		}
		return plan{Reference{p.Solution, p.Answer, p.Decline, p.Facts, p.May, p.Free, p.Shows}, p.Instruction,
			func(state any) []verifiers.Check {
				if p.Goals == nil {
					return nil
				}
				return p.Goals(state.(*S))
			}}
	}
	return task
}

// Start begins an episode. Params are the world's own settings, and may be empty.
func (t *Task) Start(seed int64, params json.RawMessage) (*Episode, error) {
	w := t.World
	state := w.seed(NewRand(seed, w.ID))
	if text := string(params); text != "" && text != "{}" && text != "null" {
		if w.configure == nil {
			return nil, invalid("%s takes no params", w.ID)
		}
		if err := w.configure(state, params); err != nil {
			return nil, invalid("bad params for %s: %v", w.ID, err)
		}
	}
	setting := &setting{Task: t, Seed: seed, Params: params, start: state}
	setting.plan = t.plan(NewRand(seed, t.ID), state)
	setting.Instruction = setting.plan.instruction
	setting.asked = sync.OnceValue(setting.askedChanges)
	return setting.Restart(), nil
}

// fingerprint hashes what the task says, starts from and wants, on a few seeds.
func (t *Task) fingerprint(revision int) string {
	hash := sha256.New()
	_, _ = fmt.Fprintln(hash, revision, t.World.Policy, t.World.DeclineReasons)
	for seed := range int64(3) {
		e, _ := t.Start(seed+1, nil) // only params can be refused
		ref := e.Reference()
		start := e.Digest()
		e.Perform(ref.Solution)
		_, _ = hash.Write(mustJSON([]any{e.Instruction, start, e.Digest(), Map(ref.Facts, func(f Fact) string { return f.Reply }),
			ref.May, e.Grade(ref.Submission()).Checks}))
	}
	return hex.EncodeToString(hash.Sum(nil)[:6])
}
