package render

import (
	"encoding/binary"
	"errors"
	"image"
	"math"
	"sort"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/internal/pngfile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Bounds on all the maps of a catalog, above what a server's own limits allow of a few mods.
const maxLayerCells, maxMapTiles = 128 << 20, 2 << 20

// mapArt is a scene.MapArt with its assets decoded. The zero mapArt has no layers.
type mapArt struct {
	*scene.MapArt
	tiles  scene.List[mapTile]
	layers []mapLayer
	// overhang holds all that any tile of a layer covers, from its cell's top left corner.
	overhang motion.Rect
}

type mapTile struct {
	picture canvas.Picture
	area    motion.Rect // in a layer, from its cell's top left corner
	flips   scene.Flips
	frames  []scene.TileFrame
}

type mapLayer struct {
	*scene.MapLayer
	cells   *image.Gray16 // or nil
	picture canvas.Picture
	bounds  []motion.Rect // of each of its things
}

func (l *mapLayer) depth() int { return max(-scene.MaxLayer, min(l.Depth, scene.MaxLayer)) }

// backmostDepth is behind the map's entity, and in front of none of its layers.
func (a *mapArt) backmostDepth() int {
	depth := -1
	for i := range a.layers {
		depth = min(depth, a.layers[i].depth())
	}
	return depth
}

// number takes a cell that the layer has.
func (l *mapLayer) number(cell int) int { return int(binary.BigEndian.Uint16(l.cells.Pix[2*cell:])) }

// mapLoader decodes the maps of one catalog.
type mapLoader struct {
	cells, earlier map[string]*image.Gray16 // by hash: of this catalog, and of the one before
	cellsUsed      int
	tilesUsed      int
}

func (l *Library) loadMap(terrain *scene.TileMap) mapArt {
	if terrain.Art == nil {
		return mapArt{}
	}
	art := mapArt{MapArt: terrain.Art}
	for i := range art.Tilesets {
		set := &art.Tilesets[i]
		count := max(0, min(set.Count, math.MaxUint16-len(art.tiles), maxMapTiles-l.mapLoader.tilesUsed))
		l.mapLoader.tilesUsed += count
		art.addTiles(set, count, l.loadPicture(terrain.ID, set.Asset))
	}
	art.addFlipped()
	for i := range min(len(art.Layers), scene.MaxMapLayers) {
		layer := mapLayer{MapLayer: &art.Layers[i], picture: l.loadPicture(terrain.ID, art.Layers[i].Picture)}
		if layer.Cells != 0 {
			var err error
			layer.cells, err = l.mapLoader.decode(l.hash(layer.Cells), l.asset(layer.Cells), art.MapArt)
			l.warn(terrain.ID, err)
		}
		for i := range layer.Things {
			layer.bounds = append(layer.bounds, boundsOf(&layer.Things[i]))
		}
		art.layers = append(art.layers, layer)
	}
	return art
}

func (a *mapArt) addTiles(set *scene.Tileset, count int, sheet canvas.Picture) {
	columns, width, height := max(set.Columns, 1), set.Size[0], set.Size[1]
	size := set.Stretch
	if size == (motion.Vec{}) {
		size = motion.Vec{X: float64(width), Y: float64(height)}
	}
	area := canvas.Box(set.Offset.X, set.Offset.Y+a.Cell.Y-size.Y, size.X, size.Y)
	for i := range count {
		x, y := set.Corner[0]+i%columns*(width+set.Spacing), set.Corner[1]+i/columns*(height+set.Spacing)
		a.add(mapTile{picture: sheet.Crop(x, y, width, height), area: area, frames: a.Animated[len(a.tiles)+1]})
	}
}

func (a *mapArt) add(tile mapTile) {
	a.tiles = append(a.tiles, tile)
	a.overhang = a.overhang.Include(tile.area.Min).Include(tile.area.Max)
}

func (a *mapArt) addFlipped() {
	for _, flipped := range a.Flipped {
		var tile mapTile
		if plain := a.tiles.At(scene.Ref(flipped.Tile)); plain != nil {
			tile = *plain
		}
		tile.flips = flipped.Flips
		if tile.flips&scene.FlipDiagonal != 0 { // its bottom left corner stays
			area := tile.area
			tile.area = canvas.Box(area.Min.X, area.Max.Y-canvas.WidthOf(area), canvas.HeightOf(area), canvas.WidthOf(area))
		}
		a.add(tile)
	}
}

// pictureAt returns what a tile shows at a time in milliseconds.
func (a *mapArt) pictureAt(tile *mapTile, time int) canvas.Picture {
	frames := tile.frames
	if len(frames) == 0 {
		return tile.picture
	}
	time %= max(frames[len(frames)-1].End, 1)
	step := sort.Search(len(frames)-1, func(i int) bool { return frames[i].End > time })
	if shown := a.tiles.At(scene.Ref(frames[step].Tile)); shown != nil {
		return shown.picture
	}
	return canvas.Picture{}
}

func boundsOf(thing *scene.Scenery) motion.Rect {
	bounds := motion.Rect{Min: thing.Corner, Max: thing.Corner}
	for _, corner := range cornersOf(thing, 0) {
		bounds = bounds.Include(corner)
	}
	return bounds
}

var unitCorners = [4]motion.Vec{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}}

// cornersOf returns where those of a thing's picture go.
func cornersOf(thing *scene.Scenery, flips scene.Flips) (corners [4]motion.Vec) {
	turn := motion.Direction(thing.Angle)
	for i, corner := range unitCorners {
		share := flips.Apply(corner, unitCorners[3])
		corners[i] = thing.Corner.Add(motion.Vec{X: share.X * thing.Size.X, Y: share.Y * thing.Size.Y}.Turn(turn))
	}
	return corners
}

// begin starts on another catalog.
func (m *mapLoader) begin() { *m = mapLoader{earlier: m.cells} }

func (m *mapLoader) decode(hash string, file []byte, art *scene.MapArt) (*image.Gray16, error) {
	size, err := pngfile.Size(file)
	if err != nil {
		return nil, err
	}
	if size != image.Pt(art.Columns, art.Rows) || int64(size.X)*int64(size.Y) > scene.MaxCells {
		return nil, errors.New("a layer has not the size of its map")
	}
	if known := m.cells[hash]; known != nil {
		return known, nil
	}
	m.cellsUsed += size.X * size.Y
	if m.cellsUsed > maxLayerCells {
		m.cellsUsed = maxLayerCells
		return nil, errors.New("the maps have too many cells")
	}
	cells := m.earlier[hash]
	if cells == nil {
		decoded, _ := pngfile.Decode(file)
		cells, _ = decoded.(*image.Gray16)
	}
	if cells == nil {
		return nil, errors.New("a layer is damaged")
	}
	if m.cells == nil {
		m.cells = map[string]*image.Gray16{}
	}
	m.cells[hash] = cells
	return cells, nil
}
