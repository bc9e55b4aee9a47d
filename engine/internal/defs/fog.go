package defs

import (
	"cmp"
	"fmt"
	"math"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

var opacity = schema.Range(0, 1)

var fogField = schema.Optional("fog", schema.Record("Fog",
	schema.Required("cell", schema.Range(4, 100_000),
		"The side of the squares, from 0, 0, in which sight is worked out. Give terrain the same `cell`."),
	schema.Optional("every", schema.Range(0, 10), "The fewest seconds between two updates of what teams see.").Or(0),
	schema.Optional("color", schema.Color, "The colour of the fog that covers what is not seen.").Or("#000000"),
	schema.Optional("remembered", opacity,
		"The fog's opacity over what was seen once. Layers of 100 and over are above the fog.").Or(0.5),
	schema.Optional("unknown", opacity, "The fog's opacity over what has never been seen.").Or(1),
	schema.Optional("ambient", schema.Color,
		"If given, what is in sight is drawn in this light, plus the `light` of entities."),
	schema.Optional("spectators", schema.Boolean,
		"Spectators see everything, and so could tell a player. Otherwise they see only what is `\"always\"` visible."),
), "Each player is sent only what their `team` knows: see [Games of other kinds](other-games.md).")

// Fog is what the server alone knows of a game's fog.
type Fog struct {
	Ticks      int // the fewest between two updates of sight
	Ambient    scene.Color
	Spectators bool // see everything
}

// readFog takes a game's definition, and returns nil if that has none.
func readFog(game schema.Values) (shown *scene.Fog, rules Fog) {
	if !game.Has("fog") {
		return nil, Fog{}
	}
	fog := game.Record("fog")
	shown = &scene.Fog{
		Cell:       fog.Number("cell"),
		Color:      fog.Color("color"),
		Remembered: fog.Number("remembered"),
		Unknown:    fog.Number("unknown"),
		Lit:        fog.Has("ambient"),
	}
	rules = Fog{
		Ticks:      int(math.Round(fog.Number("every") * motion.TickRate)),
		Ambient:    fog.Color("ambient"),
		Spectators: fog.Bool("spectators"),
	}
	return shown, rules
}

func checkFog(game schema.Values) error {
	if fog, _ := readFog(game); fog != nil {
		if columns, _ := fog.Size(cmp.Or(game.Pair("field"), defaultField)); columns == 0 {
			return fmt.Errorf("fog.cell: the field would have more than %d cells", scene.MaxFogCells)
		}
	}
	return nil
}
