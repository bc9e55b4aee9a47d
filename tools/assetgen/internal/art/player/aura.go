package player

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/effects"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// shield is a bubble with a glint that runs round it. Its middle is clear, so the ship stays readable.
func shield(frame int) *pixel.Canvas {
	const w, h = 48, 36
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		u, v := dx/(w/2), dy/(h/2)
		depth := (1 - math.Hypot(u, v)) * h / 2
		angle := math.Atan2(v, u)
		glint := math.Cos(2*angle - pixel.Phase(frame, 4))
		switch {
		case depth < 0:
			return pixel.Clear
		case depth < 1.1:
			return pixel.Plasma.At(0.52 + 0.3*glint)
		case depth > 2.6 && depth < 3.9 && math.Abs(angle+2.2) < 0.32:
			return pixel.Sky3
		case (4.2+1.4*glint-depth)/6 > pixel.Bayer(int(dx+w/2), int(dy+h/2)):
			return pixel.Sky1
		}
		return pixel.Clear
	})
}

// charge is a throbbing core that draws streaks of light into itself.
func charge(frame int) *pixel.Canvas {
	const size, streaks = 25, 9
	c := pixel.New(size, size)
	for i := range streaks {
		nearness := math.Mod(float64(frame)/6+float64(i*4%streaks)/streaks, 1)
		far := 12 - 6*nearness
		near := far - 1 - 2.5*nearness
		sin, cos := math.Sincos(pixel.Phase(i, streaks) + 0.5*nearness)
		c.Line(12+cos*far, 12+sin*far, 12+cos*near, 12+sin*near, pixel.Plasma.At(0.3+0.6*nearness))
	}
	across := []int{15, 19, 17}[frame%3]
	return c.Center(effects.Flare(across, across, 0.55, pixel.Plasma[1:]))
}
