package bindings

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
	"github.com/perilune-engine/perilune/net/wire"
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
		"How far the entity's centre stays from the field's sides, and from its top and bottom. "+
			"A body with gravity is not kept from the top or the bottom."),
	schema.Optional("jump", jumpRecord,
		"The player can make a body with gravity jump. With `down` held, it drops through one-way tiles instead."),
	schema.Optional("dash", dashRecord, "The player can make a body dash, the way that they last steered it."),
	schema.Optional("drop", schema.String,
		"The action that takes a body through the one-way tiles that it stands on, in place of `down` with a jump."),
)

var jumpRecord = schema.Record("Jump",
	schema.Required("action", schema.String, "The action that the player presses to jump."),
	schema.Required("height", schema.Range(0, scene.MaxBodyFactor), "How high the jump is, with the action held."),
	schema.Optional("release", schema.Range(0, 1),
		"The share of its upward speed that the body keeps when the action is let go. With 1, all jumps are alike.").Or(0.4),
	schema.Optional("grace", durationType, "Seconds after walking off a ledge in which the body can still jump.").Or(0.1),
	schema.Optional("buffer", durationType, "Seconds before landing in which a press still counts.").Or(0.1),
	schema.Optional("air_jumps", schema.Integer(0, motion.MaxAirJumps),
		"How many more times the body can jump before it lands."),
)

var dashRecord = schema.Record("Dash",
	schema.Required("action", schema.String, "The action that the player presses to dash."),
	schema.Required("speed", schema.Range(0, motion.MaxBodySpeed), "The body's speed in the dash."),
	schema.Optional("time", durationType, "Seconds that the dash lasts. Gravity waits until it is over.").Or(0.15),
	schema.Optional("cooldown", durationType, "Seconds from the start of one dash until another can start.").Or(0.6),
)

var controlMethod = Function{
	Name: "control",
	Doc: "Lets the player steer an entity within the field, predicted on their client, until its motion is replaced. " +
		"With nil, they let go. `up` and `down` do not steer a body with gravity.",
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
	moves := readMoves(c, c.Record(1))
	if moves != (motion.Moves{}) {
		c.withBody(e)
	}
	if moves.Jump.Action != 0 && c.Sim.World.Bodies.Get(e.Entity).Gravity == 0 {
		c.Fail("%v cannot jump, as its body has no gravity", e)
	}
	c.Sim.Players.ControlEntity(p, e, motion.Pilot{Steering: steering, Moves: moves})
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

func readMoves(c Call, options schema.Values) (moves motion.Moves) {
	ticks := func(v schema.Values, name string) int { return int(math.Round(v.Number(name) * motion.TickRate)) }
	if options.Has("jump") {
		jump := options.Record("jump")
		moves.Jump = motion.Jump{
			Action:   1 + c.Action(jump.String("action")),
			Height:   wire.Round(jump.Number("height")),
			Release:  wire.Round(jump.Number("release")),
			Grace:    ticks(jump, "grace"),
			Buffer:   ticks(jump, "buffer"),
			AirJumps: jump.Int("air_jumps"),
		}
	}
	if options.Has("dash") {
		dash := options.Record("dash")
		moves.Dash = motion.Dash{
			Action:   1 + c.Action(dash.String("action")),
			Speed:    wire.Round(dash.Number("speed")),
			Ticks:    max(1, ticks(dash, "time")),
			Cooldown: ticks(dash, "cooldown"),
		}
	}
	if options.Has("drop") {
		moves.Drop = 1 + c.Action(options.String("drop"))
	}
	return moves
}
