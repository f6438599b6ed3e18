package main

import (
	"bufio"
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/api/apitest"
	"github.com/sandworld/sandworld/arena/results"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/cli"
	"github.com/sandworld/sandworld/prompt"
	"github.com/sandworld/sandworld/wire"
)

// The test binary stands in for the command where a test needs a process to kill.
func TestMain(m *testing.M) {
	if os.Getenv("BE_SANDWORLD") != "" {
		main()
	}
	data := must(os.MkdirTemp("", "sandworld-test-"))
	defer os.RemoveAll(data)
	_ = os.Setenv("SANDWORLD_DATA", data)
	m.Run()
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// run runs a command line, and wants this exit code.
func run(t *testing.T, code int, line string, more ...string) (stdout, stderr string) {
	t.Helper()
	var out, errOut bytes.Buffer
	if got := cli.Run(t.Context(), worlds, append(strings.Fields(line), more...), &out, &errOut); got != code {
		t.Fatalf("%s exited with %d, want %d\n%s\n%s", line, got, code, &out, &errOut)
	}
	return out.String(), errOut.String()
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from %.3000s", part, text)
		}
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("it never came to be that %s", what)
		}
	}
}

// process is the command in a process of its own.
type process struct {
	*exec.Cmd
	out *bufio.Reader
}

func spawn(t *testing.T, line string, more ...string) process {
	cmd := exec.Command(os.Args[0], append(strings.Fields(line), more...)...)
	cmd.Env = append(os.Environ(), "BE_SANDWORLD=1")
	p := process{cmd, bufio.NewReader(must(cmd.StdoutPipe()))}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { p.end(os.Interrupt) })
	return p
}

func (p process) end(signal os.Signal) {
	_ = p.Process.Signal(signal)
	_ = p.Wait()
}

func serve(t *testing.T, flags ...string) (p process, url string) {
	p = spawn(t, "serve --addr 127.0.0.1:0", flags...)
	return p, strings.TrimSpace(strings.TrimPrefix(must(p.out.ReadString('\n')), "Sandworld is ready at "))
}

// make prove solves them all, on more seeds.
func TestEveryThirdTaskIsSolvedThroughTheScreen(t *testing.T) {
	var ids []string
	for tasks := range slices.Chunk(must(worlds.Tasks(nil, nil)), 3) {
		ids = append(ids, tasks[0].ID)
	}
	run(t, 0, "check --seeds 1 --tasks", strings.Join(ids, ","))
}

func TestOtherLooksAndModes(t *testing.T) {
	for i, world := range worlds {
		flags := []string{"--look dark --mode gui-som", "--look dense", "--look interruptions --mode hybrid"}[i%3]
		run(t, 0, "check --seeds 2 "+flags, "--tasks", world.Tasks[0].ID)
	}
	run(t, 0, "check --seeds 577 --mode gui-som --tasks fw-14") // it meets an open dialog, whose text this mode lacks
}

func TestBetweenModesOnlyTheInterfaceChanges(t *testing.T) {
	server := apitest.Start(t, api.Options{Config: bridge.Config{Worlds: worlds}})
	shared := map[string]bool{}
	for _, mode := range results.Modes {
		opening := must(server.Open(t, wire.SessionRequest{Env: "quickbasket", TaskID: "qb-01", Mode: mode}).Prompt(t.Context(), false))
		rules, _, _ := strings.Cut(opening.System, "# Interface")
		shared[rules+opening.Task+string(opening.Tools[len(opening.Tools)-1].InputSchema)] = true
		if mode == wire.ModeSOM && (opening.Screen.Image == nil || strings.Contains(opening.Screen.Text, "Search products")) {
			t.Errorf("gui-som shows %q", opening.Screen.Text)
		}
	}
	if len(shared) != 1 {
		t.Errorf("the modes have %d kinds of rules, task and ending", len(shared))
	}
	for _, tool := range append(prompt.ActionTools(wire.ModeHybrid), prompt.FinishTool(nil)) {
		for _, world := range worlds {
			if _, err := world.Tool(tool.Name); err == nil {
				t.Errorf("%s has a tool named as the action %s", world.ID, tool.Name)
			}
		}
	}
}

func TestSmoke(t *testing.T) {
	for _, flags := range []string{"--math", "--math --via mcp", "--click --count 5", "--compact --count 5", "--hold --count 2", "--drag --count 20"} {
		out, _ := run(t, 0, "smoke "+flags)
		contains(t, out, `"ok": true`, `"report_path"`)
	}
	if reports := must(filepath.Glob(os.Getenv("SANDWORLD_DATA") + "/smoke/*.json")); len(reports) != 6 {
		t.Errorf("six runs left %v", reports)
	}
}

func TestMistakesAreNamedBeforeAnythingRuns(t *testing.T) {
	t.Setenv("ANTHROPIC_API_KEY", "")
	t.Chdir(t.TempDir())
	for line, want := range map[string]string{
		"bench --agent claude:m":                                 "set ANTHROPIC_API_KEY",
		"bench --agent claude:m:minimal":                         "no effort",
		"bench --agent compat:m":                                 "--base-url",
		"bench --agent compat:m --base-url http://x --budget 1":  "give --prices",
		"bench --agent noop --mode gui":                          "choose from",
		"bench --agent noop --envs nowhere":                      "there is no world",
		"bench --agent reference --mode gui-screenshot":          "reads elements",
		"check --tasks qb-99":                                    "there is no task",
		"report .":                                               "no results.jsonl",
		"serve --addr 0.0.0.0:0":                                 "needs --token",
		"serve --addr 127.0.0.1:0 --browser /no/such/thing/here": "--browser",
	} {
		_, message := run(t, 1, line)
		contains(t, message, want)
	}
	if left := must(os.ReadDir(".")); len(left) > 0 {
		t.Errorf("they left %v", left)
	}
}
