package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

const printCost = 200

var baseLibrary = []builtin{
	{"assert", baseAssert},
	{"error", baseError},
	{"getmetatable", baseGetmetatable},
	{"ipairs", func(c builtinCall) int { return c.results(c.stack.vm.library.nextItem, c.tableArg(1), integer(0)) }},
	{"next", baseNext},
	{"pairs", func(c builtinCall) int { return c.results(c.stack.vm.library.next, c.tableArg(1), lua.LNil) }},
	{"rawequal", baseRawequal},
	{"rawget", func(c builtinCall) int { return c.results(c.tables.get(c.tableArg(1), c.anyArg(2))) }},
	{"rawset", baseRawset},
	{"select", baseSelect},
	{"setmetatable", baseSetmetatable},
	{"tonumber", baseTonumber},
	{"tostring", baseTostring},
	{"type", func(c builtinCall) int { return c.results(typeNames[c.anyArg(1).Type()]) }},
	{"unpack", baseUnpack},
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for i := range names {
		names[i] = lua.LString(lua.LValueType(i).String())
	}
	return names
}()

func baseAssert(c builtinCall) int {
	switch {
	case lua.LVAsBool(c.anyArg(1)):
	case c.arg(2) == lua.LNil:
		c.stack.throwAt(c.stack.positionAtLevel(1), "assertion failed!")
	default:
		c.stack.throwAt(c.stack.positionAtLevel(1), c.stringArg(2))
	}
	return c.argCount()
}

func baseError(c builtinCall) int {
	if level := c.optionalIntArg(2, 1); level > 0 && lua.LVCanConvToString(c.arg(1)) {
		c.stack.charge(min(level, c.stack.Frame.Idx))
		c.stack.throwAt(c.stack.positionAtLevel(level), c.stringArg(1))
	}
	c.stack.throw(c.arg(1))
	return 0
}

func baseGetmetatable(c builtinCall) int {
	if shown := metafield(c.anyArg(1), "__metatable"); shown != lua.LNil {
		return c.results(shown)
	}
	switch object := c.arg(1).(type) {
	case *lua.LTable:
		return c.results(object.Metatable)
	case lua.LString:
		// A stand-in: the real one is shared between mods.
		c.stack.allocate(tableBytes)
		standIn := c.stack.L.CreateTable(0, 0)
		if methods := c.tables.ownStringTable(); methods != nil {
			c.tables.set(standIn, lua.LString("__index"), methods)
		}
		return c.results(standIn)
	}
	return c.results(lua.LNil) // a userdata's is shared too
}

func baseSetmetatable(c builtinCall) int {
	table, metatable := c.tableArg(1), c.arg(2)
	if c.argCount() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		c.argError(2, "nil or table expected")
	}
	if metafield(table, "__metatable") != lua.LNil {
		c.stack.raise("cannot change a protected metatable")
	}
	table.Metatable = metatable
	return c.results(table)
}

func baseNext(c builtinCall) int {
	key, value := c.tables.next(c.tableArg(1), c.arg(2))
	if key == lua.LNil {
		return c.results(lua.LNil)
	}
	return c.results(key, value)
}

// nextItem is the iterator of ipairs.
func nextItem(c builtinCall) int {
	index := c.intArg(2) + 1
	if value := c.tables.getInt(c.tableArg(1), index); value != lua.LNil {
		return c.results(integer(index), value)
	}
	return 0
}

func baseRawequal(c builtinCall) int {
	c.stack.charge(keyCost(c.anyArg(1)))
	return c.results(lua.LBool(c.arg(1) == c.anyArg(2)))
}

func baseRawset(c builtinCall) int {
	c.tables.set(c.tableArg(1), c.anyArg(2), c.anyArg(3))
	return c.results(c.arg(1))
}

func baseSelect(c builtinCall) int {
	count := c.argCount() - 1
	if text, ok := c.arg(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return c.results(integer(count))
	}
	first := c.intArg(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		c.argError(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseTonumber(c builtinCall) int {
	var x float64
	var ok bool
	if base := c.optionalIntArg(2, 10); base == 10 {
		x, ok = c.stack.number(c.anyArg(1))
	} else {
		text := c.stringArg(1)
		if base < 2 || base > 36 {
			c.argError(2, "base out of range")
		}
		c.stack.charge(formatCost + len(text))
		x, ok = numeral.ParseInBase(text, base)
	}
	if !ok {
		return c.results(lua.LNil)
	}
	return c.results(box(x))
}

func baseTostring(c builtinCall) int {
	value := c.anyArg(1)
	if handler := metafield(value, "__tostring"); handler != lua.LNil {
		return c.results(c.stack.call(handler, value))
	}
	if value.Type() == lua.LTString {
		return c.results(value)
	}
	return c.results(c.stack.newString(c.stack.describe(value)))
}

func baseUnpack(c builtinCall) int {
	table := c.tableArg(1)
	first, last := c.optionalIntArg(2, 1), c.optionalIntArg(3, c.tables.length(table))
	count := max(last-first+1, 0)
	if count > maxResults {
		c.stack.raise("too many results to unpack")
	}
	c.stack.charge(count)
	c.stack.reserveValues(count)
	for i := range count {
		c.stack.L.Push(c.tables.getInt(table, first+i))
	}
	return count
}

func (c builtinCall) print(a *Account) int {
	// Each text replaces its value, where it counts as memory while __tostring runs.
	for n := 1; n <= c.argCount(); n++ {
		c.stack.L.Replace(n, c.stack.newString(c.stack.tostring(c.arg(n))))
	}
	var line []byte
	for n := 1; n <= c.argCount(); n++ {
		if n > 1 {
			line = c.stack.extend(line, "\t")
		}
		line = c.stack.extend(line, c.stringArg(n))
	}
	c.stack.charge(printCost + len(line))
	if c.stack.vm.host.Print != nil {
		c.stack.vm.host.Print(a, string(line))
	}
	return 0
}
