// Package tiled reads the orthogonal maps of the Tiled editor, with their tilesets and templates, in XML or JSON.
// It opens no picture, and unpacks a layer's tiles only when it is asked to.
//
// Start at Read. Both formats become the same tree of elements, which read.go and its neighbours interpret.
package tiled

import (
	"cmp"
	"image"
	"sort"
	"strings"

	"github.com/perilune-engine/perilune/engine/internal/datafile"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Map is a file's contents. Places are in its pixels, from the top left corner of its tiles.
type Map struct {
	Columns, Rows int
	TileSize      image.Point
	// Origin is where the editor has that corner, which only an infinite map moves.
	Origin           motion.Vec
	Class            string
	Properties       Properties
	Background       scene.Color
	Leftward, Upward bool
	ParallaxOrigin   motion.Vec
	Tilesets         []*Tileset
	Layers           []*Layer // from back to front, without their groups

	ranges []gidRange // in rising order
}

// Size returns that of the map's tiles.
func (m *Map) Size() motion.Vec { return toVec(image.Pt(m.Columns*m.TileSize.X, m.Rows*m.TileSize.Y)) }

func toVec(p image.Point) motion.Vec { return motion.Vec{X: float64(p.X), Y: float64(p.Y)} }

// Objects yields those of all the layers.
func (m *Map) Objects(yield func(*Object) bool) {
	for _, layer := range m.Layers {
		for _, object := range layer.Objects {
			if !yield(object) {
				return
			}
		}
	}
}

// Properties is custom properties. Their values are as in package datafile, or an ObjectID.
// A colour is "#rrggbb" or "#rrggbbaa", and a file is a path from the mod's folder.
type Properties datafile.Record

// ObjectID is the value of a property that refers to an object.
type ObjectID int

// Find returns the value of a property whose name is written in any letter case, or nil.
func (p Properties) Find(name string) (value any) {
	for _, field := range p {
		if strings.EqualFold(field.Name, name) {
			value = field.Value
		}
	}
	return value
}

// Flag reads a property as a switch, whatever its type: one that is left blank is on.
func (p Properties) Flag(name string) (isOn, isGiven bool) {
	switch value := p.Find(name).(type) {
	case nil:
		return false, false
	case bool:
		return value, true
	case float64:
		return value != 0, true
	case string:
		word := strings.ToLower(strings.TrimSpace(value[:min(len(value), LongestWord)]))
		return word != "false" && word != "0" && word != "no", true
	}
	return true, true
}

// Number reads a property that is one, even as text.
func (p Properties) Number(name string) (_ float64, isNumber bool) {
	switch value := p.Find(name).(type) {
	case float64:
		return value, true
	case string:
		return parseNumber(value)
	}
	return 0, false
}

// Tileset is a sheet of tiles, or without an Image, a collection whose tiles each have their own.
type Tileset struct {
	Name            string // that no other of the map has
	File            string // that defines it
	TileSize        image.Point
	Spacing, Margin int
	Offset          motion.Vec
	Image           *Image
	Properties      Properties
	Tiles           []*Tile // those that have anything of their own, by id

	Alignment   motion.Vec // the point of a tile object that its place is, in shares of its size
	FitsGrid    bool       // a layer draws its tiles at the size of a cell
	KeepsAspect bool       // its tiles are fitted into a size, and not stretched to it
}

// Tile returns what is said of one, which may be nothing.
func (s *Tileset) Tile(id int) *Tile {
	if at := sort.Search(len(s.Tiles), func(i int) bool { return s.Tiles[i].ID >= id }); at < len(s.Tiles) {
		if s.Tiles[at].ID == id {
			return s.Tiles[at]
		}
	}
	return &Tile{ID: id}
}

// TileName returns a tile's class, or else the name that ExactName gives.
func (s *Tileset) TileName(id int) string { return cmp.Or(s.Tile(id).Class, s.ExactName(id)) }

// Tile is what a tileset says of one of its tiles.
type Tile struct {
	ID         int
	Class      string
	Properties Properties
	Image      *Image
	Area       image.Rectangle // of that image; a width or height of 0 is the image's
	Shapes     []*Object       // that it collides as
	Animation  []Frame
}

// Frame is a step of a tile's animation.
type Frame struct{ Tile, Milliseconds int }

// Image is a picture file in the mod, or one that is embedded.
type Image struct {
	Path        string
	Data        []byte
	Transparent scene.Color // or 0
	Size        image.Point // as the editor last saw it, or zero
}

// PlacedTile is a tile as a layer or an object has it. The zero PlacedTile is none.
type PlacedTile struct {
	Set   *Tileset
	ID    int
	Flips scene.Flips
}

// LayerKind says what a Layer holds. The values are those that scripts see.
type LayerKind string

// The kinds.
const (
	TileLayer   LayerKind = "tiles"
	ObjectLayer LayerKind = "objects"
	ImageLayer  LayerKind = "image"
)

// Layer has all that its groups add to it, their properties too.
type Layer struct {
	Kind        LayerKind
	Name, Class string
	Properties  Properties
	Visible     bool
	Opacity     float64
	Tint        scene.Color
	Additive    bool
	Offset      motion.Vec // an object's place includes it instead
	Parallax    motion.Vec

	Image            *Image // or nil
	RepeatX, RepeatY bool

	Objects []*Object
	TopDown bool // they are drawn in order of their y

	chunks []chunk
}
