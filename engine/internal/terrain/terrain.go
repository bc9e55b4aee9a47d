// Package terrain places a match's tile maps, moves them, and finds what touches them and the way through them.
package terrain

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/ecs"
	"github.com/perilune-engine/perilune/engine/internal/physics"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Ground is every placed map. The zero Ground has none.
type Ground struct {
	// Work counts the cells that queries have visited.
	Work int

	maps  []placed
	grown bool
}

type placed struct {
	entity   ecs.Entity
	tiles    *scene.TileMap
	edited   bool       // tiles is its own copy
	from, to motion.Vec // its top left corner, at the tick's start and end
	travel   float64    // in this tick
	rows     int
	nearest  []uint8 // by cell: 0 until asked for, and then 1 + nearestSolid
}

// Add places a map as an entity.
func (g *Ground) Add(e ecs.Entity, tiles *scene.TileMap, at motion.Vec) {
	g.maps = append(g.maps, placed{entity: e, tiles: tiles, from: at, to: at, rows: tiles.Rows()})
	g.grown = true
}

// Remove takes away e's map, if it has one.
func (g *Ground) Remove(e ecs.Entity) {
	g.maps = slices.DeleteFunc(g.maps, func(p placed) bool { return p.entity == e })
}

// Len returns the number of maps.
func (g *Ground) Len() int { return len(g.maps) }

func (g *Ground) find(e ecs.Entity) *placed {
	for i := range g.maps {
		if g.maps[i].entity == e {
			return &g.maps[i]
		}
	}
	return nil
}

// Tiles returns e's map, for reading, or nil.
func (g *Ground) Tiles(e ecs.Entity) *scene.TileMap {
	if p := g.find(e); p != nil {
		return p.tiles
	}
	return nil
}

// Edit changes one cell of e's map, and of no other entity's.
func (g *Ground) Edit(e ecs.Entity, cell int, tile uint16) {
	p := g.find(e)
	if !p.edited {
		p.tiles = new(*p.tiles)
		p.edited = true
		p.nearest = nil
		p.tiles.Cells = slices.Clone(p.tiles.Cells)
	}
	p.tiles.Cells[cell] = tile
	if p.tiles.Solid(cell%p.tiles.Columns, cell/p.tiles.Columns) {
		g.grown = true
	}
	p.forgetAround(cell)
}

// Restyle gives e another map that is laid out like its own, and keeps its edits.
func (g *Ground) Restyle(e ecs.Entity, tiles *scene.TileMap) {
	p := g.find(e)
	if p.edited {
		tiles = new(*tiles)
		tiles.Cells = p.tiles.Cells
	}
	p.tiles = tiles
	p.nearest = nil
	g.grown = true
}

// Move sweeps e's map to a point over this tick, or with jump, puts it there.
func (g *Ground) Move(e ecs.Entity, to motion.Vec, jump bool) {
	p := g.find(e)
	p.travel += to.Sub(p.to).Len()
	p.to = to
	if jump {
		p.from = to
	}
}

// EndTick ends the tick: from now on, every map starts from where it is.
func (g *Ground) EndTick() {
	for i := range g.maps {
		g.maps[i].from = g.maps[i].to
		g.maps[i].travel = 0
	}
	g.grown = false
}

// Cast returns where a point that moves in a straight line over the tick first meets a solid cell.
func (g *Ground) Cast(from, to motion.Vec) (first physics.Contact, met bool) {
	for i := range g.maps {
		p := &g.maps[i]
		if fraction, hit := g.cast(p.tiles, from.Sub(p.from), to.Sub(p.to)); hit && (!met || fraction < first.Fraction) {
			first, met = physics.Contact{Entity: p.entity, Fraction: fraction}, true
		}
	}
	return first, met
}

// Touching returns the first map that a probe ends the tick in, or passes through.
func (g *Ground) Touching(probe physics.Probe) ecs.Entity {
	for i := range g.maps {
		p := &g.maps[i]
		end := probe.To.Sub(p.to)
		left, top, right, bottom := p.tiles.Span(motion.Rect{Min: end, Max: end}.Grow(probe.Hitbox.Extent()))
		g.Work += (right - left) * (bottom - top)
		if _, passed := g.cast(p.tiles, probe.From.Sub(p.from), end); passed || p.tiles.Touches(end, probe.Hitbox) {
			return p.entity
		}
	}
	return ecs.None
}

// cast walks the cells along a line, in order, from where it enters the map.
func (g *Ground) cast(tiles *scene.TileMap, from, to motion.Vec) (fraction float64, hit bool) {
	g.Work++
	half := motion.Vec{X: float64(tiles.Columns), Y: float64(tiles.Rows())}.Scale(tiles.Size / 2)
	fraction, enters := physics.Sweep(from.Sub(half), to.Sub(half), motion.Hitbox{Half: half})
	if !enters {
		return 0, false
	}
	way := to.Sub(from)
	entry := from.Add(way.Scale(fraction))
	x := newWalk(from.X, way.X, entry.X, tiles.Size, tiles.Columns)
	y := newWalk(from.Y, way.Y, entry.Y, tiles.Size, tiles.Rows())
	for fraction <= 1 && x.inside() && y.inside() {
		g.Work++
		if tile := tiles.Tile(x.cell, y.cell); tile != nil && tile.Solid {
			if tile.Shape == nil {
				return fraction, true
			}
			g.Work += 8 * len(tile.Shape)
			if fraction, _, hit := tiles.Enter(x.cell, y.cell, from, to); hit {
				return fraction, true
			}
		}
		if x.crossing < y.crossing {
			fraction = x.cross()
		} else {
			fraction = y.cross()
		}
	}
	return 0, false
}

// walk is a cast's progress along one axis.
type walk struct {
	cell, cells, step int
	crossing, stride  float64 // the fraction at which it leaves the cell, and that a cell takes
}

func newWalk(from, way, entry, size float64, cells int) walk {
	w := walk{cell: max(0, min(int(math.Floor(entry/size)), cells-1)), cells: cells, crossing: math.Inf(1)}
	if way > 0 {
		w.step = 1
		w.crossing = (float64(float64(w.cell+1)*size) - from) / way
		w.stride = size / way
	} else if way < 0 {
		w.step = -1
		w.crossing = (float64(float64(w.cell)*size) - from) / way
		w.stride = -size / way
	}
	return w
}

func (w *walk) inside() bool { return w.cell >= 0 && w.cell < w.cells }

func (w *walk) cross() (fraction float64) {
	fraction = w.crossing
	w.cell += w.step
	w.crossing += w.stride
	return fraction
}
