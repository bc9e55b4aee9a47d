package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// builtin is a library function. Lists of them keep the order of pairs repeatable.
type builtin struct {
	name string
	run  func(*stack) int
}

// library holds the originals that each env gets a copy of. No script can reach
// these tables; the functions in them are shared, and cannot be changed.
type library struct {
	globals, strings, tables, maths *lua.LTable
	pcall, next, nextItem           *lua.LFunction
}

func (vm *VM) openLibrary() {
	l := &vm.library
	l.globals, l.tables = vm.newLibrary(baseLibrary), vm.newLibrary(tableLibrary)
	l.strings, l.maths = vm.newLibrary(stringLibrary), vm.newLibrary(mathLibrary)
	addMathConstants(l.maths)
	l.next, l.nextItem = l.globals.RawGetString("next").(*lua.LFunction), vm.newFunction(nextItem)

	pcall, xpcall := vm.openPrelude()
	l.pcall = pcall
	l.globals.RawSetString("pcall", pcall)
	l.globals.RawSetString("xpcall", xpcall)
	l.globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))

	// gopher-lua reads a string in arithmetic by Go's rules, at no charge, but
	// asks this metatable first.
	var coercions []builtin
	for _, op := range nativeOperators {
		coercions = append(coercions, builtin{op.event, func(s *stack) int { return s.coerce(op) }})
	}
	vm.root.SetMetatable(lua.LString(""), vm.newLibrary(coercions))
}

func (vm *VM) newLibrary(functions []builtin) *lua.LTable {
	table := vm.root.CreateTable(0, len(functions))
	for _, f := range functions {
		table.RawSetString(f.name, vm.newFunction(f.run))
	}
	return table
}

func (vm *VM) newFunction(run func(*stack) int, upvalues ...lua.LValue) *lua.LFunction {
	return vm.root.NewClosure(func(*lua.LState) int { return run(vm.running) }, upvalues...)
}

// NewEnv returns fresh globals for an account: the allowed functions, and its
// own copies of string, table and math.
func (vm *VM) NewEnv(a *Account) *lua.LTable {
	env := vm.copyOf(vm.library.globals)
	env.RawSetString("print", vm.newFunction(func(s *stack) int { return s.print(a) }))
	env.RawSetString("string", vm.copyOf(vm.library.strings))
	env.RawSetString("table", vm.copyOf(vm.library.tables))
	env.RawSetString("math", vm.copyOf(vm.library.maths))
	env.RawSetString("_G", env)
	a.env = env
	vm.envOwners.set(env, a)
	return env
}

func (vm *VM) copyOf(original *lua.LTable) *lua.LTable {
	t := peek.TableOf(original)
	table := vm.root.CreateTable(0, len(t.Keys))
	for _, key := range t.Keys {
		table.RawSetH(key, t.Hashed(key))
	}
	return table
}

// stringMethods returns where the running script finds the methods of strings:
// in its own global "string", so that what a mod adds there is for itself alone.
func (s *stack) stringMethods() *lua.LTable {
	if methods := s.ownStringTable(); methods != nil {
		return methods
	}
	return s.vm.library.strings
}

func (s *stack) ownStringTable() *lua.LTable {
	frame := scriptFrame(s.Frame)
	if frame == nil {
		return nil
	}
	methods, _ := frame.Fn.Env.RawGetString("string").(*lua.LTable)
	return methods
}

// coerce is the metamethod of strings for an operator that gopher-lua applies.
func (s *stack) coerce(op *operator) int {
	frame := s.Frame.Parent
	inst := bytecode.Instruction(frame.Fn.Proto.Code[frame.Pc-1])
	if inst.Op() == lua.OP_UNM {
		return s.give(s.arithmetic(op, frame, inst.B(), inst.B()))
	}
	return s.give(s.arithmetic(op, frame, inst.B(), inst.C()))
}
