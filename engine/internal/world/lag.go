package world

import (
	"cmp"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// leeway is how near a miss, in pixels, looks like a hit.
const leeway = 2

// Lag is how old a player's knowledge is, in ticks.
type Lag struct {
	Grace int // until they see a change of path in its true place
	Delay int // until their client puts a forecast into effect; with 0, scripted entities are judged as paths are
}

// LagCompensation judges touches as the screen of a player with some Lag shows them.
//
// An entity on a path is seen where its older records put it. A scripted one is seen by its trail of
// forecasts: it touches a player only when that picture does, and only at a place where it has truly been of late.
// Ask before Contacts.EndTick.
type LagCompensation struct {
	hazards []ecs.Entity // reused by AppendShownTouches

	clock      *clock
	work       *Work
	identities *identities
	transforms *Transforms
	looks      *Looks
	space      *physics.Space
	terrain    *Terrain
	contacts   *Contacts
	trails     *trails
	history    *history
	bodies     *Bodies
}

// KeepHistory makes Lag.Grace work, for what happens from now on.
func (c *LagCompensation) KeepHistory() {
	c.history.enabled = true
	c.terrain.timesOfEdits = true
}

// KeepTrails makes Lag.Delay work, for what happens from now on.
func (c *LagCompensation) KeepTrails() { c.trails.enabled = true }

// HasTrail tells whether an entity, or one that carries it, is shown by a trail.
func (c *LagCompensation) HasTrail(e ecs.Entity) bool {
	for ; c.trails.rows.Len() > 0 && e != ecs.None; e = c.transforms.Anchor(e) {
		if c.trails.rows.Has(e) {
			return true
		}
		c.work.steps++
	}
	return false
}

// shownPose returns where a player with some lag sees an entity at a tick.
func (c *LagCompensation) shownPose(e ecs.Entity, lag Lag, tick float64, depth int) (pose motion.Pose, present bool) {
	c.work.steps += 8
	was := c.history.judgedAt(e, c.clock.now-lag.Grace)
	if t := c.trails.rows.Get(e); t != nil && lag.Delay > 0 {
		c.work.steps += 64
		pose = t.Shown(tick, float64(lag.Delay), c.clock.catalog.Tracks)
	} else {
		pose = c.clock.poseAt(&was.body.Path, tick)
	}
	if at, foreseen := c.bodies.foreseenAt(e, c.clock.now-lag.Grace, tick); foreseen {
		pose.Position = at
		return pose, was.present
	}
	if was.body.Anchor == 0 || depth > scene.MaxDepth {
		return pose, was.present
	}
	anchor, present := c.shownPose(was.anchor, lag, tick, depth+1)
	return anchor.Carry(pose, was.body.Turns), present
}

// WouldHaveTouched tells whether e touches a hazard, or its terrain, in this tick even if that
// is where a player with some lag sees it.
func (c *LagCompensation) WouldHaveTouched(e, hazard ecs.Entity, terrain bool, lag Lag) bool {
	now := c.clock.now
	knownTick := now - lag.Grace
	probe, _ := c.space.ProbeOf(e)
	byTrail := lag.Delay > 0 && c.trails.rows.Has(hazard)
	if !byTrail && c.history.changesTooOften(hazard) {
		return true
	}
	from, _ := c.shownPose(hazard, lag, float64(now-1), 0)
	to, present := c.shownPose(hazard, lag, float64(now), 0)
	shape := c.bodies.reach(e, probe.Hitbox).Sum(motion.Hitbox{Radius: leeway})
	if terrain {
		return present && c.terrain.touchesOldTile(hazard, probe.To.Sub(to.Position), shape, knownTick)
	}
	known := c.history.judgedAt(hazard, knownTick).outline
	return present && known.hitbox != motion.Hitbox{} && c.sweepAgainst(&probe, leeway, known, from, to)
}

// AppendShownTouches appends the touches between a player's entity and the entities with a trail that
// threaten it, for whichever of the two listen.
func (c *LagCompensation) AppendShownTouches(touches []Touch, e ecs.Entity, lag Lag) []Touch {
	probe, solid := c.space.ProbeOf(e)
	unseen := c.clock.now-c.identities.of(e).spawnTick < lag.Grace // its player has yet to hear of it
	if !solid || unseen {
		return touches
	}
	c.hazards = c.hazards[:0]
	for root := range c.trails.rows.Entities {
		if !c.HasTrail(c.transforms.Anchor(root)) {
			c.findShownHazards(root, &probe, lag)
		}
	}
	slices.SortFunc(c.hazards, func(a, b ecs.Entity) int { return cmp.Compare(c.identities.id(a), c.identities.id(b)) })
	for _, hazard := range c.hazards {
		for _, touch := range [...]Touch{{Entity: e, Other: hazard}, {Entity: hazard, Other: e}} {
			if c.contacts.listensFor(touch.Entity, c.looks.of(touch.Other).Team) {
				touches = append(touches, touch)
			}
		}
	}
	return touches
}

// findShownHazards looks at an entity and all that it carries.
func (c *LagCompensation) findShownHazards(hazard ecs.Entity, probe *physics.Probe, lag Lag) {
	c.work.steps += 2
	if c.work.OverLimit() {
		return
	}
	if c.looks.of(hazard).Threatens(c.looks.of(probe.Ignore).Team) && c.isShownTouching(hazard, probe, lag) {
		c.hazards = append(c.hazards, hazard)
	}
	for _, carried := range c.transforms.of(hazard).carried {
		c.findShownHazards(carried, probe, lag)
	}
}

func (c *LagCompensation) isShownTouching(hazard ecs.Entity, probe *physics.Probe, lag Lag) bool {
	now := c.clock.now
	shape := probe.Hitbox.Sum(c.looks.of(hazard).Hitbox)
	if t := c.trails.rows.Get(hazard); t != nil {
		reach := shape.Extent().Add(motion.Vec{X: leeway, Y: leeway})
		visited := t.recent.Include(t.earlier.Min).Include(t.earlier.Max)
		if !visited.Grow(reach).Contains(probe.To) {
			return false
		}
	}
	known := c.history.at(hazard, now-lag.Grace)
	if !known.present || known.hitbox == (motion.Hitbox{}) {
		return false
	}
	from, _ := c.shownPose(hazard, lag, float64(now-1), 0)
	to, _ := c.shownPose(hazard, lag, float64(now), 0)
	if to.Position.Sub(from.Position).Len() > scene.JumpPixels {
		from = to
	}
	touches := c.sweepAgainst(probe, 0, outlineOf(c.looks.of(hazard)), from, to)
	return touches && c.sweepAgainst(probe, 0, known.outline, from, to) && c.hasBeenAt(hazard, probe.To, shape, lag)
}

// hasBeenAt tells whether an entity was truly at a place in the ticks by which its picture can be late.
func (c *LagCompensation) hasBeenAt(hazard ecs.Entity, at motion.Vec, shape motion.Hitbox, lag Lag) bool {
	const fadeTicks = 4
	if shape.Gap(at.Sub(c.transforms.Position(hazard))) <= 0 {
		return true
	}
	for tick := c.clock.now - 1; tick >= c.clock.now-lag.Delay-fadeTicks; tick-- {
		if shape.Gap(at.Sub(c.trails.formerPose(hazard, float64(tick)).Position)) <= 0 {
			return true
		}
	}
	return false
}

// sweepAgainst tells whether a probe, grown by a margin, touches an outline that goes from one pose to another.
func (c *LagCompensation) sweepAgainst(probe *physics.Probe, margin float64, o outline, from, to motion.Pose) bool {
	shape := probe.Hitbox.Sum(motion.Hitbox{Radius: margin}).Sum(o.hitbox)
	_, touches := physics.Sweep(probe.From.Sub(from.Position), probe.To.Sub(to.Position), shape)
	if !touches || probe.Turning == nil && o.oriented == (motion.Oriented{}) {
		return touches
	}
	own, other := probe.Moving(), physics.Moving{Shape: o.oriented, From: from, To: to}
	own.Shape.Radius += margin
	if o.oriented == (motion.Oriented{}) {
		other.Shape.Hitbox = o.hitbox
		other.From.Angle, other.To.Angle = 0, 0
	}
	_, touches, work := physics.SweepTurning(&other, &own)
	c.work.steps += work
	return touches
}
