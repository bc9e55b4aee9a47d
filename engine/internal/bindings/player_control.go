package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
)

var steeringRecord = schema.Record("Steering",
	schema.Optional("speed", schema.Range(0, 1e6), "The entity's speed at full push, in any direction.").Or(500),
	schema.Optional("accel", schema.Size, "The entity's acceleration; by default, it reaches any speed at once."),
	schema.Optional("damping", schema.Size,
		"How fast speed decays when the player lets go, per second; by default the entity brakes at `accel`."),
	schema.Optional("slow", schema.Record("Slowing",
		schema.Required("action", schema.String, "The action that the player holds to go at this speed."),
		schema.Required("speed", schema.Range(0, 1e6), "The entity's speed at full push while the action is held."),
	), "Another speed, for as long as an action is held."),
	schema.Optional("margin", schema.OneOf(schema.Number, schema.Pair(schema.Number), schema.Vec),
		"How far the entity's centre stays from the field's sides, and from its top and bottom."),
)

var controlMethod = Function{
	Name: "control",
	Doc: "Lets the player steer an entity within the field, predicted on their client, until its motion is replaced. " +
		"With nil, they let go.",
	Params: Params(schema.Optional("entity", entity.Type, ""), schema.Optional("steering", steeringRecord, "")),
	Run:    control,
}

func control(c Call) int {
	p, e := c.self().(*player.Player), entity.FromLua(c.Arg(0))
	steering := readSteering(c, c.Record(1))
	if e == nil {
		c.Sim.Players.ReleaseEntity(p)
		return 0
	}
	c.movable(e)
	if p.Left {
		c.Fail("%v has left", p)
	}
	c.Sim.Players.ControlEntity(p, e, steering)
	c.chargeUnlinking()
	return 0
}

func readSteering(c Call, options schema.Values) motion.Steering {
	field := c.defs().Catalog.Field
	margin := motion.Rect{Min: field.Scale(-1), Max: field.Scale(0.5)}.Clamp(options.Pair("margin"))
	steering := motion.Steering{
		Speed:   options.Number("speed"),
		Accel:   options.Number("accel"),
		Damping: options.Number("damping"),
		Bounds:  motion.Rect{Min: margin, Max: field.Sub(margin)},
	}
	if options.Has("slow") {
		slow := options.Record("slow")
		steering.SlowWith = 1 << c.Action(slow.String("action"))
		steering.SlowSpeed = slow.Number("speed")
	}
	return steering
}
