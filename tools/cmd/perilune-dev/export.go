package main

import (
	"errors"
	"fmt"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/server/install"
	"github.com/perilune-engine/perilune/tools/internal/export"
)

type exportCommand struct {
	modArgument
	Game     string `placeholder:"ID" help:"The game that it starts in. It may be left out if the mod has only one."`
	Web      bool   `help:"Write static files that play in a browser."`
	For      string `placeholder:"OS/ARCH" help:"Write programs for a system, such as linux/amd64 or windows/amd64."`
	Out      string `placeholder:"DIR" required:"" help:"The folder to write: new, empty, or an earlier export."`
	Server   string `placeholder:"ADDRESS" help:"Also offer online play on this server."`
	Runtimes string `placeholder:"DIR" help:"Perilune's unpacked archive for that system, if it is not this one."`
}

// Validate is called by kong.
func (c *exportCommand) Validate() error {
	if c.Web == (c.For != "") {
		return errors.New("choose either --web or --for OS/ARCH")
	}
	if c.Server != "" {
		if _, err := address.Parse(c.Server); err != nil {
			return fmt.Errorf("--server: %w", err)
		}
	}
	if c.Web {
		return nil
	}
	return export.CheckSystem(c.For)
}

func (c *exportCommand) Run() error {
	if _, err := c.check(); err != nil {
		return fmt.Errorf("%w\nNothing was exported", err)
	}
	library, mod, err := c.open()
	if err != nil {
		return err
	}
	request := export.Request{
		Library: library, Mod: mod, Game: c.Game, System: c.For, Out: c.Out, Server: c.Server, Runtimes: c.Runtimes,
	}
	result, err := export.Write(request)
	if err != nil {
		return err
	}
	say("Wrote %s: %s, %s", c.Out, counted(result.Files, "file"), install.Size(result.Bytes))
	for _, line := range result.Advice {
		say("%s", line)
	}
	return nil
}
