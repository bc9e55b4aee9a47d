package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/bytecode"
)

// Function is a Lua function, or one that is written in Go.
type Function struct {
	// A Lua function has these.
	proto    *prototype
	env      *Table
	upvalues []*upvalue

	native *native
}

// Native is a function that is written in Go. It returns how many of the last values that it pushed are its results.
type Native func(Args) int

// transferred is what a Native returns if it has not finished, but has started another function or suspended.
const transferred = -1

type native struct {
	run Native
	// unary, if set, gives the same result as run for one number, at a price of unaryCost.
	unary     func(float64) float64
	unaryCost int
	held      []value // what run keeps alive
}

// NewFunction makes a Go function one that scripts can call.
func NewFunction(run Native) *Function { return &Function{native: &native{run: run}} }

// String implements lua.LValue.
func (f *Function) String() string { return "function" }

// Type implements lua.LValue.
func (f *Function) Type() lua.LValueType { return lua.LTFunction }

// Reads tells whether the function can see its argument n, counted from 1.
func (f *Function) Reads(n int) bool {
	return f.proto == nil || f.proto.IsVararg || f.proto.Params >= n
}

// prototype is a compiled function within one VM.
type prototype struct {
	*bytecode.Proto
	source *source

	// These are made when it is first called. Until then, code is nil.
	code      []bytecode.Instruction
	constants []value
	sites     []site
	records   []*shape // nil until used; noShape for a record that has to be a dictionary
	children  []*prototype
}

func (p *prototype) prepare() {
	p.code = p.Code
	p.constants = make([]value, len(p.Constants))
	for i, constant := range p.Constants {
		p.constants[i] = unbox(constant)
	}
	p.sites = make([]site, len(p.Names))
	for i, name := range p.Names {
		p.sites[i].name = name
	}
	p.records = make([]*shape, len(p.Records))
	p.children = make([]*prototype, len(p.Protos))
}

func (p *prototype) child(i int) *prototype {
	if p.children[i] == nil {
		p.children[i] = &prototype{Proto: p.Protos[i], source: p.source}
	}
	return p.children[i]
}

// upvalue is a local that closures share. It is open while the local is in a register.
type upvalue struct {
	value  *value // the register, or closed
	closed value

	// An open one has these.
	stack *stack
	index int
	next  *upvalue // that of a lower register
}

// capture returns the upvalue of a register.
func (s *stack) capture(index int) *upvalue {
	link := &s.upvalues
	for *link != nil && (*link).index > index {
		link = &(*link).next
	}
	if *link == nil || (*link).index != index {
		*link = &upvalue{value: &s.values[index], stack: s, index: index, next: *link}
	}
	return *link
}

// closeUpvalues hands the registers from an index on over to the closures that use them.
func (s *stack) closeUpvalues(from int) {
	for u := s.upvalues; u != nil && u.index >= from; u = s.upvalues {
		s.upvalues = u.next
		*u = upvalue{value: &u.closed, closed: *u.value}
	}
}
