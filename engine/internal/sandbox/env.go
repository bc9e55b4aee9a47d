package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// builtin is a library function. Lists of them keep the order of pairs repeatable.
type builtin struct {
	name string
	run  func(builtinCall) int
}

// library holds the originals that each env gets a copy of. No script can reach
// these tables; the functions in them are shared, and cannot be changed.
type library struct {
	globals, strings, tables, maths *lua.LTable
	pcall, next, nextItem           *lua.LFunction
}

func (vm *VM) openLibrary() {
	l := &vm.library
	l.globals = vm.newLibrary(baseLibrary)
	l.tables = vm.newLibrary(tableLibrary)
	l.strings = vm.newLibrary(stringLibrary)
	l.maths = vm.newLibrary(mathLibrary)
	addMathConstants(l.maths)
	l.next = l.globals.RawGetString("next").(*lua.LFunction)
	l.nextItem = vm.newFunction(nextItem)

	pcall, xpcall := vm.openPrelude()
	l.pcall = pcall
	l.globals.RawSetString("pcall", pcall)
	l.globals.RawSetString("xpcall", xpcall)
	l.globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))

	// gopher-lua reads a string in arithmetic by Go's rules, at no charge, but
	// asks this metatable first.
	var coercions []builtin
	for _, op := range nativeOperators {
		coerce := func(c builtinCall) int { return c.results(newHook(c.stack).coerce(op)) }
		coercions = append(coercions, builtin{op.event, coerce})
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

func (vm *VM) newFunction(run func(builtinCall) int, upvalues ...lua.LValue) *lua.LFunction {
	call := func(*lua.LState) int { return run(builtinCall{vm.running, tableOps{vm.running}}) }
	return vm.root.NewClosure(call, upvalues...)
}

// NewEnv returns fresh globals for an account: the allowed functions, and its
// own copies of string, table and math.
func (vm *VM) NewEnv(a *Account) *lua.LTable {
	env := vm.copyOf(vm.library.globals)
	env.RawSetString("print", vm.newFunction(func(c builtinCall) int { return c.print(a) }))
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
