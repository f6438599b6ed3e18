package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench"
	"github.com/sandworld/sandworld/bench/model"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

// planFlags say who plays what.
type planFlags struct {
	Agent   string `help:"provider:model[:effort] with claude, openai, gemini or compat; or a baseline: reference, noop, random." required:""`
	BaseURL string `help:"The provider's address. compat needs it." placeholder:"URL"`
	Mode    names  `help:"Modes, separated by commas: tools, gui-ax, gui-screenshot, gui-som, hybrid." default:"gui-ax"`
	choice
	Split       string `help:"Only the train or the test tasks." enum:",train,test" default:""`
	Seeds       seeds  `help:"Seeds, such as 1-3,7." default:"1-3"`
	Trials      uint16 `help:"Plays of each task and seed, for pass^k." default:"1"`
	Shard       shard  `help:"Play one part of the run." default:"1/1" placeholder:"I/N"`
	Name        string `help:"Tells this sharded run from others with the same settings."`
	Look        string `help:"One of default, dark, dense, interruptions." enum:"default,dark,dense,interruptions" default:"default"`
	SomList     bool   `help:"In gui-som, list the controls beside the marked screenshot."`
	Coordinates string `help:"pixels or grid1000. grid1000 for gemini when left out." enum:",pixels,grid1000" default:""`
	User        string `help:"A model that plays the user, as provider:model[:effort]." placeholder:"AGENT"`
	UserBaseURL string `help:"The address of the user's provider. --base-url, if it is the agent's provider." placeholder:"URL"`
	Prices      string `help:"A JSON file of prices, over the built-in ones." type:"existingfile" placeholder:"FILE"`

	MaxSteps uint16        `help:"Steps in an episode. Five times the reference's in that mode, and at least 30, when left out." placeholder:"N"`
	MaxTime  time.Duration `help:"Time in an episode, such as 10m." placeholder:"TIME"`
	MaxCost  float64       `help:"Dollars in an episode." placeholder:"USD"`
	// Dropping breaks the prompt cache, which costs more than it saves until about 70 steps. The strictest provider takes 100 images.
	CollapseScreens uint16 `help:"Drop old results when the conversation has this many images." default:"70"`
	CollapseTokens  uint32 `help:"Drop old results when the conversation has this many tokens." default:"120000"`
}

// shard is a part of a run: 2/4.
type shard struct{ index, count int }

func (s *shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	s.index, _ = strconv.Atoi(strings.TrimSpace(index))
	s.count, _ = strconv.Atoi(strings.TrimSpace(count))
	if s.index < 1 || s.index > s.count {
		return fmt.Errorf("%q is not a shard; they run from 1/N to N/N", text)
	}
	return nil
}

// runner finds all that can be wrong with the flags before anything is started.
func (f *planFlags) runner() (*bench.Runner, error) {
	agent, err := model.ParseAgent(f.Agent)
	if err != nil {
		return nil, err
	}
	r := &bench.Runner{Plan: bench.Plan{
		Agent: agent, Seeds: f.Seeds, Trials: int(f.Trials), Name: f.Name, Shard: f.Shard.index, Shards: f.Shard.count,
		Settings: results.Settings{
			SomList: f.SomList, Coordinates: f.Coordinates, MaxSteps: int(f.MaxSteps), MaxSeconds: f.MaxTime.Seconds(), MaxCost: f.MaxCost,
			CollapseScreens: int(f.CollapseScreens), CollapseTokens: int64(f.CollapseTokens),
		},
	}}
	if f.Look != twins.Looks[0] {
		r.Settings.Look = f.Look
	}
	if agent.Provider == "gemini" {
		r.Settings.Coordinates = cmp.Or(f.Coordinates, string(wire.Grid1000))
	}
	if r.Modes, err = f.modes(); err != nil {
		return nil, err
	}
	switch {
	case r.Trials < 1 || r.Trials > results.MostTrials:
		return nil, fmt.Errorf("--trials runs from 1 to %d", results.MostTrials)
	case f.MaxTime < 0 || f.MaxCost < 0 || f.MaxSteps >= wire.MostSteps:
		return nil, fmt.Errorf("a limit cannot be below 0, and --max-steps must be below %d", wire.MostSteps)
	case agent.Provider == "reference" && slices.Contains(r.Modes, wire.ModeScreenshot):
		return nil, errors.New("the reference agent reads elements, which gui-screenshot lacks; choose another mode")
	}
	if !agent.Baseline {
		if r.Model, err = model.Connect(agent, f.BaseURL); err != nil {
			return nil, err
		}
	}
	if r.Price, err = bench.PriceOf(agent, f.Prices); err != nil {
		return nil, err
	}
	return r, f.addUser(r)
}

func (f *planFlags) modes() ([]wire.Mode, error) {
	modes := twins.Map(f.Mode.list(), func(name string) wire.Mode { return wire.Mode(strings.ToLower(name)) })
	if len(modes) == 0 || slices.ContainsFunc(modes, func(mode wire.Mode) bool { return !slices.Contains(results.Modes, mode) }) {
		return nil, fmt.Errorf("--mode %q: choose from %v", strings.Join(f.Mode, ","), results.Modes)
	}
	slices.SortFunc(modes, results.CompareModes)
	return slices.Compact(modes), nil
}

func (f *planFlags) addUser(r *bench.Runner) error {
	if f.User == "" {
		return nil
	}
	user, err := model.ParseAgent(f.User)
	if err == nil && user.Baseline {
		err = errors.New("a baseline cannot play the user")
	}
	if err != nil {
		return fmt.Errorf("--user: %w", err)
	}
	if user.Provider == r.Agent.Provider {
		f.UserBaseURL = cmp.Or(f.UserBaseURL, f.BaseURL)
	}
	r.Agent.User = strings.TrimSpace(user.Name() + " " + user.Effort)
	r.User, err = model.Connect(user, f.UserBaseURL)
	return err
}
