package helmdesk

import (
	"testing"

	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/twinstest"
)

func TestWorld(t *testing.T) { twinstest.Suite(t, World, 2) }

func BenchmarkSeed(b *testing.B) {
	for b.Loop() {
		seed(twins.NewRand(1, World.ID))
	}
}
