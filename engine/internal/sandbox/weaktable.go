package sandbox

// A table with a __mode loses entries only when a script calls collectgarbage, which is the same moment on every
// machine. Only tables, functions and coroutines go: the engine can give out a handle again.

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// weakness tells which parts of a table's entries do not keep an object alive.
func (t *Table) weakness() (keys, values bool) {
	if t.metatable == nil {
		return false, false
	}
	mode, _ := t.metatable.field("__mode").ref.(lua.LString)
	start := string(mode[:min(len(mode), len("kv"))])
	return strings.Contains(start, "k"), strings.Contains(start, "v")
}

func isCollectable(v lua.LValue) bool {
	switch v.(type) {
	case *Table, *Function, *Coroutine:
		return true
	}
	return false
}

// findLive returns a census of what all the accounts can reach without a weak reference.
func (vm *VM) findLive() *Census {
	c := vm.newCensus()
	c.skipsWeak = true
	for _, a := range vm.accounts {
		c.visitRoots(a)
	}
	c.drain()
	return c
}

// visitStrongParts is visitTable for findLive.
func (c *Census) visitStrongParts(t *Table) {
	weakKeys, weakValues := t.weakness()
	if weakKeys || weakValues {
		c.weakTables = append(c.weakTables, t)
	}
	c.Visit(t.metatable)
	for index := 1; index <= t.Len(); index++ {
		c.visitUnlessWeak(t.item(index).ref, weakValues)
	}
	t.eachKey(func(key lua.LValue, v value) bool {
		if !v.isNil() {
			c.visitUnlessWeak(key, weakKeys)
			c.visitUnlessWeak(v.ref, weakValues)
		}
		return true
	})
}

func (c *Census) visitUnlessWeak(v lua.LValue, isWeak bool) {
	if !isWeak || !isCollectable(v) {
		c.Visit(v)
	}
}

// isGarbage tells whether findLive has missed a value.
func (c *Census) isGarbage(v lua.LValue) bool {
	if !isCollectable(v) {
		return false
	}
	_, isLive := c.seen[v]
	return !isLive
}

// addWeaklyHeld extends what findLive returned to all that can be reached.
func (c *Census) addWeaklyHeld() {
	c.skipsWeak = false
	for _, t := range c.weakTables {
		c.visitTable(t)
	}
	c.drain()
}

// clearWeakTables removes the entries whose key or value is garbage.
func clearWeakTables(s *stack) {
	live := s.vm.findLive()
	for _, t := range live.weakTables {
		for key, v := range t.All {
			if live.isGarbage(key) || live.isGarbage(v) {
				t.RawSet(key, lua.LNil)
			}
		}
	}
	// The cap is that of a measurement, which follows this and bills the account for the rest.
	s.charge(int(min(int64(len(live.seen))*visitCost, s.vm.granted/8)))
}
