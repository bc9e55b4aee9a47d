package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// Sizes are fixed estimates of what a 64-bit process uses, never measurements,
// so that a script meets its limit at the same point on every machine.
const (
	tableBytes     = 96
	slotBytes      = 40 // with room to grow, and a boxed number
	smallHashBytes = 704
	smallHashKeys  = 8
	keyBytes       = 160
	stringBytes    = 24
	functionBytes  = 64
	upvalueBytes   = 64
	userDataBytes  = 64
	serialBytes    = 512 // the collector is slow to let go of a weak pointer
	stackBytes     = 4096
	frameBytes     = 80
	registerBytes  = 24

	// numbersPerPage is 32 in gopher-lua, where one number can pin 256 bytes.
	numbersPerPage = 8
	// Strings from this size on count once, however many values share them.
	sharedStringBytes = 64
	visitCost         = 8
)

func hashBytes(keys int) int {
	switch {
	case keys == 0:
		return 0
	case keys <= smallHashKeys:
		return smallHashBytes
	}
	return keys * keyBytes
}

func (s *stack) bytes() int {
	return stackBytes + s.scratchBytes +
		(s.frameRoom-initialFrames)*frameBytes + (s.registerRoom-initialRegisters)*registerBytes
}

// allocate pays for memory before it is taken. Nothing says when memory is
// freed, so once enough has been taken to reach the limit, what is still
// reachable is measured. Garbage therefore only brings that day closer.
func (s *stack) allocate(bytes int) {
	s.charge(bytes / bytesPerInstruction)
	s.account.unmeasured += bytes
	if s.account.headroom -= bytes; s.account.headroom < 0 {
		s.checkMemory(bytes)
	}
}

func (s *stack) checkMemory(wanted int) {
	vm, limit := s.vm, s.vm.limits.MemoryBytes
	c := &census{vm: vm, owner: s.account, seen: map[any]struct{}{}, owners: map[*lua.LTable]*Account{}}
	c.visitAccount(s.account)
	own := c.bytes + wanted

	// A script could also hide memory by handing it to another mod to keep.
	c.owner, c.pending = nil, c.foreign
	for _, a := range vm.accounts {
		if a != s.account {
			c.visitAccount(a)
		}
	}
	c.drain()

	// The cap keeps one measurement from ending the call that happens to cause it.
	s.charge(int(min(int64(len(c.seen))*visitCost, vm.granted/8)))
	if own > limit {
		s.exhaust("out of memory: a mod may hold %d bytes", limit)
	}
	if shared := int64(len(vm.accounts)) * int64(limit+limit/4); int64(c.bytes) > shared {
		s.exhaust("out of memory: the mods together may hold %d bytes", shared)
	}
	// Near the limit, a little is let through rather than measure all the time.
	s.account.headroom = max(limit-own, limit/8)
}

// Held returns the bytes that an account could reach when it was last measured, which is
// whenever it has allocated 16 MB more. Asking changes nothing that a script can see.
func (a *Account) Held() int {
	const worthMeasuring = 16 << 20
	if a.held == 0 || a.unmeasured > worthMeasuring {
		c := &census{vm: a.vm, owner: a, seen: map[any]struct{}{}, owners: map[*lua.LTable]*Account{}}
		c.visitAccount(a)
		a.held, a.unmeasured = c.bytes, 0
	}
	return a.held
}

// census adds up reachable memory. The sum does not depend on the order of the visits.
type census struct {
	vm      *VM
	owner   *Account // if set, functions of other accounts go to foreign
	bytes   int
	seen    map[any]struct{}
	owners  map[*lua.LTable]*Account
	pending []lua.LValue
	foreign []lua.LValue
}

func (c *census) visitAccount(a *Account) {
	if a.env != nil {
		c.visit(a.env)
	}
	if a.roots != nil {
		a.roots(c.visit)
	}
	for _, t := range a.threads {
		if t.stack == nil {
			c.bytes += stackBytes
			c.visit(t.fn)
		} else {
			c.visitStack(t.stack)
		}
	}
	for s := c.vm.running; s != nil; s = s.resumer {
		if s.account == a && s.thread == nil {
			c.visitStack(s)
		}
	}
	c.drain()
}

func (c *census) visitStack(s *stack) {
	c.bytes += s.bytes()
	s.DropStale()
	for _, value := range s.Registers.Array[:s.Registers.Top] {
		c.visit(value)
	}
	for frame := s.Frame; frame != nil; frame = frame.Parent {
		c.visit(frame.Fn)
	}
}

func (c *census) visit(value lua.LValue) {
	switch v := value.(type) {
	case lua.LString:
		// A prefix has the identity of the whole, hence the length.
		if len(v) < sharedStringBytes || c.isNew([2]any{peek.StringIdentity(v), len(v)}) {
			c.bytes += stringBytes + len(v)
		}
	case *lua.LUserData:
		if c.isNew(v) {
			c.bytes += userDataBytes
		}
	case *lua.LTable:
		if v != nil && c.isNew(v) {
			c.pending = append(c.pending, v)
		}
	case *lua.LFunction:
		if v == nil || !c.isNew(v) {
			return
		}
		if c.isForeign(v) {
			c.foreign = append(c.foreign, v)
		} else {
			c.pending = append(c.pending, v)
		}
	}
}

func (c *census) isNew(identity any) bool {
	before := len(c.seen)
	c.seen[identity] = struct{}{}
	return len(c.seen) > before
}

func (c *census) isForeign(fn *lua.LFunction) bool {
	if c.owner == nil || !isScript(fn) {
		return false
	}
	owner, known := c.owners[fn.Env]
	if !known {
		owner, _ = c.vm.envOwners.get(fn.Env)
		c.owners[fn.Env] = owner
	}
	return owner != nil && owner != c.owner
}

// drain visits what the pending objects hold, without recursion: a list can be long.
func (c *census) drain() {
	for len(c.pending) > 0 {
		last := len(c.pending) - 1
		object := c.pending[last]
		c.pending = c.pending[:last]
		if table, ok := object.(*lua.LTable); ok {
			c.visitTable(peek.TableOf(table))
		} else {
			c.visitFunction(object.(*lua.LFunction))
		}
	}
}

func (c *census) visitTable(t *peek.Table) {
	c.bytes += tableBytes + len(t.Array)*slotBytes + hashBytes(len(t.Keys))
	c.visit(t.Metatable)
	for _, value := range t.Array {
		c.visit(value)
	}
	for _, key := range t.Keys {
		c.visit(key)
	}
	for _, value := range t.Strdict {
		c.visit(value)
	}
	for _, value := range t.Dict {
		c.visit(value)
	}
}

func (c *census) visitFunction(fn *lua.LFunction) {
	c.bytes += functionBytes + len(fn.Upvalues)*upvalueBytes
	if !fn.IsG {
		c.visit(fn.Env)
	}
	for _, upvalue := range fn.Upvalues {
		peek.Isolate(upvalue)
		c.visit(upvalue.Value())
	}
}
