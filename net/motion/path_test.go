package motion

import (
	"math"
	"testing"
)

var corner = []Key{{Position: Vec{5, 5}}, {Time: 1, Position: Vec{105, 5}}, {Time: 2, Position: Vec{105, 105}}}

var tracks = []Track{{Keys: corner}, {Keys: corner, Loop: true}, {Keys: corner, Smooth: true}}

func TestPathTerms(t *testing.T) {
	for name, c := range map[string]struct {
		path    Path
		seconds float64
		want    Vec
		rest    int
	}{
		"still":          {Path{Origin: Vec{1, 2}}, 3, Vec{1, 2}, 0},
		"not yet begun":  {Path{Start: 600, Velocity: Vec{X: 9}}, 3, Vec{}, Never},
		"falling":        {Path{Velocity: Vec{X: 10}, Accel: Vec{Y: 10}}, 2, Vec{20, 20}, Never},
		"wave":           {Path{Wave: Cycle{Size: 30, Period: 4}}, 1, Vec{0, 30}, Never},
		"orbit":          {Path{Orbit: Cycle{Size: 30, Period: 4, Phase: 90}}, 1, Vec{-30, 0}, Never},
		"easing in":      {Path{Glide: Glide{Vec{X: 100}, 2, EaseIn}}, 1, Vec{25, 0}, 120},
		"easing out":     {Path{Glide: Glide{Vec{X: 100}, 2, EaseOut}}, 1, Vec{75, 0}, 120},
		"arrived":        {Path{Glide: Glide{Vec{X: 100}, 2, EaseInOut}}, 9, Vec{100, 0}, 120},
		"mirrored track": {Path{Follow: Follow{Track: 1, Rate: 2, Mirror: true}}, 0.75, Vec{100, -50}, 60},
		"second lap":     {Path{Follow: Follow{Track: 2, Rate: 1}}, 2.5, Vec{150, 100}, Never},
		"curve's key":    {Path{Follow: Follow{Track: 3, Rate: 1}}, 1, Vec{100, 0}, 120},
		"unknown track":  {Path{Follow: Follow{Track: 9, Rate: 1}}, 1, Vec{}, 0},
	} {
		got, rest := c.path.At(c.seconds*TickRate, tracks), c.path.RestTick(tracks)
		if got.Sub(c.want).Len() > 1e-9 || rest != c.rest {
			t.Errorf("%s: at %v, resting from %d; want %v and %d", name, got, rest, c.want, c.rest)
		}
	}
}

func TestASmoothTrackHasNoCorner(t *testing.T) {
	path := Path{Follow: Follow{Track: 3, Rate: 1}}
	if before, after := path.VelocityAt(59, tracks), path.VelocityAt(60, tracks); before.Sub(after).Len() > 10 {
		t.Errorf("its velocity jumps from %v to %v", before, after)
	}
}

func TestWhatHasArrivedKeepsFacingItsWay(t *testing.T) {
	path := Path{Glide: Glide{Vec{Y: 100}, 0.5, EaseOut}, Face: true}
	if got := path.AngleAt(500, nil); math.Abs(got-90) > 1e-9 {
		t.Errorf("it faces %v°", got)
	}
}
