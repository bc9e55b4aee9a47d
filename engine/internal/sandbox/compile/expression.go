package compile

import (
	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

// all asks for every result of a call or of "...".
const all = bytecode.Open

var arithmeticOps = map[string]bytecode.Op{
	"+": bytecode.Add, "-": bytecode.Subtract, "*": bytecode.Multiply,
	"/": bytecode.Divide, "%": bytecode.Modulo, "^": bytecode.Power,
}

// literal returns the value of e if it is written out, or else nil.
func literal(e ast.Expr) lua.LValue {
	switch e := e.(type) {
	case *ast.NilExpr:
		return lua.LNil
	case *ast.TrueExpr:
		return lua.LTrue
	case *ast.FalseExpr:
		return lua.LFalse
	case *ast.StringExpr:
		return lua.LString(e.Value)
	case *ast.NumberExpr:
		number, ok := numeral.Parse(e.Value)
		if !ok {
			refuse(e.Line(), "malformed number near %.40q", e.Value)
		}
		return lua.LNumber(number)
	case *ast.UnaryMinusOpExpr:
		if number, ok := e.Expr.(*ast.NumberExpr); ok {
			return -literal(number).(lua.LNumber)
		}
	}
	return nil
}

// push evaluates e into a new register.
func (f *function) push(e ast.Expr) int {
	f.evaluate(e, f.code.free)
	return f.code.reserve(1)
}

// register returns a register that holds e: its own, if e is a local.
func (f *function) register(e ast.Expr) int {
	if name, ok := e.(*ast.IdentExpr); ok {
		if v := f.scope.resolve(name.Value); v.kind == inRegister {
			return v.index
		}
	}
	return f.push(e)
}

// operand returns a register or a constant that holds e.
func (f *function) operand(e ast.Expr) int {
	if value := literal(e); value != nil {
		if operand := bytecode.FirstConstant + f.code.constant(value); operand < bytecode.Open {
			f.mentions.addValue(e)
			return operand
		}
	}
	return f.register(e)
}

// evaluate puts one value in target: a local, or the first free register. Only
// the last instruction writes to a local, since e may read it.
func (f *function) evaluate(e ast.Expr, target int) {
	defer f.code.leave(f.code.enter(e))
	f.mentions.addValue(e)
	if value := literal(e); value != nil {
		f.code.load(target, value)
		return
	}
	scratch := f.code.free
	switch e := e.(type) {
	case *ast.IdentExpr:
		f.load(e.Value, target)
	case *ast.AttrGetExpr:
		f.index(e, target)
	case *ast.FunctionExpr:
		f.closure(e, target)
	case *ast.ArithmeticOpExpr:
		f.arithmetic(e, target)
	case *ast.StringConcatOpExpr:
		f.concat(e, target)
	case *ast.UnaryMinusOpExpr:
		operand := f.notedRegister(e.Expr)
		f.code.emit(bytecode.Negate, target, operand, operand)
	case *ast.UnaryLenOpExpr:
		f.code.emit(bytecode.Length, target, f.notedRegister(e.Expr), 0)
	case *ast.UnaryNotOpExpr:
		f.code.emit(bytecode.Not, target, f.register(e.Expr), 0)
	case *ast.RelationalOpExpr:
		holds := f.compare(e, true)
		f.code.load(target, lua.LFalse)
		done := f.code.jumpAlways()
		f.code.unbilled()
		f.code.land(holds)
		f.code.load(target, lua.LTrue)
		f.code.land(done)
	case *ast.LogicalOpExpr:
		f.evaluate(e.Lhs, scratch)
		decided := f.code.test(scratch, e.Operator == "or")
		f.evaluate(e.Rhs, scratch)
		f.code.land(decided)
		f.code.move(target, scratch)
	case *ast.TableExpr:
		f.constructor(e)
		f.code.move(target, scratch)
	default:
		f.expand(e, 1)
		f.code.move(target, scratch)
	}
	f.code.free = scratch
}

// notedRegister is register, for the only operand of the next instruction that can be at fault.
func (f *function) notedRegister(e ast.Expr) int {
	register := f.register(e)
	f.code.note(register, f.scope.originOf(e))
	return register
}

func (f *function) load(name string, target int) {
	switch v := f.scope.resolve(name); v.kind {
	case inRegister:
		f.code.move(target, v.index)
	case inUpvalue:
		f.code.emit(bytecode.GetUpvalue, target, v.index, 0)
	default:
		f.code.emitNamed(bytecode.GetGlobal, target, 0, 0, name)
	}
}

func (f *function) index(e *ast.AttrGetExpr, target int) {
	if key, ok := e.Key.(*ast.StringExpr); ok {
		f.code.emitNamed(bytecode.GetField, target, f.notedRegister(e.Object), 0, key.Value)
		return
	}
	object, key := f.register(e.Object), f.operand(e.Key)
	f.code.note(object, f.scope.originOf(e.Object))
	f.code.emit(bytecode.GetIndex, target, object, key)
}

func (f *function) arithmetic(e *ast.ArithmeticOpExpr, target int) {
	left, right := f.operand(e.Lhs), f.operand(e.Rhs)
	f.code.note(left, f.scope.originOf(e.Lhs))
	f.code.note(right, f.scope.originOf(e.Rhs))
	f.code.emit(arithmeticOps[e.Operator], target, left, right)
}

// concat joins a whole chain of ".." at once.
func (f *function) concat(e *ast.StringConcatOpExpr, target int) {
	parts := []ast.Expr{e.Lhs}
	for next, ok := e.Rhs.(*ast.StringConcatOpExpr); ok; next, ok = e.Rhs.(*ast.StringConcatOpExpr) {
		e, parts = next, append(parts, next.Lhs)
	}
	parts = append(parts, e.Rhs)
	first := f.code.free
	for _, part := range parts {
		f.push(part)
	}
	for i, part := range parts {
		f.code.note(first+i, f.scope.originOf(part))
	}
	f.code.emit(bytecode.Concat, target, first, f.code.free-1)
}

// expands reports whether e can give any number of values.
func expands(e ast.Expr) bool {
	switch e := e.(type) {
	case *ast.FuncCallExpr:
		return !e.AdjustRet
	case *ast.Comma3Expr:
		return !e.AdjustRet
	}
	return false
}

// expand pushes count values of a call or of "...". With all, it reserves none.
func (f *function) expand(e ast.Expr, count int) {
	defer f.code.leave(f.code.enter(e))
	if call, ok := e.(*ast.FuncCallExpr); ok {
		f.call(bytecode.Call, call, count)
	} else if !f.code.proto.IsVararg {
		refuse(f.code.line, "cannot use '...' outside a vararg function")
	} else {
		f.code.emit(bytecode.Vararg, f.code.free, 0, count)
	}
	if count != all {
		f.code.reserve(count)
	}
}

// pushAll pushes every value of a list, and returns their number, or all if that
// is not known until it runs.
func (f *function) pushAll(list []ast.Expr) int {
	for i, e := range list {
		if i == len(list)-1 && expands(e) {
			f.expand(e, all)
			return all
		}
		f.push(e)
	}
	return len(list)
}

// pushExactly pushes count values, padding the list with nil or cutting it short.
func (f *function) pushExactly(list []ast.Expr, count int) {
	end := f.code.free + count
	for i, e := range list {
		if i == len(list)-1 && expands(e) {
			f.expand(e, max(end-f.code.free, 0))
		} else {
			f.push(e)
		}
	}
	if f.code.free < end {
		f.code.emit(bytecode.LoadNil, f.code.reserve(end-f.code.free), end-1, 0)
	}
	f.code.free = end
}

// call leaves its results from the first free register on.
func (f *function) call(op bytecode.Op, e *ast.FuncCallExpr, results int) {
	f.mentions.addCall(e)
	base, callee := f.code.free, origin{inMethod, e.Method}
	if e.Func != nil {
		f.push(e.Func)
		callee = f.scope.originOf(e.Func)
	} else {
		f.code.emitNamed(bytecode.Method, base, f.notedRegister(e.Receiver), 0, e.Method)
		f.code.free = base
		f.code.reserve(2)
	}
	count := f.pushAll(e.Args)
	endsInRecord := count != all && f.code.proto.Code[f.code.here()-1].Op == bytecode.InitField && isConstructor(e.Args)
	if e.Func == nil && count != all {
		count++ // the receiver
	}
	f.code.note(base, callee)
	f.code.emitN(op, base, count, results, flag(endsInRecord))
	f.code.free = base
}

// isConstructor tells whether the last of some arguments is a table that is written in place.
func isConstructor(args []ast.Expr) bool {
	if len(args) == 0 {
		return false
	}
	_, is := args[len(args)-1].(*ast.TableExpr)
	return is
}
