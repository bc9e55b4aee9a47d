package physics

import (
	"math"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// A layer is the bodies of one team that bullets strike, or the sensors of one team.
const layers = 2 * scene.MaxTeams

// Layers is a set of layers. Its low half is a set of teams' solid bodies.
type Layers uint64

// Any returns the layers of a set of teams, sensors included.
func Any(teams uint32) Layers { return Layers(teams) | Layers(teams)<<scene.MaxTeams }

// Space holds every hitbox. The zero Space is empty.
//
// A tick is: any number of Put, Remove and Jump; a Move for each body that moves;
// queries; and EndTick.
type Space struct {
	// Work counts the tests that queries have made.
	Work int

	bodies   []body // by the entity's slot
	turning  ecs.Set[Turning]
	layers   [layers]*layer
	occupied Layers
	entered  Layers
	round    int
}

type body struct {
	from, to motion.Vec // from holds only in the round of the last change
	earlier  float64    // how far it had come in that round before it was at from
	round    int
	hitbox   motion.Hitbox
	entity   ecs.Entity
	layer    *layer
	member   int32 // its place in the layer's members
	cell     int32
	next     int32 // in its cell, as slot + 1
	previous int32
}

// Put gives e a hitbox at a point, or changes the one that it has.
func (s *Space) Put(e ecs.Entity, at motion.Vec, hitbox motion.Hitbox, team int, sensor bool) {
	number := team
	if sensor {
		number += scene.MaxTeams
	}
	if s.layers[number] == nil {
		s.layers[number] = &layer{bit: 1 << number}
	}
	l := s.layers[number]
	if b := s.body(e); b != nil && b.layer == l && b.hitbox == hitbox {
		return
	}
	s.Remove(e)
	for e.Slot() >= len(s.bodies) {
		s.bodies = append(s.bodies, body{})
	}
	s.bodies[e.Slot()] = body{from: at, to: at, round: s.round, hitbox: hitbox, entity: e, layer: l}
	l.add(s.bodies, e.Slot())
	s.occupied |= l.bit
	s.entered |= l.bit
}

// Remove takes away e's hitbox, if it has one.
func (s *Space) Remove(e ecs.Entity) {
	if b := s.body(e); b != nil {
		b.layer.remove(s.bodies, e.Slot())
		if len(b.layer.members) == 0 {
			s.occupied &^= b.layer.bit
		}
		*b = body{}
	}
}

func (s *Space) body(e ecs.Entity) *body {
	if e.Slot() < len(s.bodies) {
		if b := &s.bodies[e.Slot()]; b.entity == e && b.layer != nil {
			return b
		}
	}
	return nil
}

// Jump puts e at a point without passing what lies between.
func (s *Space) Jump(e ecs.Entity, to motion.Vec) { s.shift(e, to, true) }

// Move sweeps e to a point over this tick.
func (s *Space) Move(e ecs.Entity, to motion.Vec) { s.shift(e, to, false) }

func (s *Space) shift(e ecs.Entity, to motion.Vec, jumps bool) {
	b := s.body(e)
	if b == nil {
		return
	}
	l, step := b.layer, to.Sub(b.to)
	earlier := 0.0
	if b.round == s.round {
		earlier = b.earlier + b.to.Sub(b.from).Len()
	}
	if jumps {
		b.from, b.earlier = to, earlier+step.Len()
	} else {
		b.from, b.earlier = b.to, earlier
		// Few steps are the longest so far, and the others need no square root.
		if square := step.Dot(step); square > l.longestSquare {
			l.longestSquare, l.longestStep = square, math.Sqrt(square)
		}
	}
	b.to, b.round = to, s.round
	if b.earlier > 0 {
		l.longestWay = max(l.longestWay, b.earlier+to.Sub(b.from).Len())
	}
	l.looseBounds = true
	extent := b.hitbox.Extent()
	low, high := to.Sub(extent), to.Add(extent)
	if low.X < l.bounds.Min.X || low.Y < l.bounds.Min.Y || high.X > l.bounds.Max.X || high.Y > l.bounds.Max.Y {
		l.bounds = l.bounds.Include(low).Include(high)
	}
	if cell := cellAt(gridLine(to.X), gridLine(to.Y)); cell != b.cell && b.cell != oversize {
		l.moveToCell(s.bodies, e.Slot(), cell)
	}
}

func (s *Space) start(b *body) motion.Vec {
	if b.round == s.round {
		return b.from
	}
	return b.to
}

// Occupied returns the layers that have bodies.
func (s *Space) Occupied() Layers { return s.occupied }

// Entered returns the layers in which a body has appeared or changed shape since EndTick.
func (s *Space) Entered() Layers { return s.entered }

// Travel returns the farthest that any body of an occupied layer has gone since EndTick, jumps included.
func (s *Space) Travel(layer int) float64 {
	l := s.layers[layer]
	return max(l.longestWay, l.longestStep)
}

// Bounds returns a rectangle that holds every hitbox of an occupied layer, all through the tick.
func (s *Space) Bounds(layer int) motion.Rect { return s.layers[layer].bounds }

// EndTick ends the tick: from now on, every body starts from where it is.
func (s *Space) EndTick() {
	// Bounds only grow as bodies move, so now and then they are recomputed.
	const tightenEvery = 64
	s.round++
	s.entered = 0
	for _, l := range s.layers {
		if l == nil {
			continue
		}
		l.longestWay, l.longestStep, l.longestSquare = 0, 0, 0
		if l.looseBounds && s.round%tightenEvery == 0 {
			l.tighten(s.bodies)
		}
	}
}

// Probe is a shape that moves in a straight line over the tick.
type Probe struct {
	From, To motion.Vec
	Hitbox   motion.Hitbox
	Ignore   ecs.Entity
	Turning  *Turning // nil if Hitbox is its true shape
}

// ProbeOf returns the probe that is e's body, if it has one.
func (s *Space) ProbeOf(e ecs.Entity) (Probe, bool) {
	if b := s.body(e); b != nil {
		return Probe{s.start(b), b.to, b.hitbox, e, s.turning.Get(e)}, true
	}
	return Probe{}, false
}

// Contact is a body that a probe touches, from a fraction of the tick on.
type Contact struct {
	Entity   ecs.Entity
	Fraction float64
}

// AppendContacts appends what a probe touches in an occupied layer, in a repeatable
// order. It also returns a distance that no body of the layer is nearer than, at the
// end of the tick.
func (s *Space) AppendContacts(dst []Contact, number int, p *Probe) (_ []Contact, clearance float64) {
	// Beyond this from the layer's bounds, a better clearance is not worth finding.
	const far = 128
	l := s.layers[number]
	s.Work++
	near := p.To.Sub(p.From).Len() + l.longestStep + rounding
	clearance = p.Hitbox.Gap(l.offsetFromBounds(p.To))
	if clearance > near && (clearance > far || len(l.members) > fewBodies) {
		return dst, clearance
	}
	if len(l.members) > fewBodies {
		reach := p.Hitbox.Extent().Add(motion.Vec{X: l.longestStep, Y: l.longestStep})
		largestBody := motion.Vec{X: l.extent + rounding, Y: l.extent + rounding}
		area := motion.Rect{Min: p.From, Max: p.From}.Include(p.To).Grow(reach).Grow(largestBody)
		if cells, worthwhile := l.cellsOf(area); worthwhile {
			return s.appendFromCells(dst, l, cells, area, p, near), 0
		}
	}
	clearance = math.MaxFloat64
	for _, slot := range l.members {
		var gap float64
		dst, gap = s.appendContact(dst, &s.bodies[slot], p, near)
		if gap < clearance {
			clearance = gap
		}
	}
	return dst, clearance
}

// appendFromCells tests the oversize bodies, and those whose centres are in an area.
func (s *Space) appendFromCells(
	dst []Contact, l *layer, cells span, area motion.Rect, p *Probe, near float64,
) []Contact {
	s.Work += (cells.right - cells.left) * (cells.bottom - cells.top) / 4
	for row := cells.top; row <= cells.bottom; row++ {
		for column := cells.left; column <= cells.right; column++ {
			for link := l.cells[cellAt(column, row)]; link != 0; link = s.bodies[link-1].next {
				if b := &s.bodies[link-1]; area.Contains(b.to) {
					dst, _ = s.appendContact(dst, b, p, near)
				} else {
					s.Work++
				}
			}
		}
	}
	for link := l.cells[oversize]; link != 0; link = s.bodies[link-1].next {
		dst, _ = s.appendContact(dst, &s.bodies[link-1], p, near)
	}
	return dst
}

func (s *Space) appendContact(dst []Contact, b *body, p *Probe, near float64) (_ []Contact, gap float64) {
	s.Work++
	if b.entity == p.Ignore {
		return dst, math.MaxFloat64
	}
	shape, end := b.hitbox.Sum(p.Hitbox), p.To.Sub(b.to)
	gap = shape.Gap(end)
	if gap <= near {
		fraction, touches := Sweep(p.From.Sub(s.start(b)), end, shape)
		if touches && s.turning.Len() > 0 {
			fraction, touches = s.refine(b, p, fraction)
		}
		if touches {
			dst = append(dst, Contact{b.entity, fraction})
		}
	}
	return dst, gap
}

// rounding is added to a bound that only saves work, so that it never decides a graze.
const rounding = 1e-6
