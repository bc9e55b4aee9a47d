package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// maxMetatableChain is how many __index or __newindex tables one access follows.
const maxMetatableChain = 100

// index returns object[key]. The register of object names it in an error.
func (o tableOps) index(object, key lua.LValue, register int) lua.LValue {
	for range maxMetatableChain {
		table, isTable := object.(*lua.LTable)
		if isTable {
			if value := o.get(table, key); value != lua.LNil || table.Metatable == lua.LNil {
				return value
			}
		}
		if class := classOf(object); class != nil {
			o.stack.charge(callCost + hashCost(lua.LString(fieldName(key))))
			return class.Get(object, fieldName(key))
		}
		handler := metafield(object, "__index")
		if _, isString := object.(lua.LString); isString {
			handler = o.stringMethods()
		} else if handler == lua.LNil && isTable {
			return lua.LNil
		} else if handler == lua.LNil {
			o.stack.operandError("index", object, o.stack.Frame, register)
		}
		if _, ok := handler.(*lua.LFunction); ok {
			return o.stack.call(handler, object, key)
		}
		object, register = handler, noRegister
		o.stack.charge(2)
	}
	o.stack.raise("loop in gettable")
	return nil
}

// assign sets object[key]. The register of object names it in an error.
func (o tableOps) assign(object, key, value lua.LValue, register int) {
	for range maxMetatableChain {
		table, isTable := object.(*lua.LTable)
		if _, isFunction := value.(*lua.LFunction); isFunction && isTable && o.stack.vm.host.Storing != nil {
			o.stack.vm.host.Storing(table)
		}
		if isTable && table.Metatable == lua.LNil {
			o.set(table, key, value)
			return
		}
		if class := classOf(object); class != nil && (!isTable || o.get(table, key) == lua.LNil) {
			o.stack.charge(callCost + hashCost(lua.LString(fieldName(key))))
			class.Set(object, fieldName(key), value)
			return
		}
		handler := metafield(object, "__newindex")
		if isTable && (handler == lua.LNil || o.get(table, key) != lua.LNil) {
			o.set(table, key, value)
			return
		}
		if handler == lua.LNil {
			o.stack.operandError("index", object, o.stack.Frame, register)
		}
		if _, ok := handler.(*lua.LFunction); ok {
			o.stack.call(handler, object, key, value)
			return
		}
		object, register = handler, noRegister
		o.stack.charge(2)
	}
	o.stack.raise("loop in settable")
}

// metafield returns a field of the metatable of a table or userdata, or LNil.
func metafield(object lua.LValue, name string) lua.LValue {
	if metatable := metatableOf(object); metatable != nil {
		if value, ok := peek.TableOf(metatable).Strdict[name]; ok {
			return value
		}
	}
	return lua.LNil
}

func metatableOf(object lua.LValue) (metatable *lua.LTable) {
	switch o := object.(type) {
	case *lua.LTable:
		metatable, _ = o.Metatable.(*lua.LTable)
	case *lua.LUserData:
		metatable, _ = o.Metatable.(*lua.LTable)
	}
	return metatable
}

// stringMethods returns where the running script finds the methods of strings:
// in its own global "string", so that what a mod adds there is for itself alone.
func (o tableOps) stringMethods() *lua.LTable {
	if methods := o.ownStringTable(); methods != nil {
		return methods
	}
	return o.stack.vm.library.strings
}

func (o tableOps) ownStringTable() *lua.LTable {
	frame := scriptFrame(o.stack.Frame)
	if frame == nil {
		return nil
	}
	methods, _ := frame.Fn.Env.RawGetString("string").(*lua.LTable)
	return methods
}
