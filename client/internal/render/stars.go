package render

import (
	"math"
	"math/rand/v2"

	"github.com/perilune-engine/perilune/client/internal/canvas"
	"github.com/perilune-engine/perilune/client/internal/ui"
	"github.com/perilune-engine/perilune/net/motion"
)

const maxStars = 4096 // in one layer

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
	margin := 2 * size
	span := field.X + 2*margin
	var source rand.PCG
	source.Seed(s.Seed, uint64(s.Count))
	random := func() float64 { return float64(source.Uint64()>>11) / (1 << 53) }
	for range min(s.Count, maxStars) {
		x := wrap(random()*span-shift, span) - margin
		y := wrap(math.Floor(random()*field.Y/ui.Pixel)*ui.Pixel-s.Rise, field.Y)
		brightness := 0.55 + 0.45*random()
		twinkleRate := 1 + 4*random()
		phase := 2 * math.Pi * random()
		tint := s.Tint.Faded(brightness * (0.75 + 0.25*math.Sin(twinkleRate*time+phase)))
		if size > ui.Pixel {
			drawCross(c, x, y, size/2, tint) // a large square would be taken for a bullet
		} else {
			c.Fill(canvas.Box(x, y, size, size), tint)
		}
	}
}

func drawCross(c *canvas.Canvas, x, y, core float64, tint canvas.Tint) {
	c.Fill(canvas.Box(x-core, y, 3*core, core), tint.Faded(0.45))
	c.Fill(canvas.Box(x, y-core, core, 3*core), tint.Faded(0.45))
	c.Fill(canvas.Box(x, y, core, core), tint)
}
