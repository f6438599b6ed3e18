// Command sandworld serves simulated apps to AI agents, and grades what they do there.
package main

import "github.com/sandworld/sandworld/cli"

func main() { cli.Main(worlds) }
