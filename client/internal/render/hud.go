package render

import (
	"math"
	"slices"
	"strings"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// A blinking widget shows for the first blinkShown of every blinkSeconds.
const (
	blinkSeconds = 0.6
	blinkShown   = 0.4
)

// hudPass draws the widgets that scripts put on the screen.
type hudPass struct {
	sorted []layered[scene.Widget] // reused from frame to frame
}

func (p *hudPass) draw(c *canvas.Canvas, f *frame, expandActions Expander) {
	p.sorted = backToFront(p.sorted, &f.view.Scene.Widgets, func(w *scene.Widget) int { return w.Layer })
	var shared sharedHUD
	if f.isShared() {
		shared.arrange(f, p.sorted, expandActions)
		defer shared.drawNames(c, f)
	}
	for _, entry := range withinBudget(c, slices.All(p.sorted)) {
		w := entry.record
		if w.Seat != 0 && !slices.Contains(f.seats[:], w.Seat) || shared.repeats[w] {
			continue
		}
		if shift, isMoved := shared.shifts[w]; isMoved {
			w = new(*w)
			w.Position = w.Position.Add(shift)
		}
		if w.Blink && math.Mod(f.secondsSince(w.Since), blinkSeconds) > blinkShown {
			continue
		}
		opacity := f.fadeIn(w.Since, w.Fade)
		area := canvas.Box(canvas.LeftEdge(w.Position.X, w.Size.X, w.Align), w.Position.Y, w.Size.X, w.Size.Y)
		switch w.Kind {
		case scene.TextWidget:
			c.Text(expandActions(w.Text, w.Seat), w.Position.X, w.Position.Y, textStyle(f, w, opacity))
		case scene.BarWidget:
			ui.Bar{Area: area, Value: w.Value, Segments: w.Segments, Color: w.Color}.Draw(c, opacity)
		case scene.SpriteWidget:
			drawSpriteRow(c, f, w, opacity)
		case scene.BoxWidget:
			ui.Panel(c, area, w.Color, opacity)
		}
	}
}

func textStyle(f *frame, w *scene.Widget, opacity float64) canvas.Style {
	style := f.theme.Body
	if w.Large {
		style = f.theme.Heading
	}
	if w.Font == 0 {
		style.Scale = w.Scale
	}
	style.Tint, style.Align = canvas.TintOf(w.Color).Faded(opacity), w.Align
	isLight := style.Tint.R+style.Tint.G+style.Tint.B > 1.5*style.Tint.A // a rim would blot dark text
	style.Rimmed = isLight && w.Font == 0 && !w.Large
	return f.library.InFont(style, w.Font, w.Scale)
}

// widgetArea returns the part of the screen that a widget covers.
func widgetArea(f *frame, w *scene.Widget, text string) motion.Rect {
	size := w.Size
	if sheet := f.library.sheet(w.Sprite); w.Kind == scene.SpriteWidget && sheet != nil {
		size = sheet.size().Scale(w.Scale)
		size.X = (size.X + ui.Pixel) * float64(w.Count)
	} else if w.Kind == scene.TextWidget {
		style, lines := textStyle(f, w, 1), strings.Split(text, "\n")
		size = motion.Vec{X: style.MaxWidth(lines), Y: style.LineHeight() * float64(len(lines))}
	}
	return canvas.Box(canvas.LeftEdge(w.Position.X, size.X, w.Align), w.Position.Y, size.X, size.Y)
}

func drawSpriteRow(c *canvas.Canvas, f *frame, w *scene.Widget, opacity float64) {
	sheet := f.library.sheet(w.Sprite)
	if sheet == nil {
		return
	}
	size := sheet.size().Scale(w.Scale)
	pitch := size.X + ui.Pixel
	left := canvas.LeftEdge(w.Position.X, pitch*float64(w.Count)-ui.Pixel, w.Align)
	picture := sheet.frame(w.Frame, f.secondsSince(w.Since), 0)
	tint := sheet.blend(canvas.TintOf(w.Color).Faded(opacity))
	for i := range min(w.Count, scene.MaxCount) {
		c.DrawStretched(picture, canvas.Box(left+pitch*float64(i), w.Position.Y, size.X, size.Y), tint)
	}
}
