package sandbox

import (
	lua "github.com/yuin/gopher-lua"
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
	keys    map[StringID]bool // the long ones
	authors map[*Account]bool // of the functions that it has met
	stacks  []*stack          // that it has met
	pending []lua.LValue
	foreign []foreignObject

	skipsWeak  bool     // it is findLive's, and its bytes mean nothing
	weakTables []*Table // that findLive has met
}

type foreignObject struct {
	object lua.LValue
	owner  *Account
}

func (vm *VM) newCensus() *Census {
	return &Census{
		vm: vm, seen: make(map[any]struct{}, vm.lastCensusSize), keys: map[StringID]bool{}, authors: map[*Account]bool{},
	}
}

// OwnersOf returns the accounts whose functions can be reached from what a function visits.
func (vm *VM) OwnersOf(roots func(*Census)) map[*Account]bool {
	c := vm.newCensus()
	roots(c)
	c.drain()
	return c.authors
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
		if t.root == nil {
			c.bytes += stackBytes
			c.Visit(t.fn)
		} else {
			c.visitStack(t.root)
		}
	}
	for s := c.vm.running; s != nil; s = s.resumer {
		if s.account == a && s.thread == nil && s.coroutine == nil {
			c.visitStack(s)
		}
	}
}

// visitStack also finds the coroutine that the stack has resumed: an argument of resume, or held by its wrapper.
func (c *Census) visitStack(s *stack) {
	c.bytes += stackBytes + s.grownBytes() + s.scratchBytes
	c.stacks = append(c.stacks, s)
	s.dropStale()
	for i := range s.top {
		c.Visit(s.values[i].ref)
	}
	for i := range s.frames {
		c.Visit(s.frames[i].fn)
	}
}

// Visit counts a value, which may be a nil of any type, and all that it can reach.
func (c *Census) Visit(value lua.LValue) {
	switch v := value.(type) {
	case lua.LString:
		if len(v) < sharedStringBytes || c.isNew(IDOf(v)) {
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
	case Vec:
		c.bytes += vecBytes
	case *Table:
		if v != nil && c.isNew(v) {
			c.enqueue(v, nil)
		}
	case *Function:
		if v != nil && c.isNew(v) {
			c.enqueue(v, c.authorOf(v))
		}
	case *Coroutine:
		if v != nil && c.isNew(v) {
			c.enqueue(v, v.owner)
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
func (c *Census) authorOf(fn *Function) *Account {
	if fn.proto == nil {
		return nil
	}
	c.authors[fn.proto.source.account] = true
	return fn.proto.source.account
}

// drain visits what the pending objects hold, without recursion: a list can be long.
func (c *Census) drain() {
	for len(c.pending) > 0 {
		last := len(c.pending) - 1
		object := c.pending[last]
		c.pending = c.pending[:last]
		switch object := object.(type) {
		case *Table:
			c.visitTable(object)
		case *Function:
			c.visitFunction(object)
		case *Coroutine:
			c.visitCoroutine(object)
		case *lua.LUserData:
			object.Value.(Holder).CountMemory(c)
		}
	}
}

func (c *Census) visitTable(t *Table) {
	if c.skipsWeak {
		c.visitStrongParts(t)
		return
	}
	c.bytes += tableBytes + t.Len()*slotBytes + hashBytes(t.listedKeys())
	c.Visit(t.metatable)
	for index := 1; index <= t.Len(); index++ {
		c.Visit(t.list.RawGetInt(index))
	}
	t.eachKey(func(key lua.LValue, v value) bool {
		c.visitKey(key)
		c.Visit(v.ref)
		return true
	})
}

func (c *Census) visitKey(key lua.LValue) {
	c.Visit(key)
	if text, _ := key.(lua.LString); len(text) >= longKeyBytes {
		if c.keys[IDOf(text)] {
			c.bytes += len(text)
		}
		c.keys[IDOf(text)] = true
	}
}

func (c *Census) visitFunction(fn *Function) {
	if fn.native != nil {
		c.bytes += functionBytes + len(fn.native.held)*upvalueBytes
		for _, held := range fn.native.held {
			c.Visit(held.ref)
		}
		return
	}
	c.bytes += functionBytes + len(fn.upvalues)*upvalueBytes
	from := fn.proto.source
	if (from.bytes > 0 || from.locals != nil) && c.isNew(from) {
		c.bytes += from.bytes
		for _, local := range from.locals {
			if local != nil {
				c.Visit(local.value.ref)
			}
		}
	}
	c.Visit(fn.env)
	c.Visit(from.globals)
	for _, u := range fn.upvalues {
		c.Visit(u.value.ref)
		if u.stack != nil {
			c.Visit(u.stack.coroutine) // an open upvalue keeps all of it alive
		}
	}
}

func (c *Census) visitCoroutine(co *Coroutine) {
	c.Visit(co.body)
	c.bytes += len(co.traceback)
	if co.stack == nil {
		c.bytes += coroutineBytes
	} else {
		c.visitStack(co.stack)
	}
}
