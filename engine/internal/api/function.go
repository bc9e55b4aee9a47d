package api

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/schema"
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
func (c call) text(i int) string           { return c.fn.params[i].Type.ReadString(c.arg(i)) }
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

// list returns a Lua list of values.
func (r *Runtime) list(values ...lua.LValue) *lua.LTable {
	list := r.lua.CreateTable(len(values), 0)
	for _, value := range values {
		list.Append(value)
	}
	return list
}
