package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

const (
	initialFrames    = 32
	initialRegisters = 128
	maxIdleStacks    = 512

	maxFrames    = 16000
	maxRegisters = 1 << 18
	// maxReentries bounds Go's own stack: calls from Go into Lua, over all the
	// stacks that are running. Lua 5.1 has the same limit.
	maxReentries = 200
)

// stack is a gopher-lua thread that serves one Call or Thread at a time.
// It owns the frames and registers, pays from its account, and raises and catches errors.
type stack struct {
	*peek.State
	L         *lua.LState
	vm        *VM
	interpret func(*lua.LState, *peek.Frame)

	account   *Account
	thread    *Thread // nil under Call
	resumer   *stack  // the one that was running before
	reentries int     // its own and its resumers'

	frameRoom, registerRoom int // as last paid for
	scratchBytes            int // held by library functions that call back into Lua

	// literal is the last argument of the latest call, if that was a record written in it.
	literal, nextLiteral *lua.LTable

	catcher *peek.Frame // the pcall that an error is on its way to
	thrown  lua.LValue
	crashed bool
}

func (vm *VM) takeStack(a *Account) *stack {
	var s *stack
	if last := len(vm.idle) - 1; last >= 0 {
		s = vm.idle[last]
		vm.idle = slices.Delete(vm.idle, last, last+1)
	} else {
		s = vm.newStack()
	}
	s.account = a
	return s
}

func (vm *VM) newStack() *stack {
	L, _ := vm.root.NewThread()
	s := &stack{
		State:        peek.StateOf(L),
		L:            L,
		vm:           vm,
		frameRoom:    initialFrames,
		registerRoom: initialRegisters,
	}
	h := newHook(s)
	L.SetContext(h)
	L.Panic = h.rewordError
	s.interpret, s.Loop = s.Loop, s.reenter
	s.KeepUpvaluesOnError()
	s.SetNumberPage(numbersPerPage)
	return s
}

// release empties the stack, and keeps it for another use unless it has grown or crashed.
func (s *stack) release() {
	if s.crashed {
		ignoringPanic(func() { s.Unwind(nil, 0) })
		return
	}
	s.Unwind(nil, 0)
	if s.thread != nil { // a Call is soon followed by one that overwrites what it left
		s.DropStale()
	}
	s.account, s.thread, s.catcher, s.thrown = nil, nil, nil, nil
	s.literal, s.nextLiteral = nil, nil
	hasGrown := s.frameRoom != initialFrames || len(s.Registers.Array) != initialRegisters
	if !hasGrown && len(s.vm.idle) < maxIdleStacks {
		s.vm.idle = append(s.vm.idle, s)
	}
}

// reenter stands in for gopher-lua's loop, and runs until base returns.
func (s *stack) reenter(L *lua.LState, base *peek.Frame) {
	s.reentries++
	if s.reentries > maxReentries {
		s.exhaust("stack overflow: more than %d nested callbacks, events or metamethods", maxReentries)
	}
	s.makeRoom()
	if s.account.overdue {
		s.checkMemory(0)
	}
	if base != nil {
		s.charge(callCost + frameCost(base.Fn))
	}
	if s.Frame.Fn.IsG {
		s.interpret(L, base)
	} else {
		for s.interpretUntilCaught(base) {
			continue
		}
	}
	s.reentries--
}

// makeRoom keeps some frames spare, and pays for what the stack has grown by.
func (s *stack) makeRoom() {
	if s.Frame.Idx+4 > s.frameRoom || len(s.Registers.Array) != s.registerRoom {
		s.grow()
	}
}

func (s *stack) grow() {
	if s.Frame.Idx >= maxFrames || s.Registers.Top > maxRegisters {
		s.exhaust("stack overflow")
	}
	before := s.bytes()
	if s.Frame.Idx+4 > s.FrameRoom() {
		s.DoubleFrameRoom()
	}
	s.frameRoom, s.registerRoom = min(s.FrameRoom(), maxFrames), len(s.Registers.Array)
	// gopher-lua grows by a fixed step, which takes quadratic time.
	s.Registers.GrowBy = s.registerRoom
	s.allocate(s.bytes() - before)
}

// reserveValues is called before values are pushed one by one.
// gopher-lua would copy the stack anew for every few of them.
func (s *stack) reserveValues(values int) {
	if s.Registers.Top+values > len(s.Registers.Array) {
		s.Registers.GrowBy = max(s.Registers.GrowBy, values)
	}
}
