package motion

import (
	"math"
	"math/rand/v2"
	"testing"
)

// sampledGap measures from points all over one hitbox's box to the other.
func sampledGap(a, b Placed) float64 {
	const steps = 60
	gap := math.MaxFloat64
	for i := 0.0; i <= steps; i++ {
		for j := 0.0; j <= steps; j++ {
			local := Vec{a.Hitbox.Half.X * (2*i/steps - 1), a.Hitbox.Half.Y * (2*j/steps - 1)}
			gap = min(gap, b.GapTo(a.Centre.Add(local.Turn(a.Axis)))-a.Hitbox.Radius)
		}
	}
	return gap
}

func TestTheGapBetweenTurnedHitboxesIsThatOfTheirNearestPoints(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	size := func(most float64) float64 { return float64(random.IntN(2)) * random.Float64() * most }
	touching := 0
	for range 400 {
		var pair [2]Placed
		for i := range pair {
			shape := Oriented{Hitbox{Vec{size(60), size(20)}, size(10)}, size(40)}
			pose := Pose{Vec{random.Float64() * 80, random.Float64() * 80}, random.Float64() * 360}
			pair[i] = shape.At(pose)
			farthest := pair[i].Centre.Add(shape.Half.Turn(pair[i].Axis)).Sub(pose.Position).Len() + shape.Radius
			if math.Abs(farthest-shape.Bound().Radius) > 1e-9 {
				t.Fatalf("%+v reaches %v, and its bound is %v", shape, farthest, shape.Bound())
			}
		}
		want := sampledGap(pair[0], pair[1])
		for _, got := range []float64{pair[0].Gap(pair[1]), pair[1].Gap(pair[0])} {
			if got > want+1e-9 || got < want-1.1 {
				t.Fatalf("%+v are %v apart, want %v", pair, got, want)
			}
		}
		if want <= 0 {
			touching++
		}
	}
	if touching < 20 {
		t.Errorf("only %d pairs touch", touching)
	}
}
