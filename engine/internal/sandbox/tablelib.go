package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"foreach", tableForeach},
	{"foreachi", tableForeachi},
	{"getn", func(c builtinCall) int { return c.results(integer(c.tables.length(c.tableArg(1)))) }},
	{"insert", tableInsert},
	{"maxn", tableMaxn},
	{"remove", tableRemove},
	{"sort", tableSort},
}

func tableConcat(c builtinCall) int {
	separator := ""
	if c.arg(2) != lua.LNil {
		separator = c.stringArg(2)
	}
	table := c.tableArg(1)
	first, last := c.optionalIntArg(3, 1), c.optionalIntArg(4, c.tables.length(table))
	var joined []byte
	for i := first; i <= last; i++ {
		item := c.tables.getInt(table, i)
		text, ok := c.stack.text(item)
		if !ok {
			c.stack.raise("invalid value (%s) at index %d in table for 'concat'", item.Type(), i)
		}
		joined = c.stack.extend(joined, text)
		if i < last {
			joined = c.stack.extend(joined, separator)
		}
	}
	return c.results(c.stack.finish(joined))
}

func tableForeach(c builtinCall) int {
	table, visit := c.tableArg(1), c.functionArg(2)
	for key, value := c.tables.next(table, lua.LNil); key != lua.LNil; key, value = c.tables.next(table, key) {
		if result := c.stack.call(visit, key, value); result != lua.LNil {
			return c.results(result)
		}
	}
	return 0
}

func tableForeachi(c builtinCall) int {
	table, visit := c.tableArg(1), c.functionArg(2)
	for i := range c.tables.length(table) {
		if result := c.stack.call(visit, integer(i+1), c.tables.getInt(table, i+1)); result != lua.LNil {
			return c.results(result)
		}
	}
	return 0
}

func tableInsert(c builtinCall) int {
	table := c.tableArg(1)
	end := c.tables.length(table) + 1
	position := end
	switch c.argCount() {
	case 2:
	case 3:
		position = c.intArg(2)
		c.tables.shift(table, position, end-1, 1)
	default:
		c.stack.raise("wrong number of arguments to 'insert'")
	}
	c.tables.setInt(table, position, c.arg(c.argCount()))
	return 0
}

func tableRemove(c builtinCall) int {
	table := c.tableArg(1)
	last := c.tables.length(table)
	position := c.optionalIntArg(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := c.tables.getInt(table, position)
	c.tables.shift(table, position+1, last, -1)
	c.tables.setInt(table, last, lua.LNil)
	return c.results(removed)
}

func tableMaxn(c builtinCall) int {
	t := peek.TableOf(c.tableArg(1))
	c.tables.trim(t)
	c.stack.charge(3 * len(t.Keys))
	highest := lua.LNumber(len(t.Array))
	for key := range t.Dict {
		if number, ok := key.(lua.LNumber); ok {
			highest = max(highest, number)
		}
	}
	return c.results(highest)
}
