package motion

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAPieceIsMetWhereItsPointsAre(t *testing.T) {
	const size, samples = 48, 400
	random := rand.New(rand.NewPCG(1, 0))
	point := func() Vec { return Vec{random.Float64()*96 - 24, random.Float64()*96 - 24} }
	for range 1000 {
		p := shapes[random.IntN(len(shapes))][0]
		holds := func(at Vec) bool {
			x, y := (at.X/size-p.Left)/(p.Right-p.Left), at.Y/size
			return x >= 0 && x <= 1 && y >= p.Top[0]+x*(p.Top[1]-p.Top[0]) && y <= p.Bottom[0]+x*(p.Bottom[1]-p.Bottom[0])
		}
		from, to := point(), point()
		along := func(fraction float64) Vec { return from.Add(to.Sub(from).Scale(fraction)) }
		fraction, normal, hit := p.Enter(size, from, to)
		for i := range samples {
			if share := float64(i) / samples; holds(along(share)) && (!hit || share < fraction) {
				t.Fatalf("%+v holds %v, before %v", p, along(share), fraction)
			}
		}
		if hit && !holds(from) {
			met := along(fraction)
			if !holds(met.Sub(normal.Scale(1e-6))) || holds(met.Add(normal.Scale(1e-6))) || math.Abs(normal.Len()-1) > 1e-9 {
				t.Fatalf("%+v has no face at %v with the normal %v", p, met, normal)
			}
			// A circle off that face touches it just when it is large enough to.
			centre := met.Add(normal.Scale(5))
			if p.Touches(size, centre, Hitbox{Radius: 4.9}) || !p.Touches(size, centre, Hitbox{Radius: 5.1}) {
				t.Fatalf("%+v is not 5 from %v", p, centre)
			}
		}
	}
}
