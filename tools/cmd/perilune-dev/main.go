// Command perilune-dev is the modder's and the host's headless tool.
package main

import (
	"fmt"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/perilune-engine/perilune/engine"
	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/scripts"
)

const name = "perilune-dev"

type commands struct {
	New    newCommand    `cmd:"" help:"Write a working mod from a template."`
	Check  checkCommand  `cmd:"" help:"Find what would keep a mod from loading, and names that look misspelt."`
	Editor editorCommand `cmd:"" help:"Write a mod's set-up for lua-language-server, with the ids that it can use now."`
	Pack   packCommand   `cmd:"" help:"Make a mod's zip, which is the same for the same files."`
	Sim    simCommand    `cmd:"" help:"Play one match with bots and no network, as fast as possible."`
	Bots   botsCommand   `cmd:"" help:"Send bots to a server, on a line as bad as you like, and measure what they get."`
	Replay replayCommand `cmd:"" help:"Describe a replay, and find any damage in it."`
	Verify verifyCommand `cmd:"" help:"Play a stored run again, and confirm its score."`
	Test   testCommand   `cmd:"" help:"Run the Lua tests in a mod's tests folder."`

	Export  exportCommand  `cmd:"" help:"Make a game that plays without Perilune: in a browser, or as a program."`
	Index   indexCommand   `cmd:"" help:"Write a catalogue of the zips in a folder, for any file host."`
	Install installCommand `cmd:"" help:"Install a mod, with all that it depends on."`
	Update  updateCommand  `cmd:"" help:"Install newer versions of mods, from the indexes."`
	Remove  removeCommand  `cmd:"" help:"Remove a mod's zip."`
	List    listCommand    `cmd:"" help:"List the mods that are installed, and those that the indexes offer."`

	Admin   adminCommand   `cmd:"" help:"Run a command on a running server, as if at its terminal. Try: admin help."`
	Migrate migrateCommand `cmd:"" help:"Copy a server's data folder into an empty database of PostgreSQL, for a fleet."`

	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	chosen := program.Parse(name, "Makes, tests and measures Perilune mods, without a window.", &commands{})
	program.Exit(name, chosen.Run())
}

// modArgument is the argument of the commands that work on one mod.
type modArgument struct {
	Mod string `arg:"" help:"A folder or a zip. Its dependencies are looked for beside it."`
}

func (a modArgument) open() (*engine.Library, engine.Mod, error) {
	library, id, err := engine.OpenMod(scripts.Base, a.Mod)
	if err != nil {
		return nil, engine.Mod{}, err
	}
	mods := library.Mods()
	return library, mods[slices.IndexFunc(mods, func(m engine.Mod) bool { return m.ID == id })], nil
}

// say prints a line that may hold a stranger's text.
func say(format string, values ...any) {
	fmt.Println(program.Printable(fmt.Sprintf(format, values...)))
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
