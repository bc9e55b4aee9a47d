package defs

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// The definitions of games that have a pointer, a camera or fog.

var (
	visibilities = []string{"sight", "remembered", "always", "team"}
	radius       = schema.Range(0, 100_000)
	light        = schema.Record("Light", schema.Need("radius", radius, "How far it reaches."), schema.May("color", schema.Color, "White by default."))
	zoom         = schema.Range(0.01, 16)
	opacity      = schema.Range(0, 1)

	strategyTraits = []Trait{{
		schema.May("selectable", schema.Integer(0, 255), "If not 0, its team's players can select it, and this is its class. "+
			"A drag takes those of 100 and over only if it holds no others.").Or(0),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(l.Selectable) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { l.Selectable = uint8(schema.ToNumber(v)); return nil },
	}, {
		schema.May("gauge", schema.Number, "A bar over it, from 0 to 1, which is drawn only between those. It is kept in 32nds.").Or(0),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(l.Gauge) / scene.GaugeSteps },
		func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Gauge = uint8(math.Ceil(max(0, min(schema.ToNumber(v), 1)) * scene.GaugeSteps))
			return nil
		},
	}, {
		schema.May("blip", schema.Color, "Its dot on a map. Without one, it has none."),
		func(_ *Set, l *scene.Look) lua.LValue { return unlessZero(l.Blip, schema.FromColor(l.Blip)) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { l.Blip = colorOrNone(v); return nil },
	}, {
		schema.May("sight", radius, "How far it sees for its team, in a game with `fog`.").Or(0),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LNumber(l.Senses.Sight) },
		func(_ *Set, l *scene.Look, v lua.LValue) error { l.Senses.Sight = schema.ToNumber(v); return nil },
	}, {
		schema.May("light", light, "What it casts, if the fog has an `ambient`. Reading it gives a copy."), getLight,
		putLight,
	}, {
		schema.May("visible", schema.Enum(visibilities...), "When other teams are sent it, in a game with `fog`: while its centre is in their sight; "+
			"then also as they last saw it; always, with its whole path; or never. One with terrain always is.").Or("sight"),
		func(_ *Set, l *scene.Look) lua.LValue { return lua.LString(visibilities[l.Senses.Visible]) },
		func(_ *Set, l *scene.Look, v lua.LValue) error {
			l.Senses.Visible = scene.Visibility(slices.Index(visibilities, schema.ToString(v)))
			return nil
		},
	}}

	cameraField = schema.May("camera", schema.Record("Camera",
		schema.May("zoom", zoom, "Screen pixels to one of the field, at the start.").Or(1),
		schema.May("min_zoom", zoom, "By default, `zoom`."), schema.May("max_zoom", zoom, "Likewise."),
		schema.May("pan", schema.Boolean, "Players move it, with the steering actions, the screen's edges, the middle button or a map."),
	), "Gives each player a view of a part of the field. See `Player:look`.")
	fogField = schema.May("fog", schema.Record("Fog",
		schema.Need("cell", schema.Range(4, 100_000), "The side of the squares, from 0, 0, in which sight is worked out. Give tiles the same."),
		schema.May("every", schema.Range(0, 10), "The fewest seconds between two such workings.").Or(0),
		schema.May("color", schema.Color, "Of what covers the unseen.").Or("#000000"),
		schema.May("remembered", opacity, "Its opacity over what was seen once. Layers of 100 and over are above it.").Or(0.5),
		schema.May("unknown", opacity, "And over what never was.").Or(1),
		schema.May("ambient", schema.Color, "If given, what is in sight is drawn in this light, plus that of entities."),
		schema.May("spectators", schema.Boolean, "They see everything, and so could tell a player. Otherwise they see only what is `\"always\"` visible."),
	), "Each player is sent only what their `team` knows: see [Games of other kinds](other-games.md).")
	turnsField = schema.May("turns", schema.Boolean, "Clients do not smooth a jump, which `turn.slide` shows instead.")

	orderKind = Kind{Name: "order", Doc: "What a player asks for with arguments: by an action, or from a row of a panel. " +
		"The engine then emits `order(player, id, request)`.", Type: schema.Record("OrderDef",
		schema.May("title", schema.Text(64), "Shown at the pointer while it is being aimed."),
		schema.May("action", schema.ID("action"), "Gives it. If it is `aimed`, a mouse button does so at the pointer, and any other button waits for a click."),
		schema.May("units", schema.Boolean, "It is for the selection, and is dropped if none of that is the player's to order."),
		schema.May("aimed", schema.Boolean, "It takes a point, and the entity there."),
		schema.May("run", schema.Callback("fun(player: Player, request: Request)"), "A task."),
	)}
)

func unlessZero[T comparable](value T, given lua.LValue) lua.LValue {
	if value == *new(T) {
		return lua.LNil
	}
	return given
}

func colorOrNone(v lua.LValue) scene.Color {
	if v == lua.LNil {
		return 0
	}
	return schema.ToColor(v)
}

func getLight(s *Set, l *scene.Look) lua.LValue {
	table := s.record(2)
	table.RawSetString("radius", lua.LNumber(l.Senses.Light))
	table.RawSetString("color", schema.FromColor(l.Senses.LightColor))
	return unlessZero(l.Senses.Light, table)
}

func putLight(_ *Set, l *scene.Look, v lua.LValue) error {
	l.Senses.Light, l.Senses.LightColor = light.Read(v).Number("radius"), colorOrNone(unlessZero(v != lua.LNil, schema.FromColor(light.Read(v).Color("color"))))
	return nil
}

func (s *Set) addOrder(def *Def, v schema.Values) error {
	place(&s.Catalog.Orders, def.Ref, scene.Order{
		ID:     def.ID,
		Title:  cmp.Or(v.String("title"), def.ID),
		Action: s.ActionNumber(v.String("action")),
		Units:  v.Bool("units"),
		Aimed:  v.Bool("aimed"),
	})
	return nil
}

// Fog is what the server alone knows of a game's.
type Fog struct {
	Ticks      int // between workings
	Ambient    scene.Color
	Spectators bool
}

func readFog(v schema.Values) (*scene.Fog, Fog) {
	if !v.Has("fog") {
		return nil, Fog{}
	}
	fog := v.Record("fog")
	return &scene.Fog{
			Cell:       fog.Number("cell"),
			Color:      fog.Color("color"),
			Remembered: fog.Number("remembered"),
			Unknown:    fog.Number("unknown"),
			Lit:        fog.Has("ambient"),
		},
		Fog{int(math.Round(fog.Number("every") * motion.TickRate)), fog.Color("ambient"), fog.Bool("spectators")}
}

func checkFog(v schema.Values) error {
	if fog, _ := readFog(v); fog != nil {
		if columns, _ := fog.Size(cmp.Or(v.Pair("field"), defaultField)); columns == 0 {
			return fmt.Errorf("fog.cell: the field would have more than %d cells", scene.MaxFogCells)
		}
	}
	return nil
}

func readCamera(v schema.Values) *scene.Camera {
	if !v.Has("camera") {
		return nil
	}
	camera := v.Record("camera")
	zoom := camera.Number("zoom")
	return &scene.Camera{
		Zoom:    zoom,
		MinZoom: min(zoom, cmp.Or(camera.Number("min_zoom"), zoom)),
		MaxZoom: max(zoom, camera.Number("max_zoom")),
		Pan:     camera.Bool("pan"),
	}
}
