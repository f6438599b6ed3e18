package cli

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/bridge"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/twins"
)

// mostSeeds is far above any run, and stops a slip of the finger from filling the memory.
const mostSeeds = 1_000_000

// seeds is a list of seeds, written as numbers and ranges: 1-5,9.
type seeds []int64

var seedRange = regexp.MustCompile(`^\s*(\d{1,15})\s*(?:(?:-|–|\.\.)\s*(\d{1,15})\s*)?$`)

func (s *seeds) UnmarshalText(text []byte) error {
	*s = nil
	for part := range strings.SplitSeq(strings.Trim(string(text), ", "), ",") {
		ends := seedRange.FindStringSubmatch(part)
		if ends == nil {
			return fmt.Errorf("%q is not a seed or a range such as 1-5", part)
		}
		first, _ := strconv.ParseInt(ends[1], 10, 64)
		last, err := strconv.ParseInt(ends[2], 10, 64)
		if err != nil {
			last = first
		}
		if last < first || int64(len(*s))+last-first >= mostSeeds {
			return fmt.Errorf("%q must run upwards, and give at most %d seeds", part, mostSeeds)
		}
		for seed := first; seed <= last; seed++ {
			*s = append(*s, seed)
		}
	}
	slices.Sort(*s)
	*s = slices.Compact(*s)
	return nil
}

// names is a list of ids, separated by commas, with any spaces around them.
type names []string

func (n names) list() []string {
	return slices.DeleteFunc(twins.Map(n, strings.TrimSpace), func(name string) bool { return name == "" })
}

// choice picks tasks.
type choice struct {
	Envs  names `help:"Worlds, separated by commas. All when left out." placeholder:"A,B"`
	Tasks names `help:"Task ids, separated by commas. All when left out." placeholder:"ID,ID"`
}

func (c choice) of(a *app) ([]*twins.Task, error) {
	return a.worlds.Tasks(c.Envs.list(), c.Tasks.list())
}

// byWorld groups tasks, which come world by world.
func byWorld(tasks []*twins.Task) (groups [][]*twins.Task) {
	for i, task := range tasks {
		if i == 0 || task.World != tasks[i-1].World {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], task)
	}
	return groups
}

type browserFlag struct {
	Browser string `help:"A Chromium or Chrome program. One on PATH when left out." placeholder:"PATH"`
}

// private starts a bridge for one command, on a free loopback port.
func (f browserFlag) private(a *app, config bridge.Config) (c *client.Client, stop func(), err error) {
	config.Worlds, config.Browser, config.Log = a.worlds, f.Browser, a.log
	token := rand.Text()
	server, err := api.Start(api.Options{Config: config, Token: token})
	if err != nil {
		return nil, nil, err
	}
	return client.New(server.URL, token), server.Close, nil
}
