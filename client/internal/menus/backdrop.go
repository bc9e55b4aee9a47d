package menus

import (
	"errors"
	"math"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	shipFrames = 3
	shipFPS    = 18
)

var starLayers = [...]struct {
	render.Stars
	speed float64
}{
	{render.Stars{Count: 260, Tint: canvas.TintOf(ui.Steel)}, 6},
	{render.Stars{Count: 110, Tint: canvas.TintOf(ui.Silver)}, 15},
	{render.Stars{Count: 26, Tint: canvas.White(), Size: 2 * ui.Pixel}, 33},
}

// Backdrop is the title's art, which is behind every menu outside a match.
type Backdrop struct{ scenery, logo, ship canvas.Picture }

// LoadBackdrop puts the pictures in an atlas.
func LoadBackdrop(atlas *canvas.Atlas) (*Backdrop, error) {
	scenery, sceneryErr := atlas.Load(assets.TitleBackdrop)
	logo, logoErr := atlas.Load(assets.Logo)
	ship, shipErr := atlas.Load(assets.TitleShip)
	return &Backdrop{scenery: scenery, logo: logo, ship: ship}, errors.Join(sceneryErr, logoErr, shipErr)
}

// Draw draws the stars and the scenery, at a time in seconds.
func (b *Backdrop) Draw(c *canvas.Canvas, time float64) {
	drawStars(c, time)
	b.drawScenery(c, 1)
}

func drawStars(c *canvas.Canvas, time float64) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	for _, layer := range starLayers {
		layer.Draw(c, canvas.Screen().Max, layer.speed*time, time)
	}
}

func (b *Backdrop) drawScenery(c *canvas.Canvas, opacity float64) {
	c.DrawStretched(b.scenery, canvas.Screen(), canvas.White().Faded(opacity))
}

// artAt places a picture by its top left corner, at the scale of the art.
func artAt(x, y float64) canvas.Placement {
	return canvas.Placement{At: motion.Vec{X: x, Y: y}, Scale: motion.Vec{X: ui.Pixel, Y: ui.Pixel}}
}

// drawLogo sweeps a slanted glint across the logo every few seconds.
func (b *Backdrop) drawLogo(c *canvas.Canvas, top, time float64) {
	const glintSeconds = 5
	const glintSpeed, glintWidth, bandHeight = 420, 14, 2 // in pixels of the art
	size := b.logo.Size()
	left := (canvas.Width - size.X*ui.Pixel) / 2
	c.Draw(b.logo, artAt(left, top), canvas.White())
	sweep := int(math.Mod(time+glintSeconds-1, glintSeconds) * glintSpeed)
	for y := 0; y < int(size.Y); y += bandHeight {
		x := sweep - y/2 - glintWidth
		place := artAt(left+float64(max(x, 0))*ui.Pixel, top+float64(y)*ui.Pixel)
		c.Draw(b.logo.Crop(x, y, glintWidth, bandHeight), place, canvas.White().Additive())
	}
}

// drawShip draws the ship and its exhaust, bobbing with its top left corner near x, y.
func (b *Backdrop) drawShip(c *canvas.Canvas, x, y, time float64) {
	const sparks, trailLength = 14, 420
	x += 21 * math.Sin(0.7*time)
	y += 15 * math.Sin(1.3*time)
	size := b.ship.Size()
	for i := range sparks {
		age := math.Mod(1.6*time+float64(i)/sparks, 1)
		spread := math.Round(9*age*math.Sin(float64(i*i))) * ui.Pixel
		spark := canvas.Box(x-age*trailLength, y+size.Y*ui.Pixel/2+spread, 12*ui.Pixel*(1-age), ui.Pixel)
		c.Fill(spark, canvas.TintOf(ui.Sky).Faded(1-age).Additive())
	}
	width := int(size.X) / shipFrames
	frame := int(time*shipFPS) % shipFrames
	c.Draw(b.ship.Crop(frame*width, 0, width, int(size.Y)), artAt(x, y), canvas.White())
}
