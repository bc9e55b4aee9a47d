package scene

import (
	"math"

	"github.com/perilune-engine/perilune/net/motion"
)

// MaxCells is the most cells in one TileMap.
const MaxCells = 1 << 20

// TileMap is a grid of square tiles. Points are relative to its top left corner.
type TileMap struct {
	ID      string  `json:"id"`
	Sprite  Ref     `json:"sprite"`
	Size    float64 `json:"size"` // of a cell, in field pixels
	Columns int     `json:"columns"`
	Cells   Cells   `json:"cells"` // 0 is empty, and n is Tiles[n-1]
	Tiles   []Tile  `json:"tiles"`
	// Art, if it is set, is what is drawn. The cells then only say what blocks.
	Art *MapArt `json:"art,omitempty"`
}

// Tile is a kind of cell.
type Tile struct {
	Solid bool `json:"solid"`
	// OneWay holds up the bodies that come from above. Such a tile is not Solid, so all else passes through it.
	OneWay bool `json:"one_way,omitempty"`
	// Shape is the part of its cell that blocks. Without one, all does.
	Shape []motion.Piece `json:"shape,omitempty"`
	// Ledges is one-way pieces beside the Shape of a Solid tile.
	Ledges []motion.Piece `json:"ledges,omitempty"`

	Opaque bool  `json:"opaque,omitempty"`
	Color  Color `json:"color,omitempty"` // on a map
	// Row is its first row in the sheet, from 0. Each cell picks one of Variants rows.
	Row      int `json:"row,omitempty"`
	Variants int `json:"variants,omitempty"`
	// If Auto is set, solid neighbours choose the column: 1 above, 2 right, 4 below, 8 left.
	Auto   bool `json:"auto,omitempty"`
	Column int  `json:"column,omitempty"`
}

// Rows returns the height in cells.
func (m *TileMap) Rows() int {
	if m.Columns <= 0 {
		return 0
	}
	return len(m.Cells) / m.Columns
}

// Tile returns what is in a cell, or nil if it is empty or outside the map.
func (m *TileMap) Tile(column, row int) *Tile {
	if column < 0 || column >= m.Columns || row < 0 || row >= m.Rows() {
		return nil
	}
	return List[Tile](m.Tiles).At(Ref(m.Cells[row*m.Columns+column]))
}

// Solid tells whether a cell blocks.
func (m *TileMap) Solid(column, row int) bool {
	tile := m.Tile(column, row)
	return tile != nil && tile.Solid
}

// Frame returns the column and row of the sheet that draw a cell which is not empty.
func (m *TileMap) Frame(column, row int) (sheetColumn, sheetRow int) {
	tile := m.Tile(column, row)
	scrambled := uint32(column)*0x9E3779B1 ^ uint32(row)*0x85EBCA77
	scrambled = (scrambled ^ scrambled>>15) * 0xC2B2AE3D >> 16
	sheetRow = tile.Row + int(scrambled)%max(tile.Variants, 1)
	if !tile.Auto {
		return tile.Column, sheetRow
	}
	joins := func(column int) bool {
		other := m.Tile(column, row)
		return other != nil && (other.Solid || other.OneWay && tile.OneWay)
	}
	// Above and below the map counts as solid, so that a floor has no edge at the screen's.
	for bit, joined := range [...]bool{
		row == 0 || m.Solid(column, row-1), joins(column + 1),
		row == m.Rows()-1 || m.Solid(column, row+1), joins(column - 1),
	} {
		if joined {
			sheetColumn |= 1 << bit
		}
	}
	return sheetColumn, sheetRow
}

// Span returns the cells of the map that a rectangle touches, as half-open ranges.
func (m *TileMap) Span(area motion.Rect) (left, top, right, bottom int) {
	if m.Size <= 0 {
		return 0, 0, 0, 0
	}
	cell := func(at, past float64, limit int) int {
		return int(max(0, min(math.Floor(at/m.Size)+past, float64(limit))))
	}
	rows := m.Rows()
	left, right = cell(area.Min.X, 0, m.Columns), cell(area.Max.X, 1, m.Columns)
	top, bottom = cell(area.Min.Y, 0, rows), cell(area.Max.Y, 1, rows)
	return left, top, right, bottom
}

// Cell returns the centre and the shape of a cell.
func (m *TileMap) Cell(column, row int) (motion.Vec, motion.Hitbox) {
	centre := motion.Vec{X: float64(column) + 0.5, Y: float64(row) + 0.5}.Scale(m.Size)
	return centre, motion.Hitbox{Half: motion.Vec{X: 0.5, Y: 0.5}.Scale(m.Size)}
}

// Touches tells whether a hitbox at a point touches a solid cell.
func (m *TileMap) Touches(at motion.Vec, hitbox motion.Hitbox) bool {
	left, top, right, bottom := m.Span(motion.Rect{Min: at, Max: at}.Grow(hitbox.Extent()))
	for row := top; row < bottom; row++ {
		for column := left; column < right; column++ {
			if m.TouchesCell(column, row, at, hitbox) {
				return true
			}
		}
	}
	return false
}
