package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var playerSection = Section{
	Title: "Player",
	Name:  "Player",
	Doc: "What a player controls stays in the world when they leave, standing still, for the game to deal with. " +
		"One whose connection drops leaves with `may_return`, and their seat is kept for a minute: " +
		"if they come back, they join with `returning`, and the same handle and `data`.",
	Self:       player.Type,
	Properties: playerProperties,
	Functions:  playerMethods,
}

func playerProperty(field schema.Field, get func(p *player.Player) lua.LValue) Property {
	return Property{Field: field, Get: func(_ Call, self any) lua.LValue { return get(self.(*player.Player)) }}
}

var playerProperties = []Property{
	playerProperty(
		schema.Required("id", schema.Integer(1, scene.MaxSeats), "The player's seat: the lowest that was free, from 1."),
		func(p *player.Player) lua.LValue { return lua.LNumber(p.Seat) }),
	playerProperty(
		schema.Required("name", schema.String, "The player's name, as they typed it."),
		func(p *player.Player) lua.LValue { return lua.LString(p.Name) }),
	playerProperty(
		schema.Required("key", schema.String, "Identifies the player from one match to the next. Nobody else can have it."),
		func(p *player.Player) lua.LValue { return lua.LString(p.Key) }),
	playerProperty(
		schema.Optional("entity", entity.Type, "The entity that the player controls, while it lives."),
		func(p *player.Player) lua.LValue { return p.Entity.Value() }),
	playerProperty(
		schema.Required("data", schema.Table, "A table for scripts' own use."),
		func(p *player.Player) lua.LValue { return p.Data }),
	playerProperty(
		schema.Required("present", schema.Boolean, "The player has not left."),
		func(p *player.Player) lua.LValue { return lua.LBool(!p.Left) }),
	{
		Field: schema.Optional("team", defs.TeamName,
			"The team whose entities the player can select and order, and whose knowledge they are sent."),
		Get: func(c Call, self any) lua.LValue {
			return luavalue.StringOrNil(c.Sim.Loader.Teams.Name(self.(*player.Player).Team))
		},
		Set: func(c Call, self any, value lua.LValue) {
			c.Sim.Players.SetTeam(self.(*player.Player), c.team(schema.ToString(value)))
		},
	},
}

var playerMethods = []Function{controlMethod, cueMethod, aimMethod, steeringMethod, {
	Name:   "look",
	Doc:    "Centres the player's camera on a point, or has it follow an entity, until they move it.",
	Params: Params(schema.Required("at", schema.OneOf(entity.Type, pointType), "")),
	Run: func(c Call) int {
		var focus scene.Focus
		if e := entity.FromLua(c.Arg(0)); e != nil {
			focus.Follow = e.ID
		} else {
			focus.At = pointType.Read(c.Arg(0)).Vec("x", "y")
		}
		c.Sim.Players.SetFocus(c.self().(*player.Player), focus)
		return 0
	},
}, {
	Name:    "held",
	Doc:     "Returns the seconds for which the player has held an action, or nil.",
	Params:  Params(actionParam),
	Returns: "number?",
	Run: func(c Call) int {
		p, action := c.self().(*player.Player), c.Action(c.Text(0))
		if !p.Controls.Holds(action) {
			return c.Return(lua.LNil)
		}
		return c.Return(p.SecondsHeld(action, c.now()))
	},
}, {
	Name:    "pointer",
	Doc:     "Returns the x and y of the player's pointer in the field.",
	Returns: "number, number",
	Run: func(c Call) int {
		controls := c.self().(*player.Player).Controls
		return c.Return(lua.LNumber(controls.PointerX), lua.LNumber(controls.PointerY))
	},
}}
