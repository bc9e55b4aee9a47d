package world

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
)

// Contacts finds what touches the entities that listen for touches.
type Contacts struct {
	listeners ecs.Set[listener]
	found     []physics.Contact // reused by Touches
	touches   []Touch

	work       *Work
	identities *identities
	space      *physics.Space
	ground     *terrain.Ground
	bodies     *Bodies
}

type listener struct {
	teams   uint32
	terrain bool
}

// Touch is an entity that listens for touches, and something that it touches.
type Touch struct {
	Entity, Other ecs.Entity
	Terrain       bool
}

// Listen makes Touches report what e touches: members of a set of teams, and terrain.
func (c *Contacts) Listen(e ecs.Entity, teams uint32, terrain bool) {
	if teams == 0 && !terrain {
		c.remove(e)
		return
	}
	c.listeners.Put(e, listener{teams, terrain})
}

func (c *Contacts) remove(e ecs.Entity) { c.listeners.Remove(e) }

func (c *Contacts) listensFor(e ecs.Entity, team int) bool {
	listener := c.listeners.Get(e)
	return listener != nil && listener.teams>>team&1 == 1
}

// Touches returns, for each listener, what it has touched in this tick: in order of
// impact, then of id, and then terrain. It stops at a limit, since a heap of n entities
// has n² touches. The result is good until the next call.
func (c *Contacts) Touches(limit int) []Touch {
	c.touches = c.touches[:0]
	for e := range c.listeners.Entities {
		probe, solid := c.space.ProbeOf(e)
		if !solid || len(c.touches) >= limit || c.work.OverLimit() {
			continue
		}
		listener := c.listeners.Get(e)
		c.found = c.found[:0]
		for layers := uint64(physics.Any(listener.teams) & c.space.Occupied()); layers != 0; layers &= layers - 1 {
			c.found, _ = c.space.AppendContacts(c.found, bits.TrailingZeros64(layers), &probe)
		}
		c.work.steps += 8 * len(c.found)
		slices.SortFunc(c.found, func(a, b physics.Contact) int {
			byID := cmp.Compare(c.identities.id(a.Entity), c.identities.id(b.Entity))
			return cmp.Or(cmp.Compare(a.Fraction, b.Fraction), byID)
		})
		for _, contact := range c.found {
			c.touches = append(c.touches, Touch{Entity: e, Other: contact.Entity})
		}
		if listener.terrain {
			probe.Hitbox = c.bodies.reach(e, probe.Hitbox)
			if ground := c.terrainTouchedBy(probe); ground != ecs.None {
				c.touches = append(c.touches, Touch{Entity: e, Other: ground, Terrain: true})
			}
		}
	}
	return c.touches
}

// terrainTouchedBy returns the first map that a probe touches, or None.
func (c *Contacts) terrainTouchedBy(probe physics.Probe) ecs.Entity {
	// A hitbox that turns is tried as lines along its length, so many pixels apart.
	const spacing, maxLines = 4, 64
	if probe.Turning == nil {
		return c.ground.Touching(probe)
	}
	moving := probe.Moving()
	start, end := moving.At(0), moving.At(1)
	if contact, passed := c.ground.Cast(start.Centre, end.Centre); passed {
		return contact.Entity
	}
	shape := end.Hitbox
	height := shape.Extent().Y
	gaps := 2 * math.Ceil(min(max(height/spacing, 1), maxLines/2))
	for line := 0.0; line <= gaps; line++ {
		y := float64(height * (2*line/gaps - 1))
		rounded := max(0, math.Abs(y)-shape.Half.Y)
		x := shape.Half.X + math.Sqrt(max(0, float64(shape.Radius*shape.Radius)-float64(rounded*rounded)))
		from, to := motion.Vec{X: -x, Y: y}.Turn(end.Axis), motion.Vec{X: x, Y: y}.Turn(end.Axis)
		if contact, met := c.ground.Cast(end.Centre.Add(from), end.Centre.Add(to)); met {
			return contact.Entity
		}
	}
	return ecs.None
}

// EndTick ends the search for collisions in this tick.
func (c *Contacts) EndTick() {
	c.space.EndTick()
	c.ground.EndTick()
}
