package compile

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// file is what the functions of one source file share.
type file struct {
	name    string
	depth   int
	words   int
	inScope map[string]int // how many locals have each name, so that a global needs no search
	origins map[origin]string

	mentions *Mentions // nil unless they were asked for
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
	f.code.proto = &lua.FunctionProto{
		SourceName:      file.name,
		LineDefined:     source.Line(),
		LastLineDefined: source.LastLine(),
		NumParameters:   uint8(len(source.ParList.Names)),
	}
	if source.ParList.HasVargs {
		f.code.proto.IsVarArg = lua.VarArgIsVarArg
	}
	f.code.reserve(len(source.ParList.Names))
	f.scope.declare(source.ParList.Names...)
	f.statements(source.Stmts)
	f.code.line = source.LastLine()
	f.code.emit(lua.OP_RETURN, 0, 1, 0)
	f.forget(0)
	f.code.proto.NumUpvalues = uint8(len(f.scope.captures))
	return f
}

// closure emits the making of a nested function.
func (f *function) closure(source *ast.FunctionExpr, target int) {
	child := f.file.compileFunction(f.scope, source)
	f.code.word(bytecode.ABx(lua.OP_CLOSURE, target, len(f.code.proto.FunctionPrototypes)))
	f.code.proto.FunctionPrototypes = append(f.code.proto.FunctionPrototypes, child.code.proto)
	for _, c := range child.scope.captures {
		if c.from.kind == inRegister {
			f.code.emit(lua.OP_MOVE, 0, c.from.index, 0)
		} else {
			f.code.emit(lua.OP_GETUPVAL, 0, c.from.index, 0)
		}
	}
}

// method returns source with the parameter that a colon implies.
func method(source *ast.FunctionExpr) *ast.FunctionExpr {
	source.ParList.Names = slices.Insert(source.ParList.Names, 0, "self")
	return source
}
