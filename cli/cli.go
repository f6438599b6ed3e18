// Package cli is the sandworld command, for any set of worlds: flags, wiring and reports.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-isatty"
	"github.com/rs/zerolog"

	"github.com/sandworld/sandworld/twins"
)

type commands struct {
	LogLevel string `help:"One of debug, info, warn, error." default:"info" enum:"debug,info,warn,error"`

	Serve   serve        `cmd:"" help:"Serve the bridge, the twins, the Arena and MCP."`
	MCP     mcpOverStdio `cmd:"" name:"mcp" help:"Serve MCP over standard input and output."`
	Bench   benchmark    `cmd:"" help:"Run a model or a baseline on tasks, through each interface."`
	Report  report       `cmd:"" help:"Sum up a run, or export it."`
	Upload  upload       `cmd:"" help:"Send a run to an Arena."`
	Tasks   tasks        `cmd:"" help:"List the worlds and their tasks."`
	Check   check        `cmd:"" help:"Solve tasks through the screen alone."`
	Audit   audit        `cmd:"" help:"Prove, without a browser, that tasks are fair and cannot be gamed."`
	Smoke   smokeTest    `cmd:"" help:"Time verified action loops."`
	Replay  replay       `cmd:"" help:"Grade a saved trace again, and say where it diverges."`
	Install install      `cmd:"" help:"Get the browser driver and a browser, if they are missing."`
}

// app is what every command is given.
type app struct {
	context.Context
	worlds   twins.Worlds
	out, err io.Writer
	log      zerolog.Logger
}

// errFailed ends a command whose report has already said what failed.
var errFailed = errors.New("failed")

// Main runs the command line with these worlds, and exits.
func Main(worlds twins.Worlds) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	leave := enterScratch()
	code := Run(ctx, worlds, os.Args[1:], os.Stdout, os.Stderr)
	leave()
	os.Exit(code)
}

// Run runs one command line, and gives its exit code: 1 if the command failed, 2 if it was misspelled.
func Run(ctx context.Context, worlds twins.Worlds, args []string, out, errOut io.Writer) int {
	var line commands
	helped := false
	parser := kong.Must(&line, kong.Name("sandworld"), kong.Description("Lets AI agents operate simulated apps, and grades each episode."),
		kong.DefaultEnvars("SANDWORLD"), kong.Writers(out, errOut), kong.Exit(func(int) { helped = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if helped {
		return 0
	} else if err != nil {
		fmt.Fprintf(errOut, "sandworld: %v (see sandworld --help)\n", err)
		return 2
	}
	level, _ := zerolog.ParseLevel(line.LogLevel)
	logOut := zerolog.SyncWriter(errOut)
	if isTerminal(errOut) {
		logOut = zerolog.ConsoleWriter{Out: errOut, TimeFormat: time.TimeOnly}
	}
	err = command.Run(&app{ctx, worlds, out, errOut, zerolog.New(logOut).Level(level).With().Timestamp().Logger()})
	if err == nil {
		return 0
	}
	if !errors.Is(err, errFailed) {
		fmt.Fprintln(errOut, "sandworld:", strings.ReplaceAll(err.Error(), "context canceled", "interrupted"))
	}
	return 1
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	return ok && isatty.IsTerminal(file.Fd())
}

func (a *app) printf(format string, args ...any) { fmt.Fprintf(a.out, format, args...) }

func (a *app) printJSON(report any) error {
	encoder := json.NewEncoder(a.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(report)
}

func failIf(failed bool) error {
	if failed {
		return errFailed
	}
	return nil
}
