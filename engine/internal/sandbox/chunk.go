package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/compile"
	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

// Chunk is a compiled file. It is immutable, and VMs may share it.
type Chunk struct {
	name  string
	proto *bytecode.Proto
}

// Compile compiles the source of a file with a name like "base:enemies/drone.lua".
// Any goroutine may call it.
func Compile(name string, text []byte) (*Chunk, *Error) {
	proto, fault := compile.Source(text)
	if fault != nil {
		return nil, &Error{File: name, Line: fault.Line, Message: fault.Message}
	}
	return &Chunk{name, proto}, nil
}

// source is what the functions of one chunk share within a VM.
type source struct {
	name       string // as messages show it
	account    *Account
	globals    *Table     // its mod's, whatever setfenv gives a function
	stringSite site       // of the global string
	locals     []*upvalue // of its top level, until TakeFileLocals
	main       *bytecode.Proto

	// A chunk that a script has loaded has the place where it did, and a size, which is its mod's memory.
	loadedAt position
	bytes    int
}

// Bind returns a function that runs c with env, which NewEnv has made, as its globals.
func (vm *VM) Bind(c *Chunk, env *Table) *Function {
	vm.chunkNames[c.name] = true
	account, _ := vm.envOwners.get(env)
	from := &source{name: c.name, account: account, globals: env, locals: make([]*upvalue, len(c.proto.FileLocals))}
	return newChunkFunction(c.proto, from)
}

func newChunkFunction(proto *bytecode.Proto, from *source) *Function {
	from.stringSite.name = lua.LString("string")
	from.main = proto
	return &Function{proto: &prototype{Proto: proto, source: from}, env: from.globals}
}

// inFile returns a line of the chunk as a place in a mod's file. For a loaded chunk, that is where it was loaded.
func (s *source) inFile(line int) position {
	if s.loadedAt.file != "" {
		return s.loadedAt
	}
	return position{s.name, line}
}

// Where returns the place where fn was defined, or "" and 0 if it is not a script's.
func Where(fn *Function) (file string, line int) {
	if fn.proto == nil {
		return "", 0
	}
	at := fn.proto.source.inFile(fn.proto.Line)
	return at.file, at.line
}

// FormatNumber returns x as Lua 5.1 prints it.
func FormatNumber(x float64) string { return numeral.Format(x) }
