package sandbox

import (
	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// executor runs one instruction in full: with its metamethods, its errors, and a price that follows its work.
// The interpreter's loop leaves to it whatever is not an instruction's usual case.
type executor struct{ stack *stack }

// step runs the instruction that the innermost frame has just passed.
func (x executor) step() {
	s := x.stack
	f := s.frame()
	p := f.fn.proto
	in := &p.code[f.pc-1]
	a := int(f.base) + int(in.A)
	r := s.values[f.base:]

	switch in.Op {
	case bytecode.GetGlobal:
		x.get(a, reference(f.fn.env), &p.sites[in.N], noRegister)
	case bytecode.GetField:
		x.get(a, r[in.B], &p.sites[in.N], int(in.B))
	case bytecode.Method:
		r[in.A+1] = r[in.B]
		x.get(a, r[in.B], &p.sites[in.N], int(in.B))
	case bytecode.GetIndex:
		x.getIndex(a, r[in.B], *operand(r, p, in.C), nil, int(in.B))
	case bytecode.SetGlobal:
		at := &p.sites[in.N]
		x.set(reference(f.fn.env), reference(at.name), *operand(r, p, in.C), at, noRegister)
	case bytecode.SetField:
		at := &p.sites[in.N]
		x.set(r[in.A], reference(at.name), *operand(r, p, in.C), at, int(in.A))
	case bytecode.SetIndex:
		x.set(r[in.A], *operand(r, p, in.B), *operand(r, p, in.C), nil, int(in.A))

	case bytecode.NewTable:
		s.allocate(tableBytes)
		s.charge(callCost)
		r[in.A] = reference(s.vm.NewTable())
	case bytecode.NewRecord:
		r[in.A] = reference(x.newRecord(p, int(in.N)))
	case bytecode.InitField:
		x.initField(r[in.A].ref.(*Table), &p.sites[in.N], *operand(r, p, in.C))
	case bytecode.SetList:
		tableOps{s}.setList(r[in.A].ref.(*Table), int(in.N), s.values[a+1:a+1+x.count(in, a+1)])

	case bytecode.Add, bytecode.Subtract, bytecode.Multiply, bytecode.Divide, bytecode.Modulo, bytecode.Power,
		bytecode.Negate:
		x.arithmetic(in, a, *operand(r, p, in.B), *operand(r, p, in.C))
	case bytecode.Length:
		x.length(a, r[in.B], int(in.B))
	case bytecode.Concat:
		x.concat(in, int(in.C))
	case bytecode.Equal:
		x.equal(in, *operand(r, p, in.B), *operand(r, p, in.C))
	case bytecode.Less, bytecode.LessEqual:
		x.order(in, *operand(r, p, in.B), *operand(r, p, in.C))

	case bytecode.Closure:
		r[in.A] = reference(x.newClosure(f, p.child(int(in.N))))
	case bytecode.Close:
		s.closeUpvalues(a)
	case bytecode.Vararg:
		x.vararg(f, a, in.C)
	case bytecode.ForPrep:
		x.convertControls(r[in.A:][:3])
		r[in.A].num = r[in.A].num - r[in.A+2].num + 0
		f.pc = in.N
	case bytecode.ForIn:
		x.iterate(in, a)
	case bytecode.Call, bytecode.TailCall:
		x.call(in, a)
	case bytecode.Return:
		count := x.count(in, a)
		if in.B == bytecode.Open {
			s.charge(count / valuesPerInstruction)
		}
		s.leave(a, count)
	}
}

// count returns an instruction's B: how many values it takes, from an index on.
func (x executor) count(in *bytecode.Instruction, first int) int {
	if in.B == bytecode.Open {
		return x.stack.top - first
	}
	return int(in.B)
}

// callHandler calls the metamethod that has just been pushed, whose result completes the instruction.
func (x executor) callHandler(arguments int, then continuation) {
	s := x.stack
	s.charge(callCost)
	s.call(s.top-arguments-1, 1, then)
}

// finish completes the instruction whose metamethod or iterator has put its result at an index.
func (x executor) finish(at int, negated bool) {
	s := x.stack
	f := s.frame()
	in := &f.fn.proto.code[f.pc-1]
	result := s.values[at]
	switch in.Op {
	case bytecode.Equal, bytecode.Less, bytecode.LessEqual:
		x.branch(in, result.isTrue() != negated)
	case bytecode.Concat:
		x.concat(in, at-int(f.base))
	case bytecode.ForIn:
		if !result.isNil() {
			s.values[at-1] = result
			f.pc = in.N
		}
	default:
		s.values[int(f.base)+int(in.A)] = result
	}
}

func (x executor) branch(in *bytecode.Instruction, truth bool) {
	if truth == (in.A != 0) {
		x.stack.vm.left -= takenCost
		x.stack.frame().pc = in.N
	}
}

func (x executor) get(target int, object value, at *site, register int) {
	x.getIndex(target, object, reference(at.name), at, register)
}

func (x executor) getIndex(target int, object, key value, at *site, register int) {
	found, done := tableOps(x).index(object, key, at, register)
	if done {
		x.stack.values[target] = found
	} else {
		x.callHandler(2, finishInstruction)
	}
}

func (x executor) set(object, key, v value, at *site, register int) {
	if !tableOps(x).assign(object, key, v, at, register) {
		x.callHandler(3, nextInstruction)
	}
}

func (x executor) newClosure(f *frame, p *prototype) *Function {
	s := x.stack
	s.allocate(functionBytes + len(p.Captures)*upvalueBytes)
	s.charge(callCost + 2*len(p.Captures))
	fn := &Function{proto: p, env: f.fn.env, upvalues: make([]*upvalue, len(p.Captures))}
	for i, capture := range p.Captures {
		if capture.IsRegister {
			fn.upvalues[i] = s.capture(int(f.base) + int(capture.Index))
		} else {
			fn.upvalues[i] = f.fn.upvalues[capture.Index]
		}
		if capture.FileLocal != 0 && p.source.locals != nil {
			p.source.locals[capture.FileLocal-1] = fn.upvalues[i]
		}
	}
	return fn
}

func (x executor) vararg(f *frame, target int, wanted uint16) {
	s := x.stack
	first := int(f.result) + 1 + f.fn.proto.Params
	count := int(f.base) - first
	s.charge((count + int(wanted+1)) / valuesPerInstruction)
	end := target + int(wanted)
	if wanted == all {
		end = target + count
	}
	s.reserve(end)
	copied := copy(s.values[target:end], s.values[first:first+count])
	clear(s.values[target+copied : end])
	s.top = end
}

// convertControls turns the strings among a counting loop's controls into numbers.
func (x executor) convertControls(controls []value) {
	for i, name := range [...]string{"initial value", "limit", "step"} {
		converted, ok := converter(x).number(controls[i])
		if !ok {
			x.stack.raise("'for' %s must be a number", name)
		}
		controls[i] = number(converted)
	}
}

func (x executor) iterate(in *bytecode.Instruction, first int) {
	s := x.stack
	s.charge(callCost + int(in.C)/valuesPerInstruction)
	controls := s.values[first:][:5]
	iterator, _ := controls[0].ref.(*Function)
	if t, isTable := controls[1].ref.(*Table); isTable && iterator == s.vm.library.next && in.C <= 2 {
		// This is pairs, which needs no frame.
		controls[3], controls[4] = tableOps(x).next(t, controls[2])
		x.finish(first+3, false)
		return
	}
	s.top = first + 3
	s.pushCall(controls[0], controls[1], controls[2])
	s.call(first+3, int(in.C), finishInstruction)
}

func (x executor) call(in *bytecode.Instruction, at int) {
	s := x.stack
	count := x.count(in, at+1)
	s.top = at + 1 + count
	s.charge(callCost + argumentsCost(count, in.C))
	fn, isFunction := s.values[at].ref.(*Function)
	if !isFunction {
		fn = s.insertCallHandler(at)
	}
	switch {
	case fn.proto != nil && in.Op == bytecode.TailCall:
		x.tailCall(fn, at)
	case fn.proto == nil && fn.native.unary != nil && count == 1 && s.values[at+1].isNumber() && in.C+1 <= 2:
		s.charge(fn.native.unaryCost)
		s.values[at] = number(fn.native.unary(s.values[at+1].num))
		s.top = at + 1
	default:
		s.call(at, int(in.C), nextInstruction)
	}
}

// tailCall replaces the innermost frame with that of a Lua function.
func (x executor) tailCall(fn *Function, at int) {
	s := x.stack
	replaced := *s.frame()
	s.closeUpvalues(int(replaced.base))
	s.top = int(replaced.result) + copy(s.values[replaced.result:], s.values[at:s.top])
	s.frames = s.frames[:len(s.frames)-1]
	s.enter(frame{
		fn:        fn,
		base:      replaced.result + 1,
		result:    replaced.result,
		tailCalls: min(replaced.tailCalls+1, maxFrames),
		wanted:    replaced.wanted,
		then:      replaced.then,
	})
}
