package api

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/internal/suggest"
)

// Prices of the work that scripts make Go do, in instructions of about 10 ns.
const (
	callCost   = 10
	spawnCost  = 200
	taskCost   = 200
	bulletCost = 10
	visitCost  = 3 // for each entity or bullet that a query looks at
	showCost   = 100
	printCost  = 200
)

// phase is when a function may be called.
type phase int

const (
	whileRunning phase = iota
	whileLoading
	always
)

// function is one function of the API.
type function struct {
	name    string
	doc     string
	phase   phase
	params  []schema.Field
	rest    string // if set, it takes any number of further values, which this describes
	returns string // as LuaLS writes it
	borrows bool   // it neither changes nor keeps the table that is its last parameter
	call    func(c call) int
}

// property is a field of a handle or a table of the API. It is read-only without set.
type property struct {
	schema.Field
	get func(c call, self any) lua.LValue
	set func(c call, self any, value lua.LValue)
}

// section is a table of the API, the globals if it has no name, or a class of handles.
type section struct {
	title, name, doc string
	self             *schema.Type // of a class
	functions        []function
	properties       []property
}

func params(fields ...schema.Field) []schema.Field { return fields }

// call is a call from Lua, whose arguments have been checked.
type call struct {
	*Runtime
	L   *lua.LState // nil for a property
	mod *loaded     // whose globals hold the function; nil for a method
	fn  *function
	// first is where the parameters begin on the stack: 2 in a method.
	first int
}

func (c call) arg(i int) lua.LValue {
	if value := c.L.Get(c.first + i); value != lua.LNil || c.fn.params[i].Default == nil {
		return value
	}
	return c.fn.params[i].Default
}

func (c call) number(i int) float64        { return schema.ToNumber(c.arg(i)) }
func (c call) text(i int) string           { return schema.ToString(c.arg(i)) }
func (c call) record(i int) schema.Values  { return c.fn.params[i].Type.Read(c.arg(i)) }
func (c call) lambda(i int) *lua.LFunction { return c.arg(i).(*lua.LFunction) }
func (c call) self() any                   { return c.L.Get(1).(*lua.LUserData).Value }

// rest returns a copy of the values after the parameters.
func (c call) rest() (values []lua.LValue) {
	for i := c.first + len(c.fn.params); i <= c.L.GetTop(); i++ {
		values = append(values, c.L.Get(i))
	}
	return values
}

func (c call) give(values ...lua.LValue) int {
	for _, value := range values {
		c.L.Push(value)
	}
	return len(values)
}

// fail raises an error at the calling line. It does not return.
func (c call) fail(format string, args ...any) {
	c.vm.Raise("%s: %s", c.fn.name, fmt.Sprintf(format, args...))
}

func (c call) must(err error) {
	if err != nil {
		c.fail("%v", err)
	}
}

// unwrap returns what a value holds if it is a handle of a type, or else nil.
func unwrap[T any](value lua.LValue) *T {
	if handle, is := value.(*lua.LUserData); is {
		held, _ := handle.Value.(*T)
		return held
	}
	return nil
}

func (r *Runtime) checkPhase(name string, p phase) {
	if p == whileRunning && !r.running {
		r.vm.Raise("%s cannot be used while mods load, when they only define and patch: "+
			`use it in a run function, or in on("mod_started", ...)`, name)
	}
	if p == whileLoading && r.defining == nil {
		r.vm.Raise("%s can be used only while mods load: at the top level of init.lua, or of a file that it requires", name)
	}
}

func (r *Runtime) bind(fn *function, m *loaded, self *schema.Type) *lua.LFunction {
	return r.lua.NewFunction(func(L *lua.LState) int {
		c := call{r, L, m, fn, 1}
		r.checkPhase(fn.name, fn.phase)
		r.vm.Charge(callCost)
		if self != nil {
			if c.first++; self.Check(r.registry, L.Get(1)) != nil {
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
		if members[p.Name] = (member{property: &s.properties[i]}); p.set != nil {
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
			c.fail("there is no field %.60q to assign%s (values of your own go in data, or in state)", name, suggest.Hint(name, writable))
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

// list returns a Lua list of values.
func (r *Runtime) list(values ...lua.LValue) *lua.LTable {
	list := r.lua.CreateTable(len(values), 0)
	for _, value := range values {
		list.Append(value)
	}
	return list
}
