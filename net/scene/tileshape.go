package scene

import "github.com/perilune-engine/perilune/net/motion"

// MaxTilePieces is the most pieces of a tile's Shape that count.
const MaxTilePieces = 16

var wholeCell = []motion.Piece{motion.WholeCell}

// pieces returns what of a cell the tile fills.
func (t *Tile) pieces() []motion.Piece {
	if len(t.Shape) == 0 {
		return wholeCell
	}
	return t.Shape[:min(len(t.Shape), MaxTilePieces)]
}

// Grid returns the map as bodies meet it. It shares the map's cells.
func (m *TileMap) Grid() *motion.Grid {
	grid := motion.NewGrid(m.Size, m.Columns, m.Cells)
	for i := range m.Tiles {
		switch tile := &m.Tiles[i]; {
		case tile.OneWay:
			grid.AddTile(nil, tile.pieces())
		case tile.Solid:
			grid.AddTile(tile.pieces(), tile.Ledges[:min(len(tile.Ledges), MaxTilePieces)])
		default:
			grid.AddTile(nil, nil)
		}
	}
	return grid
}

func (m *TileMap) corner(column, row int) motion.Vec {
	return motion.Vec{X: float64(column), Y: float64(row)}.Scale(m.Size)
}

// TouchesCell tells whether a hitbox at a point touches what is solid in a cell.
func (m *TileMap) TouchesCell(column, row int, at motion.Vec, hitbox motion.Hitbox) bool {
	tile := m.Tile(column, row)
	if tile == nil || !tile.Solid {
		return false
	}
	centre, cell := m.Cell(column, row)
	if touches := cell.Sum(hitbox).Gap(at.Sub(centre)) <= 0; !touches || tile.Shape == nil {
		return touches
	}
	for _, piece := range tile.pieces() {
		if piece.Touches(m.Size, at.Sub(m.corner(column, row)), hitbox) {
			return true
		}
	}
	return false
}

// Enter returns the fraction of a straight way at which a point first meets what is solid in a cell, and the unit
// normal there. That is zero if the point starts inside.
func (m *TileMap) Enter(column, row int, from, to motion.Vec) (fraction float64, normal motion.Vec, hit bool) {
	if !m.Solid(column, row) {
		return 0, normal, false
	}
	corner := m.corner(column, row)
	for _, piece := range m.Tile(column, row).pieces() {
		at, outward, enters := piece.Enter(m.Size, from.Sub(corner), to.Sub(corner))
		if enters && (!hit || at < fraction) {
			fraction, normal, hit = at, outward, true
		}
	}
	return fraction, normal, hit
}
