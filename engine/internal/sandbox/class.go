package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// Class is __index and __newindex as plain Go calls, with no frame on the stack.
// All may raise. A key that is not a string is named "".
type Class struct {
	// Members is the fields that are known in advance, which an instruction looks up only once. Get has the rest.
	Members map[string]*Member
	Get     func(object lua.LValue, name string) lua.LValue
	Set     func(object lua.LValue, name string, value lua.LValue)
}

// Member reads one field of a class's objects. It has one of its functions.
type Member struct {
	Get    func(object lua.LValue) lua.LValue
	Number func(object lua.LValue) float64 // which need not be boxed
}

// read and write are for an instruction that names the field.
func (c *Class) read(s *stack, handle lua.LValue, at *site) value {
	name := at.name.(lua.LString)
	s.charge(callCost + hashCost(name))
	return c.get(handle, string(name), at)
}

func (c *Class) write(s *stack, handle lua.LValue, at *site, v lua.LValue) {
	name := at.name.(lua.LString)
	s.charge(callCost + hashCost(name))
	c.Set(handle, string(name), v)
}

// get takes the instruction that is reading, or nil.
func (c *Class) get(object lua.LValue, name string, at *site) value {
	var member *Member
	switch {
	case at == nil:
		member = c.Members[name]
	case at.class != c:
		at.class, at.member = c, c.Members[name]
		fallthrough
	default:
		member = at.member
	}
	switch {
	case member == nil:
		return unbox(c.Get(object, name))
	case member.Number != nil:
		return number(member.Number(object))
	}
	return unbox(member.Get(object))
}

// Metatable returns one that scripts can neither read nor replace, whose objects' fields are the class's.
func (vm *VM) Metatable(class *Class) *Table {
	// Its shapes have a budget of their own, since as a dictionary it would lose its class.
	metatable := &Table{shape: newRootShape()}
	metatable.shape.class = class
	metatable.RawSetString("__metatable", lua.LFalse)
	return metatable
}

// classOfHandle returns nil unless a value is userdata that has a class.
func classOfHandle(object value) *Class {
	if handle, isHandle := object.ref.(*lua.LUserData); isHandle {
		if metatable, has := handle.Metatable.(*Table); has {
			return metatable.shape.class
		}
	}
	return nil
}

func fieldName(key value) string {
	name, _ := key.ref.(lua.LString)
	return string(name)
}
