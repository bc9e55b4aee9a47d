package compile

import (
	"slices"
	"strconv"

	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

const (
	maxLocals   = 200
	maxCaptures = 255
)

// scope resolves names within one function.
type scope struct {
	outer    *scope  // that of the enclosing function
	locals   []local // local i is in register i
	captures []capture
	inScope  map[string]int // the file's
	declared map[string]int // at a file's top level, how many locals have had each name
	code     *emitter
}

type local struct {
	name      string
	captured  bool
	fileLocal int32 // as in bytecode.Capture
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
func (s *scope) declare(names ...string) {
	for _, name := range names {
		s.locals = append(s.locals, local{name: name, fileLocal: s.addFileLocal(name)})
		s.inScope[name]++
	}
	if len(s.locals) > maxLocals {
		refuse(s.code.line, "the function has more than %d local variables", maxLocals)
	}
}

func (s *scope) addFileLocal(name string) int32 {
	if s.outer != nil {
		return 0
	}
	if s.declared == nil {
		s.declared = map[string]int{}
	}
	s.declared[name]++
	if count := s.declared[name]; count > 1 {
		name += "#" + strconv.Itoa(count)
	}
	proto := s.code.proto
	proto.FileLocals = append(proto.FileLocals, name)
	return int32(len(proto.FileLocals))
}

func (s *scope) resolve(name string) variable {
	if s.inScope[name] == 0 {
		return variable{kind: inGlobals}
	}
	for i := len(s.locals) - 1; i >= 0; i-- {
		if s.locals[i].name == name {
			return variable{inRegister, i}
		}
	}
	if i := slices.IndexFunc(s.captures, func(c capture) bool { return c.name == name }); i >= 0 {
		return variable{inUpvalue, i}
	}
	from := s.outer.resolve(name)
	if from.kind == inRegister {
		s.outer.locals[from.index].captured = true
	}
	if len(s.captures) == maxCaptures {
		refuse(s.code.line, "the function has more than %d upvalues", maxCaptures)
	}
	s.captures = append(s.captures, capture{name, from})
	return variable{inUpvalue, len(s.captures) - 1}
}

func (s *scope) capturedFrom(first int) bool {
	return slices.ContainsFunc(s.locals[first:], func(l local) bool { return l.captured })
}

// closeFrom hands the locals from first on over to the closures that use them.
func (f *function) closeFrom(first int) {
	if f.scope.capturedFrom(first) {
		f.code.emit(bytecode.Close, first, 0, 0)
	}
}

// endScope closes and forgets the locals from first on.
func (f *function) endScope(first int) {
	f.closeFrom(first)
	f.forget(first)
}

func (f *function) forget(first int) {
	for _, l := range f.scope.locals[first:] {
		f.scope.inScope[l.name]--
	}
	f.scope.locals = f.scope.locals[:first]
	f.code.free = first
}

// origin is a name that an error message can give to a value.
type origin struct {
	kind storage
	name string
}

func (s *scope) originOf(e ast.Expr) origin {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return origin{s.resolve(e.Value).kind, e.Value}
	case *ast.AttrGetExpr:
		if key, ok := e.Key.(*ast.StringExpr); ok {
			return origin{inField, key.Value}
		}
		return origin{inField, "?"}
	}
	return origin{}
}
