package render

import (
	"math"
	"slices"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/scene"
)

// A blinking widget shows for the first blinkShown of every blinkSeconds.
const (
	blinkSeconds = 0.6
	blinkShown   = 0.4
)

func (r *Renderer) drawWidgets(c *canvas.Canvas, spell func(string) string) {
	r.widgets = backToFront(r.widgets, &r.view.Scene.Widgets, func(w *scene.Widget) int { return w.Layer })
	for _, entry := range affordable(c, slices.All(r.widgets)) {
		w := entry.record
		if w.Blink && math.Mod(r.secondsSince(w.Since), blinkSeconds) > blinkShown {
			continue
		}
		opacity := r.fadeIn(w.Since, w.Fade)
		area := canvas.Box(canvas.LeftEdge(w.Position.X, w.Size.X, w.Align), w.Position.Y, w.Size.X, w.Size.Y)
		switch w.Kind {
		case scene.TextWidget:
			style := r.theme.Body
			if w.Large {
				style = r.theme.Heading
			}
			style.Scale, style.Tint, style.Align = w.Scale, canvas.TintOf(w.Color).Faded(opacity), w.Align
			c.Text(spell(w.Text), w.Position.X, w.Position.Y, style)
		case scene.BarWidget:
			ui.Bar{Area: area, Value: w.Value, Segments: w.Segments, Color: w.Color}.Draw(c, opacity)
		case scene.SpriteWidget:
			r.drawSpriteRow(c, w, opacity)
		case scene.BoxWidget:
			ui.Panel(c, area, w.Color, opacity)
		}
	}
}

func (r *Renderer) drawSpriteRow(c *canvas.Canvas, w *scene.Widget, opacity float64) {
	sheet := r.library.sheets.At(w.Sprite)
	if sheet == nil {
		return
	}
	size := sheet.size().Scale(w.Scale)
	pitch := size.X + ui.Pixel
	left := canvas.LeftEdge(w.Position.X, pitch*float64(w.Count)-ui.Pixel, w.Align)
	frame, tint := sheet.frame(w.Frame, r.secondsSince(w.Since), 0), sheet.tint(canvas.TintOf(w.Color).Faded(opacity))
	for i := range min(w.Count, scene.MaxCount) {
		c.DrawStretched(frame, canvas.Box(left+pitch*float64(i), w.Position.Y, size.X, size.Y), tint)
	}
}
