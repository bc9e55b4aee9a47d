package api

// How the sections that declare the API become tables and metatables in Lua.

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
)

func (r *Runtime) bind(fn *function, m *loaded, self *schema.Type) *lua.LFunction {
	return r.lua.NewFunction(func(L *lua.LState) int {
		c := call{r, L, m, fn, 1}
		r.checkPhase(fn.name, fn.phase)
		r.vm.Charge(callCost)
		if self != nil {
			c.first++
			if self.Check(r.registry, L.Get(1)) != nil {
				c.fail("it is a method, so call it with a colon, as in self:%s(...)", fn.name)
			}
		}
		for i := range fn.params {
			if problem := fn.params[i].Check(r.registry, L.Get(c.first+i)); problem != nil {
				c.fail("%v", problem)
			}
		}
		results := fn.call(c)
		if fn.borrows {
			r.vm.Recycle()
		}
		return results
	})
}

// install puts a section's functions in a mod's globals.
func (r *Runtime) install(s *section, m *loaded) *lua.LTable {
	table := m.env
	if s.name != "" {
		table = r.lua.CreateTable(0, len(s.functions))
		m.env.RawSetString(s.name, table)
	}
	for i := range s.functions {
		table.RawSetString(s.functions[i].name, r.bind(&s.functions[i], m, nil))
	}
	if len(s.properties) > 0 {
		table.Metatable = r.accessors(s, m, map[string]member{})
	}
	return table
}

// member is a property, or else a method.
type member struct {
	*property
	method lua.LValue
}

// class returns the metatable of a section's handles.
func (r *Runtime) class(s *section) *lua.LTable {
	methods := map[string]member{}
	for i := range s.functions {
		methods[s.functions[i].name] = member{method: r.bind(&s.functions[i], nil, s.self)}
	}
	return r.accessors(s, nil, methods)
}

// accessors adds a section's properties to some members, and returns their metatable.
func (r *Runtime) accessors(s *section, m *loaded, members map[string]member) *lua.LTable {
	var writable []string
	for i, p := range s.properties {
		members[p.Name] = (member{property: &s.properties[i]})
		if p.set != nil {
			writable = append(writable, p.Name)
		}
	}
	c := call{Runtime: r, mod: m, fn: &function{name: s.name}}
	held := func(object lua.LValue) any {
		if handle, is := object.(*lua.LUserData); is {
			return handle.Value
		}
		return nil
	}
	return r.metatable(func(object lua.LValue, name string) lua.LValue {
		found, known := members[name]
		if !known {
			return lua.LNil
		} else if found.property == nil {
			return found.method
		}
		r.checkPhase(s.name, whileRunning)
		return found.get(c, held(object))
	}, func(object lua.LValue, name string, value lua.LValue) {
		r.vm.Charge(callCost)
		switch p := members[name].property; {
		case p == nil:
			schema.ChargeHint(r.registry, name, writable)
			c.fail("there is no field %.60q to assign%s (a component's fields are reached with get, and values of your own go in data, or in state)", name, suggest.Hint(name, writable))
		case p.set == nil:
			c.fail("%s cannot be assigned", name)
		default:
			if problem := p.Check(r.registry, value); problem != nil {
				c.fail("%v", problem)
			}
			p.set(c, held(object), value)
		}
	})
}

// metatable returns one that scripts can neither read nor replace.
func (r *Runtime) metatable(get func(lua.LValue, string) lua.LValue, set func(lua.LValue, string, lua.LValue)) *lua.LTable {
	meta := r.vm.Metatable(&sandbox.Class{Get: get, Set: set})
	meta.RawSetString("__tostring", r.lua.NewFunction(func(L *lua.LState) int {
		L.Push(lua.LString(schema.Describe(L.Get(1))))
		return 1
	}))
	return meta
}
