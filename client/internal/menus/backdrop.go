package menus

import (
	"errors"
	"math"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/internal/brand"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

const (
	shipFrames = 3
	shipFPS    = 18

	// The most room that a logo has.
	logoWidth, logoHeight = 600 * ui.Pixel, 96 * ui.Pixel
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
// A brand may lack any picture, which then has no size.
type Backdrop struct {
	scenery, logo, ship canvas.Picture
	title               string // stands in for a logo
}

// LoadBackdrop puts a brand's pictures in an atlas.
func LoadBackdrop(atlas *canvas.Atlas, looks *brand.Brand) (_ *Backdrop, err error) {
	load := func(file []byte) canvas.Picture {
		if file == nil {
			return canvas.Picture{}
		}
		picture, failure := atlas.Load(file)
		err = errors.Join(err, failure)
		return picture
	}
	b := &Backdrop{scenery: load(looks.Backdrop), logo: load(looks.Logo), ship: load(looks.Ship), title: looks.Title}
	return b, err
}

func isAbsent(picture canvas.Picture) bool { return picture.Size().X == 0 }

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
	if !isAbsent(b.scenery) {
		c.DrawStretched(b.scenery, canvas.Screen(), canvas.White().Faded(opacity))
	}
}

// artAt places a picture by its top left corner, at the scale of the art.
func artAt(x, y float64) canvas.Placement {
	return canvas.Placement{At: motion.Vec{X: x, Y: y}, Scale: motion.Vec{X: ui.Pixel, Y: ui.Pixel}}
}

// drawTitle writes the title as large as fits in the place of a logo.
func (b *Backdrop) drawTitle(c *canvas.Canvas, theme *ui.Theme, top float64) {
	style := theme.Heading.Colored(ui.Amber).Aligned(scene.AlignCenter)
	style.Scale *= max(1, min(3, math.Floor(logoWidth/style.Width(b.title))))
	c.Text(style.Truncate(b.title, logoWidth), canvas.Width/2, top+ui.Snap((logoHeight-style.LineHeight())/2), style)
}

// drawLogo sweeps a slanted glint across the logo every few seconds.
func (b *Backdrop) drawLogo(c *canvas.Canvas, theme *ui.Theme, top, time float64) {
	const glintSeconds = 5
	const glintSpeed, glintWidth, bandHeight = 420, 14, 2 // in pixels of the art
	if isAbsent(b.logo) {
		b.drawTitle(c, theme, top)
		return
	}
	size := b.logo.Size()
	scale := min(ui.Pixel, logoWidth/size.X, logoHeight/size.Y)
	if scale > 1 {
		scale = math.Floor(scale) // so that its pixels are all of one size
	}
	corner := motion.Vec{X: (canvas.Width - size.X*scale) / 2, Y: top}
	placed := func(x, y int) canvas.Placement {
		offset := motion.Vec{X: float64(x), Y: float64(y)}.Scale(scale)
		return canvas.Placement{At: corner.Add(offset), Scale: motion.Vec{X: scale, Y: scale}}
	}
	c.Draw(b.logo, placed(0, 0), canvas.White())
	sweep := int(math.Mod(time+glintSeconds-1, glintSeconds) * glintSpeed)
	for y := 0; y < int(size.Y); y += bandHeight {
		x := sweep - y/2 - glintWidth
		c.Draw(b.logo.Crop(x, y, glintWidth, bandHeight), placed(max(x, 0), y), canvas.White().Additive())
	}
}

// drawShip draws the ship and its exhaust, bobbing with its top left corner near x, y.
func (b *Backdrop) drawShip(c *canvas.Canvas, x, y, time float64) {
	const sparks, trailLength = 14, 420
	if isAbsent(b.ship) {
		return
	}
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
