package motion

import (
	"cmp"
	"slices"
	"sort"
)

const (
	// maxCarry is the farthest that an obstacle goes in a tick and takes bodies along. Beyond that it was put there.
	maxCarry = 240 * Units
	// wideSolid is the half-width above which a solid is not worth keeping in order.
	wideSolid = 128 * Units
	// maxBlocks bounds the memory of one query.
	maxBlocks = 1 << 16
	// queryWork and blockWork are in the steps of Obstacles.Work, of which looking at a cell is one.
	queryWork, blockWork = 6, 3
)

// Obstacle is what blocks bodies: a map, or the box of a solid entity.
type Obstacle struct {
	ID    uint32 // not 0
	At    Point  // a map's top left corner, or a box's centre, at the end of the tick
	Moved Point  // in the tick
	Grid  *Grid  // nil for a box
	Half  Point
	Body  *Body // if it is a box that Obstacles.Step moves

	sortedAt int64 // its x when it was put in order
}

// MoveTo gives an obstacle that follows a path its place for a tick, from its place for the one before.
func (o *Obstacle) MoveTo(at Point) {
	o.At, o.Moved = at, at.Sub(o.At)
	if o.Moved.Longest() > maxCarry {
		o.Moved = Point{}
	}
}

func (o *Obstacle) box() box {
	if o.Grid != nil {
		return box{o.At, o.At.Add(o.Grid.size())}
	}
	return boxAround(o.At, o.Half)
}

// Bounds returns the rectangle that it covers, in pixels.
func (o *Obstacle) Bounds() Rect {
	b := o.box()
	return Rect{b.min.Pixels(), b.max.Pixels()}
}

// Obstacles is all that blocks bodies in one tick. The zero Obstacles is open space.
//
// A tick is Reset, an Add for each obstacle, Step for each of Solids in turn, and Step for each other body.
type Obstacles struct {
	// Work counts the cells and boxes that steps have looked at.
	Work int
	// Limit, if set, is the Work beyond which a step is given up, and leaves its body as it was.
	Limit int
	// Rigid keeps bodies from shoving solid ones.
	Rigid bool

	wide            []*Obstacle
	narrow, resting shelf
	farthest        int64 // that any has moved in the tick, along an axis
	solids          []*Obstacle

	near, pushers []*Obstacle // reused
	blocks        []block
	outcome       Outcome
}

// shelf is boxes in order of where they are along x.
type shelf struct {
	boxes  []*Obstacle
	sorted bool
	widest int64 // half-width
}

func (s *shelf) clear() { s.boxes, s.widest = s.boxes[:0], 0 }

func (s *shelf) add(o *Obstacle) {
	o.sortedAt = o.At[X]
	s.boxes, s.sorted, s.widest = append(s.boxes, o), false, max(s.widest, o.Half[X])
}

// Reset removes every obstacle but the resting ones.
func (o *Obstacles) Reset() {
	o.wide, o.solids, o.farthest = o.wide[:0], o.solids[:0], 0
	o.narrow.clear()
}

// Add keeps the pointer until Reset. An obstacle with a Body takes its size from that, and moves to where it is.
func (o *Obstacles) Add(obstacle *Obstacle) {
	if body := obstacle.Body; body != nil {
		obstacle.Half = body.Half
		obstacle.MoveTo(body.Position)
		o.solids = append(o.solids, obstacle)
	}
	o.farthest = max(o.farthest, obstacle.Moved.Longest())
	if obstacle.Grid != nil || obstacle.Half[X] > wideSolid {
		obstacle.sortedAt = obstacle.At[X]
		o.wide = append(o.wide, obstacle)
	} else {
		o.narrow.add(obstacle)
	}
}

// AddResting is Add for a box that has not moved, and lasts until ClearResting. It then costs nothing in a tick.
// If StepSolid moves it, it must be added afresh for the next.
func (o *Obstacles) AddResting(obstacle *Obstacle) { o.resting.add(obstacle) }

// ClearResting removes those of AddResting.
func (o *Obstacles) ClearResting() { o.resting.clear() }

// Solids returns the obstacles that have a Body, in StepOrder.
func (o *Obstacles) Solids() []*Obstacle {
	o.Work += 8 * len(o.solids)
	slices.SortFunc(o.solids, StepOrder)
	return o.solids
}

// StepOrder compares solids that have yet to step: the lowest first, so that each moves before what stands on it.
func StepOrder(a, b *Obstacle) int {
	return cmp.Or(cmp.Compare(b.At[Y]+b.Half[Y], a.At[Y]+a.Half[Y]), cmp.Compare(a.ID, b.ID))
}

// StepSolid is Step for one of Solids. Those that are stepped later find it in its new place.
func (o *Obstacles) StepSolid(solid *Obstacle, controls Controls) *Outcome {
	outcome := o.Step(solid.Body, controls)
	earlier := solid.Moved
	solid.MoveTo(solid.Body.Position)
	solid.Moved = solid.Moved.Add(earlier)
	o.farthest = max(o.farthest, solid.Moved.Longest(), abs(solid.At[X]-solid.sortedAt))
	return outcome
}

// OverLimit tells whether Work has passed Limit.
func (o *Obstacles) OverLimit() bool { return o.Limit > 0 && o.Work > o.Limit }

// appendNear appends the obstacles whose bounds overlap an area.
func (o *Obstacles) appendNear(near []*Obstacle, area *box) []*Obstacle {
	o.Work += queryWork + len(o.wide)
	if o.OverLimit() {
		return near
	}
	for _, obstacle := range o.wide {
		if bounds := obstacle.box(); bounds.overlaps(area) {
			near = append(near, obstacle)
		}
	}
	if len(o.narrow.boxes)+len(o.resting.boxes) == 0 {
		return near
	}
	return o.appendFrom(o.appendFrom(near, &o.narrow, area), &o.resting, area)
}

func (o *Obstacles) appendFrom(near []*Obstacle, s *shelf, area *box) []*Obstacle {
	if !s.sorted {
		o.Work += 8 * len(s.boxes)
		slices.SortFunc(s.boxes, func(a, b *Obstacle) int { return cmp.Compare(a.sortedAt, b.sortedAt) })
		s.sorted = true
	}
	reach := s.widest + o.farthest
	first := sort.Search(len(s.boxes), func(i int) bool { return s.boxes[i].sortedAt > area.min[X]-reach })
	for _, obstacle := range s.boxes[first:] {
		if obstacle.sortedAt >= area.max[X]+reach {
			break
		}
		o.Work++
		if bounds := boxAround(obstacle.At, obstacle.Half); bounds.overlaps(area) {
			near = append(near, obstacle)
		}
	}
	return near
}

// isClear tells whether an area is surely free of all but one obstacle.
func (o *Obstacles) isClear(except uint32, left, top, right, bottom int64) bool {
	for _, obstacle := range o.wide {
		x, y := obstacle.At[X], obstacle.At[Y]
		o.Work += queryWork
		if grid := obstacle.Grid; grid != nil {
			if !grid.isClear(left-x, top-y, right-x, bottom-y) {
				return false
			}
			continue
		}
		width, height := obstacle.Half[X], obstacle.Half[Y]
		if obstacle.ID != except && x-width < right && left < x+width && y-height < bottom && top < y+height {
			return false
		}
	}
	if len(o.narrow.boxes)+len(o.resting.boxes) == 0 {
		return true
	}
	area := box{Point{left, top}, Point{right, bottom}}
	o.near = o.appendFrom(o.appendFrom(o.near[:0], &o.narrow, &area), &o.resting, &area)
	return len(o.near) == 0 || len(o.near) == 1 && o.near[0].ID == except
}

// filter picks among obstacles.
type filter struct {
	self         uint32
	only, except *Obstacle
	noBodies     bool // those that Step moves are left out
}

func (f *filter) admits(o *Obstacle) bool {
	return o.ID != f.self && o != f.except && (f.only == nil || o == f.only) && (!f.noBodies || o.Body == nil)
}

// blocksIn returns at least the blocks that overlap an area. They are good until the next call.
func (o *Obstacles) blocksIn(area *box, f *filter) []block {
	o.near, o.blocks = o.appendNear(o.near[:0], area), o.blocks[:0]
	for _, obstacle := range o.near {
		switch {
		case !f.admits(obstacle) || o.OverLimit():
		case obstacle.Grid != nil:
			var cells int
			o.blocks, cells = obstacle.Grid.appendBlocks(o.blocks, obstacle, area)
			o.Work += cells
		default:
			b := obstacle.box()
			top, bottom := [2]int64{b.min[Y], b.min[Y]}, [2]int64{b.max[Y], b.max[Y]}
			o.blocks = append(o.blocks, block{left: b.min[X], right: b.max[X], top: top, bottom: bottom, of: obstacle})
		}
	}
	o.Work += blockWork * len(o.blocks)
	return o.blocks
}
