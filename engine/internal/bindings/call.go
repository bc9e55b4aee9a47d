package bindings

import (
	"fmt"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/defs"
	"github.com/perilune-engine/perilune/engine/internal/loader"
	"github.com/perilune-engine/perilune/engine/internal/sandbox"
	"github.com/perilune-engine/perilune/engine/internal/schema"
	"github.com/perilune-engine/perilune/engine/internal/sim"
	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/scene"
)

// Prices of the work that scripts make Go do, in instructions of about 10 ns.
const (
	callCost   = 10
	spawnCost  = 200
	taskCost   = 200
	bulletCost = 10
	visitCost  = 3 // for each entity or bullet that a query looks at
	showCost   = 100
)

// Call is a call from Lua, whose arguments have been checked. Its methods number the parameters from 0,
// without a method's self.
type Call struct {
	Sim  *sim.Sim
	Args sandbox.Args // zero for a property
	Mod  *loader.Mod  // whose globals hold the function; nil for a method

	fn    *Function
	first int // where the parameters begin on the stack: 2 in a method
}

// Arg returns an argument, or its default.
func (c Call) Arg(i int) lua.LValue {
	if value := c.Args.Get(c.first + i); value != lua.LNil || c.fn.Params[i].Default == nil {
		return value
	}
	return c.fn.Params[i].Default
}

// Number returns an argument that is a number, or else 0.
func (c Call) Number(i int) float64 { return schema.ToNumber(c.Arg(i)) }

// Text returns an argument that is a string, or else "".
func (c Call) Text(i int) string { return c.fn.Params[i].Type.ReadString(c.Arg(i)) }

// Record returns an argument that is a record, or was left out.
func (c Call) Record(i int) schema.Values { return c.fn.Params[i].Type.Read(c.Arg(i)) }

// vec returns two arguments in a row, from the one that is numbered.
func (c Call) vec(i int) motion.Vec { return motion.Vec{X: c.Number(i), Y: c.Number(i + 1)} }

func (c Call) function(i int) *sandbox.Function { return c.Arg(i).(*sandbox.Function) }

// self returns what the handle of a method's self holds.
func (c Call) self() any { return c.Args.Get(1).(*lua.LUserData).Value }

// Rest returns a copy of the values after the parameters.
func (c Call) Rest() (values []lua.LValue) {
	for i := c.first + len(c.fn.Params); i <= c.Args.Count(); i++ {
		values = append(values, c.Args.Get(i))
	}
	return values
}

// Return pushes the call's results, and returns how many they are.
func (c Call) Return(values ...lua.LValue) int {
	for _, value := range values {
		c.Args.Push(value)
	}
	return len(values)
}

// Fail raises an error at the calling line. It does not return.
func (c Call) Fail(format string, args ...any) {
	c.Sim.VM.Raise("%s: %s", c.fn.Name, fmt.Sprintf(format, args...))
}

// Must fails with an error, if there is one.
func (c Call) Must(err error) {
	if err != nil {
		c.Fail("%v", err)
	}
}

// mustBeWithinLimit is Must for the error of a limit, which pcall cannot catch.
func (c Call) mustBeWithinLimit(err error) {
	if err != nil {
		c.Sim.VM.Exhaust("%v", err)
	}
}

// needRoom fails a call that would add to the scene more than a client takes.
func (c Call) needRoom(count, limit int, what string) {
	if count >= limit {
		c.Fail("a player can be sent at most %d %s", limit, what)
	}
}

// charge bills work that may have made Lua values, and chargeTime work that makes none.
func (c Call) charge(instructions int)     { c.Sim.VM.Charge(instructions) }
func (c Call) chargeTime(instructions int) { c.Sim.VM.ChargeTime(instructions) }

func (c Call) now() int { return c.Sim.World.Now() }

func (c Call) newTable() *sandbox.Table { return c.Sim.VM.NewTable() }

// defs returns the compiled definitions, which do not exist while mods load.
func (c Call) defs() *defs.Set { return c.Sim.Loaded.Set }

// ref returns a definition's place in its kind, or 0 if there is no such definition.
func (c Call) ref(kind, id string) scene.Ref { return c.Sim.Loaded.Registry.Ref(kind, id) }

// check returns why a value is not of a type, or nil.
func (c Call) check(t *schema.Type, value lua.LValue) *schema.Problem {
	return t.Check(c.Sim.Loaded.Registry, value)
}

// team returns a team's number, giving it one if need be.
func (c Call) team(name string) int {
	number, err := c.Sim.Loader.Teams.Number(name)
	c.Must(err)
	return number
}

// Action returns an action's bit in motion.Controls.Held, or fails.
func (c Call) Action(id string) int {
	if number := c.defs().ActionNumber(id); number > 0 {
		return number - 1
	}
	var known []string
	for _, action := range c.defs().Catalog.Actions {
		known = append(known, action.ID)
	}
	schema.ChargeHint(c.Sim.Loaded.Registry, id, known)
	c.Fail("there is no action %.100q%s", id, schema.HintID(id, known))
	return 0
}

// CheckCanWait fails unless the caller is a task that can yield here.
func (c Call) CheckCanWait() {
	if !c.Args.CanSuspend() {
		c.Fail("only a task can wait, and not from a sort comparator or a gsub callback; " +
			"in a handler, system or callback, start one with task(function() ... end)")
	}
}
