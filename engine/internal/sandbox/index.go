package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

// maxMetatableChain is how many __index or __newindex tables one access follows.
const maxMetatableChain = 100

// index returns object[key]. The register of object names it in an error.
func (s *stack) index(object, key lua.LValue, register int) lua.LValue {
	for range maxMetatableChain {
		table, isTable := object.(*lua.LTable)
		if isTable {
			if value := s.get(table, key); value != lua.LNil || table.Metatable == lua.LNil {
				return value
			}
		}
		if class := classOf(object); class != nil {
			s.charge(callCost + hashCost(lua.LString(fieldName(key))))
			return class.Get(object, fieldName(key))
		}
		handler := metafield(object, "__index")
		if _, isString := object.(lua.LString); isString {
			handler = s.stringMethods()
		} else if handler == lua.LNil && isTable {
			return lua.LNil
		} else if handler == lua.LNil {
			s.refuseOperand("index", object, s.Frame, register)
		}
		if _, ok := handler.(*lua.LFunction); ok {
			return s.call(handler, object, key)
		}
		object, register = handler, noRegister
		s.charge(2)
	}
	s.raise("loop in gettable")
	return nil
}

// assign sets object[key]. The register of object names it in an error.
func (s *stack) assign(object, key, value lua.LValue, register int) {
	for range maxMetatableChain {
		table, isTable := object.(*lua.LTable)
		if _, isFunction := value.(*lua.LFunction); isFunction && isTable && s.vm.host.Storing != nil {
			s.vm.host.Storing(table)
		}
		if isTable && table.Metatable == lua.LNil {
			s.set(table, key, value)
			return
		}
		if class := classOf(object); class != nil && (!isTable || s.get(table, key) == lua.LNil) {
			s.charge(callCost + hashCost(lua.LString(fieldName(key))))
			class.Set(object, fieldName(key), value)
			return
		}
		handler := metafield(object, "__newindex")
		if isTable && (handler == lua.LNil || s.get(table, key) != lua.LNil) {
			s.set(table, key, value)
			return
		}
		if handler == lua.LNil {
			s.refuseOperand("index", object, s.Frame, register)
		}
		if _, ok := handler.(*lua.LFunction); ok {
			s.call(handler, object, key, value)
			return
		}
		object, register = handler, noRegister
		s.charge(2)
	}
	s.raise("loop in settable")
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

// call calls back into Lua, for one result.
func (s *stack) call(callee lua.LValue, args ...lua.LValue) lua.LValue {
	if _, ok := callee.(*lua.LFunction); !ok && metafield(callee, "__call").Type() != lua.LTFunction {
		s.refuseOperand("call", callee, s.Frame, noRegister)
	}
	s.L.Push(callee)
	for _, arg := range args {
		s.L.Push(arg)
	}
	s.L.Call(len(args), 1)
	s.Registers.Top--
	return s.Registers.Array[s.Registers.Top]
}
