package main

import (
	"testing"

	"github.com/sandworld/sandworld/cli"
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, world, 20) }

func TestThroughTheScreen(t *testing.T) {
	if code := cli.Run(t.Context(), twins.Worlds{world}, []string{"check"}, t.Output(), t.Output()); code != 0 {
		t.Errorf("check exited with %d", code)
	}
}
