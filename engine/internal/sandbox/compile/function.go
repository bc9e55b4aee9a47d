package compile

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

const (
	maxRegisters = 250
	// maxWords bounds a file's code, which nested closures can make far longer than its source.
	maxWords = 2 * MaxSourceBytes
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

// function is a function that is being compiled. Its registers are a stack:
// locals first, then temporaries up to free.
type function struct {
	*file
	parent    *function
	proto     *lua.FunctionProto
	constants map[any]int
	locals    []local // local i is in register i
	captures  []capture
	loop      *loop
	free      int
	line      int // of the instructions that are emitted next
}

func (file *file) compileFunction(parent *function, source *ast.FunctionExpr) *function {
	f := &function{file: file, parent: parent, constants: map[any]int{}, line: source.Line()}
	f.proto = &lua.FunctionProto{
		SourceName:      file.name,
		LineDefined:     source.Line(),
		LastLineDefined: source.LastLine(),
		NumParameters:   uint8(len(source.ParList.Names)),
	}
	if source.ParList.HasVargs {
		f.proto.IsVarArg = lua.VarArgIsVarArg
	}
	f.reserve(len(source.ParList.Names))
	f.declare(source.ParList.Names...)
	f.statements(source.Stmts)
	f.line = source.LastLine()
	f.emit(lua.OP_RETURN, 0, 1, 0)
	f.forget(0)
	f.proto.NumUpvalues = uint8(len(f.captures))
	return f
}

// closure emits the making of a nested function.
func (f *function) closure(source *ast.FunctionExpr, target int) {
	child := f.compileFunction(f, source)
	f.word(bytecode.ABx(lua.OP_CLOSURE, target, len(f.proto.FunctionPrototypes)))
	f.proto.FunctionPrototypes = append(f.proto.FunctionPrototypes, child.proto)
	for _, c := range child.captures {
		if c.from.kind == inRegister {
			f.emit(lua.OP_MOVE, 0, c.from.index, 0)
		} else {
			f.emit(lua.OP_GETUPVAL, 0, c.from.index, 0)
		}
	}
}

// enter starts on a node of the tree, and returns the line for leave.
func (f *function) enter(node ast.PositionHolder) (outerLine int) {
	outerLine, f.line = f.line, node.Line()
	f.depth++
	checkNesting(f.line, f.depth)
	return outerLine
}

func (f *function) leave(outerLine int) { f.depth, f.line = f.depth-1, outerLine }

// reserve takes count registers and returns the first.
func (f *function) reserve(count int) int {
	first := f.free
	f.free += count
	if f.free > maxRegisters {
		refuse(f.line, "function or expression too complex: it needs more than %d values at once", maxRegisters)
	}
	// One spare takes a result before it is reserved; gopher-lua's tail call loses another.
	f.proto.NumUsedRegisters = max(f.proto.NumUsedRegisters, uint8(f.free+2))
	return first
}

// constant returns the index of a value in the function's constants.
func (f *function) constant(value lua.LValue) int {
	var key any = value
	if number, ok := value.(lua.LNumber); ok {
		key = math.Float64bits(float64(number)) // 0 and -0 are two constants
	}
	index, ok := f.constants[key]
	if !ok {
		index = len(f.proto.Constants)
		if index > bytecode.MaxBx {
			refuse(f.line, "the function has more than %d constants", bytecode.MaxBx)
		}
		f.constants[key] = index
		f.proto.Constants = append(f.proto.Constants, value)
	}
	return index
}

// here returns the position of the next instruction.
func (f *function) here() int { return len(f.proto.Code) }

func (f *function) word(word bytecode.Instruction) {
	f.words++
	if f.words > maxWords {
		refuse(f.line, "the file compiles to too much code: split it up")
	}
	f.proto.Code = append(f.proto.Code, uint32(word))
	f.proto.DbgSourcePositions = append(f.proto.DbgSourcePositions, f.line)
}

func (f *function) emit(op, a, b, c int) { f.word(bytecode.ABC(op, a, b, c)) }

func (f *function) emitGuarded(op, a, b, c, n int) {
	f.emit(lua.OP_NOP, a, b, c)
	f.word(bytecode.Guarded(op, n))
}

// jump emits an instruction that aim must complete, and returns its position.
func (f *function) jump(op, a int) int {
	f.emit(op, a, 0, 0)
	return f.here() - 1
}

func (f *function) aim(target int, jumps ...int) {
	for _, at := range jumps {
		distance := target - at - 1
		if max(distance, -distance) > bytecode.MaxJump {
			refuse(f.proto.DbgSourcePositions[at], "control structure too long")
		}
		f.proto.Code[at] = uint32(bytecode.Instruction(f.proto.Code[at]).WithJump(distance))
	}
}

// land aims jumps at the next instruction.
func (f *function) land(jumps ...int) { f.aim(f.here(), jumps...) }

// method returns source with the parameter that a colon implies.
func method(source *ast.FunctionExpr) *ast.FunctionExpr {
	source.ParList.Names = slices.Insert(source.ParList.Names, 0, "self")
	return source
}
