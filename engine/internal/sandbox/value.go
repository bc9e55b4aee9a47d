package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"
)

// value is a Lua value in a register, a field or an upvalue. Unlike a lua.LValue, it holds
// a number without allocating. The zero value is nil.
type value struct {
	// ref is the value itself, or for a number, any lua.LNumber. That is the number's own box until
	// arithmetic changes num, so a number that is only moved about is never boxed again.
	ref lua.LValue
	num float64
}

// smallIntegers spares an allocation for most lengths, indexes and bytes.
var smallIntegers = func() (boxed [1024]lua.LValue) {
	for i := range boxed {
		boxed[i] = lua.LNumber(i)
	}
	return boxed
}()

func number(x float64) value { return value{lua.LNumber(0), x} }

func integer(n int) value { return number(float64(n)) }

func boolean(b bool) value { return value{ref: lua.LBool(b)} }

// reference is unbox for what is neither nil nor a number.
func reference(object lua.LValue) value { return value{ref: object} }

func unbox(boxed lua.LValue) value {
	switch v := boxed.(type) {
	case lua.LNumber:
		return value{boxed, float64(v)}
	case *lua.LNilType:
		return value{}
	}
	return value{ref: boxed}
}

func (v value) boxed() lua.LValue {
	box, isNumber := v.ref.(lua.LNumber)
	switch {
	case v.ref == nil:
		return lua.LNil
	case !isNumber || math.Float64bits(float64(box)) == math.Float64bits(v.num):
		return v.ref
	case v.num > 0 && v.num < float64(len(smallIntegers)) && v.num == math.Trunc(v.num):
		return smallIntegers[int(v.num)]
	}
	return lua.LNumber(v.num)
}

func (v value) isNil() bool { return v.ref == nil }

func (v value) isNumber() bool {
	_, is := v.ref.(lua.LNumber)
	return is
}

func (v value) isString() bool {
	_, is := v.ref.(lua.LString)
	return is
}

func (v value) isTrue() bool {
	b, isBoolean := v.ref.(lua.LBool)
	return v.ref != nil && (!isBoolean || bool(b))
}

// setNumber writes no pointer if v is a number already, which spares the collector's barrier.
func (v *value) setNumber(x float64) {
	if !v.isNumber() {
		v.ref = lua.LNumber(0)
	}
	v.num = x
}

func (v value) kind() lua.LValueType {
	if v.ref == nil {
		return lua.LTNil
	}
	return v.ref.Type()
}

// rawEqual is == without metamethods.
func rawEqual(a, b value) bool {
	if a.isNumber() && b.isNumber() {
		return a.num == b.num
	}
	return a.ref == b.ref
}
