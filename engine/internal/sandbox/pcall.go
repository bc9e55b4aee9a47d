package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// An error looks for the nearest frame that catches, or else for its coroutine, and Go's panic takes it there.

// catchKind says what a frame does with an error from the calls above it.
type catchKind uint8

const (
	catchesNothing  catchKind = iota
	catchesAsIs               // pcall
	catchesHandled            // xpcall, whose handler is its first argument by then
	catchesHandlers           // xpcall, while its handler runs
)

// thrown is an error on its way to what catches it.
type thrown struct {
	stack   *stack // nil if there is none
	catcher int    // a frame, or -1 for the stack's coroutine
	value   value
}

func basePcall(c Args) int {
	c.anyArg(1)
	s := c.stack
	s.charge(callCost)
	s.frame().catches = catchesAsIs
	s.call(c.base, all, returnTrue)
	return transferred
}

func baseXpcall(c Args) int {
	c.anyArg(2)
	s := c.stack
	s.charge(2 * callCost)
	s.frame().catches = catchesHandled
	s.values[c.base], s.values[c.base+1] = c.arg(2), c.arg(1)
	s.top = c.base + 2
	s.call(c.base+1, all, returnTrue)
	return transferred
}

// catcher returns the index of the innermost frame that catches, or -1.
func (s *stack) catcher() int {
	i := len(s.frames) - 1
	for i >= 0 && s.frames[i].catches == catchesNothing {
		i--
	}
	return i
}

// jumpToCatcher sends an error to what catches it, and returns only if nothing does.
func (s *stack) jumpToCatcher(v value) {
	catcher := s.catcher()
	s.charge(errorCost + len(s.frames) - 1 - catcher)
	if catcher >= 0 || s.coroutine != nil {
		s.vm.thrown = thrown{s, catcher, v}
		panic(&s.vm.thrown)
	}
}

// catch carries on from an error that has arrived.
func (vm *VM) catch() {
	s, catcher, v := vm.thrown.stack, vm.thrown.catcher, vm.thrown.value
	vm.thrown = thrown{}
	if catcher < 0 {
		s.coroutine.fail(v)
		return
	}
	switch f := &s.frames[catcher]; f.catches {
	case catchesAsIs:
		s.returnError(catcher, v)
	case catchesHandlers:
		s.returnError(catcher, reference(lua.LString("error in error handling")))
	default:
		// The frames stay while the handler runs, so that it can ask for a traceback.
		f.catches = catchesHandlers
		s.push(s.values[f.base])
		s.push(v)
		s.charge(callCost)
		s.call(s.top-2, 1, returnFalse)
	}
}

// returnError drops the frames above one that catches, which then returns false and an error.
func (s *stack) returnError(catcher int, v value) {
	s.frames = s.frames[:catcher+1]
	first := int(s.frame().base)
	s.closeUpvalues(first)
	s.top = first
	s.push(boolean(false))
	s.push(v)
	s.leave(first, 2)
}
