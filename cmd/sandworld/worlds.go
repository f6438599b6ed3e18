package main

import (
	"github.com/sandworld/sandworld/twins"
	"github.com/sandworld/sandworld/twins/farewinds"
	"github.com/sandworld/sandworld/twins/finderquest"
	"github.com/sandworld/sandworld/twins/helmdesk"
	"github.com/sandworld/sandworld/twins/ledgerline"
	"github.com/sandworld/sandworld/twins/mathsprint"
	"github.com/sandworld/sandworld/twins/pennywell"
	"github.com/sandworld/sandworld/twins/postwing"
	"github.com/sandworld/sandworld/twins/quickbasket"
	"github.com/sandworld/sandworld/twins/tackboard"
	"github.com/sandworld/sandworld/twins/tansycare"
)

// worlds is the one list of built-in worlds.
var worlds = twins.Worlds{
	quickbasket.World,
	ledgerline.World,
	postwing.World,
	helmdesk.World,
	tackboard.World,
	farewinds.World,
	pennywell.World,
	tansycare.World,
	mathsprint.World,
	finderquest.World,
}
