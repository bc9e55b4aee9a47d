package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// branch emits jumps that are taken if the truth of e is when, and appends them
// to jumps. Otherwise the code falls through.
func (f *function) branch(jumps []int, e ast.Expr, when bool) []int {
	defer f.code.leave(f.code.enter(e))
	if value := literal(e); value != nil {
		if lua.LVAsBool(value) == when {
			jumps = append(jumps, f.code.jumpAlways())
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
		f.code.land(decided...)
		return jumps
	}
	scratch := f.code.free
	jumps = append(jumps, f.code.test(f.register(e), when))
	f.code.free = scratch
	return jumps
}

// compare returns a jump that is taken if the result of e is when.
func (f *function) compare(e *ast.RelationalOpExpr, when bool) int {
	scratch := f.code.free
	left, right := f.operand(e.Lhs), f.operand(e.Rhs)
	op := bytecode.Equal
	switch e.Operator {
	case "~=":
		when = !when
	case "<", ">":
		op = bytecode.Less
	case "<=", ">=":
		op = bytecode.LessEqual
	}
	if e.Operator[0] == '>' {
		left, right = right, left
	}
	jump := f.code.jump(op, flag(when), left, right)
	f.code.free = scratch
	return jump
}

func flag(set bool) int {
	if set {
		return 1
	}
	return 0
}
