package peek

import (
	"unsafe"

	lua "github.com/yuin/gopher-lua"
)

// Table mirrors lua.LTable.
type Table struct {
	Metatable lua.LValue
	// Array holds every whole key from 1 to below lua.MaxArrayIndex, with LNil in the gaps.
	Array   []lua.LValue
	Dict    map[lua.LValue]lua.LValue // other keys that are not strings
	Strdict map[string]lua.LValue
	// Keys lists the keys of both maps, deleted ones too, in order of insertion.
	Keys []lua.LValue
	K2i  map[lua.LValue]int // positions in Keys; nil only if Keys is
}

// TableOf returns the view of t.
func TableOf(t *lua.LTable) *Table { return (*Table)(unsafe.Pointer(t)) }

// Hashed returns the value of a key in either map, or a Go nil.
func (t *Table) Hashed(key lua.LValue) lua.LValue {
	if text, ok := key.(lua.LString); ok {
		return t.Strdict[string(text)]
	}
	return t.Dict[key]
}

// StringID is equal for strings that are the same bytes in memory.
type StringID struct {
	data   *byte
	length int
}

// IDOf returns the StringID of s.
func IDOf(s lua.LString) StringID { return StringID{unsafe.StringData(string(s)), len(s)} }
