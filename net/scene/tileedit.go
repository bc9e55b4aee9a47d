package scene

// On the wire, a TileEdit is its entity's id, a uint cell and a uint n. Below 256, n is the tile of that
// one cell. Otherwise the tiles of n - 256 cells follow, in runs: a uint that is twice the
// run's length, plus 1 if its cells are all alike; then a byte for each, or one for all.

import (
	"strings"

	"github.com/perilune-engine/perilune/net/wire"
)

// StripCells is the most cells in one TileEdit. A map is cut into strips of so many, row after row.
const StripCells = 128

// MaxEditedCells is the most cells in all the maps of a match that have been edited, since a viewer copies each.
const MaxEditedCells = 16 * MaxCells

// TileEdit is cells of a terrain that may differ from its map.
type TileEdit struct {
	Terrain ID     // the entity
	Cell    int    // the first
	Tiles   string // a byte for it, and for each cell after it
}

// EditOf returns the shortest edit that turns the plain tiles from a cell on into others, unless they are the same.
func EditOf(terrain ID, cell int, plain, edited []uint8) (_ TileEdit, differ bool) {
	from, to := 0, len(edited)
	for from < to && plain[from] == edited[from] {
		from++
	}
	for to > from && plain[to-1] == edited[to-1] {
		to--
	}
	return TileEdit{Terrain: terrain, Cell: cell + from, Tiles: string(edited[from:to])}, from < to
}

// Strip returns the cells of the strip that holds a cell, and the first of them.
func (m *TileMap) Strip(cell int) (cells []uint8, first int) {
	first = cell - cell%StripCells
	return m.Cells[first:min(first+StripCells, len(m.Cells))], first
}

func codeTileEdit(c *coder, e *TileEdit) {
	const several = 256
	c.id(&e.Terrain)
	wire.Uint(&c.Coder, &e.Cell, MaxCells)
	n := several + len(e.Tiles)
	if len(e.Tiles) == 1 {
		n = int(e.Tiles[0])
	}
	wire.Uint(&c.Coder, &n, several+StripCells)
	switch {
	case n < several && c.Reading():
		e.Tiles = string([]byte{byte(n)})
	case n < several:
	case c.Reading():
		e.Tiles = readRuns(c, n-several)
	default:
		writeRuns(c, e.Tiles)
	}
}

// leastAlike is the shortest run of one tile that is worth its own head.
const leastAlike = 3

func countAlike(tiles string) (count int) {
	for count < len(tiles) && tiles[count] == tiles[0] {
		count++
	}
	return count
}

func writeRuns(c *coder, tiles string) {
	for len(tiles) > 0 {
		length := countAlike(tiles)
		head, bytes := 2*length+1, tiles[:1]
		if length < leastAlike {
			for length < len(tiles) && countAlike(tiles[length:]) < leastAlike {
				length++
			}
			head, bytes = 2*length, tiles[:length]
		}
		wire.Uint(&c.Coder, &head, 2*StripCells+1)
		c.Coder = wire.Writer(append(c.Bytes(), bytes...))
		tiles = tiles[length:]
	}
}

func readRuns(c *coder, count int) string {
	var tiles strings.Builder
	for tiles.Len() < count && c.Err() == nil {
		var head int
		wire.Uint(&c.Coder, &head, 2*(count-tiles.Len())+1)
		length := head / 2
		if head%2 == 1 {
			tiles.WriteString(strings.Repeat(string(c.Take(1)), length))
		} else {
			tiles.Write(c.Take(length))
		}
	}
	return tiles.String()
}
