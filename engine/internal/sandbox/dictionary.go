package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// dictionary holds the keys of a table that has no shape, other than those of its list.
// A key that is deleted keeps its place in the order of next, until the table forgets its deleted keys.
type dictionary struct {
	entries      *lua.LTable // of *entry
	first, last  *entry
	listed, live int
}

// entry is a key of a dictionary and its value. It is a lua.LValue only so that a gopher-lua table can hold it.
type entry struct {
	key   lua.LValue
	value value
	next  *entry
}

func (*entry) String() string       { return "entry" }
func (*entry) Type() lua.LValueType { return lua.LTUserData }

// newStorage returns an empty gopher-lua table. Given no sizes, that would make room for 32 values when it got one.
func newStorage(items, names int) *lua.LTable {
	var noState *lua.LState // CreateTable does not use it
	return noState.CreateTable(items, names)
}

func (d *dictionary) find(key value) *entry {
	var found lua.LValue
	switch ref := key.ref.(type) {
	case lua.LString:
		found = d.entries.RawGetString(string(ref))
	case lua.LNumber:
		found = d.entries.RawGetH(key.boxed())
	default:
		found = d.entries.RawGetH(ref)
	}
	e, _ := found.(*entry)
	return e
}

// add lists a new key, with the value nil.
func (d *dictionary) add(key lua.LValue) *entry {
	e := &entry{key: key}
	d.entries.RawSetH(key, e)
	if d.last == nil {
		d.first = e
	} else {
		d.last.next = e
	}
	d.last = e
	d.listed++
	return e
}

func (d *dictionary) set(e *entry, v value) {
	if !e.value.isNil() {
		d.live--
	}
	if !v.isNil() {
		d.live++
	}
	e.value = v
}

// rekey gives an entry another key in the same place, unless that is listed already.
func (d *dictionary) rekey(e *entry, key lua.LValue) {
	if d.find(reference(key)) != nil {
		return
	}
	d.entries.RawSetH(e.key, lua.LNil)
	d.entries.RawSetH(key, e)
	e.key = key
}
