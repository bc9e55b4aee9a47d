package scene

// On the wire, a TileEdit is its entity's id, a uint place and a uint n. The place is the cell, plus widePlace if
// it has high bytes, plus twice that for each layer. Below 256, n is the low byte of that one cell. Otherwise those
// of n - 256 cells follow, in runs: a uint that is twice the run's length, plus 1 if its cells are all alike;
// then a byte for each, or one for all. Any high bytes come last, in runs.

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
	Terrain ID // the entity
	// Layer, from 1, is one of the map's Art. A value is then 1 more than a tile's number, or 0 for no change.
	// With no layer, values are those of the map's Cells.
	Layer int
	Cell  int    // the first
	Tiles string // the low byte of its value, and of each after it
	High  string // their high bytes, unless all are zero
}

// Strip is StripCells cells of a terrain, or fewer at its end.
type Strip struct {
	Terrain      ID
	Layer, First int
}

// StripAt returns the strip that holds a cell.
func StripAt(terrain ID, layer, cell int) Strip { return Strip{terrain, layer, cell - cell%StripCells} }

// Strip returns the one that the edit starts in.
func (e *TileEdit) Strip() Strip { return StripAt(e.Terrain, e.Layer, e.Cell) }

// Of returns the strip's part of all the cells of a map.
func (s Strip) Of(cells Cells) Cells { return cells[s.First:min(s.First+StripCells, len(cells))] }

// Edit returns the shortest edit that turns the strip's plain cells into others, unless they are the same.
func (s Strip) Edit(plain, edited Cells) (_ TileEdit, differ bool) {
	from, to := 0, len(edited)
	for from < to && plain[from] == edited[from] {
		from++
	}
	for to > from && plain[to-1] == edited[to-1] {
		to--
	}
	if from == to {
		return TileEdit{Terrain: s.Terrain, Layer: s.Layer, Cell: s.First}, false
	}
	low, high := edited[from:to].planes()
	return TileEdit{Terrain: s.Terrain, Layer: s.Layer, Cell: s.First + from, Tiles: string(low), High: string(high)}, true
}

// Apply makes the edit in some cells, the first of which is given.
func (e *TileEdit) Apply(cells Cells, first int) {
	if at := e.Cell - first; at < len(cells) {
		cells[at:].setPlanes(e.Tiles, e.High)
	}
}

func codeTileEdit(c *coder, e *TileEdit) {
	const several = 256
	const widePlace = 2 * MaxCells
	c.id(&e.Terrain)
	place := e.Cell + widePlace*(2*e.Layer+min(len(e.High), 1))
	wire.Uint(&c.Coder, &place, 2*widePlace*(MaxMapLayers+1)-1)
	n := several + len(e.Tiles)
	if len(e.Tiles) == 1 {
		n = int(e.Tiles[0])
	}
	wire.Uint(&c.Coder, &n, several+StripCells)
	if !c.Reading() {
		if n >= several {
			writeRuns(c, e.Tiles)
		}
		writeRuns(c, e.High)
		return
	}
	e.Layer, e.Cell = place/widePlace/2, place%widePlace
	e.Tiles = string([]byte{byte(n)})
	if n >= several {
		e.Tiles = readRuns(c, n-several)
	}
	if isWide := place/widePlace%2 == 1; isWide {
		e.High = readRuns(c, len(e.Tiles))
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
		wire.Put(&c.Coder, bytes)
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
