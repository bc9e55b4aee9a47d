package motion

import (
	"math"
	"testing"
)

func TestDirectionAgreesWithTheStandardLibrary(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.37 {
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		got := Direction(degrees)
		if got.Sub(Vec{cos, sin}).Len() > 1e-12 || math.Abs(got.Angle()-Wrap(degrees)) > 1e-9 {
			t.Fatalf("%v° is %v, whose angle is %v", degrees, got, got.Angle())
		}
	}
	if got := Direction(-270); got != (Vec{0, 1}) {
		t.Errorf("straight down is %v", got)
	}
}

func TestSineIsDirectionsOwn(t *testing.T) {
	for degrees := -800.0; degrees < 800; degrees += 0.625 {
		if got, want := sine(degrees), Direction(degrees).Y; math.Float64bits(got) != math.Float64bits(want) {
			t.Fatalf("the sine of %v is %v, want %v", degrees, got, want)
		}
	}
}
