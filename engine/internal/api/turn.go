package api

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	entityParam = schema.Need("entity", entityType, "")
	beatSeconds = schema.May("seconds", schema.Range(0, 10), "").Or(0.1)

	turnSection = section{title: "Turns", name: "turn",
		doc: "A game with `turns` sleeps in `wait_for`, works a whole turn out within one tick, and leaves clients to play it out. " +
			"In a game with fog, make no beat for what the player cannot see: the pause would give it away.",
		functions: []function{{
			name: "beat", params: params(beatSeconds),
			doc: "Makes all that is shown or heard after it in this tick come so much later, up to two minutes.",
			call: func(c call) int {
				c.show.delay = min(c.delay()+int(math.Round(c.number(0)*motion.TickRate)), scene.MaxLife)
				c.show.delayed = c.World.Now()
				return 0
			},
		}, {
			name: "slide", params: params(entityParam, xParam, yParam, beatSeconds),
			doc: "Puts an entity at a point at once. Clients show it where it was until this beat, and then on its way.",
			call: func(c call) int {
				e, to := c.moving(unwrap[entity](c.arg(0))), motion.Vec{X: c.number(1), Y: c.number(2)}
				from := c.position(e)
				c.World.SetPosition(e.Entity, to)
				return c.announce(scene.Everyone, scene.Event{
					Kind:     scene.SlideEvent,
					Entity:   e.id,
					Position: from.Sub(to),
					Seconds:  c.number(3),
				})
			},
		}, {
			name:   "bump",
			params: params(entityParam, schema.Need("dx", schema.Number, ""), schema.Need("dy", schema.Number, ""), beatSeconds),
			doc:    "Shows an entity lunge and come back, at this beat.",
			call: func(c call) int {
				way := motion.Vec{X: c.number(1), Y: c.number(2)}
				return c.announce(scene.Everyone, scene.Event{
					Kind:     scene.BumpEvent,
					Entity:   c.living(unwrap[entity](c.arg(0))).id,
					Position: way,
					Seconds:  c.number(3),
				})
			},
		}, {
			name:   "destroy",
			params: params(entityParam),
			doc:    "Destroys an entity at once. Clients show its sprite until this beat.",
			call: func(c call) int {
				e := c.living(unwrap[entity](c.arg(0)))
				look := c.look(e)
				event := scene.Event{Kind: scene.LingerEvent, Ref: look.Sprite, Position: c.position(e), Amount: look.Scale}
				if look.FlipX {
					event.Amount *= -1
				}
				c.destroy(e)
				c.chargeRelinking()
				if look.Senses.Visible == scene.TeamOnly {
					return 0
				}
				return c.announce(scene.Everyone, event)
			},
		}},
	}
)

// delay returns the ticks of this tick's beats so far.
func (r *Runtime) delay() int {
	if r.show.delayed != r.World.Now() {
		return 0
	}
	return r.show.delay
}
