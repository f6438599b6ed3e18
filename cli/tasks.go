package cli

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/wire"
)

type jsonFlag struct {
	JSON bool `help:"Print the report as JSON."`
}

type tasks struct {
	Envs names `help:"Worlds, separated by commas. All when left out." placeholder:"A,B"`
	jsonFlag
}

func (t *tasks) Run(a *app) error {
	chosen, err := choice{Envs: t.Envs}.of(a)
	if err != nil {
		return err
	}
	type listing struct {
		wire.Env
		Tasks []wire.Task `json:"tasks"`
	}
	worlds := twins.Map(byWorld(chosen), func(tasks []*twins.Task) listing {
		return listing{tasks[0].World.Env(), twins.Map(tasks, (*twins.Task).Listing)}
	})
	if t.JSON {
		return a.printJSON(map[string]any{"envs": worlds})
	}
	table := tabwriter.NewWriter(a.out, 0, 0, 2, ' ', 0)
	for _, world := range worlds {
		fmt.Fprintf(table, "%s: %s, %d×%d\n", world.ID, world.Title, world.Viewport.Width, world.Viewport.Height)
		for _, task := range world.Tasks {
			fmt.Fprintf(table, "  %s\t%s\t%s\t%s\t%s\n", task.ID, task.Difficulty, task.Split, task.Title, strings.Join(task.Tags, ", "))
		}
	}
	return table.Flush()
}
