package level

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/tiled"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Level is a map as a match plays it.
type Level struct {
	// Tiles is at a scale of 1, and its Art refers to Assets.
	Tiles  scene.TileMap
	Assets []Asset
	Map    *tiled.Map
	// LayerCells is the cells of all its tile layers, and Work the steps that it took to find what blocks.
	LayerCells, Work int

	palette   palette
	layers    []*tileLayer // from back to front
	collision collision
}

// tileLayer is one that holds tiles.
type tileLayer struct {
	*tiled.Layer
	number int // its place among all the layers, from 1
	cells  scene.Cells
	rules  rules
}

func newLevel(m *tiled.Map, files *usedFiles, spawned map[string]bool) (*Level, error) {
	l := &Level{Map: m}
	pictures := &pictures{files: files}
	if err := l.palette.addTilesets(m, pictures); err != nil {
		return nil, err
	}
	for i, layer := range m.Layers {
		if layer.Kind != tiled.TileLayer {
			continue
		}
		if err := l.addTileLayer(layer, i+1); err != nil {
			return nil, fmt.Errorf("the layer %.60q: %w", layer.Name, err)
		}
	}
	art, err := l.makeArt(pictures, spawned)
	if err != nil {
		return nil, err
	}
	if err := l.findCollision(spawned); err != nil {
		return nil, err
	}
	l.Tiles.Art = art
	l.Assets = pictures.assets
	return l, nil
}

func (l *Level) addTileLayer(layer *tiled.Layer, number int) error {
	m := l.Map
	added := &tileLayer{Layer: layer, number: number, cells: make(scene.Cells, m.Columns*m.Rows), rules: rulesOf(layer)}
	l.layers = append(l.layers, added)
	l.LayerCells += len(added.cells)
	// Few maps have so many different tiles that these miss often.
	var recent [1024]struct {
		gid   uint32
		value uint16
	}
	return m.ReadTiles(layer, func(cell int, gid uint32) (err error) {
		known := &recent[(gid^gid>>22)%uint32(len(recent))]
		if known.gid != gid {
			known.gid = gid
			if known.value, err = l.palette.number(m.Tile(gid)); err != nil {
				return fmt.Errorf("at %d, %d: %w", cell%m.Columns, cell/m.Columns, err)
			}
			l.palette.noteUse(known.value, number)
		}
		added.cells[cell] = known.value
		return nil
	})
}

// HasTilesOf tells whether edits that were made to another level mean the same in this one.
func (l *Level) HasTilesOf(other *Level) bool {
	isSame := func(a, b *tileLayer) bool {
		return a.number == b.number && a.rules == b.rules && a.Offset == b.Offset && slices.Equal(a.cells, b.cells)
	}
	return l == other || slices.EqualFunc(l.layers, other.layers, isSame) &&
		l.Map.Columns == other.Map.Columns && len(l.palette.tiles) == len(other.palette.tiles) &&
		slices.Equal(l.Tiles.Cells, other.Tiles.Cells) && reflect.DeepEqual(l.Tiles.Tiles, other.Tiles.Tiles)
}

// cellAt takes a point in the map's pixels.
func (l *Level) cellAt(layer *tileLayer, at motion.Vec) (cell int, inside bool) {
	m := l.Map
	at = at.Sub(layer.Offset)
	column, row := math.Floor(at.X/float64(m.TileSize.X)), math.Floor(at.Y/float64(m.TileSize.Y))
	if column < 0 || column >= float64(m.Columns) || row < 0 || row >= float64(m.Rows) {
		return 0, false
	}
	return int(row)*m.Columns + int(column), true
}

// cornerOf returns the top left corner of a layer's cell.
func (l *Level) cornerOf(layer *tileLayer, cell int) motion.Vec {
	m := l.Map
	corner := motion.Vec{X: float64(cell % m.Columns * m.TileSize.X), Y: float64(cell / m.Columns * m.TileSize.Y)}
	return corner.Add(layer.Offset)
}

// isDistant tells whether a layer moves with the camera, so that it has no one place in the field.
func isDistant(layer *tiled.Layer) bool { return layer.Parallax != motion.Vec{X: 1, Y: 1} }
