package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// Holder is the Value of a userdata that keeps memory alive.
type Holder interface {
	// Payer returns the account that the memory counts for, or nil for whichever can reach it.
	Payer() *Account
	// CountMemory adds that memory to a census, and does nothing else.
	CountMemory(*Census)
}

// Census adds up reachable memory. The sum does not depend on the order of the visits.
type Census struct {
	vm      *VM
	owner   *Account // if set, what belongs to other accounts goes to foreign
	bytes   int
	seen    map[any]struct{}
	keys    map[peek.StringID]bool // the long ones
	owners  map[*lua.LTable]*Account
	pending []lua.LValue
	foreign []foreignObject
}

type foreignObject struct {
	object lua.LValue
	owner  *Account
}

func (vm *VM) newCensus() *Census {
	return &Census{
		vm: vm, seen: map[any]struct{}{}, keys: map[peek.StringID]bool{}, owners: map[*lua.LTable]*Account{},
	}
}

// OwnersOf returns the accounts whose functions can be reached from what a function visits.
func (vm *VM) OwnersOf(roots func(*Census)) map[*Account]bool {
	c := vm.newCensus()
	roots(c)
	c.drain()
	authors := map[*Account]bool{}
	for _, author := range c.owners {
		authors[author] = true
	}
	return authors
}

// Add counts memory of Go's, by a fixed estimate.
func (c *Census) Add(bytes int) { c.bytes += bytes }

func (c *Census) visitAccount(a *Account) {
	c.owner = a
	c.visitRoots(a)
	c.drain()
}

func (c *Census) visitRoots(a *Account) {
	c.Visit(a.env)
	if a.roots != nil {
		a.roots(c)
	}
	for _, t := range a.threads {
		if t.stack == nil {
			c.bytes += stackBytes
			c.Visit(t.fn)
		} else {
			c.visitStack(t.stack)
		}
	}
	for s := c.vm.running; s != nil; s = s.resumer {
		if s.account == a && s.thread == nil {
			c.visitStack(s)
		}
	}
}

func (c *Census) visitStack(s *stack) {
	c.bytes += s.bytes()
	s.DropStale()
	for _, value := range s.Registers.Array[:s.Registers.Top] {
		c.Visit(value)
	}
	for frame := s.Frame; frame != nil; frame = frame.Parent {
		c.Visit(frame.Fn)
	}
}

// Visit counts a value, which may be a nil of any type, and all that it can reach.
func (c *Census) Visit(value lua.LValue) {
	switch v := value.(type) {
	case lua.LString:
		if len(v) < sharedStringBytes || c.isNew(peek.IDOf(v)) {
			c.bytes += stringBytes + len(v)
		}
	case *lua.LUserData:
		if v == nil || !c.isNew(v) {
			return
		}
		c.bytes += userDataBytes
		if holder, holds := v.Value.(Holder); holds {
			c.enqueue(v, holder.Payer())
		}
	case *lua.LTable:
		if v != nil && c.isNew(v) {
			c.enqueue(v, nil)
		}
	case *lua.LFunction:
		if v != nil && c.isNew(v) {
			c.enqueue(v, c.authorOf(v))
		}
	}
}

func (c *Census) enqueue(object lua.LValue, owner *Account) {
	if c.owner != nil && owner != nil && owner != c.owner {
		c.foreign = append(c.foreign, foreignObject{object, owner})
	} else {
		c.pending = append(c.pending, object)
	}
}

func (c *Census) isNew(identity any) bool {
	before := len(c.seen)
	c.seen[identity] = struct{}{}
	return len(c.seen) > before
}

// authorOf returns nil for a function that is no mod's.
func (c *Census) authorOf(fn *lua.LFunction) *Account {
	if !isScript(fn) {
		return nil
	}
	owner, known := c.owners[fn.Env]
	if !known {
		owner, _ = c.vm.envOwners.get(fn.Env)
		c.owners[fn.Env] = owner
	}
	return owner
}

// drain visits what the pending objects hold, without recursion: a list can be long.
func (c *Census) drain() {
	for len(c.pending) > 0 {
		last := len(c.pending) - 1
		object := c.pending[last]
		c.pending = c.pending[:last]
		switch object := object.(type) {
		case *lua.LTable:
			c.visitTable(peek.TableOf(object))
		case *lua.LFunction:
			c.visitFunction(object)
		case *lua.LUserData:
			object.Value.(Holder).CountMemory(c)
		}
	}
}

func (c *Census) visitTable(t *peek.Table) {
	c.bytes += tableBytes + len(t.Array)*slotBytes + hashBytes(len(t.Keys))
	c.Visit(t.Metatable)
	for _, value := range t.Array {
		c.Visit(value)
	}
	for _, key := range t.Keys {
		c.visitKey(key)
	}
	for key, value := range t.Strdict {
		if len(key) >= longKeyBytes {
			c.Visit(lua.LString(key)) // an assignment leaves its own copy of the key here
		}
		c.Visit(value)
	}
	for _, value := range t.Dict {
		c.Visit(value)
	}
}

func (c *Census) visitKey(key lua.LValue) {
	c.Visit(key)
	if text, _ := key.(lua.LString); len(text) >= longKeyBytes {
		if c.keys[peek.IDOf(text)] {
			c.bytes += len(text)
		}
		c.keys[peek.IDOf(text)] = true
	}
}

func (c *Census) visitFunction(fn *lua.LFunction) {
	c.bytes += functionBytes + len(fn.Upvalues)*upvalueBytes
	if !fn.IsG {
		c.Visit(fn.Env)
	}
	for _, upvalue := range fn.Upvalues {
		peek.Isolate(upvalue)
		c.Visit(upvalue.Value())
	}
}
