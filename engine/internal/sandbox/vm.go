// Package sandbox runs the Lua of mods so that it gives Lua 5.1's answers,
// repeats exactly, and cannot take more than its share of time or memory.
//
// gopher-lua supplies the parser, the values that the engine sees, and the storage of lists and dictionaries.
// Package compile writes the code, and the libraries are the sandbox's own.
//
// A VM has an Account for each mod, and runs each Call, Thread or Coroutine on a stack. Start with run.go.
// The loop in interpret.go runs and meters the usual case of each instruction, and leaves the rest to execute.go.
//
// Except for Compile, a VM and all that it returns belong to one goroutine.
package sandbox

import (
	"cmp"
	"time"

	lua "github.com/yuin/gopher-lua"
)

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
	// Clock returns when the match began, in seconds since 1970, and the seconds of play since then.
	Clock func() (start, elapsed float64)
}

// VM is the Lua state of one match.
type VM struct {
	budget
	memoryStats
	limits Limits
	host   Host

	rootShape *shape
	thrown    thrown
	nesting   int    // calls from Go into Lua
	running   *stack // the innermost; nil between calls
	idle      []*stack
	results   []lua.LValue
	accounts  []*Account

	library        library
	chunkNames     map[string]bool
	envOwners      weakMap[*Account]
	codePaths      weakMap[*codePath]
	pathsNoted     int
	serials        weakMap[int]
	lastSerial     int
	lastCensusSize int
}

// New returns a VM with no accounts.
func New(limits Limits, host Host) *VM {
	limits.MemoryBytes = cmp.Or(limits.MemoryBytes, 64<<20)
	limits.StringBytes = cmp.Or(limits.StringBytes, 1<<20)
	vm := &VM{limits: limits, host: host, chunkNames: map[string]bool{}}
	vm.ClearAlarm()
	vm.rootShape = newRootShape()
	vm.openLibrary()
	return vm
}

// Close lets go of the VM's memory. Nothing may be run on it afterwards.
func (vm *VM) Close() {
	vm.idle, vm.results, vm.accounts = nil, nil, nil
}

// Overran reports whether the watchdog has ever fired, after which the run is
// no longer repeatable.
func (vm *VM) Overran() bool { return vm.overran }
