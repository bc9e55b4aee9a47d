package api

import (
	"cmp"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sight"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	teamParam  = schema.Need("team", defs.TeamName, "")
	fogSection = section{title: "Fog", name: "fog", doc: "What each team knows, in a game that has `fog`. A team needs no player to see.",
		functions: []function{{
			name: "sees", returns: "boolean, boolean", params: params(teamParam, xParam, yParam),
			doc: "Tells whether a team sees a point, and whether it ever has.",
			call: func(c call) int {
				team := c.team(c.text(0))
				seen, known := c.lookAround().Sees(team, motion.Vec{X: c.number(1), Y: c.number(2)})
				return c.give(lua.LBool(seen), lua.LBool(known))
			},
		}, {
			name: "explored", returns: "string", params: params(teamParam),
			doc: "Returns a 1 for each cell that a team has seen and a 0 for each other, row by row, to be stored.",
			call: func(c call) int {
				fog := c.lookAround()
				c.vm.Charge(fog.Cells())
				return c.give(lua.LString(fog.Explored(c.team(c.text(0)))))
			},
		}, {
			name: "set_explored", params: params(teamParam, schema.May("cells", schema.String, "")),
			doc: "Replaces what a team has seen, or with nil makes it forget all. It then remembers the tiles and the `\"remembered\"` entities of those cells as they are.",
			call: func(c call) int {
				fog := c.lookAround()
				c.vm.Charge(fog.Cells())
				fog.SetExplored(c.team(c.text(0)), c.text(1))
				return 0
			},
		}},
	}
)

func (c call) lookAround() *sight.Fog {
	if c.fog == nil {
		c.fail("the game has no fog")
	}
	c.vm.ChargeTime(c.fog.Look())
	return c.fog
}

// SceneFor returns what a seat may be sent, or with 0, a spectator. It is another once their team is.
func (r *Runtime) SceneFor(seat int) *scene.Scene {
	if veil := r.veilFor(seat); veil != nil {
		return veil.Scene
	}
	return r.Scene
}

// veilFor returns nil for a seat from which nothing is hidden.
func (r *Runtime) veilFor(seat int) *sight.Veil {
	if r.fog == nil || seat == 0 && r.Game.Fog.Spectators {
		return nil
	}
	if p := cmp.Or(r.seats[seat], r.away[seat]); p != nil && r.veils[p.team] != nil {
		return r.veils[p.team]
	}
	return r.veils[0]
}

// Original returns the match's own id for an entity in a seat's scene, or 0 if that has none such.
func (r *Runtime) Original(seat int, id scene.ID) scene.ID {
	if veil := r.veilFor(seat); veil != nil {
		return veil.Original(id)
	}
	return id
}

// drawVeils ends a tick.
func (r *Runtime) drawVeils() {
	if r.fog == nil {
		return
	}
	r.World.Ground.Work += r.fog.Look()
	var seats [scene.MaxTeams]scene.Audience
	seats[0] = scene.Only(0)
	for _, p := range r.seats {
		if p != nil {
			seats[p.team] |= scene.Only(p.seat)
		}
	}
	for team, audience := range seats {
		if r.veils[team] == nil && audience != 0 {
			r.veils[team] = r.fog.NewVeil(team)
		}
		if r.veils[team] != nil {
			r.World.Ground.Work += r.veils[team].Follow(r.Set.Catalog, audience)
		}
	}
}
