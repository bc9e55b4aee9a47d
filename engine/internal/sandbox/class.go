package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Class is __index and __newindex as plain Go calls, with no frame on the stack.
// Both may raise. A key that is not a string is named "".
type Class struct {
	Get func(object lua.LValue, name string) lua.LValue
	Set func(object lua.LValue, name string, value lua.LValue)
}

// Metatable returns one that scripts can neither read nor replace, whose objects' fields are the class's.
func (vm *VM) Metatable(class *Class) *Table {
	// Its shapes have a budget of their own, since as a dictionary it would lose its class.
	metatable := &Table{shape: newRootShape()}
	metatable.shape.class = class
	metatable.RawSetString("__metatable", lua.LFalse)
	return metatable
}

func fieldName(key value) string {
	name, _ := key.ref.(lua.LString)
	return string(name)
}
