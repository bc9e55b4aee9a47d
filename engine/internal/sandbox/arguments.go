package sandbox

import (
	"math"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

// maxResults is how many values a library function may return, as in Lua 5.1.
const maxResults = 8000

// Args is a running call of a Go function. Its arguments are counted from 1.
// The unexported readers are for the libraries: they convert by Lua 5.1's rules, and fail with its messages.
type Args struct {
	stack       *stack
	base, count int
}

// Count returns how many arguments there are.
func (a Args) Count() int { return a.count }

// Get returns an argument, or lua.LNil past the last.
func (a Args) Get(n int) lua.LValue { return a.arg(n).boxed() }

// Skip returns the call without its first few arguments.
func (a Args) Skip(count int) Args { return Args{a.stack, a.base + count, max(a.count-count, 0)} }

// SpreadVec returns the call with two numbers in place of an argument, if that is a vec. Nothing may have been pushed.
func (a Args) SpreadVec(n int) Args {
	v, isVec := a.arg(n).ref.(Vec)
	if !isVec {
		return a
	}
	a.stack.push(value{})
	a.count++
	rest := a.stack.values[a.base+n-1 : a.base+a.count]
	copy(rest[1:], rest)
	rest[0], rest[1] = number(v.X), number(v.Y)
	return a
}

// Push adds a result.
func (a Args) Push(v lua.LValue) { a.stack.push(unbox(v)) }

func (a Args) tables() tableOps { return tableOps{a.stack} }

func (a Args) convert() converter { return converter{a.stack} }

func (a Args) arg(n int) value {
	if n > a.count {
		return value{}
	}
	return a.stack.values[a.base+n-1]
}

func (a Args) anyArg(n int) value {
	if n > a.count {
		a.argError(n, "value expected")
	}
	return a.arg(n)
}

func (a Args) tableArg(n int) *Table {
	table, ok := a.arg(n).ref.(*Table)
	if !ok {
		a.typeError(n, "table")
	}
	return table
}

func (a Args) functionArg(n int) value {
	if _, ok := a.arg(n).ref.(*Function); !ok {
		a.typeError(n, "function")
	}
	return a.arg(n)
}

func (a Args) coroutineArg(n int) *Coroutine {
	co, ok := a.arg(n).ref.(*Coroutine)
	if !ok {
		a.argError(n, "coroutine expected")
	}
	return co
}

func (a Args) stringArg(n int) string {
	text, ok := a.convert().text(a.arg(n))
	if !ok {
		a.typeError(n, "string")
	}
	return text
}

func (a Args) optionalStringArg(n int, otherwise string) string {
	if a.arg(n).isNil() {
		return otherwise
	}
	return a.stringArg(n)
}

func (a Args) numberArg(n int) float64 {
	v := a.arg(n)
	if v.isNumber() {
		return v.num
	}
	x, ok := a.convert().number(v)
	if !ok {
		a.typeError(n, "number")
	}
	return x
}

// intArg rounds toward zero and clamps: beyond its range, Go's conversion differs between CPUs.
func (a Args) intArg(n int) int {
	x := a.numberArg(n)
	if math.IsNaN(x) {
		return 0
	}
	const limit = 1 << 30 // the sum of two still fits 32 bits
	return int(max(1-limit, min(x, limit-1)))
}

func (a Args) optionalIntArg(n, otherwise int) int {
	if a.arg(n).isNil() {
		return otherwise
	}
	return a.intArg(n)
}

func (a Args) typeError(n int, wanted string) {
	got := "no value"
	if n <= a.count {
		got = a.arg(n).kind().String()
	}
	a.argError(n, wanted+" expected, got "+got)
}

func (a Args) argError(n int, problem string) {
	kind, name, named := strings.Cut(calleeOrigin(a.stack.frames), " ")
	if !named {
		name = "'?'"
	}
	if kind == "method" {
		n--
		if n == 0 {
			a.stack.raise("calling %s on bad self (%s)", name, problem)
		}
	}
	a.stack.raise("bad argument #%d to %s (%s)", n, name, problem)
}

// results returns values from a library function.
func (a Args) results(values ...value) int {
	for _, v := range values {
		a.stack.push(v)
	}
	return len(values)
}
