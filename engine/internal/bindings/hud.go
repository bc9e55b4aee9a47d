package bindings

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// Alignments is the name of each scene.Align.
var Alignments = []string{"left", "center", "right"}

var hudSection = Section{
	Title: "The HUD",
	Name:  "hud",
	Doc: "Each widget has a key of the mod's choosing. " +
		"Showing a key again with the same `player` replaces the widget, " +
		"and costs the network nothing if it is the same.",
	Functions: []Function{
		widgetFunction("text", "Shows text on the HUD.", scene.TextWidget, fillText,
			schema.Required("text", schema.OneOf(schema.Text(scene.MaxText), schema.Number),
				"What to show. An action's id in braces, such as `{base:fire}`, shows the player's binding, "+
					"and `{steer}` what they steer with."),
			schema.Optional("large", schema.Boolean,
				"Uses the heading font, whose lines are 20 of its pixels high; the small font's are 12."),
			fontField,
			schema.Optional("scale", schema.Range(0, 100),
				"Screen pixels to a pixel of the client's font. With a `font`, a factor on its size, and 1 by default.").Or(3),
		),
		widgetFunction("bar", "Shows a gauge on the HUD.", scene.BarWidget, fillBar,
			schema.Required("value", schema.Number, "How full the bar is, from 0 to 1."),
			widthField,
			heightField,
			schema.Optional("segments", schema.Integer(0, 100), "How many parts the bar is divided into."),
		),
		widgetFunction("sprite", "Shows a sprite, or a row of them, on the HUD.", scene.SpriteWidget, fillSprite,
			schema.Required("sprite", schema.ID("sprite"), "The sprite to show."),
			schema.Optional("frame", schema.Integer(0, scene.MaxRef),
				"The frame to show, from 1; by default the sprite animates."),
			schema.Optional("count", schema.Integer(0, 100), "How many copies to show in a row.").Or(1),
			schema.Optional("scale", schema.Range(0, 100), "A factor on the sprite's size.").Or(1),
		),
		widgetFunction("box", "Shows a framed box on the HUD, filled with its colour.", scene.BoxWidget, fillBox,
			widthField,
			heightField,
		),
		{
			Name:   "remove",
			Doc:    "Removes the mod's widgets with a key, whichever players they are for.",
			Params: Params(keyParam),
			Run:    func(c Call) int { return removeWidgets(c, func(name, key string) bool { return name == key }) },
		}, {
			Name:   "clear",
			Doc:    "Removes the mod's widgets whose keys start with a prefix.",
			Params: Params(schema.Optional("prefix", schema.String, "").Or("")),
			Run:    func(c Call) int { return removeWidgets(c, strings.HasPrefix) },
		},
	},
}

// widgetFiller sets what one kind of widget has beside the fields that all have.
type widgetFiller func(c Call, w *scene.Widget, v schema.Values)

func fillText(c Call, w *scene.Widget, v schema.Values) {
	w.Text = v.String("text")
	if v.Get("text").Type() == lua.LTNumber {
		w.Text = sandbox.FormatNumber(v.Number("text"))
	}
	w.Large = v.Bool("large")
	w.Font = c.ref("font", v.String("font"))
	w.Scale = v.Number("scale")
	if w.Font != 0 && !v.Has("scale") {
		w.Scale = 1
	}
}

func fillBar(_ Call, w *scene.Widget, v schema.Values) {
	w.Size = v.Vec("width", "height")
	w.Value = max(0, min(v.Number("value"), 1))
	w.Segments = v.Int("segments")
}

func fillSprite(c Call, w *scene.Widget, v schema.Values) {
	w.Sprite = c.ref("sprite", v.String("sprite"))
	w.Frame = v.Int("frame")
	w.Count = v.Int("count")
	w.Scale = v.Number("scale")
}

func fillBox(_ Call, w *scene.Widget, v schema.Values) { w.Size = v.Vec("width", "height") }

// widgetFunction returns the function that shows one kind of widget.
func widgetFunction(name, doc string, kind scene.WidgetKind, fill widgetFiller, fields ...schema.Field) Function {
	options := schema.Record("Hud"+schema.ClassName(name), append(fields,
		schema.Optional("x", schema.Number, "The widget's x on a screen of 1920 × 1080, whatever the field's size."),
		schema.Optional("y", schema.Number, "The y of the widget's top, on a screen of 1920 × 1080."),
		schema.At,
		schema.Optional("align", schema.Enum(Alignments...), "The part of the widget that is at its `x`.").Or("left"),
		schema.Optional("color", schema.Color, "The widget's colour; white by default."),
		schema.Optional("layer", schema.Integer(-scene.MaxLayer, scene.MaxLayer),
			"A widget on a higher layer is drawn in front."),
		schema.Optional("blink", schema.Boolean, "The widget flashes on and off."),
		schema.Optional("fade", durationType, "Seconds that the widget takes to appear."),
		playerField,
	)...)
	show := func(c Call) int {
		v := c.Record(1)
		w := scene.Widget{
			Kind:     kind,
			Position: v.Vec("x", "y"),
			Align:    scene.Align(slices.Index(Alignments, v.String("align"))),
			Color:    v.Color("color"),
			Layer:    v.Int("layer"),
			Blink:    v.Bool("blink"),
			Fade:     v.Number("fade"),
			Since:    c.now(),
		}
		fill(c, &w, v)
		c.chargeTime(showCost)
		c.mustBeWithinLimit(c.Sim.HUD.ShowWidget(c.Mod.ID, display.Key{Name: c.Text(0), Audience: audienceOf(v)}, w))
		return 0
	}
	return Function{Name: name, Doc: doc, Params: Params(keyParam, schema.Required("widget", options, "")), Run: show}
}

// removeWidgets removes the mod's widgets whose names match the call's argument.
func removeWidgets(c Call, matches func(name, argument string) bool) int {
	argument := c.Text(0)
	c.charge(visitCost * c.Sim.HUD.Widgets(c.Mod.ID))
	c.Sim.HUD.RemoveWidgets(c.Mod.ID, func(key display.Key) bool { return matches(key.Name, argument) })
	return 0
}
