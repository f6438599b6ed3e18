package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/sandworld/sandworld/arena/results"
	client "github.com/sandworld/sandworld/clients/go"
	"github.com/sandworld/sandworld/wire"
)

func TestAStoppedServerFinishesItsCalls(t *testing.T) {
	server, url := serve(t)
	session := must(client.New(url, "").Start(t.Context(), wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01"}))
	time.AfterFunc(500*time.Millisecond, func() { _ = server.Process.Signal(syscall.SIGTERM) })
	if _, err := session.Act(t.Context(), wire.Action{Action: "wait", MS: new(1000)}); err != nil {
		t.Errorf("the call under way gave %v", err)
	}
	if err := server.Wait(); err != nil {
		t.Error(err)
	}
}

func TestAKilledServerLeavesNothingBehind(t *testing.T) {
	temporary := must(os.MkdirTemp("", "t")) // short, since sockets go in it
	defer os.RemoveAll(temporary)
	t.Setenv("TMPDIR", temporary)
	// All that the server starts has its folder in the environment or on the command line.
	children := func() (count int) {
		for _, dir := range must(filepath.Glob("/proc/[0-9]*")) {
			environment, _ := os.ReadFile(dir + "/environ")
			command, _ := os.ReadFile(dir + "/cmdline")
			if bytes.Contains(append(environment, command...), []byte(temporary+"/")) {
				count++
			}
		}
		return count
	}
	server, url := serve(t)
	must(client.New(url, "").Start(t.Context(), wire.SessionRequest{Env: "mathsprint", TaskID: "ms-01"}))
	if children() < 2 {
		t.Fatal("the driver and the browser were not found")
	}
	server.end(os.Kill)
	eventually(t, "the driver and the browser ended", func() bool { return children() == 0 })
	_ = spawn(t, "--help").Wait()
	if left := must(os.ReadDir(temporary)); len(left) > 0 {
		t.Errorf("the next start left %v", left)
	}
}

func TestAKilledUploadLeavesAllOrNothing(t *testing.T) {
	const episodes = 20_000
	dir, _ := bench(t, 0, "--agent noop --mode tools --tasks ms-01")
	path, data := filepath.Join(dir, results.ResultsFile), t.TempDir()
	line := strings.Replace(string(must(os.ReadFile(path))), `"task":"`, `"task":"old`, 1) // so that no time goes to grading
	var lines strings.Builder
	for seed := range episodes {
		lines.WriteString(strings.Replace(line, `"seed":1,`, fmt.Sprintf(`"seed":%d,`, seed), 1))
	}
	_ = os.WriteFile(path, []byte(lines.String()), 0o600)

	server, url := serve(t, "--data", data)
	uploader := spawn(t, "upload --url "+url, dir)
	eventually(t, "the upload was being written", func() bool {
		log, err := os.Stat(filepath.Join(data, "arena.db-wal"))
		return err == nil && log.Size() > 1<<20
	})
	server.end(os.Kill)
	_ = uploader.Wait()
	_, url = serve(t, "--data", data)
	for _, listed := range must(client.Read[wire.RunList](client.New(url, "").ListRuns(t.Context()))).Runs {
		if listed.Episodes != episodes {
			t.Errorf("the Arena has %+v", listed)
		}
	}
	out, _ := run(t, 0, "upload --url "+url, dir)
	contains(t, out, fmt.Sprint(episodes, " episodes (other versions)"))
}
