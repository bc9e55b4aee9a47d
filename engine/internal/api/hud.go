package api

import (
	"maps"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxWidgets is the most that one mod can show.
const maxWidgets = 512

type widgetKey struct {
	name     string
	audience scene.Audience
}

var (
	alignments = []string{"left", "center", "right"}
	keyParam   = schema.Need("key", schema.Text(128), "")
	width      = schema.Need("width", schema.Range(0, 10_000), "")
	height     = schema.Need("height", schema.Range(0, 10_000), "")
)

// widget returns the function that shows one kind of widget.
func widget(name, doc string, kind scene.WidgetKind, fill func(c call, w *scene.Widget, v schema.Values), fields ...schema.Field) function {
	options := schema.Record("Hud"+strings.ToUpper(name[:1])+name[1:], append(fields,
		schema.May("x", schema.Number, "On a screen of 1920 × 1080, whatever the field's size."),
		schema.May("y", schema.Number, "Of its top."),
		schema.May("align", schema.Enum(alignments...), "Which part of it is at x.").Or("left"),
		schema.May("color", schema.Color, "White by default."),
		schema.May("layer", schema.Integer(-scene.MaxLayer, scene.MaxLayer), "Higher is drawn in front."),
		schema.May("blink", schema.Boolean, "It flashes on and off."),
		schema.May("fade", duration, "Seconds that it takes to appear."),
		forPlayer,
	)...)
	return function{name: name, doc: doc, params: params(keyParam, schema.Need("widget", options, "")), call: func(c call) int {
		v := c.record(1)
		w := scene.Widget{
			Kind:     kind,
			Position: v.Vec("x", "y"),
			Align:    scene.Align(slices.Index(alignments, v.String("align"))),
			Color:    v.Color("color"),
			Layer:    v.Int("layer"), Blink: v.Bool("blink"), Fade: v.Number("fade"), Since: c.World.Now(),
		}
		fill(c, &w, v)
		c.showWidget(widgetKey{c.text(0), audience(v)}, w)
		return 0
	}}
}

var hudSection = section{title: "The HUD", name: "hud",
	doc: "Each widget has a key of the mod's choosing. Showing a key again replaces the widget, and costs the network nothing if it is the same.",
	functions: []function{
		widget("text", "Shows text.", scene.TextWidget, func(_ call, w *scene.Widget, v schema.Values) {
			w.Text, w.Large, w.Scale = v.String("text"), v.Bool("large"), v.Number("scale")
			if v.Get("text").Type() == lua.LTNumber {
				w.Text = sandbox.FormatNumber(v.Number("text"))
			}
		},
			schema.Need("text", schema.OneOf(schema.Text(scene.MaxText), schema.Number), "An action's id in braces, such as `{base:fire}`, shows the player's binding."),
			schema.May("large", schema.Boolean, "The heading font, whose lines are 20 of its pixels high; the small one's are 12."),
			schema.May("scale", schema.Range(0, 100), "Screen pixels to a pixel of the font.").Or(3),
		),
		widget("bar", "Shows a gauge.", scene.BarWidget, func(_ call, w *scene.Widget, v schema.Values) {
			w.Size, w.Value, w.Segments = v.Vec("width", "height"), max(0, min(v.Number("value"), 1)), v.Int("segments")
		},
			schema.Need("value", schema.Number, "How full it is, from 0 to 1."), width, height,
			schema.May("segments", schema.Integer(0, 100), "Parts that it is divided into."),
		),
		widget("sprite", "Shows a sprite, or a row of them.", scene.SpriteWidget, func(c call, w *scene.Widget, v schema.Values) {
			w.Sprite, w.Frame, w.Count, w.Scale = c.Set.Ref("sprite", v.String("sprite")), v.Int("frame"), v.Int("count"), v.Number("scale")
		},
			schema.Need("sprite", schema.ID("sprite"), ""),
			schema.May("frame", schema.Integer(0, scene.MaxRef), "From 1; by default it animates."),
			schema.May("count", schema.Integer(0, 100), "How many.").Or(1),
			schema.May("scale", schema.Range(0, 100), "A factor on its size.").Or(1),
		),
		widget("box", "Shows a framed box, filled with its colour.", scene.BoxWidget,
			func(_ call, w *scene.Widget, v schema.Values) { w.Size = v.Vec("width", "height") }, width, height),
		{
			name: "remove", doc: "Removes the widgets with a key, for whichever players.", params: params(keyParam),
			call: func(c call) int { return c.removeOwnWidgets(func(name string) bool { return name == c.text(0) }) },
		}, {
			name:   "clear",
			doc:    "Removes the mod's widgets whose keys start with a prefix.",
			params: params(schema.May("prefix", schema.String, "").Or("")),
			call: func(c call) int {
				return c.removeOwnWidgets(func(name string) bool { return strings.HasPrefix(name, c.text(0)) })
			},
		},
	},
}

func (c call) showWidget(key widgetKey, w scene.Widget) {
	c.vm.ChargeTime(showCost)
	id := c.mod.widgets[key]
	switch {
	case key.audience == 0:
		return
	case id != 0:
		w.Since = c.Scene.Widgets.Get(id).Since
	case len(c.mod.widgets) >= maxWidgets:
		c.vm.Exhaust("mod %s has reached the limit of %d widgets", c.mod.ID, maxWidgets)
	default:
		c.show.lastWidget++
		id, c.mod.widgets[key] = c.show.lastWidget, c.show.lastWidget
	}
	c.Scene.Widgets.SetFor(key.audience, id, w)
}

func (c call) removeOwnWidgets(named func(string) bool) int {
	c.vm.Charge(visitCost * len(c.mod.widgets))
	c.removeWidgets(c.mod, func(key widgetKey) bool { return named(key.name) })
	return 0
}

func (r *Runtime) removeWidgetsOf(seat int) {
	for _, m := range r.mods {
		theirs := func(key widgetKey) bool { return key.audience == scene.Only(seat) }
		r.removeWidgets(m, theirs)
		r.removePanels(m, theirs)
	}
}

func (r *Runtime) removeWidgets(m *loaded, doomed func(widgetKey) bool) {
	var ids []scene.ID
	maps.DeleteFunc(m.widgets, func(key widgetKey, id scene.ID) bool {
		if doomed(key) {
			ids = append(ids, id)
		}
		return doomed(key)
	})
	slices.Sort(ids) // the scene's order must not depend on a map's
	for _, id := range ids {
		r.Scene.Widgets.Remove(id)
	}
}
