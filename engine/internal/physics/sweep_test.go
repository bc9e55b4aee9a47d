package physics

import (
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

type dice struct{ *rand.Rand }

// vec is often whole and often upright, to reach exact grazes and the cases of no motion.
func (d dice) vec(size float64) motion.Vec {
	coordinate := func() float64 {
		return []float64{0, float64(d.IntN(9)-4) * size / 4, size * (2*d.Float64() - 1)}[min(d.IntN(5), 2)]
	}
	return motion.Vec{X: coordinate(), Y: coordinate()}
}

func (d dice) hitbox(size float64) motion.Hitbox {
	circle := motion.Hitbox{Radius: 1 + size*d.Float64()}
	box := motion.Hitbox{Half: motion.Vec{X: 1 + size*d.Float64(), Y: 1 + size*d.Float64()}}
	return []motion.Hitbox{circle, box, circle.Sum(box)}[d.IntN(3)]
}

func TestSweepAgreesWithSmallSteps(t *testing.T) {
	const steps, slack = 1000, 1e-7
	d, touched := dice{rand.New(rand.NewPCG(1, 0))}, 0
	for range 5000 {
		from, shape := d.vec(150), d.hitbox(50)
		way := d.vec(300)
		gapAt := func(fraction float64) float64 { return shape.Gap(from.Add(way.Scale(fraction))) }
		fraction, touches := Sweep(from, from.Add(way), shape)
		if touches {
			touched++
			if fraction < 0 || fraction > 1 || gapAt(fraction) > slack {
				t.Fatalf("%v by %v is not touching %v at %v", from, way, shape, fraction)
			}
		}
		for step := 0.0; step <= steps && (!touches || step/steps < fraction-slack); step++ {
			if gapAt(step/steps) <= 0 {
				t.Fatalf("%v by %v touches %v at %v, but Sweep gave %v, %v", from, way, shape, step/steps, fraction, touches)
			}
		}
	}
	if touched < 1000 || touched > 4000 {
		t.Errorf("%d of 5000 touched, so one answer is hardly tested", touched)
	}
}
