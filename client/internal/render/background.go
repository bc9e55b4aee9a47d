package render

import (
	"math"
	"math/rand/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	maxLayers = 64
	maxStars  = 4096 // in one layer
)

func (r *Renderer) drawBackgrounds(c *canvas.Canvas) {
	stage := r.view.Scene.Stage()
	scroll := stage.Scroll.At(r.tick, r.view.Catalog.Tracks).X
	if r.view.Catalog.Camera != nil {
		c.BeginPass()
	}
	opacity := r.fadeIn(stage.BackgroundSince, stage.Fade)
	if opacity < 1 {
		previousOpacity := 1.0
		if stage.Background == 0 { // nothing will cover it
			previousOpacity -= opacity
		}
		r.drawBackground(c, stage.Previous, scroll-stage.PreviousBase, previousOpacity)
	}
	r.drawBackground(c, stage.Background, scroll-stage.ScrollBase, opacity)
	if r.Comfort.HighContrast {
		c.BeginPass()
		c.Fill(canvas.Screen(), canvas.Tint{A: 0.8})
	}
}

// sky returns the size of what backgrounds fill, and how far the camera has moved it from the field's centre.
func (r *Renderer) sky() (size, shift motion.Vec) {
	if camera := r.view.Catalog.Camera; camera != nil {
		return canvas.Screen().Max, r.eye.at.Sub(r.view.Catalog.Field.Scale(0.5)).Scale(camera.Zoom)
	}
	return r.view.Catalog.Field, motion.Vec{}
}

func (r *Renderer) drawBackground(c *canvas.Canvas, ref scene.Ref, scroll, opacity float64) {
	background := r.view.Catalog.Backgrounds.At(ref)
	if background == nil {
		return
	}
	sky, eye := r.sky()
	c.Fill(motion.Rect{Max: sky}, canvas.TintOf(background.Color).Faded(opacity))
	for i, layer := range background.Layers[:min(len(background.Layers), maxLayers)] {
		tint, shift := canvas.TintOf(layer.Tint).Faded(opacity), eye.Add(motion.Vec{X: scroll}).Scale(layer.Parallax)
		r.drawLayerPicture(c, &layer, shift, tint)
		Stars{Count: layer.Stars, Size: layer.StarSize, Seed: uint64(i), Tint: tint, Rise: shift.Y}.Draw(c, sky, shift.X, r.time)
	}
}

func (r *Renderer) drawLayerPicture(c *canvas.Canvas, layer *scene.Layer, shift motion.Vec, tint canvas.Tint) {
	sheet := r.library.sheets.At(layer.Sprite)
	if sheet == nil {
		return
	}
	frame, size := sheet.frame(0, r.secondsSince(0), 0), sheet.size()
	sky, _ := r.sky()
	left, copies := layer.Position.X-shift.X, 1.0
	if layer.Tile {
		left = wrap(left, size.X) - size.X
		copies = clamp((sky.X-left)/size.X, 0, canvas.Width)
	}
	for i := 0.0; i < copies; i++ {
		area := canvas.Box(left+i*size.X, layer.Position.Y-shift.Y, 0, size.Y)
		area.Max.X = left + (i+1)*size.X // the very number that the next starts at
		c.DrawStretched(frame, area, sheet.tint(tint))
	}
}

// wrap brings a value into 0..period.
func wrap(value, period float64) float64 { return value - period*math.Floor(value/period) }

// Stars is one layer of a star field.
type Stars struct {
	Count int
	Size  float64 // zero is a pixel of the art
	Seed  uint64
	Tint  canvas.Tint
	Rise  float64 // moves them up
}

// Draw scatters the stars over a field, moved left by a shift, and twinkling with the time.
func (s Stars) Draw(c *canvas.Canvas, field motion.Vec, shift, time float64) {
	size := s.Size
	if size <= 0 {
		size = ui.Pixel
	}
	// Large stars are drawn as a cross, which reads as a glint where a square would read as a bullet.
	glints, margin := size > ui.Pixel, 2*size
	var source rand.PCG
	source.Seed(s.Seed, uint64(s.Count))
	random := func() float64 { return float64(source.Uint64()>>11) / (1 << 53) }
	for range min(s.Count, maxStars) {
		span := field.X + 2*margin
		x, y := wrap(random()*span-shift, span)-margin, wrap(math.Floor(random()*field.Y/ui.Pixel)*ui.Pixel-s.Rise, field.Y)
		brightness, pace, phase := 0.55+0.45*random(), 1+4*random(), 2*math.Pi*random()
		tint := s.Tint.Faded(brightness * (0.75 + 0.25*math.Sin(pace*time+phase)))
		if !glints {
			c.Fill(canvas.Box(x, y, size, size), tint)
			continue
		}
		core := size / 2
		c.Fill(canvas.Box(x-core, y, 3*core, core), tint.Faded(0.45))
		c.Fill(canvas.Box(x, y-core, core, 3*core), tint.Faded(0.45))
		c.Fill(canvas.Box(x, y, core, core), tint)
	}
}
