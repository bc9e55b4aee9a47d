package motion

// What moves a body other than its own velocity: obstacles that carry or push it, and those that appear around it.

import (
	"cmp"
	"slices"
)

// maxHops is through how many blocks in a row a buried body looks for a way out.
const maxHops = 16

// yield lets the obstacles that have moved in this tick carry the body, and push it. It reports whether any did.
func (m *mover) yield() (moved bool) {
	o, b := m.obstacles, m.body
	if o.farthest == 0 {
		return false
	}
	from, reach := b.Position, o.farthest+1
	area := boxAround(from, b.Half.Add(Point{reach, reach}))
	o.pushers = slices.DeleteFunc(o.appendNear(o.pushers[:0], &area), func(p *Obstacle) bool {
		return p.Moved == Point{} || p.ID == b.ID
	})
	slices.SortFunc(o.pushers, func(p, q *Obstacle) int { return cmp.Compare(p.ID, q.ID) })
	m.forced = true
	for _, ground := range o.pushers {
		if ground.ID == b.Ground {
			m.giveWay(ground, ground.Moved)
		}
	}
	for _, pusher := range o.pushers {
		// As the pusher sees it, the body has come from where it would have been carried to.
		at := b.Position
		b.Position = from.Add(pusher.Moved)
		m.filter = filter{only: pusher}
		m.moveBy(at.Sub(b.Position))
		pushed := b.Position.Sub(at)
		b.Position = at
		m.giveWay(pusher, pushed)
	}
	m.forced, m.filter = false, filter{self: b.ID}
	return b.Position != from
}

// giveWay moves the body for an obstacle. A solid body passes the push on to others of its kind, which yield in turn.
func (m *mover) giveWay(to *Obstacle, way Point) {
	m.filter = filter{self: m.body.ID, except: to, noBodies: m.body.Solid}
	if way != (Point{}) {
		m.moveBy(way)
	}
}

// escape takes a body that is inside something out by the shortest way. One that is being squeezed may only slip
// past a corner, since any longer way would lead through what squeezes it.
func (m *mover) escape(pushed bool) {
	b := m.body
	m.filter.noBodies = pushed && b.Solid
	wasCrushed := b.Crushed
	b.Crushed = false
	if inside, squeezed := m.isInside(); inside {
		b.Crushed = !m.leave(wasCrushed || squeezed)
	}
	m.outcome.Crushed = b.Crushed && !wasCrushed
	m.filter.noBodies = false
}

// isInside also tells whether what the body is inside has moved there.
func (m *mover) isInside() (inside, squeezed bool) {
	own := m.box()
	blocks := m.obstacles.blocksIn(&own, &m.filter)
	for i := range blocks {
		if b := &blocks[i]; !b.oneWay && b.overlaps(&own) {
			inside = true
			squeezed = squeezed || b.of.Moved != Point{}
		}
	}
	return inside, squeezed
}

// leave takes no way that leads out of a pilot's bounds, as the body could not come back.
func (m *mover) leave(shortWayOnly bool) (left bool) {
	b := m.body
	from, best, shortest := b.Position, b.Position, int64(MaxCoordinate)
	up := cmp.Or(-b.down(), -1)
	for _, way := range [...]Point{{0, up}, {-1, 0}, {1, 0}, {0, -up}} {
		axis, hops, farthest := X, maxHops, shortest-1
		if way[Y] != 0 {
			axis = Y
		}
		if shortWayOnly {
			hops, farthest = 1, min(farthest, b.Half[axis])
		}
		isFree := m.hopOut(axis, way[axis], hops)
		if isFree && abs(b.Position[axis]-from[axis]) <= farthest && b.strays(axis, b.Position) <= b.strays(axis, from) {
			best, shortest, left = b.Position, abs(b.Position[axis]-from[axis]), true
		}
		b.Position = from
	}
	b.Position = best
	return left
}

// hopOut moves the body past the blocks that it is inside, up to so many times, and tells whether it is then free.
func (m *mover) hopOut(axis int, direction int64, hops int) (free bool) {
	for ; hops >= 0; hops-- {
		own, hop := m.box(), int64(0)
		blocks := m.obstacles.blocksIn(&own, &m.filter)
		for i := range blocks {
			if b := &blocks[i]; !b.oneWay && b.overlaps(&own) {
				hop = max(hop, abs(m.clearance(1-axis, 0, b, direction)))
			}
		}
		if hop == 0 {
			return true
		}
		m.body.Position[axis] += hop * direction
	}
	return false
}

// Place returns where to draw a body that is near a point: out of any block that the point is just inside,
// and then as far along an offset as is free. It is for the moments between ticks, and for smoothing.
func (o *Obstacles) Place(physics *Physics, at, offset Vec) Vec {
	b := Body{Physics: *physics, BodyState: BodyState{Position: ToPoint(at)}}
	m := mover{obstacles: o, body: &b, forced: true}
	if inside, _ := m.isInside(); inside {
		m.leave(false)
	} else if offset == (Vec{}) {
		return at
	}
	m.moveBy(ToPoint(offset).within(MaxVelocity))
	if o.OverLimit() {
		return at
	}
	return b.Position.Pixels()
}
