package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sight"
)

var teamParam = schema.Required("team", defs.TeamName, "")

var fogSection = Section{
	Title: "Fog",
	Name:  "fog",
	Doc:   "What each team knows, in a game that has `fog`. A team needs no player to see.",
	Functions: []Function{{
		Name:    "sees",
		Doc:     "Tells whether a team sees a point, and whether it ever has.",
		Params:  Params(teamParam, xParam, yParam),
		Returns: "boolean, boolean",
		Run: func(c Call) int {
			team := c.team(c.Text(0))
			seen, explored := currentSight(c).Sees(team, c.vec(1))
			return c.Return(lua.LBool(seen), lua.LBool(explored))
		},
	}, {
		Name:    "explored",
		Doc:     "Returns a 1 for each cell that a team has seen and a 0 for each other, row by row, to be stored.",
		Params:  Params(teamParam),
		Returns: "string",
		Run: func(c Call) int {
			fog := currentSight(c)
			c.charge(fog.Cells())
			return c.Return(lua.LString(fog.Explored(c.team(c.Text(0)))))
		},
	}, {
		Name: "set_explored",
		Doc: "Replaces what a team has seen, or with nil makes it forget all. " +
			"It then remembers the tiles and the `\"remembered\"` entities of those cells as they are.",
		Params: Params(teamParam, schema.Optional("cells", schema.String, "")),
		Run: func(c Call) int {
			fog := currentSight(c)
			c.charge(fog.Cells())
			fog.SetExplored(c.team(c.Text(0)), c.Text(1))
			return 0
		},
	}},
}

// currentSight brings what the teams see up to date, at the caller's cost.
func currentSight(c Call) *sight.Fog {
	fog := c.Sim.Fog.Sight
	if fog == nil {
		c.Fail("the game has no fog")
	}
	c.chargeTime(fog.Update())
	return fog
}
