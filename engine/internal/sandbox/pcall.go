package sandbox

import (
	"sync"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

const preludeName = "(sandbox)"

// gopher-lua's pcall detaches closures from their locals, and cannot be yielded
// across. This one is an ordinary Lua frame, with no Go frame to suspend. An
// error looks for the nearest, and makes it return false and the error instead.
const preludeSource = `
local function pcall(f, ...) return true, f(...) end

local function finish(handler, ok, ...)
  if ok then return true, ... end
  local handled, result = pcall(handler, (...))
  if handled then return false, result end
  return false, "error in error handling"
end

return pcall, function(f, handler) return finish(handler, pcall(f)) end
`

var prelude = sync.OnceValue(func() *lua.FunctionProto {
	proto, fault := compile.Source(preludeName, []byte(preludeSource))
	if fault != nil {
		panic(fault.Message)
	}
	return proto
})

// openPrelude returns pcall and xpcall.
func (vm *VM) openPrelude() (pcall, xpcall *lua.LFunction) {
	owner := &Account{vm: vm, allowance: defaultAllowance, headroom: 1 << 20}
	results, _ := vm.Call(owner, &lua.LFunction{Proto: prelude()})
	return results[0].(*lua.LFunction), results[1].(*lua.LFunction)
}

// jumpToPcall sends an error to the nearest pcall, and returns only if there is none.
func (s *stack) jumpToPcall(value lua.LValue) {
	frame, passed := s.Frame, 0
	for ; frame != nil && frame.Fn != s.vm.library.pcall; frame = frame.Parent {
		passed++
	}
	s.charge(errorCost + passed + s.OpenUpvalues()/2)
	if frame != nil {
		s.catcher, s.thrown = frame, value
		panic(s)
	}
}

// interpretUntilCaught runs until base returns, the thread yields, or a pcall at
// or above base catches an error, after which it has to be called again.
func (s *stack) interpretUntilCaught(base *peek.Frame) (caught bool) {
	reentries, floor := s.reentries, 0
	if base != nil {
		floor = base.Idx
	}
	defer func() {
		if s.catcher == nil || s.catcher.Idx < floor {
			return
		}
		if reason := recover(); reason != s {
			s.catcher = nil
			panic(reason) // a deferred Go function has failed on the way here
		}
		s.reentries, caught = reentries, true
		s.catch()
	}()
	s.interpret(s.L, base)
	return false
}

// catch makes the catcher's next instruction, its return, give false and the error.
func (s *stack) catch() {
	frame := s.catcher
	first := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc]).A()
	s.Unwind(frame, frame.LocalBase+first)
	s.L.Push(lua.LFalse)
	s.L.Push(s.thrown)
	s.catcher, s.thrown = nil, nil
}
