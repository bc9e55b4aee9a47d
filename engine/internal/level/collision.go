package level

import (
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	// maxWork bounds finding what blocks, in steps of about 10 ns.
	maxWork = 128 << 20
	// maxReach is how many cells from its own a tile's shape can block.
	maxReach = 64
)

// collision is what an edit needs, to find again what blocks near it.
type collision struct {
	kinds kinds
	fixed scene.Cells     // the kinds that objects give, or nil
	reach image.Rectangle // the cells that any tile can block, from the one that holds its cell's corner
}

// emptyGrid returns the squares in which a map's collision is kept. They divide its tiles, unless they would then
// be too fine or too many.
func emptyGrid(m *tiled.Map) scene.TileMap {
	const finest = 4 // as a share of a tile's shorter side
	tile := m.TileSize
	shorter, divisor, rest := min(tile.X, tile.Y), tile.X, tile.Y
	for rest != 0 {
		divisor, rest = rest, divisor%rest
	}
	var side, columns, rows int
	for _, side = range [...]int{divisor, shorter, max(tile.X, tile.Y)} {
		columns, rows = (m.Columns*tile.X+side-1)/side, (m.Rows*tile.Y+side-1)/side
		if side*finest >= shorter && columns*rows <= scene.MaxCells {
			break
		}
	}
	return scene.TileMap{Size: float64(side), Columns: columns, Cells: make(scene.Cells, columns*rows)}
}

// placement is where a cell's corner lies in the grid: in which square, and how far into it.
type placement struct {
	square image.Point
	within motion.Vec
}

func (l *Level) place(corner motion.Vec) placement {
	size := l.Tiles.Size
	square := motion.Vec{X: math.Floor(corner.X / size), Y: math.Floor(corner.Y / size)}
	return placement{image.Pt(int(square.X), int(square.Y)), corner.Sub(square.Scale(size))}
}

func (l *Level) grid() image.Rectangle { return image.Rect(0, 0, l.Tiles.Columns, l.Tiles.Rows()) }

func (l *Level) outlinesInLayer(number uint16, r rules) []outline {
	tile, cell := l.palette.at(number), toVec(pair(l.Map.TileSize))
	return tileOutlines(tile, r, inLayer(l.Map, tile.Set, tile.size), cell.Y, cell)
}

// patchesOf returns what a tile of a layer blocks, from the square that holds its cell's corner.
func (l *Level) patchesOf(number uint16, r rules, within motion.Vec, spend func(int) bool) []patch {
	if !spend(l.palette.at(number).steps) {
		return nil
	}
	c := cutter{cell: l.Tiles.Size, within: image.Rect(-maxReach, -maxReach, maxReach, maxReach), spend: spend}
	return c.cut(l.outlinesInLayer(number, r), within)
}

// collider fills a level's grid.
type collider struct {
	*Level
	joined map[[2]uint16]uint16
	known  map[footprintKey][]numberedPatch
}

type footprintKey struct {
	number uint16
	rules  rules
	within motion.Vec
}

type numberedPatch struct {
	at   image.Point
	kind uint16
}

func (l *Level) findCollision(spawned map[string]bool) error {
	l.Tiles = emptyGrid(l.Map)
	l.collision.kinds.addWholeOnes()
	c := &collider{Level: l, joined: map[[2]uint16]uint16{}, known: map[footprintKey][]numberedPatch{}}
	if err := c.checkSlopes(); err != nil {
		return err
	}
	c.addObjects(spawned)
	for _, layer := range l.layers {
		c.addLayer(layer)
		c.foreseeEdits(layer)
	}
	l.Tiles.Tiles = l.collision.kinds.tiles
	if l.Work > maxWork || l.collision.kinds.isFull {
		return errors.New("what blocks in it is too intricate: use fewer or simpler collision shapes")
	}
	return nil
}

func (c *collider) spend(steps int) bool {
	c.Work += steps
	return c.Work <= maxWork
}

func (c *collider) checkSlopes() error {
	for _, set := range c.Map.Tilesets {
		for _, tile := range set.Tiles {
			slope := tile.Properties.Find("slope")
			if _, _, isSlope := slopeOf(tile.Properties); !isSlope && slope != nil && slope != "" {
				return fmt.Errorf(`the slope of tile %s is %.40q: write up, down, or the heights of its sides, such as 0, 0.5`,
					set.ExactName(tile.ID), fmt.Sprint(slope))
			}
		}
	}
	return nil
}

func (c *collider) put(at image.Point, kind uint16) {
	const newJoinSteps = 500
	cell := &c.Tiles.Cells[at.Y*c.Tiles.Columns+at.X]
	if *cell == 0 || *cell == kind {
		*cell = kind
		return
	}
	both, kinds := [2]uint16{*cell, kind}, &c.collision.kinds
	joined, isKnown := c.joined[both]
	if !isKnown && c.spend(newJoinSteps) {
		joined = kinds.add(join(kinds.at(*cell), kinds.at(kind)))
		c.joined[both] = joined
	}
	*cell = joined
}

func (c *collider) addObjects(spawned map[string]bool) {
	const patchSteps = 100
	cutter := cutter{cell: c.Tiles.Size, within: c.grid(), spend: c.spend}
	isAny := false
	for o := range c.Map.Objects {
		if spawned[o.Class] || !c.spend(len(o.Properties)+len(o.Layer.Properties)) {
			continue
		}
		for _, p := range cutter.cut(c.outlinesOf(o), motion.Vec{}) {
			if c.spend(patchSteps) {
				c.put(p.at, c.collision.kinds.add(p.tile))
				isAny = true
			}
		}
	}
	if isAny {
		c.collision.fixed = append(scene.Cells{}, c.Tiles.Cells...)
	}
}

func (c *collider) outlinesOf(o *tiled.Object) (outlines []outline) {
	r := rulesOf(o.Layer).with(rulesIn(o.Properties))
	if o.Shape != tiled.TileBox {
		for _, points := range polygonsOf(o) {
			if r := r.settled(false); r.matters() {
				outlines = append(outlines, outline{points, r})
			}
		}
		return outlines
	}
	number := c.palette.numbers[tiled.PlacedTile{Set: o.Tile.Set, ID: o.Tile.ID}]
	if number == 0 { // which is an error only where it is seen
		return nil
	}
	tile := *c.palette.at(number)
	tile.Flips = o.Tile.Flips
	if !c.spend(tile.steps) {
		return nil
	}
	outlines = tileOutlines(&tile, r, inBox(tile.Set, tile.size, o.Size), o.Size.Y, o.Size)
	for _, outline := range outlines {
		c.spend(len(outline.points))
		for i, point := range outline.points {
			outline.points[i] = o.Place(point)
		}
	}
	return outlines
}

// Blocks tells whether an object that is no tile is made solid, or one-way.
func Blocks(o *tiled.Object) bool { return rulesOf(o.Layer).with(rulesIn(o.Properties)).blocks() }

func (c *collider) footprint(key footprintKey) []numberedPatch {
	footprint, isKnown := c.known[key]
	if isKnown {
		return footprint
	}
	for _, p := range c.patchesOf(key.number, key.rules, key.within, c.spend) {
		footprint = append(footprint, numberedPatch{p.at, c.collision.kinds.add(p.tile)})
		c.collision.reach = c.collision.reach.Union(image.Rectangle{p.at, p.at.Add(image.Pt(1, 1))})
	}
	c.known[key] = footprint
	return footprint
}

func (c *collider) addLayer(layer *tileLayer) {
	// Where tiles fit the grid, each lies in it the same way wherever it is, so this spares nearly every search.
	type recent struct {
		isKnown   bool
		within    motion.Vec
		footprint []numberedPatch
	}
	byNumber, grid := make([]recent, len(c.palette.tiles)+1), c.grid()
	for cell, number := range layer.cells {
		last := &byNumber[number]
		if number == 0 || last.isKnown && last.footprint == nil {
			continue
		}
		at := c.place(c.cornerOf(layer, cell))
		if !last.isKnown || last.within != at.within {
			*last = recent{true, at.within, c.footprint(footprintKey{number, layer.rules, at.within})}
		}
		if !c.spend(len(last.footprint)) {
			return
		}
		for _, p := range last.footprint {
			if square := at.square.Add(p.at); square.In(grid) {
				c.put(square, p.kind)
			}
		}
	}
}

// foreseeEdits adds the kinds of the tiles that a script may put in a layer.
func (c *collider) foreseeEdits(layer *tileLayer) {
	within := c.place(layer.Offset).within
	var lastPlain *tiled.Tileset // its tiles that have nothing of their own all block alike
	for i := range len(c.palette.tiles) - len(c.palette.flipped) {
		tile := &c.palette.tiles[i]
		isPlain := len(tile.own.Shapes)+len(tile.own.Properties) == 0
		if isPlain && tile.Set == lastPlain {
			continue
		}
		if isPlain {
			lastPlain = tile.Set
		}
		if c.spend(1) {
			c.footprint(footprintKey{uint16(i + 1), layer.rules, within})
		}
	}
}
