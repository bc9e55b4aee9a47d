package sandbox

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/numeral"
)

var baseLibrary = []builtin{
	{"assert", baseAssert},
	{"error", baseError},
	{"getmetatable", baseGetmetatable},
	{"ipairs", baseIpairs},
	{"next", baseNext},
	{"pairs", basePairs},
	{"rawequal", baseRawequal},
	{"rawget", func(c Args) int { return c.results(c.tables().get(c.tableArg(1), c.anyArg(2))) }},
	{"rawset", baseRawset},
	{"select", baseSelect},
	{"setmetatable", baseSetmetatable},
	{"tonumber", baseTonumber},
	{"tostring", baseTostring},
	{"type", func(c Args) int { return c.results(typeNames[c.anyArg(1).kind()]) }},
	{"unpack", baseUnpack},
	{"pcall", basePcall},
	{"xpcall", baseXpcall},
	{"vec", baseVec},
}

var typeNames = func() (names [lua.LTChannel + 1]value) {
	for i := range names {
		names[i] = reference(lua.LString(lua.LValueType(i).String()))
	}
	return names
}()

func baseAssert(c Args) int {
	if !c.anyArg(1).isTrue() {
		c.stack.throwAt(c.stack.frames.positionAtLevel(1), c.optionalStringArg(2, "assertion failed!"))
	}
	return c.count
}

func baseError(c Args) int {
	if level := c.optionalIntArg(2, 1); level > 0 && isText(c.arg(1)) {
		c.stack.charge(min(level, len(c.stack.frames)-1))
		c.stack.throwAt(c.stack.frames.positionAtLevel(level), c.stringArg(1))
	}
	c.stack.throw(c.arg(1))
	return 0
}

func baseGetmetatable(c Args) int {
	if shown := metamethod(c.anyArg(1), metatableEvent); !shown.isNil() {
		return c.results(shown)
	}
	switch object := c.arg(1).ref.(type) {
	case *Table:
		if object.metatable != nil {
			return c.results(reference(object.metatable))
		}
	case lua.LString:
		// A stand-in: strings are shared between mods.
		c.stack.allocate(tableBytes)
		standIn := c.stack.vm.NewTable()
		if methods := c.tables().ownStringTable(); methods != nil {
			c.tables().setKey(standIn, reference(lua.LString("__index")), reference(methods), false)
		}
		return c.results(reference(standIn))
	}
	return c.results(value{}) // a userdata's is shared too
}

func baseSetmetatable(c Args) int {
	table := c.tableArg(1)
	metatable, isTable := c.arg(2).ref.(*Table)
	if c.count < 2 || !isTable && !c.arg(2).isNil() {
		c.argError(2, "nil or table expected")
	}
	if !handler(table.metatable, metatableEvent).isNil() {
		c.stack.raise("cannot change a protected metatable")
	}
	table.metatable = metatable
	return c.results(c.arg(1))
}

func basePairs(c Args) int {
	return c.results(reference(c.stack.vm.library.next), reference(c.tableArg(1)), value{})
}

func baseNext(c Args) int {
	key, v := c.tables().next(c.tableArg(1), c.arg(2))
	if key.isNil() {
		return c.results(key)
	}
	return c.results(key, v)
}

func baseIpairs(c Args) int {
	return c.results(reference(c.stack.vm.library.nextItem), reference(c.tableArg(1)), integer(0))
}

// nextItem is the iterator of ipairs.
func nextItem(c Args) int {
	index := c.intArg(2) + 1
	if item := c.tables().getInt(c.tableArg(1), index); !item.isNil() {
		return c.results(integer(index), item)
	}
	return 0
}

func baseRawequal(c Args) int {
	c.stack.charge(keyCost(c.anyArg(1).ref))
	return c.results(boolean(rawEqual(c.arg(1), c.anyArg(2))))
}

func baseRawset(c Args) int {
	c.tables().set(c.tableArg(1), c.anyArg(2), c.anyArg(3))
	return c.results(c.arg(1))
}

func baseSelect(c Args) int {
	count := c.count - 1
	if text, ok := c.arg(1).ref.(lua.LString); ok && strings.HasPrefix(string(text), "#") {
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

func baseTonumber(c Args) int {
	var x float64
	var ok bool
	if base := c.optionalIntArg(2, 10); base == 10 {
		x, ok = c.convert().number(c.anyArg(1))
	} else {
		text := c.stringArg(1)
		if base < 2 || base > 36 {
			c.argError(2, "base out of range")
		}
		c.stack.charge(formatCost + len(text))
		x, ok = numeral.ParseInBase(text, base)
	}
	if !ok {
		return c.results(value{})
	}
	return c.results(number(x))
}

func baseTostring(c Args) int {
	s, v := c.stack, c.anyArg(1)
	if overload := metamethod(v, tostringEvent); !overload.isNil() {
		s.charge(callCost)
		c.results(overload, v)
		s.call(s.top-2, 1, returnFromNative)
		return transferred
	}
	if v.isString() {
		return c.results(v)
	}
	return c.results(c.convert().newString(c.convert().describe(v)))
}

func baseUnpack(c Args) int {
	table := c.tableArg(1)
	first, last := c.optionalIntArg(2, 1), c.optionalIntArg(3, c.tables().length(table))
	count := max(last-first+1, 0)
	if count > maxResults {
		c.stack.raise("too many results to unpack")
	}
	c.stack.charge(count)
	for i := range count {
		c.stack.push(c.tables().getInt(table, first+i))
	}
	return count
}
