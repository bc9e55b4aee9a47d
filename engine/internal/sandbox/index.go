package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

// maxMetatableChain is how many __index or __newindex tables one access follows.
const maxMetatableChain = 100

// index returns object[key]. If that takes a function's answer, it pushes the function and its
// two arguments instead, and returns false. at, which may be nil, is the instruction's cache.
// The register of object names it in an error.
func (o tableOps) index(object, key value, at *site, register int) (_ value, done bool) {
	s := o.stack
	for depth := range maxMetatableChain {
		table, isTable := object.ref.(*Table)
		if isTable {
			found := o.getAt(table, key, at, depth)
			if !found.isNil() || table.metatable == nil {
				return found, true
			}
		}
		metatable := metatableOf(object)
		if metatable != nil && metatable.shape.class != nil {
			s.charge(callCost + hashCost(lua.LString(fieldName(key))))
			return metatable.shape.class.get(object.ref, fieldName(key), at), true
		}
		next := handler(metatable, indexEvent)
		switch ref := object.ref.(type) {
		case lua.LString:
			next = reference(o.stringMethods())
		case Vec:
			if component, is := ref.component(fieldName(key)); is {
				return number(component), true
			}
			next = reference(s.vm.library.vecMethods)
		}
		if next.isNil() {
			if !isTable {
				s.operandError("index", object, register)
			}
			return value{}, true
		}
		if _, isFunction := next.ref.(*Function); isFunction {
			s.pushCall(next, object, key)
			return value{}, false
		}
		object, register = next, noRegister
		s.charge(2)
	}
	s.raise("loop in gettable")
	return value{}, true
}

func (o tableOps) getAt(t *Table, key value, at *site, depth int) value {
	if at == nil {
		return o.get(t, key)
	}
	o.stack.charge(keyCost(at.name))
	return at.read(t, min(depth, 1))
}

// indexFromGo is index for a library function.
func (o tableOps) indexFromGo(object, key value) value {
	found, done := o.index(object, key, nil, noRegister)
	if done {
		return found
	}
	return o.stack.callPushed(2)
}

// assign sets object[key]. If a function has to do that, it pushes the function and its three
// arguments instead, and returns false. at and register are as for index.
func (o tableOps) assign(object, key, v value, at *site, register int) (done bool) {
	s := o.stack
	for range maxMetatableChain {
		table, isTable := object.ref.(*Table)
		metatable := metatableOf(object)
		hasClass := metatable != nil && metatable.shape.class != nil
		next := handler(metatable, newIndexEvent)
		if isTable && (!hasClass && next.isNil() || !table.get(key).isNil()) {
			o.setAt(table, key, v, at)
			return true
		}
		if _, inList := listKey(key); isTable && !inList {
			s.charge(keyCost(key.ref))
		}
		if hasClass {
			s.charge(callCost + hashCost(lua.LString(fieldName(key))))
			metatable.shape.class.Set(object.ref, fieldName(key), v.boxed())
			return true
		}
		if _, isVec := object.ref.(Vec); isVec {
			s.raise("a vec cannot be changed: make another, as in vec(v.x + 1, v.y)")
		}
		if next.isNil() {
			s.operandError("index", object, register)
		}
		if _, isFunction := next.ref.(*Function); isFunction {
			s.pushCall(next, object, key)
			s.push(v)
			return false
		}
		object, register = next, noRegister
		s.charge(2)
	}
	s.raise("loop in settable")
	return true
}

func (o tableOps) setAt(t *Table, key, v value, at *site) {
	if at == nil {
		o.set(t, key, v)
		return
	}
	o.setKey(t, key, v, false)
	at.read(t, 0)
}

// stringMethods returns where the running script finds the methods of strings:
// in its mod's global "string", so that what a mod adds there is for itself alone.
func (o tableOps) stringMethods() *Table {
	if methods := o.ownStringTable(); methods != nil {
		return methods
	}
	return o.stack.vm.library.strings
}

func (o tableOps) ownStringTable() *Table {
	script := o.stack.frames.scriptFrame()
	if script == nil {
		return nil
	}
	source := script.fn.proto.source
	methods, _ := source.stringSite.read(source.globals, 0).ref.(*Table)
	return methods
}
