package compile

import (
	"math"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

const (
	maxRegisters = 250
	// maxWords bounds a file's code, which nested closures can make far longer than its source.
	maxWords = 2 * MaxSourceBytes
)

// emitter writes the instructions and constants of one function, and hands out its registers.
// Those are a stack: locals first, then temporaries up to free.
type emitter struct {
	file      *file
	proto     *lua.FunctionProto
	constants map[any]int
	free      int
	line      int // of the instructions that are emitted next
}

// enter starts on a node of the tree, and returns the line for leave.
func (w *emitter) enter(node ast.PositionHolder) (outerLine int) {
	outerLine, w.line = w.line, node.Line()
	w.file.depth++
	checkNesting(w.line, w.file.depth)
	return outerLine
}

func (w *emitter) leave(outerLine int) {
	w.file.depth--
	w.line = outerLine
}

// reserve takes count registers and returns the first.
func (w *emitter) reserve(count int) int {
	first := w.free
	w.free += count
	if w.free > maxRegisters {
		refuse(w.line, "function or expression too complex: it needs more than %d values at once", maxRegisters)
	}
	// One spare takes a result before it is reserved; gopher-lua's tail call loses another.
	w.proto.NumUsedRegisters = max(w.proto.NumUsedRegisters, uint8(w.free+2))
	return first
}

// constant returns the index of a value in the function's constants.
func (w *emitter) constant(value lua.LValue) int {
	var key any = value
	if number, ok := value.(lua.LNumber); ok {
		key = math.Float64bits(float64(number)) // 0 and -0 are two constants
	}
	index, ok := w.constants[key]
	if !ok {
		index = len(w.proto.Constants)
		if index > bytecode.MaxBx {
			refuse(w.line, "the function has more than %d constants", bytecode.MaxBx)
		}
		w.constants[key] = index
		w.proto.Constants = append(w.proto.Constants, value)
	}
	return index
}

// here returns the position of the next instruction.
func (w *emitter) here() int { return len(w.proto.Code) }

func (w *emitter) word(word bytecode.Instruction) {
	w.file.words++
	if w.file.words > maxWords {
		refuse(w.line, "the file compiles to too much code: split it up")
	}
	w.proto.Code = append(w.proto.Code, uint32(word))
	w.proto.DbgSourcePositions = append(w.proto.DbgSourcePositions, w.line)
}

func (w *emitter) emit(op, a, b, c int) { w.word(bytecode.ABC(op, a, b, c)) }

func (w *emitter) emitGuarded(op, a, b, c, n int) {
	w.emit(lua.OP_NOP, a, b, c)
	w.word(bytecode.Guarded(op, n))
}

// jump emits an instruction that aim must complete, and returns its position.
func (w *emitter) jump(op, a int) int {
	w.emit(op, a, 0, 0)
	return w.here() - 1
}

func (w *emitter) aim(target int, jumps ...int) {
	for _, at := range jumps {
		distance := target - at - 1
		if max(distance, -distance) > bytecode.MaxJump {
			refuse(w.proto.DbgSourcePositions[at], "control structure too long")
		}
		w.proto.Code[at] = uint32(bytecode.Instruction(w.proto.Code[at]).WithJump(distance))
	}
}

// land aims jumps at the next instruction.
func (w *emitter) land(jumps ...int) { w.aim(w.here(), jumps...) }

// test returns a jump that is taken if the truth of a register is when.
func (w *emitter) test(register int, when bool) int {
	w.emit(lua.OP_TEST, register, 0, flag(when))
	return w.jump(lua.OP_JMP, 0)
}

func (w *emitter) move(to, from int) {
	if to != from {
		w.emit(lua.OP_MOVE, to, from, 0)
	}
}

// note records the origin of an operand of the next instruction.
func (w *emitter) note(register int, o origin) {
	if o.kind == "" {
		return
	}
	text, ok := w.file.origins[o]
	if !ok {
		text = string(o.kind) + " '" + o.name + "'"
		w.file.origins[o] = text
	}
	bytecode.NoteOrigin(w.proto, w.here(), register, text)
}
