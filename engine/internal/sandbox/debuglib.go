package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const getinfoCost = 100

var debugLibrary = []builtin{
	{"traceback", debugTraceback},
	{"getinfo", debugGetinfo},
	{"getmetatable", baseGetmetatable}, // __metatable still holds: it may guard another mod's table
}

// debugTraceback takes a coroutine, a message and a level, each of which may be left out.
func debugTraceback(c Args) int {
	co, isCoroutine := c.arg(1).ref.(*Coroutine)
	if isCoroutine {
		c = c.Skip(1)
	}
	message, isText := c.convert().text(c.arg(1))
	if !isText && c.count > 0 {
		return c.results(c.arg(1))
	}
	if c.count > 0 {
		message += "\n"
	}
	c.stack.charge(failureCost)
	calls := "stack traceback:"
	switch {
	case !isCoroutine || co.stack == c.stack:
		calls = traceback(c.stack, c.stack.resumer, max(c.optionalIntArg(2, 1), 0))
	case co.stack != nil:
		calls = traceback(co.stack, co.stack.resumer, max(c.optionalIntArg(2, 0), 0))
	case co.traceback != "":
		calls = co.traceback
	}
	return c.results(c.convert().newString(message, calls))
}

// debugGetinfo says where a function or a level of calls is, whatever fields it is asked for.
// It leaves out func, which could be another mod's private function.
func debugGetinfo(c Args) int {
	fn, isFunction := c.arg(1).ref.(*Function)
	line, origin := -1, ""
	if !isFunction {
		level := c.intArg(1)
		c.stack.charge(min(max(level, 0), len(c.stack.frames)))
		f, exists := c.stack.frames.frameAtLevel(level)
		if !exists || level < 0 {
			return c.results(value{})
		}
		if f != nil {
			fn = f.fn
			origin = calleeOrigin(framesUpTo(c.stack, f))
			if fn.proto != nil {
				line = f.position().line
			}
		}
	}
	c.stack.charge(getinfoCost)
	c.stack.allocate(tableBytes + smallHashBytes)
	info := c.stack.vm.NewTable()
	describeSource(info, fn)
	info.RawSetNumber("currentline", float64(line))
	kind, name, _ := strings.Cut(origin, " ")
	info.RawSetString("namewhat", lua.LString(kind))
	if name != "" || fn == nil {
		info.RawSetString("name", lua.LString(strings.Trim(name, "'")))
	}
	return c.results(reference(info))
}

// describeSource takes nil for a call that a tail call has replaced.
func describeSource(info *Table, fn *Function) {
	what, name, mark, line := "tail", "(tail call)", "=", -1
	if fn != nil && fn.proto == nil {
		what, name = "C", "[C]"
	} else if fn != nil {
		what, name, mark, line = "Lua", fn.proto.source.name, "@", fn.proto.Line
		if fn.proto.Proto == fn.proto.source.main {
			what, line = "main", 0
		}
	}
	info.RawSetString("what", lua.LString(what))
	info.RawSetString("source", lua.LString(mark+name))
	info.RawSetString("short_src", lua.LString(name))
	info.RawSetNumber("linedefined", float64(line))
}

// framesUpTo returns one of a stack's frames, after those below it.
func framesUpTo(s *stack, f *frame) []frame {
	count := len(s.frames)
	for &s.frames[count-1] != f {
		count--
	}
	return s.frames[:count]
}
