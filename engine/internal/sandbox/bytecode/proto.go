package bytecode

import (
	"sort"

	lua "github.com/yuin/gopher-lua"
)

// Proto is a compiled function. It never changes, so VMs may share it.
type Proto struct {
	Line      int // where it is defined
	Params    int
	IsVararg  bool
	Registers int

	Code      []Instruction
	Lines     []int32 // of each instruction
	Constants []lua.LValue
	// Names has a string for each instruction that reads or writes a named field, so that each can have a cache.
	Names    []lua.LValue
	Records  [][]lua.LValue // the keys of each record literal, in order
	Protos   []*Proto       // the functions that are defined in it
	Captures []Capture      // its upvalues
	Origins  []Origin       // in order of PC
	// FileLocals names each local of a file's top level, in the order of declaration. No two are alike.
	FileLocals []string
}

// Capture says where the enclosing function has an upvalue: in a register, or among its own upvalues.
type Capture struct {
	Name       lua.LValue
	FileLocal  int32 // its place in FileLocals from 1, if the enclosing function is a file's top level
	IsRegister bool
	Index      uint8
}

// Origin is where an operand came from, such as "global 'x'", for error messages.
type Origin struct {
	PC, Register int32
	Text         string
}

// OriginOf returns the origin of an operand of the instruction at pc, or "".
func (p *Proto) OriginOf(pc, register int) string {
	first := sort.Search(len(p.Origins), func(i int) bool { return int(p.Origins[i].PC) >= pc })
	for _, origin := range p.Origins[first:] {
		if int(origin.PC) != pc {
			break
		}
		if int(origin.Register) == register {
			return origin.Text
		}
	}
	return ""
}
