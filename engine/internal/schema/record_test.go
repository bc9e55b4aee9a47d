package schema

import (
	"math"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

func TestTheShortCutTakesOnlyNumbersThatPassTheCheck(t *testing.T) {
	notOne := func(value lua.LValue) *Problem {
		if value == lua.LNumber(1) {
			return Problemf("it is 1")
		}
		return nil
	}
	whole := Integer(0, 5)
	for _, of := range []*Type{Number, Size, whole, whole.Refine("odd", notOne), Size.Refine("odd", notOne), String} {
		for _, x := range []float64{-1, 0, 1, 1.5, 5, 6, 2e9, math.NaN(), math.Inf(1)} {
			if of.surelyTakes(x) && of.Check(freeScope{}, lua.LNumber(x)) != nil {
				t.Errorf("%s takes %v", of.Name, x)
			}
		}
	}
}
