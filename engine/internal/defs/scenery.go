package defs

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// Blank is the character of a cell that is empty. A space is too.
const Blank = "."

var (
	layer = schema.Record("Layer",
		schema.May("parallax", schema.Range(-100, 100), "Its share of the scroll: 0 stays, and 1 moves with the world.").Or(1),
		schema.May("sprite", schema.ID("sprite"), "A picture."),
		schema.May("x", schema.Number, "Of the picture's left edge, before any scrolling."),
		schema.May("y", schema.Number, "Of its top edge."),
		schema.May("tile", schema.Boolean, "The picture repeats from side to side."),
		schema.May("stars", schema.Integer(0, 2000), "Instead of a picture, this many stars."),
		schema.May("size", schema.Range(0, 100), "Of a star.").Or(3),
		schema.May("tint", schema.Color, "Multiplies its colours."),
	)
	backgroundKind = Kind{Name: "background", Doc: "What is behind everything. See `world.background`.", Type: schema.Record("BackgroundDef",
		schema.May("color", schema.Color, "Of the sky.").Or("#000000"),
		schema.May("layers", schema.List(layer).AtMost(64), "The farthest first."),
	)}

	tile = schema.Record("Tile",
		schema.May("solid", schema.Boolean, "It stops bullets, and entities can touch it.").Or(true),
		schema.May("opaque", schema.Boolean, "It stops sight and light. By default, it does if it is solid."),
		schema.May("color", schema.Color, "On a map. By default, a grey."),
		schema.May("row", schema.Integer(1, 256), "In the sheet, from 1.").Or(1),
		schema.May("variants", schema.Integer(1, 256), "Each cell picks one of this many rows, from `row` on.").Or(1),
		schema.May("column", schema.Integer(1, 256), "In the sheet, from 1. If left out, solid neighbours choose among 16: "+
			"the first, plus 1 for one above, 2 right, 4 below and 8 left."),
	)
	terrainKind = Kind{Name: "terrain", Doc: "A map of tiles. An entity with this `terrain` puts it in the field, with its top left corner at the entity.",
		Type: schema.Record("TerrainDef",
			schema.May("sprite", schema.ID("sprite"), "The sheet of tiles."),
			schema.May("cell", schema.Range(4, 4096), "The side of each.").Or(48),
			schema.Need("tiles", schema.Map(schema.String, tile), "What each character of the map stands for. A dot or a space is empty."),
			schema.Need("map", schema.List(schema.String), "The rows, from the top."),
		)}

	span      = schema.OneOf(schema.Number, schema.Pair(schema.Number))
	particles = schema.Record("Particles",
		schema.Need("sprite", schema.ID("sprite"), "Of each particle."),
		schema.May("count", schema.Integer(1, 256), "How many.").Or(1),
		schema.May("delay", span, "Seconds until each appears: a number, or the bounds of a random one."),
		schema.May("life", span, "Seconds that each lasts; by default, one run of its frames."),
		schema.May("speed", span, "At which each sets out."),
		schema.May("spread", schema.Range(0, 360), "The arc that they fly in, centred on the effect's angle.").Or(360),
		schema.May("scatter", schema.Size, "The radius within which they start."),
		schema.May("damping", schema.Size, "How fast their speed decays, per second."),
		schema.May("drift", schema.Pair(schema.Number), "A velocity that they share."),
		schema.May("scale", schema.Range(0, 100), "A factor on their size.").Or(1),
		schema.May("tint", schema.Color, "Multiplies their colours."),
		schema.May("fade", schema.Boolean, "They fade out."),
		schema.May("rotate", schema.Boolean, "Each points the way that it flies."),
	)
	effectKind = Kind{Name: "effect", Doc: "A show that clients play out alone, for the price of one event. See `fx.play`.", Type: schema.Record("EffectDef",
		schema.May("particles", schema.List(particles).AtMost(64), "Drawn in this order."),
		schema.May("sound", schema.ID("sound"), "Played where the effect is."),
		schema.May("pitch", schema.Range(0.125, 8), "A factor on the sound's.").Or(1),
		schema.May("shake", schema.Range(0, 100), "Pixels by which the field shakes, briefly."),
	)}
)

func (s *Set) addBackground(def *Def, v schema.Values) error {
	background := scene.Background{ID: def.ID, Color: v.Color("color")}
	for item := range schema.Items(v.Get("layers")) {
		l := layer.Read(item)
		if l.Has("sprite") == l.Has("stars") {
			return fmt.Errorf("layers[%d] needs either a sprite or stars", len(background.Layers)+1)
		}
		background.Layers = append(background.Layers, scene.Layer{
			Parallax: l.Number("parallax"), Tint: l.Color("tint"), Sprite: s.Ref("sprite", l.String("sprite")),
			Position: l.Vec("x", "y"), Tile: l.Bool("tile"), Stars: l.Int("stars"), StarSize: l.Number("size"),
		})
	}
	place(&s.Catalog.Backgrounds, def.Ref, background)
	return nil
}

func (s *Set) addTerrain(def *Def, v schema.Values) error {
	tiles := scene.TileMap{ID: def.ID, Sprite: s.Ref("sprite", v.String("sprite")), Size: v.Number("cell")}
	legend := Blank // a cell's value is the place of its character in this
	for name, item := range schema.Entries(v.Get("tiles").(*lua.LTable)) {
		character, t := name.String(), tile.Read(item)
		if len(character) != 1 || character == Blank || character <= " " || character > "~" {
			return fmt.Errorf("tiles: %q is not one ASCII character other than a dot or a space", character)
		}
		legend += character
		tiles.Tiles = append(tiles.Tiles, scene.Tile{
			Solid:  t.Bool("solid"),
			Opaque: t.Bool("opaque") || t.Bool("solid") && !t.Has("opaque"),
			Color:  colorOrNone(t.Get("color")),
			Row:    t.Int("row") - 1, Variants: t.Int("variants"), Auto: !t.Has("column"), Column: max(0, t.Int("column")-1),
		})
	}
	rows := v.Strings("map")
	for _, row := range rows {
		tiles.Columns = max(tiles.Columns, len(row))
	}
	if cells := tiles.Columns * len(rows); cells == 0 || cells > scene.MaxCells {
		return fmt.Errorf("map: it has %d cells, and must have from 1 to %d", cells, scene.MaxCells)
	}
	if err := s.decodedBy(def).add(decoded{cells: tiles.Columns * len(rows)}); err != nil {
		return err
	}
	tiles.Cells = make([]uint8, tiles.Columns*len(rows))
	s.Charge(len(tiles.Cells))
	for y, row := range rows {
		for x, character := range strings.ReplaceAll(row, " ", Blank) {
			cell := strings.IndexRune(legend, character)
			if cell < 0 {
				return fmt.Errorf("map[%d]: %q, in column %d, is not among the tiles", y+1, character, x+1)
			}
			tiles.Cells[y*tiles.Columns+x] = uint8(cell)
		}
	}
	place(&s.Catalog.Terrains, def.Ref, tiles)
	place(&s.Legends, def.Ref, legend)
	return nil
}

func (s *Set) addEffect(def *Def, v schema.Values) error {
	effect := scene.Effect{
		ID:    def.ID,
		Sound: s.Ref("sound", v.String("sound")),
		Pitch: v.Number("pitch"),
		Shake: v.Number("shake"),
	}
	for item := range schema.Items(v.Get("particles")) {
		p := particles.Read(item)
		bounds := func(name string) scene.Range { return scene.Range{p.Pair(name).X, p.Pair(name).Y} }
		effect.Particles = append(effect.Particles, scene.Particles{
			Sprite: s.Ref("sprite", p.String("sprite")), Count: p.Int("count"), Delay: bounds("delay"), Life: bounds("life"),
			Speed: bounds("speed"), Spread: p.Number("spread"), Scatter: p.Number("scatter"), Damping: p.Number("damping"),
			Drift:  p.Pair("drift"),
			Scale:  p.Number("scale"),
			Tint:   p.Color("tint"),
			Fade:   p.Bool("fade"),
			Rotate: p.Bool("rotate"),
		})
	}
	place(&s.Catalog.Effects, def.Ref, effect)
	return nil
}
