package screen

import (
	"errors"
	"log/slog"
	"math"
	"time"

	"github.com/perilune-engine/perilune/client/internal/assets"
	"github.com/perilune-engine/perilune/client/internal/audio"
	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/render"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const (
	titleVolume = 0.8
	shipFrames  = 3
	shipFPS     = 18
)

var titleStars = [...]struct {
	render.Stars
	speed float64
}{
	{render.Stars{Count: 260, Tint: canvas.TintOf(ui.Steel)}, 6},
	{render.Stars{Count: 110, Tint: canvas.TintOf(ui.Silver)}, 15},
	{render.Stars{Count: 26, Tint: canvas.White(), Size: 2 * ui.Pixel}, 33},
}

// backdrop is the picture and the music behind every screen but the game.
type backdrop struct {
	scenery, logo, ship canvas.Picture
	mixer               *audio.Mixer
	playing             bool
}

func loadBackdrop(atlas *canvas.Atlas, mixer *audio.Mixer) (*backdrop, error) {
	scenery, sceneryErr := atlas.Load(assets.TitleBackdrop)
	logo, logoErr := atlas.Load(assets.Logo)
	ship, shipErr := atlas.Load(assets.TitleShip)
	return &backdrop{scenery: scenery, logo: logo, ship: ship, mixer: mixer}, errors.Join(sceneryErr, logoErr, shipErr)
}

// playMusic starts the title music, unless it is playing.
func (b *backdrop) playMusic() {
	if b.playing {
		return
	}
	b.playing = true
	if err := b.mixer.PlayMusic(assets.TitleMusic, audio.Music{Volume: titleVolume, Loop: true, Fade: time.Second / 2}); err != nil {
		slog.Warn("cannot play the title music", "error", err)
	}
}

func (b *backdrop) drawSky(c *canvas.Canvas, time float64) {
	b.drawStars(c, time)
	b.drawScenery(c, 1)
}

func (b *backdrop) drawStars(c *canvas.Canvas, time float64) {
	c.Fill(canvas.Screen(), canvas.TintOf(ui.Void))
	for _, layer := range titleStars {
		layer.Draw(c, canvas.Screen().Max, layer.speed*time, time)
	}
}

func (b *backdrop) drawScenery(c *canvas.Canvas, opacity float64) {
	c.DrawStretched(b.scenery, canvas.Screen(), canvas.White().Faded(opacity))
}

func artAt(x, y float64) canvas.Placement {
	return canvas.Placement{At: motion.Vec{X: x, Y: y}, Scale: motion.Vec{X: ui.Pixel, Y: ui.Pixel}}
}

// drawLogo sweeps a slanted glint across the logo every few seconds.
func (b *backdrop) drawLogo(c *canvas.Canvas, top, time float64) {
	const glintEvery, glintSpeed, glintWidth, band = 5, 420, 14, 2 // seconds, and pixels of the art
	size := b.logo.Size()
	left := (canvas.Width - size.X*ui.Pixel) / 2
	c.Draw(b.logo, artAt(left, top), canvas.White())
	sweep := int(math.Mod(time+glintEvery-1, glintEvery) * glintSpeed)
	for y := 0; y < int(size.Y); y += band {
		x := sweep - y/2 - glintWidth
		place := artAt(left+float64(max(x, 0))*ui.Pixel, top+float64(y)*ui.Pixel)
		c.Draw(b.logo.Crop(x, y, glintWidth, band), place, canvas.White().Additive())
	}
}

// drawShip draws the hero cruising, with its top left corner near x, y.
func (b *backdrop) drawShip(c *canvas.Canvas, x, y, time float64) {
	x, y = x+21*math.Sin(0.7*time), y+15*math.Sin(1.3*time)
	size := b.ship.Size()
	const sparks, trail = 14, 420
	for i := range sparks {
		way := math.Mod(1.6*time+float64(i)/sparks, 1)
		spread := math.Round(9*way*math.Sin(float64(i*i))) * ui.Pixel
		c.Fill(canvas.Box(x-way*trail, y+size.Y*ui.Pixel/2+spread, 12*ui.Pixel*(1-way), ui.Pixel), canvas.TintOf(ui.Sky).Faded(1-way).Additive())
	}
	width := int(size.X) / shipFrames
	c.Draw(b.ship.Crop(int(time*shipFPS)%shipFrames*width, 0, width, int(size.Y)), artAt(x, y), canvas.White())
}
