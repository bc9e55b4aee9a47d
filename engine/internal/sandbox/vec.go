package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
	"github.com/perilune-engine/perilune/net/motion"
)

// Vec is a point or a direction. It is a value, as a number is: it cannot be changed,
// and two with the same components are equal, also as keys.
type Vec motion.Vec

const vecCost = 2

var vecMethods = []builtin{
	{"length", func(c Args) int { return c.results(number(vecArg(c, 1).Len())) }},
	{"unit", vecUnit},
	{"angle", vecAngle},
	{"rotate", vecRotate},
	{"dot", func(c Args) int { return c.results(number(vecArg(c, 1).Dot(vecArg(c, 2)) + 0)) }},
}

// String returns it as it would be written.
func (v Vec) String() string { return "vec(" + numeral.Format(v.X) + ", " + numeral.Format(v.Y) + ")" }

// Type implements lua.LValue.
func (v Vec) Type() lua.LValueType { return lua.LTUserData }

func (v Vec) component(name string) (_ float64, exists bool) {
	if name == "x" {
		return v.X, true
	}
	return v.Y, name == "y"
}

// newVec pays for a vec. Like a number's, its zeros have no sign.
func (s *stack) newVec(v motion.Vec) value {
	s.charge(vecCost)
	s.allocate(vecBytes)
	return reference(Vec{v.X + 0, v.Y + 0})
}

// baseVec takes two numbers, or anything that has an x and a y, such as an entity.
func baseVec(c Args) int {
	kind := c.arg(1).kind()
	if c.count != 1 || kind != lua.LTTable && kind != lua.LTUserData {
		return c.results(c.stack.newVec(motion.Vec{X: c.numberArg(1), Y: c.numberArg(2)}))
	}
	x := c.tables().indexFromGo(c.arg(1), reference(lua.LString("x")))
	y := c.tables().indexFromGo(c.arg(1), reference(lua.LString("y")))
	if !x.isNumber() || !y.isNumber() {
		c.argError(1, "two numbers expected, or something with an x and a y")
	}
	return c.results(c.stack.newVec(motion.Vec{X: x.num, Y: y.num}))
}

func vecArg(c Args, n int) motion.Vec {
	v, ok := c.arg(n).ref.(Vec)
	if !ok {
		c.typeError(n, "vec")
	}
	return motion.Vec(v)
}

// vecUnit leaves the zero vector as it is.
func vecUnit(c Args) int {
	v := vecArg(c, 1)
	if length := v.Len(); length > 0 {
		v = motion.Vec{X: v.X / length, Y: v.Y / length}
	}
	return c.results(c.stack.newVec(v))
}

func vecAngle(c Args) int {
	c.stack.charge(seriesCost)
	return c.results(number(vecArg(c, 1).Angle()))
}

func vecRotate(c Args) int {
	v, degrees := vecArg(c, 1), c.numberArg(2)
	if math.IsNaN(degrees) || math.Abs(degrees) > 1e15 {
		c.argError(2, "angle out of range")
	}
	c.stack.charge(seriesCost / 2)
	return c.results(c.stack.newVec(v.Turn(motion.Direction(degrees))))
}

// vecArithmetic adds and subtracts two vecs. It multiplies and divides by a number, or component by component.
func vecArithmetic(op bytecode.Op, left, right value) (_ motion.Vec, ok bool) {
	scales := op == bytecode.Multiply || op == bytecode.Divide
	a, isVec := left.ref.(Vec)
	b, isOtherVec := right.ref.(Vec)
	switch {
	case op == bytecode.Modulo || op == bytecode.Power:
		return motion.Vec{}, false
	case scales && isVec && right.isNumber():
		b = Vec{right.num, right.num}
	case scales && isOtherVec && left.isNumber():
		a = Vec{left.num, left.num}
	case !isVec || !isOtherVec:
		return motion.Vec{}, false
	}
	apply := operators[op].apply
	return motion.Vec{X: apply(a.X, b.X), Y: apply(a.Y, b.Y)}, true
}

// refuseVecArithmetic raises the error of an operator that has a vec on one side.
func refuseVecArithmetic(s *stack, left, right value) {
	_, isVec := left.ref.(Vec)
	_, isOtherVec := right.ref.(Vec)
	if isVec == isOtherVec {
		return
	}
	other := left
	if isVec {
		other = right
	}
	s.raise("attempt to perform arithmetic on a vec and a %s value: + and - take two vecs, and * and / also a number",
		other.kind())
}
