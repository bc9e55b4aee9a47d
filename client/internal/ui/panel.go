package ui

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func inset(area motion.Rect, by float64) motion.Rect { return area.Grow(motion.Vec{X: -by, Y: -by}) }

// Panel draws a framed box with lit corners.
func Panel(c *canvas.Canvas, area motion.Rect, fill scene.Color, opacity float64) {
	tint := func(color scene.Color) canvas.Tint { return canvas.TintOf(color).Faded(opacity) }
	frame := inset(area, Pixel)
	size := frame.Max.Sub(frame.Min)
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	c.Fill(frame, tint(fill))
	c.Outline(area, Pixel, tint(Void))
	c.Outline(frame, Pixel, tint(Steel))
	arm := min(8*Pixel, size.X/2, size.Y/2)
	for _, right := range [...]float64{0, 1} {
		for _, low := range [...]float64{0, 1} {
			c.Fill(canvas.Box(frame.Min.X+right*(size.X-arm), frame.Min.Y+low*(size.Y-Pixel), arm, Pixel), tint(Sky))
			c.Fill(canvas.Box(frame.Min.X+right*(size.X-Pixel), frame.Min.Y+low*(size.Y-arm), Pixel, arm), tint(Sky))
		}
	}
}

// Bar is a gauge.
type Bar struct {
	Area     motion.Rect
	Value    float64 // from 0 to 1
	Segments int
	Color    scene.Color
}

// Draw draws the gauge, lit from above.
func (b Bar) Draw(c *canvas.Canvas, opacity float64) {
	tint := func(color scene.Color) canvas.Tint { return canvas.TintOf(color).Faded(opacity) }
	outer := b.Area.Max.Sub(b.Area.Min)
	edge := min(Pixel, outer.X/4, outer.Y/4)
	if edge <= 0 {
		return
	}
	track := inset(b.Area, edge)
	size := track.Max.Sub(track.Min)
	c.Outline(b.Area, edge, tint(Void))
	c.Fill(track, tint(Slate))

	filled := size.X * max(0, min(b.Value, 1))
	c.Fill(canvas.Box(track.Min.X, track.Min.Y, filled, size.Y), tint(b.Color))
	if size.Y >= 3*edge {
		c.Fill(canvas.Box(track.Min.X, track.Min.Y, filled, edge), tint(scene.White).Faded(0.45))
		c.Fill(canvas.Box(track.Min.X, track.Max.Y-edge, filled, edge), tint(Void).Faded(0.3))
	}
	if pitch := size.X / float64(b.Segments); pitch >= 2*edge {
		for i := 1; i < b.Segments; i++ {
			c.Fill(canvas.Box(track.Min.X+math.Round(pitch*float64(i)/edge-0.5)*edge, track.Min.Y, edge, size.Y), tint(Void))
		}
	}
}
