package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// The size of the playfield, which the tiling layers fill.
const fieldWidth, fieldHeight = 640, 360

// Nebula returns faint wisps of gas that tile horizontally. Most of it is clear, for stars to show through.
func Nebula() *pixel.Canvas {
	cold := pixel.Ramp{pixel.Clear, pixel.Ink, pixel.Teal0, pixel.Teal1}
	warm := pixel.Ramp{pixel.Clear, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2}
	noise := func(seed int) pixel.Noise { return pixel.Noise{Seed: seed, Period: 6} }
	return pixel.New(fieldWidth, fieldHeight).Map(func(x, y int, _ pixel.Color) pixel.Color {
		u, v := 6*float64(x)/fieldWidth, float64(y)/70
		u, v = u+1.3*noise(1).Fractal(u, v, 4), v+1.3*noise(9).Fractal(u, v, 4)
		band := math.Abs(v - 2.8 - 0.8*math.Sin(u*math.Pi/3))
		filaments := 1 - 2*math.Abs(noise(40).Fractal(u, v, 4)-0.5)
		density := min(0.76, 1.3*noise(20).Fractal(u, v, 5)+0.7*filaments*filaments-0.42*band-0.47)
		if noise(30).Fractal(u, v, 3)+0.12*(pixel.Bayer(x+1, y+2)-0.5) > 0.5 {
			return warm.Dither(0.9*density, 0.8, x, y)
		}
		return cold.Dither(density, 0.8, x, y)
	})
}

// Planet returns the ringed giant that the moon circles, in sunlight from 0 to 1.
func Planet(sunlight float64) *pixel.Canvas {
	const w, h, radius = 240, 130, 58
	clouds := pixel.Ramp{pixel.Void, pixel.Ink, pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Dusk4}
	ice := pixel.Ramp{pixel.Clear, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel3}
	pole := solid.Vec{X: -0.3, Y: -0.92, Z: 0.25}.Unit()
	sun := solid.Vec{X: -0.8, Y: -0.45, Z: 0.4}
	noise := pixel.Noise{Seed: 4}
	ringDensity := func(p solid.Vec) float64 {
		r := p.Len() / radius
		if r < 1.3 || r > 2.05 || math.Abs(r-1.76) < 0.035 {
			return 0
		}
		return 0.4 + 0.55*noise.At(r*13, 0)
	}
	return pixel.Radial(w, h, func(dx, dy float64) pixel.Color {
		x, y := int(dx+w/2), int(dy+h/2)
		ring := solid.Vec{X: dx, Y: dy, Z: -(dx*pole.X + dy*pole.Y) / pole.Z}
		depthSquared := radius*radius - dx*dx - dy*dy
		if density := ringDensity(ring); density > 0 && (depthSquared < 0 || ring.Z > 0) {
			if along := ring.Dot(sun); along < 0 && ring.Plus(sun, -along).Len() < radius {
				return pixel.Ink
			}
			return ice.Dither((density-0.12*dx/w)*(0.4+0.6*sunlight), 0.5, x, y)
		}
		if depthSquared < 0 {
			return pixel.Clear
		}
		p := solid.Vec{X: dx, Y: dy, Z: math.Sqrt(depthSquared)}
		latitude := p.Dot(pole) + 5*noise.Fractal(dx/20, dy/7, 3)
		light := max(0, p.Unit().Dot(sun)+0.22) * (0.42 + 0.42*noise.Fractal(latitude/7, 9, 2))
		if ringDensity(p.Plus(sun, -p.Dot(pole)/sun.Dot(pole))) > 0 && p.Dot(pole) < 0 {
			light *= 0.5
		}
		return clouds.Dither(0.17+light*sunlight, 0.7, x, y)
	})
}
