package scene

import "github.com/perilune-engine/perilune/net/motion"

const (
	// MaxMapLayers is the most layers in one MapArt.
	MaxMapLayers = 128
	// MaxSceneryText is the most bytes in a SceneryText.
	MaxSceneryText = 4096
)

// MapArt is how a map that was drawn in an editor looks. Its lengths are in the map's own pixels.
//
// A tile's number, from 1, is its place among those of all the Tilesets, and then among the Flipped.
type MapArt struct {
	Scale   float64    `json:"scale"` // field pixels to one of those
	Cell    motion.Vec `json:"cell"`  // the size of a cell of the layers, whose grid need not be the TileMap's
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	// Cells are drawn row by row, from the top left, unless these reverse that.
	Leftward bool `json:"leftward,omitempty"`
	Upward   bool `json:"upward,omitempty"`

	Background Color `json:"background,omitempty"`
	// ParallaxOrigin is where the middle of the screen is when no layer is displaced.
	ParallaxOrigin motion.Vec `json:"parallax_origin,omitzero"`

	Tilesets []Tileset           `json:"tilesets"`
	Flipped  []FlippedTile       `json:"flipped,omitempty"`
	Animated map[int][]TileFrame `json:"animated,omitempty"` // by the tile's number
	Layers   []MapLayer          `json:"layers"`             // from back to front
}

// Tileset is Count tiles in a grid, within a picture. In a layer, a tile's bottom left corner is its cell's.
type Tileset struct {
	Asset   Ref        `json:"asset"`
	Count   int        `json:"count"`
	Columns int        `json:"columns"`
	Size    [2]int     `json:"size"`
	Corner  [2]int     `json:"corner,omitzero"` // of the first
	Spacing int        `json:"spacing,omitempty"`
	Offset  motion.Vec `json:"offset,omitzero"`  // of each, as it is drawn
	Stretch motion.Vec `json:"stretch,omitzero"` // the size at which a layer draws each, if not its own
}

// Flips is how a tile is mirrored: first along the diagonal from its top left corner, and then otherwise.
type Flips uint8

// The flips.
const (
	FlipDiagonal Flips = 1 << iota
	FlipY
	FlipX
)

// Apply returns where a point of a tile of some size goes. Both are from its top left corner.
func (f Flips) Apply(point, size motion.Vec) motion.Vec {
	if f&FlipDiagonal != 0 {
		point = motion.Vec{X: point.Y, Y: point.X}
		size = motion.Vec{X: size.Y, Y: size.X}
	}
	if f&FlipX != 0 {
		point.X = size.X - point.X
	}
	if f&FlipY != 0 {
		point.Y = size.Y - point.Y
	}
	return point
}

// FlippedTile is a tile of the tilesets, mirrored.
type FlippedTile struct {
	Tile  int   `json:"tile"`
	Flips Flips `json:"flips"`
}

// TileFrame is what an animated tile shows, until a time in its cycle. All cycles begin at tick 0.
type TileFrame struct {
	Tile int `json:"tile"`
	End  int `json:"end"` // in milliseconds
}

// MapLayer is a grid of tiles, a picture, or things that are placed freely.
type MapLayer struct {
	Depth    int        `json:"depth"` // is added to its entity's layer
	Offset   motion.Vec `json:"offset,omitzero"`
	Parallax motion.Vec `json:"parallax"`
	Tint     Color      `json:"tint"`
	Opacity  float64    `json:"opacity"`
	Additive bool       `json:"additive,omitempty"`

	// Cells is a PNG of 16-bit greys, with a pixel for each cell: a tile's number, or 0.
	Cells   Ref       `json:"cells,omitempty"`
	Picture Ref       `json:"picture,omitempty"`
	RepeatX bool      `json:"repeat_x,omitempty"`
	RepeatY bool      `json:"repeat_y,omitempty"`
	Things  []Scenery `json:"things,omitempty"`
}

// Scenery is a tile or a text in a box, which is turned about its top left corner.
type Scenery struct {
	Corner  motion.Vec   `json:"corner"`
	Size    motion.Vec   `json:"size"`
	Angle   float64      `json:"angle,omitempty"`
	Opacity Factor       `json:"opacity,omitempty"`
	Tile    int          `json:"tile,omitempty"`
	Text    *SceneryText `json:"text,omitempty"`
}

// SceneryText is drawn upright, in the client's font.
type SceneryText struct {
	Text   string  `json:"text"`
	Size   float64 `json:"size"`
	Color  Color   `json:"color"`
	Wrap   bool    `json:"wrap,omitempty"`
	Align  Align   `json:"align,omitempty"`
	AlignY Align   `json:"align_y,omitempty"` // in which left stands for the top
}

// CellCentre returns that of a cell of the layers, in field pixels from the map's corner.
func (a *MapArt) CellCentre(cell int) motion.Vec {
	column, row := float64(cell%a.Columns)+0.5, float64(cell/a.Columns)+0.5
	return motion.Vec{X: column * a.Cell.X, Y: row * a.Cell.Y}.Scale(a.Scale)
}
