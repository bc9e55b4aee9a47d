package modtest

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/bindings"
	"github.com/perilune-engine/perilune/engine/internal/player"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// widgetCost is the instructions billed for each widget that a test reads.
const widgetCost = 100

// widgetKinds is the name of each scene.WidgetKind.
var widgetKinds = []string{"text", "bar", "sprite", "box"}

var testWidget = schema.Record("TestWidget",
	schema.Required("kind", schema.Enum(widgetKinds...), "The function of `hud` that showed the widget."),
	schema.Required("x", schema.Number, "The widget's x on a screen of 1920 × 1080."),
	schema.Required("y", schema.Number, "The y of the widget's top."),
	schema.Required("align", schema.Enum(bindings.Alignments...), "The part of the widget that is at its `x`."),
	schema.Required("color", schema.String, "The widget's colour as `#rrggbb`, or `#rrggbbaa` if it is not opaque."),
	schema.Required("layer", schema.Integer(-scene.MaxLayer, scene.MaxLayer), "The widget's layer."),
	schema.Optional("text", schema.String,
		"What a text says. A number has become a string, and an action's id is still in its braces."),
	schema.Optional("value", schema.Number, "How full a bar is, from 0 to 1."),
	schema.Optional("width", schema.Number, "The width of a bar or a box."),
	schema.Optional("height", schema.Number, "The height of a bar or a box."),
	schema.Optional("sprite", schema.ID("sprite"), "The sprite that is shown."),
	schema.Optional("frame", schema.Integer(0, scene.MaxRef), "The sprite's frame from 1, or 0 if it animates."),
	schema.Optional("count", schema.Integer(0, 100), "How many copies of the sprite are in its row."),
)

func seenWidgets(c bindings.Call) int {
	widgets := c.Sim.VM.NewTable()
	p := player.FromLua(c.Arg(0))
	if p.Left { // their seat may be another's by now
		return c.Return(widgets)
	}
	for _, seen := range c.Sim.HUD.SeenBy(p.Seat) {
		c.Sim.VM.Charge(widgetCost)
		key := seen.Key.Name
		if seen.Mod != c.Mod.ID {
			key = seen.Mod + ":" + key
		}
		widgets.RawSet(lua.LString(key), describeWidget(c, &seen.Widget))
	}
	return c.Return(widgets)
}

// describeWidget returns a testWidget.
func describeWidget(c bindings.Call, w *scene.Widget) *sandbox.Table {
	table := c.Sim.VM.NewTable()
	table.RawSetString("kind", lua.LString(widgetKinds[w.Kind]))
	table.RawSetNumber("x", w.Position.X)
	table.RawSetNumber("y", w.Position.Y)
	table.RawSetString("align", lua.LString(bindings.Alignments[w.Align]))
	table.RawSetString("color", schema.FromColor(w.Color))
	table.RawSetNumber("layer", float64(w.Layer))
	switch w.Kind {
	case scene.TextWidget:
		table.RawSetString("text", lua.LString(w.Text))
	case scene.SpriteWidget:
		table.RawSetString("sprite", lua.LString(c.Sim.Loaded.Set.Catalog.Sprites[w.Sprite-1].ID))
		table.RawSetNumber("frame", float64(w.Frame))
		table.RawSetNumber("count", float64(w.Count))
	case scene.BarWidget:
		table.RawSetNumber("value", w.Value)
		fallthrough
	case scene.BoxWidget:
		table.RawSetNumber("width", w.Size.X)
		table.RawSetNumber("height", w.Size.Y)
	}
	return table
}
