package main

import (
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/finderquest"
	"github.com/sandworld/sandworld/twins/ledgerline"
	"github.com/sandworld/sandworld/twins/mathsprint"
	"github.com/sandworld/sandworld/twins/quickbasket"
	"github.com/sandworld/sandworld/twins/tackboard"
)

// worlds is the one list of built-in worlds.
var worlds = twins.Worlds{
	quickbasket.World,
	ledgerline.World,
	tackboard.World,
	mathsprint.World,
	finderquest.World,
}
