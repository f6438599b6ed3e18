package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bench"
	"github.com/sandworld/sandworld/bridge"
	client "github.com/sandworld/sandworld/clients/go"
)

type benchmark struct {
	planFlags
	Out         string  `help:"The run's folder. Give it again to go on with the run. A new one under runs/ when left out." type:"path" placeholder:"DIR"`
	Parallel    uint16  `help:"Episodes at once." default:"8"`
	Budget      float64 `help:"Dollars after which no further episode starts." placeholder:"USD"`
	Bridge      string  `help:"A running server. One is started when left out." placeholder:"URL"`
	Token       string  `help:"The token of --bridge, or else of --upload." placeholder:"T"`
	Upload      string  `help:"An Arena to send the run to, in place of the one under --data." placeholder:"URL"`
	UploadToken string  `help:"The token of --upload. --token when left out, unless that is for another server." placeholder:"T"`
	NoArena     bool    `help:"Keep the run out of the Arena under --data."`
	siteFlags
	lifeFlag
	dataFlag
	browserFlag
	jsonFlag
}

func (c *benchmark) Run(a *app) error {
	c.watch(a)
	runner, err := c.runner()
	if err != nil {
		return err
	}
	runner.Worlds, runner.Parallel, runner.Budget, runner.Settings.Site = a.worlds, int(c.Parallel), c.Budget, c.Site != ""
	if runner.Price == nil && (c.Budget > 0 || c.MaxCost > 0) {
		return fmt.Errorf("the price of %s is not known, so a limit on cost cannot be kept; give --prices", runner.Agent.Name())
	}
	stop, err := c.connect(a, runner)
	if err != nil {
		return err
	}
	defer stop()
	if runner.Tasks, err = bench.FindTasks(a, runner.Client, c.Envs.list(), c.Tasks.list(), c.Split); err != nil {
		return err
	}
	c.Out = cmp.Or(c.Out, filepath.Join("runs", runner.Agent.Provider+time.Now().Format("-20060102-150405.000")))
	folder, err := runner.OpenFolder(c.Out)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.err, "%s: %d episodes to play, %d done before. Results go to %s\n", runner.Agent.Name(), len(folder.Missing), folder.Done, c.Out)
	err = errors.Join(play(a, runner, folder), folder.Close())
	if errors.Is(err, context.Canceled) {
		err = fmt.Errorf("interrupted; go on by running again with --out %s", c.Out)
	}
	return errors.Join(err, c.conclude(a, err == nil))
}

func (c *benchmark) connect(a *app, runner *bench.Runner) (stop func(), err error) {
	if c.Bridge != "" {
		runner.Client = client.New(c.Bridge, c.Token)
		return func() {}, nil
	}
	// An agent that reaches its cap has the reference measured in a second session.
	runner.Client, stop, err = c.private(a, bridge.Config{Site: c.Site, SiteToken: c.SiteToken, MaxSessions: 2*int(c.Parallel) + 2})
	return stop, err
}

func play(a *app, runner *bench.Runner, folder *bench.Folder) error {
	progress := a.progress(len(folder.Missing))
	defer progress.end()
	graded, passed, failures, spent := 0, 0, 0, folder.Spent
	runner.OnResult = func(r results.Result) {
		progress.step(func() string {
			if spent += *cmp.Or(r.Cost, new(0.0)); !r.Counts() {
				failures++
			} else if graded++; r.Passed {
				passed++
			}
			status := "passed " + results.Percent(float64(passed)/float64(max(1, graded)))
			if runner.Price != nil {
				status += fmt.Sprintf("  spent $%.2f", spent)
			}
			if failures > 0 {
				status += fmt.Sprintf("  %d not graded", failures)
			}
			return status
		})
	}
	return runner.Run(a, folder)
}

// conclude reports on what the folder holds, and hands it to an Arena.
func (c *benchmark) conclude(a *app, whole bool) error {
	all, err := results.Read(os.DirFS(c.Out))
	if errors.Is(err, results.ErrEmpty) {
		return nil
	} else if err != nil {
		return err
	}
	// This comes first, as printing into a closed pipe ends the process.
	unpublished := c.publish(a)
	report := results.NewReport(all)
	if c.JSON {
		err = a.printJSON(report)
	} else {
		err = report.Text(a.out)
	}
	if err = errors.Join(err, unpublished); err != nil || !whole {
		return err
	}
	if i := slices.IndexFunc(all, func(r results.Result) bool { return !r.Counts() }); i >= 0 {
		return fmt.Errorf("some episodes were not graded; run again with --out %s to play them anew. The first, %s: %s", c.Out, all[i].Key, all[i].Error)
	}
	return nil
}

func (c *benchmark) publish(a *app) error {
	switch {
	case a.Err() != nil: // the user wants their terminal back
		return nil
	case c.Upload != "":
		if strings.TrimRight(c.Upload, "/") == strings.TrimRight(c.Bridge, "/") || c.Bridge == "" {
			c.UploadToken = cmp.Or(c.UploadToken, c.Token)
		}
		run, err := sendRun(a, c.Out, c.Upload, c.UploadToken)
		if err != nil {
			return fmt.Errorf("the run is safe in %s, and sandworld upload can send it later: %w", c.Out, err)
		}
		fmt.Fprintln(a.err, uploaded(c.Upload, run))
	case !c.NoArena:
		store, err := api.OpenArena(c.Data, a.worlds)
		if err == nil {
			_, err = store.Add(a, os.DirFS(c.Out))
			err = errors.Join(err, store.Close())
		}
		if err != nil {
			return fmt.Errorf("the run is safe in %s, but not in the Arena: %w", c.Out, err)
		}
		fmt.Fprintf(a.err, "The run is in the Arena under %s, which sandworld serve shows at /arena\n", c.Data)
	}
	return nil
}
