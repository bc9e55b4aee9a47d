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
	// spareRegisters take the results of an instruction before they are reserved.
	spareRegisters = 2
	// maxWords bounds a file's instructions and upvalues, which nested closures can make far more than its source.
	maxWords = 2 * MaxSourceBytes
)

// emitter writes the instructions and constants of one function, and hands out its registers.
// Those are a stack: locals first, then temporaries up to free.
type emitter struct {
	file      *file
	proto     *bytecode.Proto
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
	w.proto.Registers = max(w.proto.Registers, w.free+spareRegisters)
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
		w.constants[key] = index
		w.proto.Constants = append(w.proto.Constants, value)
	}
	return index
}

// here returns the position of the next instruction.
func (w *emitter) here() int { return len(w.proto.Code) }

func (w *emitter) countWords(count int) {
	w.file.words += count
	if w.file.words > maxWords {
		refuse(w.line, "the file compiles to too much code: split it up")
	}
}

func (w *emitter) emit(op bytecode.Op, a, b, c int) { w.emitN(op, a, b, c, 0) }

func (w *emitter) emitN(op bytecode.Op, a, b, c, n int) {
	w.countWords(1)
	in := bytecode.Instruction{Op: op, A: uint8(a), B: uint16(b), C: uint16(c), N: int32(n)}
	in.Live = uint8(w.free + spareRegisters)
	in.Cost = uint8(bytecode.UsualCost(in))
	w.proto.Code = append(w.proto.Code, in)
	w.proto.Lines = append(w.proto.Lines, int32(w.line))
}

// emitNamed emits an instruction that reads or writes a named field.
func (w *emitter) emitNamed(op bytecode.Op, a, b, c int, name string) {
	w.emitN(op, a, b, c, len(w.proto.Names))
	w.proto.Names = append(w.proto.Names, w.file.intern(name))
}

// unbilled makes the last instruction free, as it only completes the one before.
func (w *emitter) unbilled() { w.proto.Code[w.here()-1].Cost = 0 }

func (w *emitter) move(to, from int) {
	if to != from {
		w.emit(bytecode.Move, to, from, 0)
	}
}

func (w *emitter) load(to int, value lua.LValue) {
	w.emitN(bytecode.LoadK, to, 0, 0, w.constant(value))
}

// jump emits an instruction that aim must complete, and returns its position.
func (w *emitter) jump(op bytecode.Op, a, b, c int) int {
	w.emit(op, a, b, c)
	return w.here() - 1
}

// jumpAlways is jump, with no condition.
func (w *emitter) jumpAlways() int { return w.jump(bytecode.Jump, 0, 0, 0) }

// test returns a jump that is taken if the truth of a register is when.
func (w *emitter) test(register int, when bool) int {
	return w.jump(bytecode.Test, flag(when), register, 0)
}

func (w *emitter) aim(target int, jumps ...int) {
	for _, at := range jumps {
		w.proto.Code[at].N = int32(target)
	}
}

// land aims jumps at the next instruction.
func (w *emitter) land(jumps ...int) { w.aim(w.here(), jumps...) }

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
	w.proto.Origins = append(w.proto.Origins, bytecode.Origin{PC: int32(w.here()), Register: int32(register), Text: text})
}

// priceBlocks sets each instruction's BlockCost, once all have been written.
func (w *emitter) priceBlocks() {
	var cost int32
	for i, in := range slices.Backward(w.proto.Code) {
		if in.Op.EndsBlock() {
			cost = 0
		}
		cost += int32(in.Cost)
		w.proto.Code[i].BlockCost = cost
	}
}
