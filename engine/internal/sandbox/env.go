package sandbox

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
)

// builtin is a library function. Lists of them keep the order of pairs repeatable.
type builtin struct {
	name string
	run  Native
}

// library holds the originals that each env gets a copy of. No script can reach
// these tables; the functions in them are shared, and cannot be changed.
type library struct {
	globals             *Table
	tables              []namedTable
	strings, vecMethods *Table
	next, nextItem      *Function
}

type namedTable struct {
	name  string
	table *Table
}

func (vm *VM) openLibrary() {
	l := &vm.library
	l.globals = vm.newLibrary(baseLibrary)
	l.globals.RawSetString("_VERSION", lua.LString("Lua 5.1"))
	l.strings = vm.newLibrary(stringLibrary)
	l.vecMethods = vm.newLibrary(vecMethods)
	l.next = l.globals.RawGetString("next").(*Function)
	l.nextItem = NewFunction(nextItem)
	l.tables = []namedTable{
		{"string", l.strings},
		{"table", vm.newLibrary(tableLibrary)},
		{"math", vm.newMathLibrary()},
		{"coroutine", vm.newLibrary(coroutineLibrary)},
		{"bit", vm.newLibrary(bitLibrary)},
		{"utf8", vm.newUTF8Library()},
		{"os", vm.newLibrary(osLibrary)},
		{"debug", vm.newLibrary(debugLibrary)},
	}
}

func (vm *VM) newLibrary(functions []builtin) *Table {
	table := vm.NewTable()
	for _, f := range functions {
		table.RawSetString(f.name, NewFunction(f.run))
	}
	return table
}

// NewEnv returns fresh globals for an account: the allowed functions, and its own copies of the libraries.
func (vm *VM) NewEnv(a *Account) *Table {
	env := vm.copyOf(vm.library.globals)
	for _, f := range (modGlobals{a, env}).functions() {
		fn := NewFunction(f.run)
		fn.native.held = []value{reference(env)}
		env.RawSetString(f.name, fn)
	}
	for _, l := range vm.library.tables {
		env.RawSetString(l.name, vm.copyOf(l.table))
	}
	env.RawSetString("_G", env)
	a.env = env
	vm.envOwners.set(env, a)
	return env
}

// LibraryNames returns the names of the libraries that are tables in each env.
func (vm *VM) LibraryNames() (names []string) {
	for _, l := range vm.library.tables {
		names = append(names, l.name)
	}
	return names
}

// copyOf copies one of the library's tables, which has only named fields.
func (vm *VM) copyOf(original *Table) *Table {
	return &Table{shape: original.shape, slots: slices.Clone(original.slots)}
}
