package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/sandworld/sandworld/bench/smoke"
	"github.com/sandworld/sandworld/bridge"
)

type smokeTest struct {
	Math       bool   `help:"Read, work out and click 30 sums." xor:"kind" required:""`
	Click      bool   `help:"Compare clicks that settle with those that do not." xor:"kind" required:""`
	Compact    bool   `help:"Time verified compact clicks, and their size." xor:"kind" required:""`
	Hold       bool   `help:"Sweep hold_ms." xor:"kind" required:""`
	Drag       bool   `help:"Time drags that end in a trusted drop and dragend." xor:"kind" required:""`
	Via        string `help:"http or mcp." default:"http" enum:"http,mcp"`
	Count      uint16 `help:"Actions in each series, except with --math."`
	Seed       uint32 `help:"The first page's seed." default:"1"`
	FullReport bool   `help:"Print every sample too."`
	JSON       bool   `help:"Changes nothing: the report is always JSON." hidden:""`
	dataFlag
	browserFlag
}

func (c *smokeTest) Run(a *app) error {
	// The report's file comes first, so that a run is never lost for want of a place.
	folder := filepath.Join(c.Data, "smoke")
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	kind := map[bool]string{}
	for name, chosen := range map[string]bool{"math": c.Math, "click": c.Click, "compact": c.Compact, "hold": c.Hold, "drag": c.Drag} {
		kind[chosen] = name
	}
	client, stop, err := c.private(a, bridge.Config{})
	if err != nil {
		return err
	}
	defer stop()
	file, err := os.CreateTemp(folder, kind[true]+time.Now().Format("-20060102-150405-")+"*.json")
	if err != nil {
		return err
	}

	run := smoke.Run{Open: smoke.ViaHTTP(client), Seed: int64(c.Seed), Count: int(c.Count), Report: smoke.Report{Via: c.Via, ReportPath: file.Name()}}
	if c.Via == "mcp" {
		run.Open = smoke.ViaMCP(client)
	}
	run.Do(a, kind[true])
	saved := errors.Join(json.NewEncoder(file).Encode(run.Report), file.Close())
	if !c.FullReport {
		run.Samples = nil
	}
	return cmp.Or(a.printJSON(run.Report), saved, failIf(!run.OK))
}
