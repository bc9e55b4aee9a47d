package bindings

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/display"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// maxRows is the most in one panel.
const maxRows = 256

var panelRow = schema.Record("PanelRow",
	schema.Required("text", schema.Text(scene.MaxRowText),
		"The row's text, which wraps. An action's id in braces shows the player's binding."),
	schema.Optional("detail", schema.Text(scene.MaxRowDetail),
		"Text at the row's right. An action's id in braces shows the player's binding."),
	schema.Optional("note", schema.Text(scene.MaxRowText), "Text that is shown while the row is pointed at."),
	schema.Optional("color", schema.Color, "The colour of the row's text."),
	schema.Optional("sprite", schema.ID("sprite"), "A sprite at the row's left, fitted to its height."),
	schema.Optional("frame", schema.Integer(0, scene.MaxRef), "The frame of the row's `sprite` to show, from 1."),
	schema.Optional("gauge", schema.Number, "How much of the row is filled, from 0 to 1."),
	schema.Optional("order", schema.ID("order"), "The order that is given when the row is clicked, or chosen with Enter."),
	schema.Optional("other", schema.ID("order"), "The order that is given by a right click on the row, or by Backspace."),
	schema.Optional("value", schema.Text(scene.MaxValue),
		"Sent as the request's `value`, with the row's `order` or `other`."),
	schema.Optional("disabled", schema.Boolean, "The row is dim, and gives no order."),
)

var panelRecord = schema.Record("Panel",
	schema.Optional("title", schema.Text(scene.MaxRowText), "The panel's heading."),
	schema.Optional("x", schema.Number, "The x of the panel's left edge, on a screen of 1920 × 1080."),
	schema.Optional("y", schema.Number, "The y of the panel's top, on a screen of 1920 × 1080."),
	schema.At,
	fontField,
	widthField,
	heightField,
	schema.Optional("rows", schema.List(panelRow).AtMost(maxRows), "The panel's rows, from the top."),
	schema.Optional("map", schema.Boolean,
		"The panel shows the field in place of rows: tiles, fog, each `blip`, and the camera."),
	schema.Optional("action", schema.ID("action"), "The action that opens and closes the panel."),
	schema.Optional("open", schema.Boolean, "A panel that has an `action` starts open."),
	schema.Optional("selection", schema.Integer(1, 255),
		"The panel is open while this is the lowest `selectable` class that is selected."),
	schema.Optional("modal", schema.Boolean,
		"While the panel is open, it has the keys, and the game none. Only one such is open at a time."),
	schema.Optional("tail", schema.Boolean, "The panel stays scrolled to its last rows, as a log does."),
	playerField,
)

var panelsSection = Section{
	Title: "Panels",
	Name:  "panel",
	Doc: "A client opens, scrolls and closes a panel by itself. " +
		"Keep one up to date whether or not it is open: only the rows that change are sent.",
	Functions: []Function{{
		Name:   "show",
		Doc:    "Adds a panel, or replaces the one with its key.",
		Params: Params(keyParam, schema.Required("panel", panelRecord, "")),
		Run:    showPanel,
	}, {
		Name:   "remove",
		Doc:    "Removes the mod's panels with a key, whichever players they are for.",
		Params: Params(keyParam),
		Run: func(c Call) int {
			name := c.Text(0)
			c.charge(visitCost * c.Sim.HUD.Panels(c.Mod.ID))
			c.Sim.HUD.RemovePanels(c.Mod.ID, func(key display.Key) bool { return key.Name == name })
			return 0
		},
	}},
}

func showPanel(c Call) int {
	v := c.Record(1)
	rows := slices.Collect(schema.Items(v.Get("rows")))
	c.charge(showCost * (1 + len(rows)))
	c.needRoom(c.Sim.Scene.Rows.Len(), scene.MaxRecords, "rows of panels")
	key := display.Key{Name: c.Text(0), Audience: audienceOf(v)}
	panel := scene.Panel{
		Title:     v.String("title"),
		Font:      c.ref("font", v.String("font")),
		Position:  v.Vec("x", "y"),
		Size:      v.Vec("width", "height"),
		Action:    c.defs().ActionNumber(v.String("action")),
		Selection: v.Int("selection"),
		Open:      v.Bool("open"),
		Modal:     v.Bool("modal"),
		Tail:      v.Bool("tail"),
		Map:       v.Bool("map"),
	}
	rowAt := func(place int) scene.Row { return readRow(c, panelRow.Read(rows[place])) }
	c.mustBeWithinLimit(c.Sim.HUD.ShowPanel(c.Mod.ID, key, panel, len(rows), rowAt))
	return 0
}

func readRow(c Call, row schema.Values) scene.Row {
	const gaugeSteps = 16
	return scene.Row{
		Text:     row.String("text"),
		Detail:   row.String("detail"),
		Note:     row.String("note"),
		Color:    row.Color("color"),
		Sprite:   c.ref("sprite", row.String("sprite")),
		Frame:    row.Int("frame"),
		Gauge:    math.Round(gaugeSteps*max(0, min(row.Number("gauge"), 1))) / gaugeSteps,
		Order:    c.ref("order", row.String("order")),
		Other:    c.ref("order", row.String("other")),
		Value:    row.String("value"),
		Disabled: row.Bool("disabled"),
	}
}
