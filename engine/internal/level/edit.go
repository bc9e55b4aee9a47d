package level

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/internal/suggest"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Empty is the name of a cell that has no tile.
const Empty = "."

// Edits is the changes that one entity's copy of a level has. Layers count from 1, among all of the map's.
type Edits interface {
	// Tile returns the number of the tile in a layer's cell, if it has been changed.
	Tile(layer, cell int) (number uint16, isEdited bool)
	SetTile(layer, cell int, number uint16) error
	// SetKind changes a cell of the level's grid, unless it is of that kind already.
	SetKind(cell int, kind uint16) error
}

// Editor reads and changes the tiles of one copy of a level. Its points are in the map's pixels.
type Editor struct {
	Level *Level
	Edits Edits
	// Charge is told of work before it is done, in steps of about 10 ns.
	Charge func(steps int)

	only *tileLayer // or nil
}

// KeepTo makes the editor's other methods use one layer alone.
func (e *Editor) KeepTo(name string) error {
	var names []string
	for _, layer := range slices.Backward(e.Level.layers) {
		if layer.Name == name {
			e.only = layer
			return nil
		}
		names = append(names, layer.Name)
	}
	return fmt.Errorf("its map has no tile layer %.60q%s", name, suggest.Hint(name, names))
}

func (e *Editor) spend(steps int) bool {
	e.Charge(steps)
	return true
}

// spot is a cell of a layer.
type spot struct {
	layer *tileLayer
	cell  int
}

func (e *Editor) numberAt(s spot) uint16 {
	if number, isEdited := e.Edits.Tile(s.layer.number, s.cell); isEdited {
		return number
	}
	return s.layer.cells[s.cell]
}

// spotsAt returns the cells at a point, from front to back.
func (e *Editor) spotsAt(at motion.Vec) (spots []spot) {
	e.Charge(4 * len(e.Level.layers))
	for _, layer := range slices.Backward(e.Level.layers) {
		isWanted := layer == e.only || e.only == nil && !isDistant(layer.Layer)
		if cell, inside := e.Level.cellAt(layer, at); inside && isWanted {
			spots = append(spots, spot{layer, cell})
		}
	}
	return spots
}

// foremost returns the place of the first spot whose tile blocks, or else of the first that has any; or -1.
func (e *Editor) foremost(spots []spot) int {
	first := -1
	for i, s := range spots {
		number := e.numberAt(s)
		if number == 0 {
			continue
		}
		e.Charge(e.Level.palette.at(number).steps)
		if slices.ContainsFunc(e.Level.outlinesInLayer(number, s.layer.rules), outline.blocks) {
			return i
		}
		if first < 0 {
			first = i
		}
	}
	return first
}

// Name returns that of the tile at a point, or Empty; and whether the point is on the map.
func (e *Editor) Name(at motion.Vec) (name string, inside bool) {
	spots := e.spotsAt(at)
	first := e.foremost(spots)
	if first < 0 {
		return Empty, len(spots) > 0
	}
	tile := e.Level.palette.at(e.numberAt(spots[first]))
	return tile.Set.TileName(tile.ID), true
}

// Set makes a tile the one that Name finds at a point. With Empty, it takes away the one that is.
func (e *Editor) Set(at motion.Vec, name string) error {
	number := e.Level.palette.byName[name]
	if number == 0 && name != Empty {
		return e.whyNoTile(name)
	}
	spots := e.spotsAt(at)
	first := e.foremost(spots)
	switch {
	case len(spots) == 0 || number == 0 && first < 0:
		return nil
	case number == 0:
		return e.put(spots[first], 0)
	}
	// It goes where the map has such tiles, or else where the one that it replaces is.
	home := slices.IndexFunc(spots, func(s spot) bool { return s.layer.number == e.Level.palette.at(number).home })
	if home < 0 {
		home = max(first, 0)
	}
	err := e.put(spots[home], number)
	for other := e.foremost(spots); err == nil && other != home; other = e.foremost(spots) {
		err = e.put(spots[other], 0)
	}
	return err
}

func (e *Editor) whyNoTile(name string) error {
	tiles := e.Level.palette.tiles
	if len(tiles) == 0 {
		return fmt.Errorf("its map has no tileset, and so no tile %.60q", name)
	}
	return fmt.Errorf("its map has no tile %.60q: give a tile's class, or its tileset and id, such as %q",
		name, tiles[0].Set.ExactName(tiles[0].ID))
}

// put changes a cell, and then what blocks in the squares that its old tile reached, or its new one does.
func (e *Editor) put(s spot, number uint16) error {
	l, old := e.Level, e.numberAt(s)
	if old == number {
		return nil
	}
	var changed image.Rectangle
	for _, number := range [...]uint16{old, number} {
		e.eachPatch(s, number, func(p patch) { changed = changed.Union(image.Rectangle{p.at, p.at.Add(image.Pt(1, 1))}) })
	}
	changed = changed.Intersect(l.grid())
	filled := e.fill(changed, s, number)
	if err := e.Edits.SetTile(s.layer.number, s.cell, number); err != nil {
		return err
	}
	for i, tile := range filled {
		cell := (changed.Min.Y+i/changed.Dx())*l.Tiles.Columns + changed.Min.X + i%changed.Dx()
		if err := e.Edits.SetKind(cell, l.collision.kinds.nearest(tile)); err != nil {
			return err
		}
	}
	return nil
}

// eachPatch yields what a tile would block at a spot, in the level's grid.
func (e *Editor) eachPatch(s spot, number uint16, yield func(patch)) {
	if number == 0 {
		return
	}
	at := e.Level.place(e.Level.cornerOf(s.layer, s.cell))
	for _, p := range e.Level.patchesOf(number, s.layer.rules, at.within, e.spend) {
		yield(patch{p.at.Add(at.square), p.tile})
	}
}

// fill returns what blocks in some squares, row by row, once a spot has another tile.
func (e *Editor) fill(squares image.Rectangle, edited spot, number uint16) []scene.Tile {
	l := e.Level
	if squares.Empty() {
		return nil
	}
	e.Charge(2 * pieceSteps * squares.Dx() * squares.Dy())
	filled := make([]scene.Tile, squares.Dx()*squares.Dy())
	for i := 0; l.collision.fixed != nil && i < len(filled); i++ {
		at := squares.Min.Add(image.Pt(i%squares.Dx(), i/squares.Dx()))
		filled[i] = l.collision.kinds.at(l.collision.fixed[at.Y*l.Tiles.Columns+at.X])
	}
	add := func(p patch) {
		if p.at.In(squares) {
			at := p.at.Sub(squares.Min)
			tile := &filled[at.Y*squares.Dx()+at.X]
			*tile = join(*tile, p.tile)
		}
	}
	for _, layer := range l.layers {
		near := l.cellsNear(layer.Layer, squares)
		e.Charge(4 * near.Dx() * near.Dy())
		for i := range near.Dx() * near.Dy() {
			s := spot{layer, (near.Min.Y+i/near.Dx())*l.Map.Columns + near.Min.X + i%near.Dx()}
			if s == edited {
				e.eachPatch(s, number, add)
			} else {
				e.eachPatch(s, e.numberAt(s), add)
			}
		}
	}
	return filled
}

// cellsNear returns those of a layer whose tiles could reach some squares.
func (l *Level) cellsNear(layer *tiled.Layer, squares image.Rectangle) image.Rectangle {
	m, reach := l.Map, l.collision.reach
	if int(l.Tiles.Size) != m.TileSize.X || int(l.Tiles.Size) != m.TileSize.Y {
		reach = reach.Inset(-1) // a tile may lie in the grid as none did in the map
	}
	firstFrom := func(square image.Point) image.Point {
		corner := toVec(pair(square)).Scale(l.Tiles.Size).Sub(layer.Offset)
		return image.Pt(int(math.Ceil(corner.X/float64(m.TileSize.X))), int(math.Ceil(corner.Y/float64(m.TileSize.Y))))
	}
	first, last := squares.Min.Sub(reach.Max).Add(image.Pt(1, 1)), squares.Max.Sub(reach.Min)
	near := image.Rectangle{firstFrom(first), firstFrom(last)}
	return near.Intersect(image.Rect(0, 0, m.Columns, m.Rows))
}
