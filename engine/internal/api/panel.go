package api

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/net/scene"
)

// The most panels of one mod, and rows in one.
const maxPanels, maxRows = 128, 256

// panel is the records of one.
type panel struct {
	id   scene.ID
	rows []scene.ID
}

var (
	panelRow = schema.Record("PanelRow",
		schema.Need("text", schema.Text(scene.MaxRowText), "It wraps. An action's id in braces shows the player's binding."),
		schema.May("detail", schema.Text(scene.MaxRowDetail), "At its right. It shows bindings too."),
		schema.May("note", schema.Text(scene.MaxRowText), "Shown while it is pointed at."),
		schema.May("color", schema.Color, "Of its text."),
		schema.May("sprite", schema.ID("sprite"), "At its left, fitted to the row."), schema.May("frame", schema.Integer(0, scene.MaxRef), "From 1."),
		schema.May("gauge", schema.Number, "From 0 to 1: so much of it is filled."),
		schema.May("order", schema.ID("order"), "Given when it is clicked, or chosen with Enter."),
		schema.May("other", schema.ID("order"), "Given by a right click, or by Backspace."),
		schema.May("value", schema.Text(scene.MaxValue), "Goes with either."),
		schema.May("disabled", schema.Boolean, "It is dim, and gives no order."),
	)
	panelSection = section{title: "Panels", name: "panel",
		doc: "A client opens, scrolls and closes a panel by itself. Keep one up to date whether or not it is open: only the rows that change are sent.",
		functions: []function{{
			name: "show", doc: "Adds a panel, or replaces the one with its key.", call: showPanel,
			params: params(keyParam, schema.Need("panel", schema.Record("Panel",
				schema.May("title", schema.Text(scene.MaxRowText), ""),
				schema.May("x", schema.Number, "Of its left, on a screen of 1920 × 1080."), schema.May("y", schema.Number, "Of its top."), width, height,
				schema.May("rows", schema.List(panelRow).AtMost(maxRows), ""),
				schema.May("map", schema.Boolean, "It shows the field instead: tiles, fog, each `blip`, and the camera."),
				schema.May("action", schema.ID("action"), "Opens and closes it."), schema.May("open", schema.Boolean, "With `action`, it starts open."),
				schema.May("selection", schema.Integer(1, 255), "It is open while this is the lowest class that is selected."),
				schema.May("modal", schema.Boolean, "While it is open, it has the keys, and the game none. Only one such is open at a time."),
				schema.May("tail", schema.Boolean, "It keeps to its last rows, as a log does."), forPlayer,
			), "")),
		}, {
			name: "remove", doc: "Removes the panels with a key, for whichever players.", params: params(keyParam),
			call: func(c call) int {
				c.vm.Charge(visitCost * len(c.mod.panels))
				c.removePanels(c.mod, func(key widgetKey) bool { return key.name == c.text(0) })
				return 0
			},
		}},
	}
)

func showPanel(c call) int {
	v := c.record(1)
	key, rows := widgetKey{c.text(0), audience(v)}, slices.Collect(schema.Items(v.Get("rows")))
	c.vm.Charge(showCost * (1 + len(rows)))
	c.needRoom(c.Scene.Rows.Len(), scene.MaxRecords, "rows of panels")
	p := c.mod.panels[key]
	switch {
	case key.audience == 0:
		return 0
	case p == nil && len(c.mod.panels) >= maxPanels:
		c.vm.Exhaust("mod %s has reached the limit of %d panels", c.mod.ID, maxPanels)
	case p == nil:
		p = &panel{id: c.Scene.Panels.NextID(&c.show.lastPanel)}
		c.mod.panels[key] = p
	}
	c.Scene.Panels.SetFor(key.audience, p.id, scene.Panel{
		Title:     v.String("title"),
		Position:  v.Vec("x", "y"),
		Size:      v.Vec("width", "height"),
		Action:    c.Set.ActionNumber(v.String("action")),
		Selection: v.Int("selection"), Open: v.Bool("open"), Modal: v.Bool("modal"), Tail: v.Bool("tail"), Map: v.Bool("map"),
	})
	c.trimRows(p, len(rows))
	for place, item := range rows {
		if place == len(p.rows) {
			p.rows = append(p.rows, c.Scene.Rows.NextID(&c.show.lastRow))
		}
		row := panelRow.Read(item)
		c.Scene.Rows.SetFor(key.audience, p.rows[place], scene.Row{
			Panel:    p.id,
			Place:    place,
			Text:     row.String("text"),
			Detail:   row.String("detail"),
			Note:     row.String("note"),
			Color:    row.Color("color"),
			Sprite:   c.Set.Ref("sprite", row.String("sprite")),
			Frame:    row.Int("frame"),
			Gauge:    math.Round(16*max(0, min(row.Number("gauge"), 1))) / 16,
			Order:    c.Set.Ref("order", row.String("order")),
			Other:    c.Set.Ref("order", row.String("other")),
			Value:    row.String("value"),
			Disabled: row.Bool("disabled"),
		})
	}
	return 0
}

func (r *Runtime) trimRows(p *panel, count int) {
	for ; len(p.rows) > count; p.rows = p.rows[:len(p.rows)-1] {
		r.Scene.Rows.Remove(p.rows[len(p.rows)-1])
	}
}

func (r *Runtime) removePanels(m *loaded, doomed func(widgetKey) bool) {
	var gone []*panel
	maps.DeleteFunc(m.panels, func(key widgetKey, p *panel) bool {
		if doomed(key) {
			gone = append(gone, p)
		}
		return doomed(key)
	})
	slices.SortFunc(gone, func(a, b *panel) int { return cmp.Compare(a.id, b.id) }) // the scene's order must not depend on a map's
	for _, p := range gone {
		r.trimRows(p, 0)
		r.Scene.Panels.Remove(p.id)
	}
}
