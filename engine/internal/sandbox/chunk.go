package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

// Chunk is a compiled file. It is immutable, and VMs may share it.
type Chunk struct{ proto *lua.FunctionProto }

// Compile compiles the source of a file with a name like "base:enemies/drone.lua".
// Any goroutine may call it.
func Compile(name string, source []byte) (*Chunk, *Error) {
	proto, fault := compile.Source(name, source)
	if fault != nil {
		return nil, &Error{File: name, Line: fault.Line, Message: fault.Message}
	}
	return &Chunk{proto}, nil
}

// Bind returns a function that runs c with env as its globals.
func (vm *VM) Bind(c *Chunk, env *lua.LTable) *lua.LFunction {
	vm.chunkNames[c.proto.SourceName] = true
	return &lua.LFunction{Env: env, Proto: c.proto}
}

// Where returns the place where fn was defined, or "" and 0 if it is not a script's.
func Where(fn *lua.LFunction) (file string, line int) {
	if !isScript(fn) {
		return "", 0
	}
	return fn.Proto.SourceName, fn.Proto.LineDefined
}

// FormatNumber returns x as Lua 5.1 prints it.
func FormatNumber(x float64) string { return numeral.Format(x) }
