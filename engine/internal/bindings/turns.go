package bindings

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/entity"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	entityParam = schema.Required("entity", entity.Type, "")
	beatSeconds = schema.Optional("seconds", schema.Range(0, 10), "").Or(0.1)
)

var turnsSection = Section{
	Title: "Turns",
	Name:  "turn",
	Doc: "A game with `turns` sleeps in `wait_for`, works a whole turn out within one tick, " +
		"and leaves clients to play it out. " +
		"In a game with fog, make no beat for what the player cannot see: the pause would give it away.",
	Functions: []Function{{
		Name:   "beat",
		Doc:    "Delays all that is shown or heard after this call, in this tick, by some seconds: up to two minutes in all.",
		Params: Params(beatSeconds),
		Run: func(c Call) int {
			c.Sim.Events.Beat(int(math.Round(c.Number(0)*motion.TickRate)), c.now())
			return 0
		},
	}, {
		Name: "slide",
		Doc: "Puts an entity at a point at once. Clients show it where it was until the tick's beats so far have passed, " +
			"and then on its way.",
		Params: Params(entityParam, xParam, yParam, beatSeconds),
		Run:    turnSlide,
	}, {
		Name: "bump",
		Doc:  "Shows an entity lunge and come back, once the tick's beats so far have passed.",
		Params: Params(
			entityParam,
			schema.X("dx"),
			schema.Required("dy", schema.Number, ""),
			beatSeconds,
		),
		Run: func(c Call) int {
			return playEvent(c, scene.Everyone, scene.Event{
				Kind:     scene.BumpEvent,
				Entity:   c.living(entity.FromLua(c.Arg(0))).ID,
				Position: c.vec(1),
				Seconds:  c.Number(3),
			})
		},
	}, {
		Name:   "destroy",
		Doc:    "Destroys an entity at once. Clients show its sprite until the tick's beats so far have passed.",
		Params: Params(entityParam),
		Run:    turnDestroy,
	}},
}

func turnSlide(c Call) int {
	e := c.movable(entity.FromLua(c.Arg(0)))
	from, to := c.Sim.Entities.Position(e), c.vec(1)
	c.Sim.World.Transforms.SetPosition(e.Entity, to)
	return playEvent(c, scene.Everyone, scene.Event{
		Kind:     scene.SlideEvent,
		Entity:   e.ID,
		Position: from.Sub(to),
		Seconds:  c.Number(3),
	})
}

func turnDestroy(c Call) int {
	entities := c.Sim.Entities
	e := c.living(entity.FromLua(c.Arg(0)))
	look := entities.Look(e)
	event := scene.Event{Kind: scene.LingerEvent, Ref: look.Sprite, Position: entities.Position(e), Amount: look.Scale}
	if look.FlipX {
		event.Amount *= -1
	}
	entities.Destroy(e)
	c.chargeUnlinking()
	if look.Vision.Visible == scene.TeamOnly {
		return 0
	}
	return playEvent(c, scene.Everyone, event)
}
