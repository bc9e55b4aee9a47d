package defs

import (
	"errors"
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/level"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Blank is the character of a cell that is empty. A space is too.
const Blank = level.Empty

const maxCellSize = 4096

// Terrain is what the server alone knows of one.
type Terrain struct {
	Legend string // of one that is typed: a cell's value is the place of its character in this

	// Those that come from a file have these.
	Level   *level.Level
	Scale   float64
	Objects []MapObject
}

// Origin returns that of its file's map, if it has one.
func (t *Terrain) Origin() motion.Vec {
	if t.Level == nil {
		return motion.Vec{}
	}
	return t.Level.Map.Origin
}

var (
	tile = schema.Record("Tile",
		schema.Optional("solid", schema.Boolean, "The tile stops bullets and bodies, and entities can touch it.").Or(true),
		schema.Optional("one_way", schema.Boolean,
			"The tile holds up the bodies that come from above. All else passes through it, as if it were not solid."),
		schema.Optional("slope", schema.OneOf(schema.Enum("up", "down"), schema.Pair(schema.Range(0, 1))),
			"The tile rises to the right, or falls; or its heights at the left and the right, as shares of the cell. "+
				"Bodies, bullets and touches meet that shape. Sight and routes meet the whole cell."),
		schema.Optional("ceiling", schema.Boolean, "The tile's `slope` hangs from the top of the cell."),
		schema.Optional("opaque", schema.Boolean, "The tile stops sight and light. By default, it does if it is solid."),
		schema.Optional("color", schema.Color, "The tile's colour on a panel's `map`; by default, a grey."),
		schema.Optional("row", schema.Integer(1, 256), "The tile's row in the sheet, from 1.").Or(1),
		schema.Optional("variants", schema.Integer(1, 256),
			"Each cell with this tile picks one of so many rows of the sheet, from `row` on.").Or(1),
		schema.Optional("column", schema.Integer(1, 256),
			"The tile's column in the sheet, from 1. If left out, solid neighbours choose among 16: "+
				"the first, plus 1 for one above, 2 right, 4 below and 8 left. Where the sheet has too few, it is the first."),
	)
	terrainKind = Kind{
		Name: "terrain",
		Doc:  "A map of tiles. An entity with this `terrain` puts it in the field, with its top left corner at the entity.",
		Type: schema.Record("TerrainDef",
			schema.Optional("file", schema.String,
				"A [Tiled map](maps.md) in the mod, in place of `sprite`, `cell`, `tiles` and `map`."),
			schema.Optional("scale", schema.Range(0.01, 1000), "Field pixels to a pixel of the map's `file`.").Or(1),
			schema.Optional("sprite", schema.ID("sprite"), "The sheet of tiles. Without one, they are not drawn."),
			schema.Optional("cell", schema.Range(4, maxCellSize), "The side of each cell of the map, in pixels.").Or(48),
			schema.Optional("tiles", schema.Map(schema.String, tile),
				"What each character of the map stands for. A dot or a space is empty."),
			schema.Optional("map", schema.List(schema.String), "The map's rows, from the top, with a character for each cell."),
		),
	}
)

func (s *Set) addTerrain(def *Def, v schema.Values) error {
	switch {
	case v.Has("file"):
		return s.addMap(def, v)
	case !v.Has("tiles") || !v.Has("map"):
		return errors.New("it needs either a file, or tiles and a map")
	case v.Has("scale"):
		return errors.New("scale: that is for a file; give the size of a cell instead")
	}
	tiles := scene.TileMap{ID: def.ID, Sprite: s.Ref("sprite", v.String("sprite")), Size: v.Number("cell")}
	legend := Blank // a cell's value is the place of its character in this
	for name, item := range v.Get("tiles").(*sandbox.Table).All {
		character := name.String()
		t := tile.Read(item)
		if len(character) != 1 || character == Blank || character <= " " || character > "~" {
			return fmt.Errorf("tiles: %q is not one ASCII character other than a dot or a space", character)
		}
		legend += character
		shape, err := tileShape(t)
		if err != nil {
			return fmt.Errorf("tiles[%q]: %w", character, err)
		}
		solid := t.Bool("solid") && !t.Bool("one_way")
		tiles.Tiles = append(tiles.Tiles, scene.Tile{
			Solid:    solid,
			OneWay:   t.Bool("one_way"),
			Shape:    shape,
			Opaque:   t.Bool("opaque") || solid && !t.Has("opaque"),
			Color:    colorOrNone(t.Get("color")),
			Row:      t.Int("row") - 1,
			Variants: t.Int("variants"),
			Auto:     !t.Has("column"),
			Column:   max(0, t.Int("column")-1),
		})
	}
	rows := v.Strings("map")
	for _, row := range rows {
		tiles.Columns = max(tiles.Columns, len(row))
	}
	if cells := tiles.Columns * len(rows); cells == 0 || cells > scene.MaxCells {
		return fmt.Errorf("map: it has %d cells, and must have from 1 to %d", cells, scene.MaxCells)
	}
	if err := s.decodedBy(def).add(decodedSize{cells: tiles.Columns * len(rows)}); err != nil {
		return err
	}
	tiles.Cells = make(scene.Cells, tiles.Columns*len(rows))
	s.Charge(len(tiles.Cells))
	for y, row := range rows {
		for x, character := range strings.ReplaceAll(row, " ", Blank) {
			cell := strings.IndexRune(legend, character)
			if cell < 0 {
				return fmt.Errorf("map[%d]: %q, in column %d, is not among the tiles", y+1, character, x+1)
			}
			tiles.Cells[y*tiles.Columns+x] = uint16(cell)
		}
	}
	setAt(&s.Catalog.Terrains, def.Ref, tiles)
	setAt(&s.Terrains, def.Ref, Terrain{Legend: legend})
	return nil
}

// tileShape returns nil for a tile that fills its cell.
func tileShape(t schema.Values) ([]motion.Piece, error) {
	var heights motion.Vec
	switch slope := t.Get("slope"); {
	case slope == lua.LNil && t.Bool("ceiling"):
		return nil, errors.New("a ceiling needs a slope")
	case slope == lua.LNil:
		return nil, nil
	case slope == lua.LString("up"):
		heights.Y = 1
	case slope == lua.LString("down"):
		heights.X = 1
	default:
		heights = t.Pair("slope")
	}
	piece := motion.WholeCell
	switch {
	case !t.Bool("ceiling"):
		piece.Top = [2]float64{1 - heights.X, 1 - heights.Y}
	case t.Get("slope").Type() == lua.LTString: // it is the face that rises or falls
		piece.Bottom = [2]float64{heights.Y, heights.X}
	default:
		piece.Bottom = [2]float64{heights.X, heights.Y}
	}
	if !piece.Valid() {
		return nil, errors.New("slope: one of its heights must be above 0")
	}
	return []motion.Piece{piece}, nil
}
