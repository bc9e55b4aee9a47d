package terrain

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// searchRadius is how many cells away a solid one is looked for.
const searchRadius = 6

// Clearance returns a distance that no solid cell is nearer to a point than, at the end of the tick.
func (g *Ground) Clearance(at motion.Vec) float64 {
	least := math.MaxFloat32
	for i := range g.maps {
		if clearance := g.clearance(&g.maps[i], at.Sub(g.maps[i].to)); clearance < least {
			least = clearance
		}
	}
	return least
}

func (g *Ground) clearance(p *placed, at motion.Vec) float64 {
	g.Work++
	size := p.tiles.Size
	column, marginX, outsideX := locate(at.X/size, p.tiles.Columns)
	row, marginY, outsideY := locate(at.Y/size, p.rows)
	if outsideX > searchRadius || outsideY > searchRadius {
		return float64(max(outsideX, outsideY) * size)
	}
	if p.nearest == nil {
		p.nearest = g.nearestFor(p.tiles)
	}
	known := &p.nearest[row*p.tiles.Columns+column]
	if *known == 0 {
		*known = uint8(1 + g.nearestSolid(p, column, row))
	}
	emptyRings := float64(*known) - 2
	return float64(max(emptyRings+min(marginX, marginY), outsideX, outsideY) * size)
}

// nearestFor returns a table for placed.nearest. The unedited copies of a map share theirs.
func (g *Ground) nearestFor(tiles *scene.TileMap) []uint8 {
	for i := range g.maps {
		if other := &g.maps[i]; other.tiles == tiles && other.nearest != nil {
			return other.nearest
		}
	}
	g.Work += len(tiles.Cells) / 64
	return make([]uint8, len(tiles.Cells))
}

// locate returns the nearest cell along an axis, how far inside it a coordinate is, and how far outside the map.
func locate(at float64, cells int) (cell int, margin, outside float64) {
	if at < 0 {
		return 0, 0, -at
	} else if at >= float64(cells) {
		return cells - 1, 0, at - float64(cells)
	}
	cell = int(at)
	return cell, 0.5 - math.Abs(at-float64(cell)-0.5), 0
}

// nearestSolid returns the Chebyshev distance to a solid cell, or one more than searchRadius.
func (g *Ground) nearestSolid(p *placed, column, row int) (moves int) {
	for ; moves <= searchRadius; moves++ {
		for step := -moves; step <= moves; step++ {
			g.Work += 2
			if p.tiles.Solid(column+step, row-moves) || p.tiles.Solid(column+step, row+moves) ||
				p.tiles.Solid(column-moves, row+step) || p.tiles.Solid(column+moves, row+step) {
				return moves
			}
		}
	}
	return moves
}

// forgetAround drops the cached distances that a change to a cell can affect.
func (p *placed) forgetAround(cell int) {
	if p.nearest == nil {
		return
	}
	columns := p.tiles.Columns
	left, right := max(cell%columns-searchRadius, 0), min(cell%columns+searchRadius+1, columns)
	for row := max(cell/columns-searchRadius, 0); row < min(cell/columns+searchRadius+1, p.rows); row++ {
		clear(p.nearest[row*columns+left : row*columns+right])
	}
}

// Grown tells whether a solid cell may have appeared since EndTick.
func (g *Ground) Grown() bool { return g.grown }

// Travel returns the farthest that any map has gone since EndTick, jumps included.
func (g *Ground) Travel() (farthest float64) {
	for i := range g.maps {
		farthest = max(farthest, g.maps[i].travel)
	}
	return farthest
}
