package physics

import (
	"math/rand/v2"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
)

func TestSweepTurningAgreesWithManySmallSteps(t *testing.T) {
	const steps = 2000
	random := rand.New(rand.NewPCG(3, 4))
	within := func(most float64) float64 { return (2*random.Float64() - 1) * most }
	moving := func(length float64) *Moving {
		m := &Moving{Shape: motion.Oriented{Offset: within(length)}}
		m.Shape.Half = motion.Vec{X: random.Float64() * length, Y: random.Float64() * 4}
		m.Shape.Radius = 2
		m.From = motion.Pose{Position: motion.Vec{X: within(120), Y: within(120)}, Angle: within(180)}
		m.To = motion.Pose{Position: m.From.Position.Add(motion.Vec{X: within(80)}), Angle: m.From.Angle + within(60)}
		return m
	}
	touching := 0
	for range 300 {
		a, b := moving(150), moving(20)
		fraction, touches, _ := SweepTurning(a, b)
		if touches {
			touching++
			if gap := a.At(fraction).Gap(b.At(fraction)); gap > touchingGap {
				t.Fatalf("%+v and %+v are %v apart when they touch", a, b, gap)
			}
		}
		for step := 0.0; step <= steps; step++ {
			at := step / steps
			if (!touches || at < fraction-1.0/maxTurningSteps) && a.At(at).Gap(b.At(at)) < -1 {
				t.Fatalf("%+v and %+v overlap at %v, but were found to touch: %v, at %v", a, b, at, touches, fraction)
			}
		}
	}
	if touching < 20 {
		t.Errorf("only %d pairs touch", touching)
	}
}
