package defs

import (
	"fmt"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

var (
	parallax = schema.Range(-100, 100)
	layer    = schema.Record("Layer",
		schema.Optional("parallax", schema.OneOf(parallax, schema.Pair(parallax), schema.VecOf(parallax)),
			"The layer's share of the scroll and of the camera's movement, or one for each axis: "+
				"0 stays, and 1 moves with the world.").Or(1),
		schema.Optional("sprite", schema.ID("sprite"), "The layer's picture. Give this or `stars`."),
		schema.Optional("x", schema.Number, "The x of the picture's left edge, before any scrolling."),
		schema.Optional("y", schema.Number, "The y of the picture's top edge."),
		schema.At,
		schema.Optional("tile", schema.Boolean, "The picture repeats from side to side."),
		schema.Optional("tile_y", schema.Boolean, "The picture repeats from top to bottom."),
		schema.Optional("stars", schema.Integer(0, 2000), "How many stars the layer has. Give this or `sprite`."),
		schema.Optional("size", schema.Range(0, 100), "The size of each star.").Or(3),
		schema.Optional("tint", schema.Color, "Multiplies the layer's colours."),
	)
	backgroundKind = Kind{
		Name: "background",
		Doc:  "What is behind everything. See `world.background`.",
		Type: schema.Record("BackgroundDef",
			schema.Optional("color", schema.Color, "The colour behind all the layers.").Or("#000000"),
			schema.Optional("layers", schema.List(layer).AtMost(64), "The background's layers, the farthest first."),
		),
	}
)

func (s *Set) addBackground(def *Def, v schema.Values) error {
	background := scene.Background{ID: def.ID, Color: v.Color("color")}
	for item := range schema.Items(v.Get("layers")) {
		l := layer.Read(item)
		if l.Has("sprite") == l.Has("stars") {
			return fmt.Errorf("layers[%d] needs either a sprite or stars", len(background.Layers)+1)
		}
		share := l.Pair("parallax")
		background.Layers = append(background.Layers, scene.Layer{
			Parallax:       share.X,
			ExtraParallaxY: share.Y - share.X,
			TileY:          l.Bool("tile_y"),
			Tint:           l.Color("tint"),
			Sprite:         s.Ref("sprite", l.String("sprite")),
			Position:       l.Vec("x", "y"),
			Tile:           l.Bool("tile"),
			Stars:          l.Int("stars"),
			StarSize:       l.Number("size"),
		})
	}
	setAt(&s.Catalog.Backgrounds, def.Ref, background)
	return nil
}
