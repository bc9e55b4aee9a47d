package sandbox

import (
	"reflect"

	lua "github.com/yuin/gopher-lua"
)

// StringID is equal for strings that are the same bytes in memory.
type StringID struct {
	address uintptr
	length  int
}

// IDOf returns the StringID of s. It is good for as long as s is kept alive.
func IDOf(s lua.LString) StringID {
	return StringID{uintptr(reflect.ValueOf(s).UnsafePointer()), len(s)}
}
