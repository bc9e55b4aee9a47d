package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// Class is __index and __newindex as plain Go calls, with no frame in the interpreter.
// Both may raise. A key that is not a string is named "".
type Class struct {
	Get func(object lua.LValue, name string) lua.LValue
	Set func(object lua.LValue, name string, value lua.LValue)
}

// Metatable returns one that scripts can neither read nor replace, whose objects' fields are the class's.
func (vm *VM) Metatable(class *Class) *lua.LTable {
	metatable := vm.root.CreateTable(1, 2)
	metatable.Append(&lua.LUserData{Value: class})
	metatable.RawSetString("__metatable", lua.LFalse)
	return metatable
}

func classOf(object lua.LValue) *Class {
	if metatable := metatableOf(object); metatable != nil {
		if items := peek.TableOf(metatable).Array; len(items) == 1 {
			if holder, is := items[0].(*lua.LUserData); is {
				class, _ := holder.Value.(*Class)
				return class
			}
		}
	}
	return nil
}

func fieldName(key lua.LValue) string {
	name, _ := key.(lua.LString)
	return string(name)
}
