package motion

import (
	"math"
	"math/rand/v2"
	"testing"
)

func randomVolley(random *rand.Rand) Volley {
	sometimes := func(size float64) float64 { return float64(random.IntN(2)) * size * random.NormFloat64() }
	return Volley{
		Life: 1 + random.IntN(1500), Count: 1, Angle: []float64{0, 90, 360 * random.Float64()}[random.IntN(3)],
		Origin: Vec{2400*random.Float64() - 240, 1500*random.Float64() - 210},
		Speed:  sometimes(600), Accel: sometimes(300), Turn: sometimes([]float64{0.02, 20, 400}[random.IntN(3)]),
	}.Quantised()
}

func TestFlightIsTheIntegralOfVelocity(t *testing.T) {
	const slices = 64 // to a tick
	random := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		v := randomVolley(random)
		var want Vec
		for i := range 120 * slices {
			age := (float64(i) + 0.5) / slices
			sin, cos := math.Sincos(v.Turn * age / TickRate * math.Pi / 180)
			want = want.Add(Vec{cos, sin}.Scale(v.SpeedAt(age) / TickRate / slices))
		}
		if got := v.Reach(120); got.Sub(want).Len() > 0.01 {
			t.Fatalf("%+v reaches %v, want %v", v, got, want)
		}
	}
}

func TestLifetimeAgreesWithStepping(t *testing.T) {
	random, field := rand.New(rand.NewPCG(2, 0)), Vec{1920, 1080}
	for range 20000 {
		v := randomVolley(random)
		bounds, heading := Rect{Max: field}.Grow(Vec{FieldMargin, FieldMargin}).Include(v.Origin), v.Heading(0)
		want := 0
		for want < v.Life && bounds.Contains(v.Origin.Add(v.Reach(float64(want)).Turn(heading))) {
			want++
		}
		if got := v.Lifetime(heading, field); got != want {
			t.Fatalf("%+v lives %d ticks, want %d", v, got, want)
		}
	}
}

func TestHeadings(t *testing.T) {
	for name, c := range map[string]struct {
		volley Volley
		want   []float64
	}{
		"one ignores its spread":     {Volley{Count: 1, Angle: 10, Spread: 90}, []float64{10}},
		"a fan is centred":           {Volley{Count: 3, Angle: 180, Spread: 30}, []float64{165, 180, 195}},
		"a ring starts at its angle": {Volley{Count: 4, Angle: 10, Spread: 360}, []float64{10, 100, 190, 280}},
		"the rest of a large ring":   {Volley{Count: 360, First: 358, Spread: 360}, []float64{358, 359}},
	} {
		if c.volley.Size() != len(c.want) {
			t.Errorf("%s: holds %d bullets", name, c.volley.Size())
		}
		for i, want := range c.want {
			if got := c.volley.Heading(i).Angle(); math.Abs(Wrap(got-want)) > 1e-9 {
				t.Errorf("%s: bullet %d heads %v, want %v", name, i, got, want)
			}
		}
	}
}

func TestNoBulletPassesFarthest(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 2000 {
		v := randomVolley(random)
		for age := range v.Life + 1 {
			if reach := v.Reach(float64(age)).Len(); reach > v.Farthest() {
				t.Fatalf("%+v reaches %v, beyond %v", v, reach, v.Farthest())
			}
		}
	}
}

func TestHeadingsAgreeWithHeading(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range 20000 {
		v := Volley{Count: 1 + random.IntN(300), Spread: []float64{360, 360, -360, 90}[random.IntN(4)]}
		v.First = VolleySize * random.IntN(1+v.Count/VolleySize)
		v.Angle = []float64{-45, 0, 720*random.Float64() - 360}[random.IntN(3)]
		if random.IntN(4) > 0 {
			v = v.Quantised()
		}
		headings := make([]Vec, v.Size())
		v.Headings(headings)
		for i, got := range headings {
			if want := v.Heading(i); !sameBits(got, want) {
				t.Fatalf("bullet %d of %+v heads for %v, want %v", i, v, got, want)
			}
		}
	}
}
