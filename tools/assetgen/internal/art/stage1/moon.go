package stage1

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
)

var dimRegolith = pixel.Ramp{pixel.Ink, pixel.Steel0, pixel.Steel1, pixel.Steel2, pixel.Steel3}

// groundDepth is how far the moon's height map runs from the horizon to the viewer.
const groundDepth = 360

// Moon returns cratered ground seen at a low angle. Its horizon falls by droop pixels at the sides;
// with no droop it tiles horizontally.
func Moon(height int, droop float64, ramp pixel.Ramp) *pixel.Canvas {
	const skyline = 14
	ground := lunarHeights()
	at := func(x, z int) float64 { return ground[max(0, z)][(x+fieldWidth)%fieldWidth] }
	c := pixel.New(fieldWidth, height)
	for x := range fieldWidth {
		side := 2*float64(x)/fieldWidth - 1
		covered := height
		// Near ground is drawn first, and hides whatever does not rise above it.
		for z := groundDepth - 1; z >= 0; z-- {
			near := float64(z) / groundDepth
			top := int(skyline + droop*side*side + float64(height)*near*(0.3+0.7*near) - at(x, z)*(0.4+0.4*near))
			facing := (at(x+1, z)-at(x-1, z))/2 + 0.25*(at(x, z)-at(x, z-1))
			light := 0.68 - 0.34*near + 0.6*facing
			for step := 2; step < 26; step += 2 {
				if at(x-step, z-step/4) > at(x, z)+0.33*float64(step) {
					light = min(light, 0.26-0.14*near)
				}
			}
			for ; covered > max(0, top); covered-- {
				c.Set(x, covered-1, ramp.Dither(light, 0.6, x, covered))
			}
		}
	}
	return c
}

// lunarHeights returns rolling ground, with hills far off, pocked by a few large craters and many small ones.
func lunarHeights() *[groundDepth][fieldWidth]float64 {
	var ground [groundDepth][fieldWidth]float64
	noise := pixel.Noise{Seed: 3, Period: 10}
	for z := range ground {
		hills := 9 + 34*max(0, 1-float64(z)/70)
		for x := range fieldWidth {
			ground[z][x] = hills * (noise.Fractal(float64(x)/64, float64(z)/56, 5) - 0.45)
		}
	}
	for i := range 190 {
		r := 3 + 46*math.Pow(pixel.Hash(i, 1), 9) + 6*pixel.Hash(i, 4)
		cx, cz, reach := int(fieldWidth*pixel.Hash(i, 2)), int(groundDepth*pixel.Hash(i, 3)), int(1.6*r)
		for z := max(0, cz-reach); z < min(groundDepth, cz+reach); z++ {
			for x := cx - reach; x <= cx+reach; x++ {
				d := math.Hypot(float64(x-cx), float64(z-cz)) / r
				bowl, apron := 0.3*d*d*d-0.2, 0.1*math.Pow(max(0, 1.6-d)/0.6, 2)
				ground[z][(x+fieldWidth)%fieldWidth] += r * min(bowl, apron)
			}
		}
	}
	return &ground
}
