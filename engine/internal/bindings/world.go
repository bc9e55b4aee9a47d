package bindings

import (
	"cmp"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/luavalue"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxUnlocks is the most values that one match can unlock.
const maxUnlocks = 256

var worldSection = Section{
	Title:      "The world",
	Name:       "world",
	Properties: worldProperties,
	Functions:  slices.Concat(findFunctions, matchFunctions, saveFunctions, sceneryFunctions),
}

func worldProperty(field schema.Field, get func(c Call) lua.LValue) Property {
	return Property{Field: field, Get: func(c Call, _ any) lua.LValue { return get(c) }}
}

var worldProperties = []Property{
	worldProperty(schema.Required("tick", schema.Integer(0, schema.MaxNumber),
		"Ticks since the match began; 60 make a second."),
		func(c Call) lua.LValue { return lua.LNumber(c.now()) }),
	worldProperty(schema.Required("time", schema.Number, "Seconds since the match began."),
		func(c Call) lua.LValue { return lua.LNumber(float64(c.now()) / motion.TickRate) }),
	worldProperty(schema.Required("options", schema.Table, "The game's options, as set."),
		func(c Call) lua.LValue { return c.Mod.Options }),
	worldProperty(schema.Optional("game", schema.String, "The game's id; nil in a test that has none."),
		func(c Call) lua.LValue { return luavalue.StringOrNil(c.defs().Catalog.Game) }),
	worldProperty(schema.Required("width", schema.Number, "The width of the field."),
		func(c Call) lua.LValue { return lua.LNumber(c.defs().Catalog.Field.X) }),
	worldProperty(schema.Required("height", schema.Number, "The height of the field."),
		func(c Call) lua.LValue { return lua.LNumber(c.defs().Catalog.Field.Y) }),
	worldProperty(schema.Optional("outcome", schema.String, "What `world.finish` was given; nil until it is called."),
		func(c Call) lua.LValue { return luavalue.StringOrNil(c.Sim.Scene.Stage().Outcome) }),
	{
		Field: schema.Required("score", schema.Integer(0, 1e15),
			"What the run is worth to all its players together, for a game that has `boards`: from 0 to 1e15, and "+
				"the highest ranks first. The server keeps it when the match ends."),
		Get: func(c Call, _ any) lua.LValue { return lua.LNumber(c.Sim.Standing.Score) },
		Set: func(c Call, _ any, value lua.LValue) {
			c.Sim.Loader.Phase.CheckRunning("world.score")
			c.Sim.Standing.Score = schema.ToNumber(value)
		},
	},
}

var matchFunctions = []Function{{
	Name:    "players",
	Doc:     "Returns the players, in order of `id`.",
	Returns: "Player[]",
	Run: func(c Call) int {
		list := c.newTable()
		for p := range c.Sim.Players.All {
			list.Append(p.Handle)
		}
		return c.Return(list)
	},
}, {
	Name:    "task",
	Doc:     "Runs a function as a task that the match owns: for what must outlast the entity that starts it.",
	Params:  Params(fnParam),
	Rest:    "its arguments",
	Returns: "Task",
	Run:     func(c Call) int { return startTask(c, &c.Sim.Tasks.Match) },
}, {
	Name: "finish",
	Doc: "Ends the match after this tick. Only the first call counts. The last picture stays, with the client's " +
		"buttons across its bottom quarter, so show any results first.",
	Params: Params(schema.Optional("outcome", schema.Text(64), "").Or("finished")),
	Run: func(c Call) int {
		return editStage(c, func(stage *scene.Stage) { stage.Outcome = cmp.Or(stage.Outcome, c.Text(0), "finished") })
	},
}, {
	Name:   "unrank",
	Doc:    "Keeps the run off the boards. The players are told the reason, which should read on from \"because\".",
	Params: Params(schema.Required("reason", schema.Text(200), "")),
	Run: func(c Call) int {
		c.Sim.Standing.Unrank(cmp.Or(c.Text(0), "a script said so"))
		return 0
	},
}, {
	Name:   "mark",
	Doc:    "Begins a section of the match. [The workshop](workshop.md)'s timeline spans the present one.",
	Params: Params(schema.Required("name", schema.Text(128), "")),
	Run: func(c Call) int {
		c.Sim.Mark = sim.Mark{Name: c.Text(0), Tick: c.now()}
		return 0
	},
}, {
	Name:    "raycast",
	Doc:     "Returns the x and y at which a line first meets a solid tile, and the entity whose terrain it is; or nil.",
	Params:  Params(xParam, yParam, toXParam, toYParam),
	Returns: "number?, number?, Entity?",
	Run:     raycast,
}, {
	Name: "unlock",
	Doc:  "Has the players' clients remember that they may choose a `locked` value of the game's menu.",
	Params: Params(
		schema.Required("option", schema.Text(128), ""),
		schema.Required("value", schema.OneOf(schema.Text(128), schema.Number, schema.Boolean), ""),
	),
	Run: unlock,
}}

func raycast(c Call) int {
	const smallestCell = 4
	const longestWalk = 1 << 20 // in cells
	ground := &c.Sim.World.Ground
	from := c.vec(0)
	way := c.vec(2).Sub(from)
	c.chargeTime(ground.Len() * (callCost + min(int(way.Len())/smallestCell, longestWalk)))
	contact, met := ground.Cast(from, from.Add(way))
	if !met {
		return c.Return(lua.LNil)
	}
	at := from.Add(way.Scale(contact.Fraction))
	return c.Return(lua.LNumber(at.X), lua.LNumber(at.Y), c.Sim.Entities.Get(contact.Entity).Handle())
}

func unlock(c Call) int {
	unlocks := &c.Sim.Scene.Unlocks
	record := scene.Unlock{Option: c.Text(0), Value: cmp.Or(c.Text(1), c.Arg(1).String())}
	c.charge(showCost + unlocks.Len())
	for _, earlier := range unlocks.All() {
		if *earlier == record {
			return 0
		}
	}
	if unlocks.Len() == maxUnlocks {
		c.Fail("a match can unlock at most %d values", maxUnlocks)
	}
	unlocks.Set(scene.ID(unlocks.Len()+1), record)
	return 0
}
