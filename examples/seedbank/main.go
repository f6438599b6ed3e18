// Seedbank is the sandworld command with one small world of its own: a library of garden seeds.
package main

import (
	"embed"
	"fmt"

	"github.com/sandworld/sandworld/cli"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/ui"
	"github.com/sandworld/sandworld/verifiers"
)

func main() { cli.Main(twins.Worlds{world}) }

type state struct {
	Jars []jar `json:"jars"`
}

type jar struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Packets  int    `json:"packets"`
	Reserved int    `json:"reserved"`
}

func seed(r *twins.Rand) *state {
	s := &state{}
	for _, name := range twins.Sample(r, []string{"Basil", "Beet", "Carrot", "Dill", "Kale", "Leek", "Radish", "Sage"}, 6) {
		s.Jars = append(s.Jars, jar{ID: twins.NextID(s.Jars, "j-"), Name: name, Packets: r.Between(5, 40)})
	}
	return s
}

var listJars = twins.Read("list_jars", "Lists the seeds on the shelf.",
	func(s *state, _ twins.None) ([]jar, error) { return s.Jars, nil })

type reservation struct {
	JarID   string `json:"jar_id"`
	Packets int    `json:"packets" jsonschema:"How many packets to hold in all"`
}

var reserve = twins.Write("reserve", "Holds packets of one kind for pick-up.",
	func(s *state, in reservation) (jar, error) {
		j, err := twins.Lookup(s.Jars, "jar", in.JarID)
		if err != nil {
			return jar{}, err
		} else if in.Packets < 0 || in.Packets > j.Packets {
			return jar{}, twins.Refuse("Choose from 0 to %d packets of %s.", j.Packets, j.Name)
		}
		j.Reserved = in.Packets
		return *j, nil
	})

var tasks = []twins.Template[state]{{
	ID: "sb-01", Title: "Reserve some seeds", Difficulty: twins.Easy, Split: twins.Train, Tags: []string{"ask-user"},
	Plan: func(r *twins.Rand, s *state) twins.Plan[state] {
		wanted, packets := twins.Pick(r, s.Jars), r.Between(1, 5)
		return twins.Plan[state]{
			Instruction: "Reserve some " + wanted.Name + " seeds for me.",
			Facts:       []twins.Fact{{Topic: twins.Quantity, Reply: fmt.Sprint("The number of packets is ", packets, ".")}},
			Solution:    []twins.Step{twins.Ask("How many?"), listJars.Call(twins.None{}), reserve.Call(reservation{wanted.ID, packets})},
			Goals: func(end *state) []verifiers.Check {
				return []verifiers.Check{verifiers.Is("packets held", packets, twins.ByID(end.Jars, wanted.ID).Reserved).As("reserved")}
			},
		}
	},
}}

//go:embed assets
var files embed.FS

var world = twins.New(twins.Spec[state]{
	Info:  twins.Info{ID: "seedbank", Title: "Seedbank", Viewport: twins.Mobile, Policy: "Reserve only what the member asks for."},
	Seed:  seed,
	Tools: []twins.AnyTool{listJars, reserve},
	Tasks: tasks,
	Screens: map[string]func(*twins.Screen) twins.Page{
		"/": func(s *twins.Screen) twins.Page {
			return twins.Page{Title: "Seedbank", Body: shelf(s, listJars.Get(s, twins.None{}))}
		},
	},
	Recipes: []twins.Recipe{
		listJars.By(func(*twins.Pilot, *state, twins.None) {}),
		reserve.By(func(p *twins.Pilot, s *state, in reservation) {
			p.Enter("Packets of "+twins.ByID(s.Jars, in.JarID).Name, fmt.Sprint(in.Packets))
		}),
	},
	Assets: ui.Dir(files, "assets"),
})
