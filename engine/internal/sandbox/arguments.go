package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values a library function may return, as in Lua 5.1.
const maxResults = 8000

// builtinCall is a running call of one of the sandbox's library functions. It reads the arguments, from 1,
// by Lua 5.1's rules and with its messages. gopher-lua's own readers convert by Go's rules.
type builtinCall struct {
	stack  *stack
	tables tableOps
}

func (c builtinCall) argCount() int { return c.stack.Frame.NArgs }

func (c builtinCall) arg(n int) lua.LValue {
	if n > c.argCount() {
		return lua.LNil
	}
	return c.stack.Registers.Array[c.stack.Frame.LocalBase+n-1]
}

func (c builtinCall) anyArg(n int) lua.LValue {
	if n > c.argCount() {
		c.argError(n, "value expected")
	}
	return c.arg(n)
}

func (c builtinCall) tableArg(n int) *lua.LTable {
	table, ok := c.arg(n).(*lua.LTable)
	if !ok {
		c.typeError(n, "table")
	}
	return table
}

func (c builtinCall) functionArg(n int) *lua.LFunction {
	fn, ok := c.arg(n).(*lua.LFunction)
	if !ok {
		c.typeError(n, "function")
	}
	return fn
}

func (c builtinCall) stringArg(n int) string {
	text, ok := c.stack.text(c.arg(n))
	if !ok {
		c.typeError(n, "string")
	}
	return text
}

func (c builtinCall) numberArg(n int) float64 {
	x, ok := c.stack.number(c.arg(n))
	if !ok {
		c.typeError(n, "number")
	}
	return x
}

// intArg rounds toward zero and clamps: beyond its range, Go's conversion differs between CPUs.
func (c builtinCall) intArg(n int) int {
	x := c.numberArg(n)
	if math.IsNaN(x) {
		return 0
	}
	const limit = 1 << 30 // the sum of two still fits 32 bits
	return int(max(1-limit, min(x, limit-1)))
}

func (c builtinCall) optionalIntArg(n, otherwise int) int {
	if c.arg(n) == lua.LNil {
		return otherwise
	}
	return c.intArg(n)
}

func (c builtinCall) typeError(n int, wanted string) {
	got := "no value"
	if n <= c.argCount() {
		got = c.arg(n).Type().String()
	}
	c.argError(n, wanted+" expected, got "+got)
}

func (c builtinCall) argError(n int, problem string) {
	kind, name, named := strings.Cut(calleeOrigin(c.stack.Frame), " ")
	if !named {
		name = "'?'"
	}
	if kind == "method" {
		n--
		if n == 0 {
			c.stack.raise("calling %s on bad self (%s)", name, problem)
		}
	}
	c.stack.raise("bad argument #%d to %s (%s)", n, name, problem)
}

// results returns values from a library function.
func (c builtinCall) results(values ...lua.LValue) int {
	for _, value := range values {
		c.stack.L.Push(value)
	}
	return len(values)
}
