package sandbox

import (
	"math"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// operand returns the register or the constant that an instruction's B or C names.
func operand(registers []value, p *prototype, index uint16) *value {
	if index < bytecode.FirstConstant {
		return &registers[index]
	}
	return &p.constants[index-bytecode.FirstConstant]
}

// interpret is the loop that runs and meters the bytecode, from the stack's innermost frame on.
//
// It has only the usual case of each instruction, and the fields of handles. At any other it returns, for
// executor.step to run that one in full. So it calls little, and Go keeps its variables in registers.
// It pays for a whole block at a time, and gets back what it has not run.
//
// Adding 0 to a result turns -0 into 0. State hashes depend on that.
func (s *stack) interpret() {
	vm := s.vm
	var in *bytecode.Instruction

newFrame:
	f := s.frame()
	p := f.fn.proto
	code, r, pc := p.code, s.values[f.base:], int(f.pc)

newBlock:
	vm.left -= int64(code[pc].BlockCost)
	if vm.left < vm.checkAt {
		code = code[:s.checkBlock(pc)]
	}
	for pc < len(code) {
		in = &code[pc]
		pc++
		switch in.Op {
		case bytecode.Move:
			r[in.A] = r[in.B]
			continue
		case bytecode.LoadK:
			r[in.A] = p.constants[in.N]
			continue
		case bytecode.LoadNil:
			for i := int(in.A); i <= int(in.B); i++ {
				r[i].ref = nil
			}
			continue
		case bytecode.GetUpvalue:
			r[in.A] = *f.fn.upvalues[in.B].value
			continue
		case bytecode.SetUpvalue:
			*f.fn.upvalues[in.B].value = r[in.A]
			continue

		case bytecode.GetGlobal:
			if found := p.sites[in.N].caches[0].hit(f.fn.env); found != nil {
				r[in.A] = *found
				continue
			}
		case bytecode.SetGlobal:
			if found := p.sites[in.N].caches[0].hit(f.fn.env); found != nil {
				*found = *operand(r, p, in.C)
				continue
			}
		case bytecode.GetField, bytecode.Method:
			t, isTable := r[in.B].ref.(*Table)
			if !isTable {
				class := classOfHandle(r[in.B])
				if class == nil {
					break
				}
				endBlockAt(s, in, f, pc)
				handle, at := r[in.B].ref, &p.sites[in.N]
				if in.Op == bytecode.Method {
					r[in.A+1].ref = handle
				}
				r[in.A] = class.read(s, handle, at)
				goto newBlock
			}
			var found value
			if own := p.sites[in.N].caches[0].hit(t); own != nil {
				found = *own
			} else {
				inherited, depth, ok := p.sites[in.N].readInherited(t)
				if !ok {
					break
				}
				found = inherited
				vm.left -= int64(depth * inheritedCost)
			}
			if in.Op == bytecode.Method {
				r[in.A+1] = r[in.B]
			}
			r[in.A] = found
			continue
		case bytecode.SetField:
			t, _ := r[in.A].ref.(*Table)
			if found := p.sites[in.N].caches[0].hit(t); found != nil {
				*found = *operand(r, p, in.C)
				continue
			}
			if class := classOfHandle(r[in.A]); class != nil {
				endBlockAt(s, in, f, pc)
				class.write(s, r[in.A].ref, &p.sites[in.N], operand(r, p, in.C).boxed())
				goto newBlock
			}
		case bytecode.InitField:
			t, _ := r[in.A].ref.(*Table)
			if cache := &p.sites[in.N].caches[0]; t.shape == cache.shape {
				t.slots[cache.slot] = *operand(r, p, in.C)
				continue
			}
		case bytecode.GetIndex:
			t, isTable := r[in.B].ref.(*Table)
			index, inList := listKey(*operand(r, p, in.C))
			if !isTable || !inList {
				break
			}
			var item value
			if index <= t.Len() {
				item = unbox(t.list.RawGetInt(index))
			}
			if !item.isNil() || t.metatable == nil {
				r[in.A] = item
				continue
			}
		case bytecode.SetIndex:
			t, isTable := r[in.A].ref.(*Table)
			index, inList := listKey(*operand(r, p, in.B))
			if v := operand(r, p, in.C); isTable && inList && index <= t.Len() && t.metatable == nil && !v.isNil() {
				t.list.RawSetInt(index, v.boxed())
				continue
			}
		case bytecode.Length:
			if t, isTable := r[in.B].ref.(*Table); isTable && t.length < MaxListLength {
				r[in.A].setNumber(float64(t.length))
				continue
			}

		case bytecode.Add:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				r[in.A].setNumber(x.num + y.num + 0)
				continue
			}
		case bytecode.Subtract:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				r[in.A].setNumber(x.num - y.num + 0)
				continue
			}
		case bytecode.Multiply:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				r[in.A].setNumber(float64(x.num*y.num) + 0)
				continue
			}
		case bytecode.Divide:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				r[in.A].setNumber(x.num/y.num + 0)
				continue
			}
		case bytecode.Modulo:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				r[in.A].setNumber(modulo(x.num, y.num))
				continue
			}
		case bytecode.Negate:
			if x := &r[in.B]; x.isNumber() {
				r[in.A].setNumber(-x.num)
				continue
			}
		case bytecode.Not:
			r[in.A].ref = lua.LBool(!r[in.B].isTrue())
			continue

		case bytecode.Jump:
			pc = int(in.N)
			goto newBlock
		case bytecode.Test:
			if r[in.B].isTrue() == (in.A != 0) {
				goto taken
			}
			goto newBlock
		case bytecode.Equal:
			equal, known := plainlyEqual(operand(r, p, in.B), operand(r, p, in.C))
			if !known {
				break
			}
			if equal == (in.A != 0) {
				goto taken
			}
			goto newBlock
		case bytecode.Less:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				if x.num < y.num == (in.A != 0) {
					goto taken
				}
				goto newBlock
			}
		case bytecode.LessEqual:
			if x, y := operand(r, p, in.B), operand(r, p, in.C); x.isNumber() && y.isNumber() {
				if x.num <= y.num == (in.A != 0) {
					goto taken
				}
				goto newBlock
			}

		case bytecode.ForPrep:
			if controls := r[in.A:][:3]; controls[0].isNumber() && controls[1].isNumber() && controls[2].isNumber() {
				controls[0].num = controls[0].num - controls[2].num + 0
				pc = int(in.N)
				goto newBlock
			}
		case bytecode.ForLoop:
			controls := r[in.A:][:4]
			limit, step := controls[1].num, controls[2].num
			counter := controls[0].num + step + 0
			if step > 0 && counter <= limit || step <= 0 && counter >= limit {
				controls[0].num = counter
				controls[3].setNumber(counter)
				pc = int(in.N)
			}
			goto newBlock
		case bytecode.ForIn:
			controls := r[in.A:][:5]
			iterator, _ := controls[0].ref.(*Function)
			t, isTable := controls[1].ref.(*Table)
			index := int(controls[2].num) + 1
			isIpairs := iterator == vm.library.nextItem && isTable && controls[2].isNumber() && in.C <= 2
			inList := controls[2].num >= 0 && controls[2].num < MaxListLength
			if !isIpairs || !inList {
				break
			}
			if index <= t.Len() {
				if item := unbox(t.list.RawGetInt(index)); !item.isNil() {
					controls[2].num = float64(index)
					controls[3].setNumber(float64(index))
					controls[4] = item
					pc = int(in.N)
				}
			}
			goto newBlock

		case bytecode.Call:
			fn, isFunction := r[in.A].ref.(*Function)
			if !isFunction {
				break
			}
			if fn.proto == nil {
				if fn.native.unary == nil || in.B != 1 || in.C != 1 || !r[in.A+1].isNumber() {
					break
				}
				r[in.A].setNumber(fn.native.unary(r[in.A+1].num))
				vm.left -= int64(argumentsCost(1, 1) + fn.native.unaryCost)
				goto newBlock
			}
			callee, base := fn.proto, f.base+int32(in.A)+1
			count := int(in.B)
			if count == bytecode.Open {
				count = s.top - int(base)
			}
			hasRoom := int(base)+callee.Registers <= len(s.values) && len(s.frames) < cap(s.frames)
			if !hasRoom || callee.code == nil || callee.IsVararg {
				break
			}
			for i := count; i < callee.Params; i++ {
				s.values[int(base)+i].ref = nil
			}
			vm.left -= int64(argumentsCost(count, in.C) + callee.Registers/valuesPerInstruction)
			f.pc = int32(pc)
			s.frames = s.frames[:len(s.frames)+1]
			*s.frame() = frame{fn: fn, base: base, result: base - 1, wanted: in.C}
			goto newFrame
		case bytecode.Return:
			hasUpvalues := s.upvalues != nil && s.upvalues.index >= int(f.base)
			if f.then != nextInstruction || hasUpvalues || in.B > 1 || f.wanted > 1 && f.wanted != all {
				break
			}
			if in.B == 1 {
				s.values[f.result] = r[in.A]
			} else {
				s.values[f.result].ref = nil
			}
			s.top = int(f.result) + int(in.B)
			s.frames = s.frames[:len(s.frames)-1]
			goto newFrame
		}

		endBlockAt(s, in, f, pc)
		return

	taken:
		vm.left -= takenCost
		pc = int(in.N)
		goto newBlock
	}
	s.overrun(pc)
}

// endBlockAt prepares for an instruction that may fail, or measure memory. Of the rest of
// its block, only its own first unit stays paid.
func endBlockAt(s *stack, in *bytecode.Instruction, f *frame, pc int) {
	s.vm.left += int64(in.BlockCost) - int64(min(in.Cost, 1))
	f.pc = int32(pc)
	if in.B != bytecode.Open { // or else the instruction before has set it
		s.top = int(f.base) + int(in.Live)
	}
}

const (
	// takenCost is what a condition costs more if it jumps.
	takenCost = 1
	// inheritedCost is what a field costs more for each __index that it is sought through.
	inheritedCost = 3
)

// argumentsCost is the price of moving a call's arguments and results.
func argumentsCost(count int, wanted uint16) int {
	return (1 + count + int(wanted+1)) / valuesPerInstruction // all wraps to 0
}

func modulo(x, y float64) float64 { return x - float64(math.Floor(x/y)*y) }

// plainlyEqual compares two values, unless that takes a metamethod or is billed by length.
func plainlyEqual(x, y *value) (equal, known bool) {
	switch a := x.ref.(type) {
	case nil:
		return y.isNil(), true
	case lua.LNumber:
		return y.isNumber() && x.num == y.num, true
	case *Table:
		b, _ := y.ref.(*Table)
		return a == b, a == b || b == nil || a.metatable == nil
	case lua.LString:
		b, isString := y.ref.(lua.LString)
		known = hashCost(a) == 0
		return known && isString && a == b, known
	}
	return false, y.isNil()
}
