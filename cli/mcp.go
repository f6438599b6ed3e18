package cli

import (
	"context"
	"errors"
	"io"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/sandworld/sandworld/api"
	"github.com/sandworld/sandworld/bridge"
	"github.com/sandworld/sandworld/wire"
)

type mcpOverStdio struct {
	Task string `help:"Offer this one task, and no way to start another." placeholder:"ID"`
	Seed uint32 `help:"The task's seed." default:"1"`
	Mode string `help:"The task's mode." default:"gui-ax" enum:"gui-ax,gui-screenshot,gui-som,hybrid,tools"`
	browserFlag
}

func (c *mcpOverStdio) Run(a *app) error {
	b, err := bridge.New(bridge.Config{Worlds: a.worlds, Browser: c.Browser, Log: a.log})
	if err != nil {
		return err
	}
	defer b.Close()
	server := api.Lobby(b)
	if c.Task != "" {
		if server, err = c.oneTask(a, b); err != nil {
			return err
		}
	}
	if err = server.Run(a, &mcp.StdioTransport{}); errors.Is(err, context.Canceled) || errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func (c *mcpOverStdio) oneTask(a *app, b *bridge.Bridge) (*mcp.Server, error) {
	tasks, err := a.worlds.Tasks(nil, []string{c.Task})
	if err != nil {
		return nil, err
	}
	const day = 86400 // a person may leave their assistant waiting
	started, err := b.Create(a, wire.SessionRequest{Env: tasks[0].World.ID, TaskID: c.Task, Seed: int64(c.Seed), Mode: wire.Mode(c.Mode), IdleTTLS: day})
	if err != nil {
		return nil, err
	}
	session, err := b.Session(started.ID)
	if err != nil {
		return nil, err
	}
	return api.SessionServer(session)
}
