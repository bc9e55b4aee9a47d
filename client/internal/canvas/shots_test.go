package canvas

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

func alike(a, b Quad) bool {
	near := func(p, q Point) bool { return math.Hypot(float64(p.X-q.X), float64(p.Y-q.Y)) < 1e-3 }
	return slices.EqualFunc(a.Corners[:], b.Corners[:], near) && a.Min == b.Min && a.Max == b.Max && a.Tint == b.Tint
}

func TestDrawShotsDrawsWhatDrawWould(t *testing.T) {
	picture, random := load(t, &Atlas{}, 14, 5), rand.New(rand.NewPCG(1, 2))
	shots := []scene.Shot{{Position: motion.Vec{X: math.NaN()}}, {Position: motion.Vec{Y: math.Inf(1)}}}
	for range 2000 {
		at := motion.Vec{X: 1400*random.Float64() - 50, Y: 800*random.Float64() - 50}
		shots = append(shots, scene.Shot{
			Position: at,
			Heading:  motion.Direction(360 * random.Float64()),
			Speed:    random.NormFloat64(),
		})
	}
	for _, scale := range []float64{3, 0.5, 12, -3, 0, math.NaN(), 1e12} {
		for _, rotate := range []bool{false, true} {
			got, want := blank(), blank()
			got.Camera = Camera{Origin: motion.Vec{X: 7, Y: -3}, Zoom: 1.5}
			want.Camera = got.Camera
			place := Placement{Pivot: motion.Vec{X: 11, Y: 2}, Scale: motion.Vec{X: scale, Y: scale}}
			got.DrawShots(picture, place, White().Additive(), shots, rotate)
			for _, shot := range shots {
				place.At = shot.Position
				if rotate {
					place.Rotation = flightDirection(&shot)
				}
				want.Draw(picture, place, White().Additive())
			}
			if !slices.EqualFunc(got.Quads, want.Quads, alike) || !slices.Equal(got.Batches, want.Batches) {
				t.Errorf("scale %v, rotate %v: %d quads differ from Draw's %d", scale, rotate, len(got.Quads), len(want.Quads))
			}
		}
	}
}

func TestShotsSpendTheBudget(t *testing.T) {
	picture, place := load(t, &Atlas{}, 100, 100), Placement{Scale: motion.Vec{X: 1, Y: 1}}
	shots := slices.Repeat([]scene.Shot{{Heading: motion.Vec{X: 1}}}, motion.VolleySize)
	for _, rotate := range []bool{false, true} {
		c := blank()
		for range 1000 {
			c.DrawShots(picture, place, White(), shots, rotate)
		}
		if most := maxArea/(100*100) + motion.VolleySize; !c.Full() || len(c.Quads) > most {
			t.Errorf("rotate %v: drew %d quads, and the budget is for %d", rotate, len(c.Quads), most)
		}
	}
}
