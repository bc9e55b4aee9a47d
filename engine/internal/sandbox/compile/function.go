package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// file is what the functions of one source file share.
type file struct {
	depth   int
	words   int
	inScope map[string]int // how many locals have each name, so that a global needs no search
	origins map[origin]string
	names   map[string]lua.LValue

	mentions *Mentions // nil unless they were asked for
}

// intern returns the file's one copy of a field's name.
func (file *file) intern(name string) lua.LValue {
	if file.names[name] == nil {
		file.names[name] = lua.LString(name)
	}
	return file.names[name]
}

// function walks the syntax tree of one function.
type function struct {
	file     *file
	code     *emitter
	scope    *scope
	mentions *mentionRecorder
	loop     *loop // the innermost, or nil
}

// compileFunction compiles a function within the scope of another, or with nil, the file itself.
func (file *file) compileFunction(outer *scope, source *ast.FunctionExpr) *function {
	f := &function{file: file}
	f.code = &emitter{file: file, constants: map[any]int{}, line: source.Line()}
	f.scope = &scope{outer: outer, inScope: file.inScope, code: f.code}
	f.mentions = &mentionRecorder{mentions: file.mentions, scope: f.scope, code: f.code}
	f.code.proto = &bytecode.Proto{
		Line:     source.Line(),
		Params:   len(source.ParList.Names),
		IsVararg: source.ParList.HasVargs,
	}
	f.code.reserve(len(source.ParList.Names))
	f.scope.declare(source.ParList.Names...)
	f.statements(source.Stmts)
	f.code.line = source.LastLine()
	f.code.emit(bytecode.Return, 0, 0, 0)
	f.forget(0)
	f.code.priceBlocks()
	return f
}

// closure emits the making of a nested function.
func (f *function) closure(source *ast.FunctionExpr, target int) {
	child := f.file.compileFunction(f.scope, source)
	proto := child.code.proto
	f.code.countWords(len(child.scope.captures))
	for _, c := range child.scope.captures {
		capture := bytecode.Capture{Name: f.file.intern(c.name), Index: uint8(c.from.index)}
		if c.from.kind == inRegister {
			capture.IsRegister = true
			capture.FileLocal = f.scope.locals[c.from.index].fileLocal
		}
		proto.Captures = append(proto.Captures, capture)
	}
	f.code.emitN(bytecode.Closure, target, 0, 0, len(f.code.proto.Protos))
	f.code.proto.Protos = append(f.code.proto.Protos, proto)
}

// method returns source with the parameter that a colon implies.
func method(source *ast.FunctionExpr) *ast.FunctionExpr {
	source.ParList.Names = slices.Insert(source.ParList.Names, 0, "self")
	return source
}
