// Package results is the format of a bench run's folder, and the statistics that are drawn from it.
package results

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"time"

	"github.com/sandworld/sandworld/wire"
)

// FormatVersion is the version of the results that this release writes.
const FormatVersion = 1

// The files of a run's folder.
const (
	ResultsFile = "results.jsonl"
	TracesDir   = "traces"
	ScreensDir  = "screens"
)

// How an episode ended. All but the last two are graded, and count.
const (
	Finished      = "finished"
	StepLimit     = "step_limit"
	TimeLimit     = "time_limit"
	CostLimit     = "cost_limit"
	ContextLimit  = "context_limit"
	Refusal       = "refusal"
	NoAction      = "no_action"
	ProviderError = "provider_error"
	BridgeError   = "bridge_error"
)

var statuses = []string{Finished, StepLimit, TimeLimit, CostLimit, ContextLimit, Refusal, NoAction, ProviderError, BridgeError}

// Modes are the interfaces, in the order that reports show them.
var Modes = []wire.Mode{wire.ModeTools, wire.ModeHybrid, wire.ModeAX, wire.ModeSOM, wire.ModeScreenshot}

// Tokens are raw counts. Input leaves out what was read from or written to a cache, and Output includes reasoning.
type Tokens struct {
	Input      int64 `json:"input"`
	CacheRead  int64 `json:"cache_read"`
	CacheWrite int64 `json:"cache_write"`
	Output     int64 `json:"output"`
}

// Add counts in some more.
func (t *Tokens) Add(more Tokens) {
	*t = Tokens{t.Input + more.Input, t.CacheRead + more.CacheRead, t.CacheWrite + more.CacheWrite, t.Output + more.Output}
}

// Prompt is all that the model was given to read.
func (t Tokens) Prompt() int64 { return t.Input + t.CacheRead + t.CacheWrite }

// Agent is who played a run.
type Agent struct {
	Provider string `json:"provider"`
	Model    string `json:"model,omitempty"`
	Effort   string `json:"effort,omitempty"`
	// Baseline marks a script, which is no model.
	Baseline bool `json:"baseline,omitempty"`
	// User is the model that played the user, if the built-in one did not.
	User string `json:"user,omitempty"`
}

// Name is the model, or the baseline with that word after it.
func (a Agent) Name() string {
	if a.Baseline {
		return a.Provider + " (baseline)"
	}
	return cmp.Or(a.Model, a.Provider)
}

// Key names an episode within a run.
type Key struct {
	Env    string    `json:"env"`
	TaskID string    `json:"task_id"`
	Seed   int64     `json:"seed"`
	Mode   wire.Mode `json:"mode"`
	Trial  int       `json:"trial"`
}

func (k Key) String() string {
	return fmt.Sprintf("%s seed %d in %s, trial %d", k.TaskID, k.Seed, k.Mode, k.Trial)
}

// TracePath is where the episode's trace lies in its run's folder.
func (k Key) TracePath() string {
	return fmt.Sprintf("%s/%s+%s+%d+%s+%d.json", TracesDir, url.QueryEscape(k.Env), url.QueryEscape(k.TaskID), k.Seed, k.Mode, k.Trial)
}

// Compare orders keys as reports list them.
func (k Key) Compare(o Key) int {
	return cmp.Or(cmp.Compare(k.Env, o.Env), cmp.Compare(k.TaskID, o.TaskID), cmp.Compare(k.Seed, o.Seed), CompareModes(k.Mode, o.Mode), k.Trial-o.Trial)
}

// CompareModes orders modes as reports list them.
func CompareModes(a, b wire.Mode) int { return slices.Index(Modes, a) - slices.Index(Modes, b) }

// Result is one line of results.jsonl: one episode, with all that is needed to grade it again.
type Result struct {
	FormatVersion int    `json:"format_version"`
	RunID         string `json:"run_id"`
	Agent         Agent  `json:"agent"`
	Key
	Passed       bool     `json:"passed"`
	Score        float64  `json:"score"`
	Status       string   `json:"status"`
	Error        string   `json:"error,omitempty"`
	FailedChecks []string `json:"failed_checks"`
	Steps        int      `json:"steps"`
	Tokens       Tokens   `json:"tokens"`
	// Cost is in dollars, and null when the model's price is not known.
	Cost     *float64  `json:"cost"`
	ModelMS  float64   `json:"model_ms"`
	BridgeMS float64   `json:"bridge_ms"`
	EndedAt  time.Time `json:"ended_at"`
	// Collapses counts the times that old screens were dropped, under the policy in Settings.
	Collapses int `json:"collapses,omitempty"`

	Difficulty string   `json:"difficulty"`
	Split      string   `json:"split"`
	Tags       []string `json:"tags"`
	Settings   Settings `json:"settings"`
	Versions   Versions `json:"versions"`
	// Calls is the call log.
	Calls []wire.Call `json:"calls"`
}

// Settings are the choices, beside the agent, that can move a result.
type Settings struct {
	Look        string `json:"look,omitempty"`
	SomList     bool   `json:"som_list,omitempty"`
	Coordinates string `json:"coordinates,omitempty"`
	// Site says that another server hosted and graded the world.
	Site bool `json:"site,omitempty"`
	// MaxSteps is 0 when the cap follows the reference's length.
	MaxSteps   int     `json:"max_steps,omitempty"`
	MaxSeconds float64 `json:"max_seconds,omitempty"`
	MaxCost    float64 `json:"max_cost,omitempty"`
	// Old results are dropped when the conversation reaches either of these.
	CollapseScreens int   `json:"collapse_screens"`
	CollapseTokens  int64 `json:"collapse_tokens"`
}

// Versions say what an episode was played with.
type Versions struct {
	Sandworld string `json:"sandworld"`
	Prompt    int    `json:"prompt"`
	Task      string `json:"task"`
}

// Counts reports whether the episode says something about the agent. One that its provider or the bridge failed does not.
func (r *Result) Counts() bool { return r.Status != ProviderError && r.Status != BridgeError }

// Same reports whether two results say the same, however their lines were spelled.
func (r *Result) Same(other *Result) bool {
	a, _ := json.Marshal(r) // they came from JSON
	b, _ := json.Marshal(other)
	var x, y any
	return bytes.Equal(a, b) || json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}
