package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// branch emits jumps that are taken if the truth of e is when, and appends them
// to jumps. Otherwise the code falls through.
func (f *function) branch(jumps []int, e ast.Expr, when bool) []int {
	defer f.leave(f.enter(e))
	if value := literal(e); value != nil {
		if lua.LVAsBool(value) == when {
			jumps = append(jumps, f.jump(lua.OP_JMP, 0))
		}
		return jumps
	}
	switch e := e.(type) {
	case *ast.UnaryNotOpExpr:
		return f.branch(jumps, e.Expr, !when)
	case *ast.RelationalOpExpr:
		return append(jumps, f.compare(e, when))
	case *ast.LogicalOpExpr:
		if (e.Operator == "or") == when {
			return f.branch(f.branch(jumps, e.Lhs, when), e.Rhs, when)
		}
		decided := f.branch(nil, e.Lhs, !when)
		jumps = f.branch(jumps, e.Rhs, when)
		f.land(decided...)
		return jumps
	}
	scratch := f.free
	jumps = append(jumps, f.test(f.register(e), when))
	f.free = scratch
	return jumps
}

// test returns a jump that is taken if the truth of a register is when.
func (f *function) test(register int, when bool) int {
	f.emit(lua.OP_TEST, register, 0, flag(when))
	return f.jump(lua.OP_JMP, 0)
}

// compare returns a jump that is taken if the result of e is when.
func (f *function) compare(e *ast.RelationalOpExpr, when bool) int {
	scratch := f.free
	left, right := f.operand(e.Lhs), f.operand(e.Rhs)
	switch e.Operator {
	case "==":
		f.emit(lua.OP_EQ, flag(when), left, right)
	case "~=":
		f.emit(lua.OP_EQ, flag(!when), left, right)
	case "<":
		f.emit(lua.OP_LT, flag(when), left, right)
	case "<=":
		f.emit(lua.OP_LE, flag(when), left, right)
	case ">":
		f.emit(lua.OP_LT, flag(when), right, left)
	case ">=":
		f.emit(lua.OP_LE, flag(when), right, left)
	}
	f.free = scratch
	return f.jump(lua.OP_JMP, 0)
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
