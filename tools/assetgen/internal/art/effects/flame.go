package effects

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// Flame returns one of three frames of an exhaust plume. Its root is at the right edge and it trails left.
func Flame(w, h, frame int, ramp pixel.Ramp) *pixel.Canvas {
	length := float64(w) * []float64{1, 0.72, 0.88}[frame%3]
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		along := (float64(w)/2 - dx) / length
		if along >= 1 {
			return pixel.Clear
		}
		// Shock diamonds pinch the plume, and travel down it from frame to frame.
		diamonds := math.Cos(along*15 - pixel.Phase(frame, 3))
		radius := float64(h) / 2 * math.Sqrt(1-along) * (1 - 0.35*along) * min(1, 0.8+2*along) * (1 + 0.1*diamonds*along)
		inside := 1 - math.Abs(dy)/radius
		if inside <= 0 {
			return pixel.Clear
		}
		return ramp.At(inside*(1.3-along) + 0.1*diamonds*inside + 0.12*(1-along))
	})
}
