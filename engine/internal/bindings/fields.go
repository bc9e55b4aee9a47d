package bindings

import (
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// The parameters and fields that several sections share.
var (
	xParam      = schema.X("x")
	yParam      = schema.Required("y", schema.Number, "")
	toXParam    = schema.X("to_x")
	toYParam    = schema.Required("to_y", schema.Number, "")
	keyParam    = schema.Required("key", schema.Text(128), "")
	actionParam = schema.Required("action", schema.String, "")

	playerField = schema.Optional("player", player.Type, "The only player who is sent this; by default, all are.")
	fontField   = schema.Optional("font", schema.ID("font"), "The font of the text, in place of the client's own.")
	fadeField   = schema.Optional("fade", schema.Range(0, 600), "Seconds that the change takes.")
	widthField  = schema.Required("width", schema.Range(0, 10_000), "The width, on a screen of 1920 × 1080.")
	heightField = schema.Required("height", schema.Range(0, 10_000), "The height, on a screen of 1920 × 1080.")

	durationType = schema.Range(0, 60)
	pointType    = schema.Record("Point",
		schema.Required("x", schema.Number, "The point's x in the field."),
		schema.Required("y", schema.Number, "The point's y in the field."),
	).OrVec()
)

// audienceOf returns who a record with a playerField is for. One who has left is nobody,
// though their seat may be another's by now.
func audienceOf(options schema.Values) scene.Audience {
	switch p := player.FromLua(options.Get("player")); {
	case p == nil:
		return scene.Everyone
	case p.Left:
		return 0
	default:
		return scene.Only(p.Seat)
	}
}
