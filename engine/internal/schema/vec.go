package schema

// Where the API takes a point as two numbers, it also takes a vec.

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/net/motion"
)

// Vec is a vec whose components are each a Number.
var Vec = VecOf(Number)

// VecOf is a vec whose components are within a Range.
func VecOf(component *Type) *Type {
	t := &Type{Name: "Vec", base: lua.LTUserData, holds: IsVec}
	t.check = func(scope Scope, value lua.LValue) *Problem {
		v, is := value.(sandbox.Vec)
		if !is {
			return t.mismatch(value)
		}
		if component.inRange(v.X) && component.inRange(v.Y) {
			return nil // without boxing them
		}
		if problem := component.Check(scope, lua.LNumber(v.X)); problem != nil {
			return problem.Under("x")
		}
		if problem := component.Check(scope, lua.LNumber(v.Y)); problem != nil {
			return problem.Under("y")
		}
		return nil
	}
	return t
}

// IsVec tells whether a value is a vec.
func IsVec(value lua.LValue) bool {
	_, is := value.(sandbox.Vec)
	return is
}

// ToVec returns a value that is a vec, or else zero.
func ToVec(value lua.LValue) motion.Vec {
	v, _ := value.(sandbox.Vec)
	return motion.Vec(v)
}

// FromVec returns a vec as scripts read it, whose zeros have no sign.
func FromVec(v motion.Vec) lua.LValue { return sandbox.Vec{X: v.X + 0, Y: v.Y + 0} }

// XY is a pair of values, or a vec. It is read with Values.Pair.
func XY(component *Type) *Type { return OneOf(Pair(component), VecOf(component)) }

// X returns a parameter that is a number, or a vec that stands for both it and the next.
func X(name string) Field { return Field{Name: name, Type: Number, Required: true, StartsVec: true} }

// VecFor returns a field of a record that can be given in place of two others. Values reads it as those.
func VecFor(name, x, y string) Field {
	field := Optional(name, Vec, "A vec, in place of `"+x+"` and `"+y+"`.")
	field.standsFor = [2]string{x, y}
	return field
}

// At is the VecFor x and y.
var At = VecFor("at", "x", "y")

// OrVec returns a record's type that also takes a vec alone, for its x and y.
func (t *Type) OrVec() *Type {
	either := OneOf(t, Vec)
	either.record = t
	return either
}

// checkVecFields refuses a table that has both a vec and one of the fields that it stands for.
func (t *Type) checkVecFields(table *sandbox.Table) *Problem {
	for _, field := range t.vecFields {
		if table.RawGetString(field.Name) == lua.LNil {
			continue
		}
		for _, name := range field.standsFor {
			if table.RawGetString(name) != lua.LNil {
				return Problemf("give either %s or %s, not both", field.Name, name)
			}
		}
	}
	return nil
}

// fromVec returns a field that was given as a part of a vec.
func (v Values) fromVec(name string) (_ float64, given bool) {
	if v.table == nil {
		return At.componentOf(v.alone, name)
	}
	for _, field := range v.record.vecFields {
		if name == field.standsFor[0] || name == field.standsFor[1] {
			return field.componentOf(v.table.RawGetString(field.Name), name)
		}
	}
	return 0, false
}

func (f *Field) componentOf(value lua.LValue, name string) (_ float64, exists bool) {
	v, isVec := value.(sandbox.Vec)
	if name == f.standsFor[0] {
		return v.X, isVec
	}
	return v.Y, isVec && name == f.standsFor[1]
}
