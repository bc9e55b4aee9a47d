package derelict

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

// pale is for what scripts tint.
var pale = pixel.Ramp{pixel.Steel4, pixel.Steel5, pixel.Steel6, pixel.White}

// burst is a square sprite of a heat for each point, which is drawn where that is above 0.
func burst(name string, size, frames int, ramp pixel.Ramp, heat func(dx, dy, age float64) float64) pixel.Sheet {
	return sprite(name, frames, func(frame int) *pixel.Canvas {
		return pixel.Radial(size, size, func(dx, dy float64) pixel.Color {
			if tone := heat(dx, dy, (float64(frame)+0.5)/float64(frames)); tone > 0 {
				return ramp.At(tone)
			}
			return pixel.Clear
		})
	})
}

func bursts() []pixel.Sheet {
	return []pixel.Sheet{
		burst("spark", 5, 4, pale, func(dx, dy, age float64) float64 { return 1.3 - age - (math.Abs(dx)+math.Abs(dy))/2 }),
		burst("tracer", 21, 1, pale, func(dx, dy, _ float64) float64 { return min(0.8+dx/13, (10-dx)/2) - math.Abs(dy)/2 }),
		burst("slash", 26, 4, pale, func(dx, dy, age float64) float64 {
			return min(9-math.Hypot(dx+5, dy*0.8), math.Hypot(dx+11-5*age, dy*0.8)-9)/1.5 - math.Abs(dy-24*age+12)/14
		}),
		burst("ring", 32, 6, pale, func(dx, dy, age float64) float64 {
			return 1.2 - age - math.Abs(math.Hypot(dx, dy)-16*age)/2
		}),
		burst("echo", 20, 6, pixel.Hostile, func(dx, dy, age float64) float64 {
			return max(0.9-math.Hypot(dx, dy)/3.5, 0.7-age/2-math.Abs(math.Hypot(dx, dy)-3-6*age)/1.4)
		}),
		burst("blast", 32, 6, pixel.Fire, func(dx, dy, age float64) float64 {
			lumps := pixel.Noise{Seed: 3}.Fractal(dx/4+9, dy/4+9+age, 2)
			return min(1.3-age*(0.6+1.5*lumps), (5+9*math.Sqrt(age)+4*lumps-2-math.Hypot(dx, dy))/6)
		}),
	}
}
