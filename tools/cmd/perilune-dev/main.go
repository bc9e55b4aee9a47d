// Command perilune-dev is the modder's and the host's headless tool.
package main

import (
	"fmt"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/internal/program"
)

const name = "perilune-dev"

type commands struct {
	Sim     simCommand       `cmd:"" help:"Play one match with bots and no network, as fast as possible."`
	Test    testCommand      `cmd:"" help:"Run the Lua tests in a mod's tests folder."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	program.Exit(name, program.Parse(name, "Tests and measures Perilune mods, without a window.", &commands{}).Run())
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
