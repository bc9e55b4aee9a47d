package bindings

import "github.com/perilune-engine/perilune/engine/internal/schema"

var filesSection = Section{
	Title: "Files",
	Functions: []Function{{
		Name: "require",
		Doc: "Runs a file once, as its own mod, and returns what it returned. " +
			"`\"enemies.wasp\"` is `enemies/wasp.lua`, or else `enemies/wasp/init.lua`, " +
			"of the mod whose source holds the call; `\"base:lib.damage\"` is a file of a dependency. " +
			"In the file, `...` is the name as it was required. `package.loaded` has the results by those names.",
		Phase:   Always,
		Params:  Params(schema.Required("module", schema.Text(256), "")),
		Returns: "any",
		Run: func(c Call) int {
			value, err := c.Sim.Loader.Files.Require(c.Mod, c.Text(0))
			c.Must(err)
			return c.Return(value)
		},
	}},
}
