package sandbox

import (
	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// Calls and returns. A Lua function that calls another adds a frame and nothing to Go's stack, and so do
// metamethods, iterators, pcall and coroutines. That is why a script can be suspended within any of them.

const (
	callCost             = bytecode.CallCost
	valuesPerInstruction = bytecode.ValuesPerInstruction
	// all asks for every result of a call.
	all = bytecode.Open
)

// continuation is what happens when a call has put its results in place.
type continuation uint8

const (
	nextInstruction   continuation = iota // the Lua function that called it goes on
	finishInstruction                     // it was a metamethod or an iterator, whose instruction takes the result
	finishNegated                         // the same, for a <= b that was asked as b < a
	returnToGo                            // execute returns
	returnFromNative                      // the Go function that started it returns the same results
	returnTrue                            // the pcall that started it returns true, and the results
	returnFalse                           // it was an error's handler: its xpcall returns false, and the result
	endCoroutine                          // it was a coroutine's body
)

// call starts the function at an index, with the arguments up to the top. A Go function also ends, unless it
// starts another. So afterwards the running stack has a Lua function on top, or has returned to Go or suspended.
func (s *stack) call(at, wanted int, then continuation) {
	fn, isFunction := s.values[at].ref.(*Function)
	if !isFunction {
		fn = s.insertCallHandler(at)
	}
	callee := frame{fn: fn, base: int32(at + 1), result: int32(at), wanted: uint16(wanted), then: then}
	if fn.proto != nil {
		s.enter(callee)
		return
	}
	s.pushFrame(callee)
	if count := fn.native.run(Args{s, at + 1, s.top - at - 1}); count != transferred {
		s.leave(s.top-count, count)
	}
}

// insertCallHandler puts an object's __call before it.
func (s *stack) insertCallHandler(at int) *Function {
	fn, isFunction := metamethod(s.values[at], callEvent).ref.(*Function)
	if !isFunction {
		s.operandError("call", s.values[at], at-s.callerBase())
	}
	s.charge(callCost + (s.top-at)/valuesPerInstruction)
	s.push(value{})
	copy(s.values[at+1:s.top], s.values[at:])
	s.values[at] = reference(fn)
	return fn
}

func (s *stack) callerBase() int {
	if len(s.frames) == 0 {
		return 0
	}
	return int(s.frame().base)
}

// enter adds the frame of a Lua function, whose arguments are from its base to the top.
func (s *stack) enter(callee frame) {
	p := callee.fn.proto
	if p.code == nil {
		p.prepare()
	}
	s.charge(p.Registers / valuesPerInstruction)
	first := int(callee.base)
	end := max(s.top, first+p.Params)
	if p.IsVararg {
		callee.base = int32(end)
	}
	s.reserve(max(end, int(callee.base)+p.Registers))
	clear(s.values[s.top:end])
	if p.IsVararg {
		copy(s.values[end:], s.values[first:first+p.Params])
		clear(s.values[first : first+p.Params])
	}
	s.pushFrame(callee)
	s.top = int(callee.base) + p.Params
	if s.account.overdue {
		s.checkMemory(0)
	}
}

// leave ends the innermost call, with some values as its results.
func (s *stack) leave(first, count int) {
	ended := *s.frame()
	s.frames = s.frames[:len(s.frames)-1]
	if s.upvalues != nil {
		s.closeUpvalues(int(ended.base))
	}
	at, wanted := int(ended.result), int(ended.wanted)
	if wanted == all {
		wanted = count
	}
	s.reserve(at + wanted)
	for i := range wanted {
		if i < count {
			s.values[at+i] = s.values[first+i]
		} else {
			s.values[at+i] = value{}
		}
	}
	s.top = at + wanted
	if ended.then != nextInstruction {
		s.carryOn(ended.then, at)
	}
}

// carryOn follows a call whose results are from an index to the top.
func (s *stack) carryOn(then continuation, at int) {
	switch then {
	case finishInstruction, finishNegated:
		executor{s}.finish(at, then == finishNegated)
	case returnFromNative:
		s.leave(at, s.top-at)
	case returnTrue:
		s.values[at-1] = boolean(true)
		s.leave(at-1, s.top-at+1)
	case returnFalse:
		handled := s.values[at]
		s.returnError(s.catcher(), handled)
	case endCoroutine:
		s.coroutine.end(at)
	}
}

// callPushed calls back into Lua from a library function, and returns one result.
// The function and its arguments are the last values that were pushed.
func (s *stack) callPushed(arguments int) value {
	at := s.top - arguments - 1
	s.charge(callCost)
	s.callbacks++
	s.vm.execute(s, len(s.frames), func() { s.call(at, 1, returnToGo) })
	s.callbacks--
	s.top = at
	return s.values[at]
}

// callBack is callPushed, for a function of two arguments.
func (s *stack) callBack(callee, first, second value) value {
	s.pushCall(callee, first, second)
	return s.callPushed(2)
}
