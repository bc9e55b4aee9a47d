package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// entryCost is the price of a Call or a Resume itself.
const entryCost = 8

// Call runs fn to its end for an account. It cannot yield. Go functions that Lua
// calls may use it. The results are valid until the next Call.
func (vm *VM) Call(a *Account, fn *lua.LFunction, args ...lua.LValue) ([]lua.LValue, *Error) {
	s := vm.takeStack(a)
	err := s.run(fn, args)
	clear(vm.results)
	vm.results = vm.results[:0]
	if err == nil {
		vm.results = append(vm.results, s.Registers.Array[:s.Registers.Top]...)
	}
	s.release()
	return vm.results, err
}

// run calls fn, or if that is nil, carries on from a yield that returns args.
func (s *stack) run(fn *lua.LFunction, args []lua.LValue) (err *Error) {
	vm := s.vm
	s.resumer, s.reentries = vm.running, 0
	if s.resumer == nil {
		vm.open(s.account.allowance)
	} else {
		vm.bookSpent()
		s.reentries = s.resumer.reentries
	}
	vm.running = s
	defer func() {
		switch reason := recover().(type) {
		case nil:
			// A Go function in a tail call may have swallowed the end of the budget.
			err = vm.stopped
		case *Error:
			err = reason
		default:
			err = s.crash(reason)
		}
		vm.bookSpent()
		vm.running, s.resumer = s.resumer, nil
	}()

	if fn != nil {
		s.L.Push(fn)
	}
	s.reserveValues(len(args))
	for _, arg := range args {
		s.L.Push(arg)
	}
	s.charge(entryCost + len(args)/valuesPerInstruction)
	if fn != nil {
		s.L.Call(len(args), lua.MultRet)
		return nil
	}
	// gopher-lua would leave Go nils where the yield gives too few values.
	if wanted := s.thread.wanted; wanted != lua.MultRet {
		s.fitResults(len(args), wanted)
	}
	if s.Frame != nil { // nil if the yield was the thread's last tail call
		s.reenter(s.L, nil)
	}
	return nil
}

// fitResults pads or cuts the values on top of the stack from given to wanted.
func (s *stack) fitResults(given, wanted int) {
	s.reserveValues(wanted - given)
	for ; given < wanted; given++ {
		s.L.Push(lua.LNil)
	}
	s.Registers.Top -= given - wanted
}

// call calls back into Lua, for one result.
func (s *stack) call(callee lua.LValue, args ...lua.LValue) lua.LValue {
	if _, ok := callee.(*lua.LFunction); !ok && metafield(callee, "__call").Type() != lua.LTFunction {
		s.operandError("call", callee, s.Frame, noRegister)
	}
	s.L.Push(callee)
	for _, arg := range args {
		s.L.Push(arg)
	}
	s.L.Call(len(args), 1)
	s.Registers.Top--
	return s.Registers.Array[s.Registers.Top]
}
