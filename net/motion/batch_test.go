package motion

import (
	"math"
	"math/rand/v2"
	"testing"
)

func sameBits(a, b Vec) bool {
	return math.Float64bits(a.X) == math.Float64bits(b.X) && math.Float64bits(a.Y) == math.Float64bits(b.Y)
}

func TestBatchAgreesWithAt(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	sometimes := func() float64 { return float64(random.IntN(2)) * 100 * random.NormFloat64() }
	var batch Batch
	for tick := range 200 {
		var paths [50]Path
		var got [len(paths)]Vec
		for i := range paths {
			paths[i] = Path{
				Start: random.IntN(100), Origin: Vec{sometimes(), sometimes()},
				Velocity: Vec{sometimes(), sometimes()}, Accel: Vec{sometimes(), sometimes()},
				Wave: Cycle{sometimes(), sometimes(), sometimes()}, Orbit: Cycle{Size: sometimes(), Period: 2},
				Glide: Glide{By: Vec{7, 9}, Seconds: sometimes()}, Follow: Follow{Track: random.IntN(2), Rate: 1},
			}
			batch.Add(&got[i], &paths[i], float64(tick), tracks)
		}
		batch.Finish()
		for i, path := range paths {
			if want := path.At(float64(tick), tracks); !sameBits(got[i], want) {
				t.Fatalf("%+v is at %v in tick %d, want %v", path, got[i], tick, want)
			}
		}
	}
}
