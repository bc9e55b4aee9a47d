package bindings

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
)

var aimMethod = Function{
	Name: "aim",
	Doc: "Returns the direction in which the player aims, in degrees: that of the right stick, or from their entity " +
		"to the pointer, whichever they moved last. Until they move either, it is the way that they last steered.",
	Returns: "number",
	Run:     func(c Call) int { return c.Return(lua.LNumber(c.Sim.Players.Aim(c.self().(*player.Player)))) },
}

var steeringMethod = Function{
	Name:    "steering",
	Doc:     "Returns where the player steers. Its length is 1 with keys, and with a stick, how far that is pushed.",
	Returns: "Vec",
	Run:     func(c Call) int { return c.Return(schema.FromVec(c.self().(*player.Player).Controls.Push())) },
}

var facesProperty = entityProperty(
	schema.Optional("faces", player.Type,
		"The player whose `aim` the entity's angle follows. On their own screen it does so with no delay."),
	func(c Call, e *entity.Entity) lua.LValue {
		return c.Sim.Players.Holder(c.Sim.Entities.Look(e).Faces).Value()
	},
	setFaces)

func setFaces(c Call, e *entity.Entity, value lua.LValue) {
	look := c.Sim.Entities.Look(e)
	look.Faces = 0
	if p := player.FromLua(value); p != nil {
		if p.Left {
			c.Fail("%v has left", p)
		}
		look.Faces = p.Seat
		c.Sim.World.Transforms.SetAngle(c.movable(e).Entity, c.Sim.Players.Aim(p))
	}
	c.Sim.World.Looks.Set(e.Entity, look)
}
