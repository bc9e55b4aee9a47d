package level

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"math"

	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxTiles leaves room for an edit to hold 1 more than a tile's number.
const maxTiles = math.MaxUint16 - 1

var (
	errTooManyTiles = fmt.Errorf("its tilesets have over %d tiles, counting each way in which one is flipped", maxTiles)
	errNoSuchTile   = errors.New("it has a tile that none of its tilesets has: erase that, or restore the tileset's image")
)

// palette numbers a map's tiles from 1, as scene.MapArt does.
type palette struct {
	tiles    []paletteTile
	numbers  map[tiled.PlacedTile]uint16
	byName   map[string]uint16
	tilesets []scene.Tileset
	flipped  []scene.FlippedTile
}

type paletteTile struct {
	tiled.PlacedTile
	own       *tiled.Tile
	size      motion.Vec // of its picture
	unflipped uint16
	steps     int // that it takes to find its outlines
	home      int // the number of the last layer that has it, or 0
}

func (p *palette) at(number uint16) *paletteTile { return &p.tiles[number-1] }

func (p *palette) addTilesets(m *tiled.Map, pictures *pictures) error {
	p.numbers, p.byName = map[tiled.PlacedTile]uint16{}, map[string]uint16{}
	for _, set := range m.Tilesets {
		add := p.addCollection
		if set.Image != nil {
			add = p.addSheet
		}
		if err := add(m, set, pictures); err != nil {
			return fmt.Errorf("the tileset %.60q: %w", set.Name, err)
		}
	}
	return nil
}

func (p *palette) addSheet(m *tiled.Map, set *tiled.Tileset, pictures *pictures) error {
	record, err := pictures.addSheet(set)
	if err != nil {
		return err
	}
	return p.addTileset(m, set, 0, record)
}

func (p *palette) addCollection(m *tiled.Map, set *tiled.Tileset, pictures *pictures) error {
	for _, tile := range set.Tiles {
		if tile.Image == nil {
			continue
		}
		asset, size, err := pictures.addWhole(tile.Image)
		if err != nil {
			return err
		}
		size = image.Pt(cmp.Or(tile.Area.Dx(), size.X), cmp.Or(tile.Area.Dy(), size.Y))
		record := scene.Tileset{Asset: asset, Count: 1, Columns: 1, Size: pair(size), Corner: pair(tile.Area.Min)}
		if err := p.addTileset(m, set, tile.ID, record); err != nil {
			return err
		}
	}
	return nil
}

func pair(p image.Point) [2]int { return [2]int{p.X, p.Y} }

func toVec(p [2]int) motion.Vec { return motion.Vec{X: float64(p[0]), Y: float64(p[1])} }

// addTileset numbers the tiles of a record, which are those of a set from some id on.
func (p *palette) addTileset(m *tiled.Map, set *tiled.Tileset, firstID int, record scene.Tileset) error {
	if len(p.tiles)+record.Count > maxTiles {
		return errTooManyTiles
	}
	size := toVec(record.Size)
	drawn := inLayer(m, set, size)
	record.Offset = drawn.offset
	if drawn.size != size {
		record.Stretch = drawn.size
	}
	p.tilesets = append(p.tilesets, record)
	for id := firstID; id < firstID+record.Count; id++ {
		number := uint16(len(p.tiles) + 1)
		tile := paletteTile{PlacedTile: tiled.PlacedTile{Set: set, ID: id}, own: set.Tile(id), size: size, unflipped: number}
		tile.steps = outlineSteps(set, tile.own)
		p.tiles = append(p.tiles, tile)
		p.numbers[tile.PlacedTile] = number
		p.byName[set.ExactName(id)] = number
		if class := tile.own.Class; class != "" && p.byName[class] == 0 {
			p.byName[class] = number
		}
	}
	return nil
}

// number gives a tile that is flipped one, if it has none.
func (p *palette) number(tile tiled.PlacedTile) (uint16, error) {
	if number := p.numbers[tile]; number != 0 {
		return number, nil
	}
	unflipped := p.numbers[tiled.PlacedTile{Set: tile.Set, ID: tile.ID}]
	if unflipped == 0 {
		return 0, errNoSuchTile
	}
	if len(p.tiles) == maxTiles {
		return 0, errTooManyTiles
	}
	flipped := *p.at(unflipped)
	flipped.Flips = tile.Flips
	p.tiles = append(p.tiles, flipped)
	p.flipped = append(p.flipped, scene.FlippedTile{Tile: int(unflipped), Flips: tile.Flips})
	p.numbers[tile] = uint16(len(p.tiles))
	return p.numbers[tile], nil
}

// noteUse is told of the layers that have a tile. A class stands for one of its tiles that is in use, if any is.
func (p *palette) noteUse(number uint16, layer int) {
	tile := p.at(p.at(number).unflipped)
	if tile.home == layer {
		return
	}
	if named := p.byName[tile.own.Class]; named != 0 && p.at(named).home == 0 {
		p.byName[tile.own.Class] = tile.unflipped
	}
	tile.home = layer
}

// animations returns scene.MapArt's.
func (p *palette) animations() map[int][]scene.TileFrame {
	animated := map[int][]scene.TileFrame{}
	for i, tile := range p.tiles[:len(p.tiles)-len(p.flipped)] {
		end := 0
		for _, frame := range tile.own.Animation {
			end += frame.Milliseconds
			shown := p.numbers[tiled.PlacedTile{Set: tile.Set, ID: frame.Tile}]
			animated[i+1] = append(animated[i+1], scene.TileFrame{Tile: int(shown), End: end})
		}
	}
	return animated
}

// drawnTile is how a tile's picture lies in a box: its size before any flip, and how far it is moved from having
// its bottom left corner at the box's.
type drawnTile struct{ size, offset motion.Vec }

func inLayer(m *tiled.Map, set *tiled.Tileset, picture motion.Vec) drawnTile {
	if set.FitsGrid {
		return inBox(set, picture, toVec(pair(m.TileSize)))
	}
	return inBox(set, picture, picture)
}

func inBox(set *tiled.Tileset, picture, box motion.Vec) drawnTile {
	scale := motion.Vec{X: box.X / picture.X, Y: box.Y / picture.Y}
	size := box
	if set.KeepsAspect {
		scale.X = min(scale.X, scale.Y)
		scale.Y = scale.X
		size = picture.Scale(scale.X)
	}
	spare := box.Sub(size).Scale(0.5)
	return drawnTile{size, times(set.Offset, scale).Add(motion.Vec{X: spare.X, Y: -spare.Y})}
}

func times(a, b motion.Vec) motion.Vec {
	return motion.Vec{X: float64(a.X * b.X), Y: float64(a.Y * b.Y)}
}

// area returns what the tile covers with some flips, from the top left corner of a box of some height.
func (d drawnTile) area(flips scene.Flips, height float64) (corner, size motion.Vec) {
	size = d.size
	if flips&scene.FlipDiagonal != 0 {
		size = motion.Vec{X: size.Y, Y: size.X}
	}
	return d.offset.Add(motion.Vec{Y: height - size.Y}), size
}
