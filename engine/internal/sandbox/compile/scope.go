package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

const (
	maxLocals   = 200
	maxCaptures = 255
)

type local struct {
	name     string
	captured bool
}

// capture is an upvalue, and where the enclosing function has it.
type capture struct {
	name string
	from variable
}

type variable struct {
	kind  storage
	index int
}

type storage string

const (
	inRegister storage = "local"
	inUpvalue  storage = "upvalue"
	inGlobals  storage = "global"
	inField    storage = "field"
	inMethod   storage = "method"
)

// declare names the registers above the last local, which the caller has reserved.
func (f *function) declare(names ...string) {
	for _, name := range names {
		f.locals = append(f.locals, local{name: name})
		f.inScope[name]++
	}
	if len(f.locals) > maxLocals {
		refuse(f.line, "the function has more than %d local variables", maxLocals)
	}
}

func (f *function) resolve(name string) variable {
	if f.inScope[name] == 0 {
		return variable{kind: inGlobals}
	}
	for i := len(f.locals) - 1; i >= 0; i-- {
		if f.locals[i].name == name {
			return variable{inRegister, i}
		}
	}
	if i := slices.IndexFunc(f.captures, func(c capture) bool { return c.name == name }); i >= 0 {
		return variable{inUpvalue, i}
	}
	from := f.parent.resolve(name)
	if from.kind == inRegister {
		f.parent.locals[from.index].captured = true
	}
	if len(f.captures) == maxCaptures {
		refuse(f.line, "the function has more than %d upvalues", maxCaptures)
	}
	f.captures = append(f.captures, capture{name, from})
	return variable{inUpvalue, len(f.captures) - 1}
}

func (f *function) capturedFrom(first int) bool {
	return slices.ContainsFunc(f.locals[first:], func(l local) bool { return l.captured })
}

// closeFrom hands the locals from first on over to the closures that use them.
func (f *function) closeFrom(first int) {
	if f.capturedFrom(first) {
		f.emit(lua.OP_CLOSE, first, 0, 0)
	}
}

// endScope closes and forgets the locals from first on.
func (f *function) endScope(first int) {
	f.closeFrom(first)
	f.forget(first)
}

func (f *function) forget(first int) {
	for _, l := range f.locals[first:] {
		f.inScope[l.name]--
	}
	f.locals, f.free = f.locals[:first], first
}

// origin is a name that an error message can give to a value.
type origin struct {
	kind storage
	name string
}

func (f *function) originOf(e ast.Expr) origin {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return origin{f.resolve(e.Value).kind, e.Value}
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			return origin{inField, key.Value}
		}
		return origin{inField, "?"}
	}
	return origin{}
}

// note records the origin of an operand of the next instruction.
func (f *function) note(register int, o origin) {
	if o.kind == "" {
		return
	}
	text, ok := f.origins[o]
	if !ok {
		text = string(o.kind) + " '" + o.name + "'"
		f.origins[o] = text
	}
	bytecode.NoteOrigin(f.proto, f.here(), register, text)
}
