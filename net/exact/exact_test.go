package exact

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"
)

var functions = []struct {
	name          string
	exact, oracle func(x, y float64) float64
}{
	{"Sin", unary(Sin), unary(math.Sin)},
	{"Cos", unary(Cos), unary(math.Cos)},
	{"Tan", unary(Tan), unary(math.Tan)},
	{"Asin", unary(Asin), unary(math.Asin)},
	{"Acos", unary(Acos), unary(math.Acos)},
	{"Atan", unary(Atan), unary(math.Atan)},
	{"Exp", unary(Exp), unary(math.Exp)},
	{"Log", unary(Log), unary(math.Log)},
	{"Log10", unary(Log10), unary(math.Log10)},
	{"Sinh", unary(Sinh), unary(math.Sinh)},
	{"Cosh", unary(Cosh), unary(math.Cosh)},
	{"Tanh", unary(Tanh), unary(math.Tanh)},
	{"Atan2", Atan2, math.Atan2},
	{"Pow", Pow, math.Pow},
}

func unary(f func(float64) float64) func(x, y float64) float64 {
	return func(x, _ float64) float64 { return f(x) }
}

// samples returns edge cases, then seeded numbers of both signs and many sizes.
func samples(count int) []float64 {
	values := []float64{
		0, math.Copysign(0, -1), 1, -1, 2, -2, 3, -3, 0.5, -0.5, 1e-100, 1e100, -1e100,
		math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN(),
	}
	source := rand.NewPCG(1, 2)
	for len(values) < count {
		bits := source.Uint64()
		values = append(values, math.Ldexp(float64(int64(bits)>>11), int(bits%40)-72))
	}
	return values
}

func TestAgreesWithPackageMath(t *testing.T) {
	values := samples(300)
	for _, f := range functions {
		for _, x := range values {
			for _, y := range values {
				got, want := f.exact(x, y), f.oracle(x, y)
				same := got == want && math.Signbit(got) == math.Signbit(want) || math.IsNaN(got) && math.IsNaN(want)
				if !same && !(math.Abs(got-want) < 1e-11*math.Abs(want)) {
					t.Fatalf("%s(%v, %v) = %v, want %v", f.name, x, y, got, want)
				}
			}
		}
	}
}

func TestExactCases(t *testing.T) {
	for i, c := range [][2]float64{
		{Pow(2, 10), 1024}, {Pow(4, 0.5), 2}, {Pow(16, 0.25), 2}, {Pow(-2, 3), -8}, {Pow(2, -1074), 5e-324},
		{Pow(2, 1023), 0x1p1023}, {Atan2(0, -1), math.Pi}, {Atan(1), math.Pi / 4}, {Acos(-1), math.Pi},
		{Asin(1), math.Pi / 2}, {Exp(0), 1}, {Exp(1), math.E}, {Log(math.E), 1}, {Log(1), 0},
		{Sin(math.Pi / 2), 1}, {Cos(math.Pi), -1}, {Sin(math.Pi), 1.2246467991473532e-16},
		{Sin(1e22), -0.8522008497671888},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d = %v, want %v", i, c[0], c[1])
		}
	}
	for n := -300; n <= 300; n++ {
		power, _ := strconv.ParseFloat("1e"+strconv.Itoa(n), 64)
		if Pow(10, float64(n)) != power || Log10(power) != float64(n) {
			t.Errorf("10^%d = %v, and its logarithm is %v", n, Pow(10, float64(n)), Log10(power))
		}
	}
}

// Recorded matches depend on these bits, so this sum may never change.
func TestBitsAreTheSameEverywhere(t *testing.T) {
	hash, values := fnv.New64a(), samples(20000)
	for _, f := range functions {
		for i, x := range values[1:] {
			if result := f.exact(x, values[i]); !math.IsNaN(result) {
				hash.Write(binary.LittleEndian.AppendUint64(nil, math.Float64bits(result)))
			}
		}
	}
	if got, want := hash.Sum64(), uint64(0xfd615c880616d4eb); got != want {
		t.Errorf("results hash to %#x, want %#x", got, want)
	}
}

func BenchmarkFunctions(b *testing.B) {
	for _, f := range functions {
		b.Run(f.name, func(b *testing.B) {
			for b.Loop() {
				f.exact(0.9, 1.7)
			}
		})
	}
}
