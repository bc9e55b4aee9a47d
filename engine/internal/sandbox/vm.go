// Package sandbox runs the Lua of mods so that it gives Lua 5.1's answers,
// repeats exactly, and cannot take more than its share of time or memory.
//
// gopher-lua supplies the parser, the values and the interpreter. Package
// compile writes the code. Before each instruction the interpreter polls its
// context, and there the hook bills the instruction, or carries it out if it is
// one that gopher-lua cannot be trusted with. The libraries are the sandbox's own.
//
// A VM has an Account for each mod, and runs each Call or Thread on a stack. Start with call.go and hook.go.
// Above the stack are tableOps for tables, the hook for instructions, and builtinCall for the libraries.
//
// Except for Compile, a VM and all that it returns belong to one goroutine.
package sandbox

import (
	"cmp"
	"time"

	lua "github.com/yuin/gopher-lua"
)

// gopher-lua keeps these settings for the whole process.
func init() {
	// Otherwise a vararg call builds the table "arg" of Lua 5.0.
	lua.CompatVarArg = false
	// gopher-lua fills an array up to any whole key below this, which by default
	// lets t[67108863] = 1 take a gigabyte.
	lua.MaxArrayIndex = maxArrayLength + 1
}

// Limits bounds what scripts may take. A zero size stands for its default.
type Limits struct {
	MemoryBytes int           // reachable Lua memory of one Account; 64 MiB by default
	StringBytes int           // one string; 1 MiB by default
	Watchdog    time.Duration // last resort, for one outermost Call or Resume; 0 is off
}

// Host is what the libraries need from the engine.
type Host struct {
	// Random returns a uniform number in [0, 1). It may call Raise.
	Random func() float64
	// Print receives a line from print, and the account of the env that print belongs to.
	Print func(a *Account, line string)
	// Storing, if set, hears that a function is about to be assigned to a field of a table. It may call Raise.
	Storing func(table *lua.LTable)
}

// VM is the Lua state of one match.
type VM struct {
	budget
	memoryStats
	limits Limits
	host   Host

	root     *lua.LState
	running  *stack // the innermost; nil between calls
	idle     []*stack
	results  []lua.LValue
	accounts []*Account
	records  recordPool

	library    library
	chunkNames map[string]bool
	envOwners  weakMap[*Account]
	serials    weakMap[int]
	lastSerial int
}

// New returns a VM with no accounts.
func New(limits Limits, host Host) *VM {
	limits.MemoryBytes = cmp.Or(limits.MemoryBytes, 64<<20)
	limits.StringBytes = cmp.Or(limits.StringBytes, 1<<20)
	vm := &VM{limits: limits, host: host, chunkNames: map[string]bool{}}
	vm.ClearAlarm()
	vm.root = lua.NewState(lua.Options{
		SkipOpenLibs:        true,
		MinimizeStackMemory: true,
		CallStackSize:       initialFrames,
		RegistrySize:        initialRegisters,
		// maxRegisters is the real limit: gopher-lua crashes if its own is hit in a tail call.
		RegistryMaxSize: 16 * maxRegisters,
	})
	vm.root.G.MainThread = vm.root
	vm.openLibrary()
	return vm
}

// Close lets go of the VM's memory. Nothing may be run on it afterwards.
func (vm *VM) Close() {
	vm.idle, vm.results, vm.accounts = nil, nil, nil
}

// State returns a state that serves to make tables, functions and userdata.
// Nothing may be run on it. Prefer CreateTable: NewTable takes 2.8 kB.
func (vm *VM) State() *lua.LState { return vm.root }

// Overran reports whether the watchdog has ever fired, after which the run is
// no longer repeatable.
func (vm *VM) Overran() bool { return vm.overran }
