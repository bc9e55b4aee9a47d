package stage2

import (
	"math"

	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/pixel"
	"github.com/perilune-engine/perilune/tools/assetgen/internal/art/solid"
)

// A skin is what clay is made of.
type skin struct {
	ramp  pixel.Ramp
	wet   pixel.Color // of its glints, if it has any
	glows bool        // it is lit from within
	bias  float64     // added to its tone
	grain grain
}

// A grain is a fine relief: a height of about 0 to 1 at each point.
type grain func(x, y float64) float64

var (
	flesh = &skin{ramp: pixel.Ramp{pixel.Ink, pixel.Rust0, pixel.Red0, pixel.Red1, pixel.Red2}, wet: pixel.Rock4}
	gut   = &skin{ramp: pixel.Ramp{pixel.Rust0, pixel.Red0, pixel.Rust2, pixel.Rust3, pixel.Red3}, wet: pixel.Amber3}
	ivory = &skin{
		ramp: pixel.Ramp{pixel.Rust0, pixel.Rust1, pixel.Rock2, pixel.Rock3, pixel.Rock4, pixel.Amber3},
		bias: 0.08,
	}
	chitin = &skin{
		ramp: pixel.Ramp{pixel.Dusk0, pixel.Dusk1, pixel.Dusk2, pixel.Dusk3, pixel.Dusk4},
		wet:  pixel.Steel6,
		bias: 0.14,
	}
	jade = &skin{
		ramp: pixel.Ramp{pixel.Teal0, pixel.Teal1, pixel.Green0, pixel.Green1, pixel.Green2},
		wet:  pixel.Green3,
		bias: 0.05,
	}
	bile   = &skin{ramp: pixel.Ramp{pixel.Green0, pixel.Green1, pixel.Green2, pixel.Green3, pixel.Amber3}, glows: true}
	ember  = &skin{ramp: pixel.Fire[1:6], glows: true}
	venom  = &skin{ramp: pixel.Hostile, glows: true}
	hollow = &skin{ramp: pixel.Ramp{pixel.Void, pixel.Ink, pixel.Rust0}}
)

func (s skin) lit(by float64) *skin {
	s.bias += by
	return &s
}

func (s skin) with(g grain) *skin {
	s.grain = g
	return &s
}

// throb returns the skin at a frame of a four-frame pulse.
func (s skin) throb(frame int) *skin { return s.lit(0.13 * math.Sin(pixel.Phase(frame, 4))) }

func (s *skin) colour(normal solid.Vec, shadow, dither float64, x, y int) pixel.Color {
	tone := s.bias
	if s.grain != nil {
		px, py := float64(x)+0.5, float64(y)+0.5
		fall := solid.Vec{X: s.grain(px-0.5, py) - s.grain(px+0.5, py), Y: s.grain(px, py-0.5) - s.grain(px, py+0.5)}
		normal = normal.Plus(fall, 0.9).Unit()
		tone += 0.3 * (s.grain(px, py) - 0.75)
	}
	if s.glows {
		return s.ramp.Dither(tone+0.82*math.Pow(max(0, normal.Dot(solid.Vec{X: -0.2, Y: -0.25, Z: 0.95})), 2), dither, x, y)
	}
	if s.wet != pixel.Clear && shadow == 0 && normal.Dot(solid.Vec{X: -0.42, Y: -0.52, Z: 0.744}) > 0.984 {
		return s.wet
	}
	facing := normal.Dot(solid.Sun)
	reflected := 0.4 * max(0, -facing-0.25)
	return s.ramp.Dither(tone+0.3+0.54*max(facing, -0.25)+reflected-shadow, dither, x, y)
}

// gaps keeps the distances to the nearest two of some seeds.
type gaps struct{ first, second float64 }

func (g *gaps) add(distance float64) {
	g.first, g.second = min(g.first, distance), min(g.second, max(g.first, distance))
}

// dome is 0 on the wall between two cells, and rounds up to 1 over a width.
func (g gaps) dome(width float64) float64 {
	return math.Sin(min(1, (g.second-g.first)/width) * math.Pi / 2)
}

// cells is packed tissue. It tiles across the screen if its width divides the screen's.
func cells(width, height float64) grain {
	period := int(screenWidth / width)
	return func(x, y float64) float64 {
		x, y = x/width, y/height
		g := gaps{9, 9}
		for i := range 9 {
			column, row := int(math.Floor(x))+i%3-1, int(math.Floor(y))+i/3-1
			key := (column + period) % period
			dx := float64(column) + pixel.Between(0.1, 0.9, key, row) - x
			dy := float64(row) + pixel.Between(0.1, 0.9, row, key, 1) - y
			g.add(math.Hypot(dx, dy))
		}
		return g.dome(0.5)
	}
}

// scales overlap from left to right.
func scales(size float64) grain {
	return func(x, y float64) float64 {
		for column := math.Floor(x/size*2) - 1; ; column++ {
			dy := math.Abs(math.Mod(y/size+column/2+64, 1) - 0.5)
			if d := math.Hypot(x/size-column/2, dy) / 0.62; d < 1 {
				return 1 - d*d*d*d
			}
		}
	}
}

// fibres are stretched noise. They tile across the screen if their width divides the screen's.
func fibres(width, height float64) grain {
	noise := pixel.Noise{Seed: 5, Period: int(screenWidth / width)}
	return func(x, y float64) float64 { return 0.3 + 0.8*noise.At(x/width, y/height) }
}
