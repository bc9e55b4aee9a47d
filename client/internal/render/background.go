package render

import (
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const maxLayers = 64 // in one background

// drawBackgrounds draws the stage's background, over the previous one while it fades in.
func drawBackgrounds(c *canvas.Canvas, f *frame) {
	stage := f.view.Scene.Stage()
	scroll := stage.Scroll.At(f.tick, f.view.Catalog.Tracks).X
	if f.view.Catalog.Camera != nil {
		c.BeginPass() // under a moving camera, backgrounds are drawn in screen space
	}
	opacity := f.fadeIn(stage.BackgroundSince, stage.Fade)
	if opacity < 1 {
		previousOpacity := 1.0
		if stage.Background == 0 { // nothing will cover it
			previousOpacity -= opacity
		}
		drawBackground(c, f, stage.Previous, scroll-stage.PreviousBase, previousOpacity)
	}
	drawBackground(c, f, stage.Background, scroll-stage.ScrollBase, opacity)
	if f.comfort.HighContrast {
		c.BeginPass()
		c.Fill(canvas.Screen(), canvas.Tint{A: 0.8})
	}
}

// backgroundArea returns the size that backgrounds fill, and how far the camera is from the field's centre.
func backgroundArea(f *frame) (size, cameraShift motion.Vec) {
	catalog := f.view.Catalog
	if catalog.Camera == nil {
		return catalog.Field, motion.Vec{}
	}
	fromCentre := f.camera.Centre().Sub(catalog.Field.Scale(0.5))
	return canvas.Screen().Max, fromCentre.Scale(catalog.Camera.Zoom)
}

func drawBackground(c *canvas.Canvas, f *frame, ref scene.Ref, scroll, opacity float64) {
	background := f.view.Catalog.Backgrounds.At(ref)
	if background == nil {
		return
	}
	size, cameraShift := backgroundArea(f)
	c.Fill(motion.Rect{Max: size}, canvas.TintOf(background.Color).Faded(opacity))
	for i, layer := range background.Layers[:min(len(background.Layers), maxLayers)] {
		tint := canvas.TintOf(layer.Tint).Faded(opacity)
		shift := cameraShift.Add(motion.Vec{X: scroll}).Scale(layer.Parallax)
		shift.Y += cameraShift.Y * layer.ExtraParallaxY
		drawLayerPicture(c, f, &layer, shift, tint)
		stars := Stars{Count: layer.Stars, Size: layer.StarSize, Seed: uint64(i), Tint: tint, Rise: shift.Y}
		stars.Draw(c, size, shift.X, f.time)
	}
}

// drawLayerPicture draws a layer's sprite once, or if it is tiled, across the background.
func drawLayerPicture(c *canvas.Canvas, f *frame, layer *scene.Layer, shift motion.Vec, tint canvas.Tint) {
	sheet := f.library.sheet(layer.Sprite)
	if sheet == nil {
		return
	}
	picture := sheet.frame(0, f.secondsSince(0), 0)
	size := sheet.size()
	area, _ := backgroundArea(f)
	left, columns := repeat(layer.Position.X-shift.X, size.X, area.X, layer.Tile)
	top, rows := repeat(layer.Position.Y-shift.Y, size.Y, area.Y, layer.TileY)
	// Each copy ends exactly where the next starts, so that rounding leaves no seam.
	corner := func(column, row float64) motion.Vec { return motion.Vec{X: left + column*size.X, Y: top + row*size.Y} }
	for row := 0.0; row < rows && !c.Full(); row++ {
		for column := 0.0; column < columns; column++ {
			c.DrawStretched(picture, motion.Rect{Min: corner(column, row), Max: corner(column+1, row+1)}, sheet.blend(tint))
		}
	}
}

// repeat returns where a picture's first copy starts along one axis, and how many cover a length if it is tiled.
func repeat(start, size, length float64, isTiled bool) (first, copies float64) {
	if !isTiled {
		return start, 1
	}
	first = wrap(start, size) - size
	return first, canvas.Clamp((length-first)/size, 0, canvas.Width)
}

// wrap brings a value into 0..period.
func wrap(value, period float64) float64 { return value - period*math.Floor(value/period) }
