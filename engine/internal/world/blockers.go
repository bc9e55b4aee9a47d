package world

import (
	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/terrain"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// blockers is what bodies cannot pass: terrain, and solid bodies. Those that follow paths are called fixtures.
type blockers struct {
	obstacles motion.Obstacles
	fixtures  ecs.Set[*blocker]
	byID      map[uint32]*blocker
	placed    []*blocker // the fixtures that block in this tick

	clock      *clock
	work       *Work
	identities *identities
	transforms *Transforms
	ground     *terrain.Ground
	// disturb is told of each rectangle in which what blocks has changed.
	disturb func(motion.Rect)
}

type blocker struct {
	motion.Obstacle
	entity     ecs.Entity
	tiles      *scene.TileMap // that its Grid is of
	position   motion.Vec     // its entity's, when At was worked out
	placedTick int
	isPlaced   bool
	hasMoved   bool // ever, so that what stands on it is sent as riding it
	hasRiders  bool // ever
}

func (bs *blockers) add(e ecs.Entity) *blocker {
	b := &blocker{entity: e}
	b.ID = uint32(bs.identities.id(e))
	if bs.byID == nil {
		bs.byID = map[uint32]*blocker{}
	}
	bs.byID[b.ID] = b
	return b
}

func (bs *blockers) remove(b *blocker) {
	delete(bs.byID, b.ID)
	bs.fixtures.Remove(b.entity)
	if b.isPlaced {
		bs.disturb(b.Bounds())
	}
}

// entityOf takes nil for none.
func (bs *blockers) entityOf(obstacle *motion.Obstacle) ecs.Entity {
	if obstacle == nil || bs.byID[obstacle.ID] == nil {
		return ecs.None
	}
	return bs.byID[obstacle.ID].entity
}

// placeFixtures moves them to the present tick, ahead of all else, since bodies must meet them there.
func (bs *blockers) placeFixtures() {
	bs.placed = bs.placed[:0]
	for e := range bs.fixtures.Entities {
		b := *bs.fixtures.Get(e)
		if moves, onFreeBody := bs.howCarried(e); !onFreeBody {
			bs.place(b, moves)
			bs.placed = append(bs.placed, b)
		} else if b.isPlaced {
			b.isPlaced = false
			bs.disturb(b.Bounds())
		}
	}
}

// howCarried tells whether a path moves e, and whether a free body carries it. It then blocks nothing,
// since it could otherwise push what carries it.
func (bs *blockers) howCarried(e ecs.Entity) (moves, onFreeBody bool) {
	for ts := bs.transforms; e != ecs.None && !onFreeBody; e = ts.Anchor(e) {
		bs.work.steps += 2
		moves, onFreeBody = moves || ts.moving.Has(e), ts.of(e).free
	}
	return moves, onFreeBody
}

func (bs *blockers) place(b *blocker, moves bool) {
	t, now := bs.transforms.of(b.entity), bs.clock.now
	if moves {
		bs.transforms.locateAndSweep(b.entity, t)
	}
	if t.hasTerrain {
		if tiles := bs.ground.Tiles(b.entity); tiles != b.tiles {
			b.tiles, b.Grid = tiles, tiles.Grid()
			bs.work.steps += 16 * len(tiles.Tiles)
		}
	}
	continues := b.isPlaced && b.placedTick == now-1
	b.isPlaced, b.placedTick, b.Moved = true, now, motion.Point{}
	if continues && t.position == b.position {
		return
	}
	b.position = t.position
	at := motion.ToPoint(bs.poseOnWire(b.entity).Position)
	if continues {
		bs.disturb(b.Bounds())
		b.MoveTo(at)
		b.hasMoved = true
	}
	b.At = at
	bs.disturb(b.Bounds())
}

// poseOnWire returns where a viewer finds e, so that bodies meet it at the very same place on both sides.
func (bs *blockers) poseOnWire(e ecs.Entity) motion.Pose {
	bs.work.steps += 24
	t := bs.transforms.of(e)
	path := scene.OnWire(t.path)
	pose := bs.clock.pose(&path)
	if t.anchor == ecs.None {
		return pose
	}
	return bs.poseOnWire(t.anchor).Carry(pose, t.turns)
}

// noteEdit is told of a cell of e's map that has changed.
func (bs *blockers) noteEdit(e ecs.Entity, cell int) {
	if b := *bs.fixtures.Get(e); b.isPlaced {
		tiles := bs.ground.Tiles(e)
		centre, shape := tiles.Cell(cell%tiles.Columns, cell/tiles.Columns)
		centre = centre.Add(b.At.Pixels())
		bs.disturb(motion.Rect{Min: centre, Max: centre}.Grow(shape.Half))
	}
}
