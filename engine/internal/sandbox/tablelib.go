package sandbox

import (
	lua "github.com/yuin/gopher-lua"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"foreach", tableForeach},
	{"foreachi", tableForeachi},
	{"getn", func(c Args) int { return c.results(integer(c.tables().length(c.tableArg(1)))) }},
	{"insert", tableInsert},
	{"maxn", tableMaxn},
	{"remove", tableRemove},
	{"sort", tableSort},
}

func tableConcat(c Args) int {
	separator := c.optionalStringArg(2, "")
	table := c.tableArg(1)
	first, last := c.optionalIntArg(3, 1), c.optionalIntArg(4, c.tables().length(table))
	var joined []byte
	for i := first; i <= last; i++ {
		item := c.tables().getInt(table, i)
		text, ok := c.convert().text(item)
		if !ok {
			c.stack.raise("invalid value (%s) at index %d in table for 'concat'", item.kind(), i)
		}
		joined = c.convert().extend(joined, text)
		if i < last {
			joined = c.convert().extend(joined, separator)
		}
	}
	return c.results(c.convert().finish(joined))
}

func tableForeach(c Args) int {
	table, visit := c.tableArg(1), c.functionArg(2)
	for key, v := c.tables().next(table, value{}); !key.isNil(); key, v = c.tables().next(table, key) {
		if result := c.stack.callBack(visit, key, v); !result.isNil() {
			return c.results(result)
		}
	}
	return 0
}

func tableForeachi(c Args) int {
	table, visit := c.tableArg(1), c.functionArg(2)
	for i := range c.tables().length(table) {
		if result := c.stack.callBack(visit, integer(i+1), c.tables().getInt(table, i+1)); !result.isNil() {
			return c.results(result)
		}
	}
	return 0
}

func tableInsert(c Args) int {
	table := c.tableArg(1)
	switch c.count {
	case 2:
		c.tables().setInt(table, c.tables().length(table)+1, c.arg(2))
	case 3:
		c.tables().insert(table, c.intArg(2), c.arg(3))
	default:
		c.stack.raise("wrong number of arguments to 'insert'")
	}
	return 0
}

func tableRemove(c Args) int {
	table := c.tableArg(1)
	last := c.tables().length(table)
	position := c.optionalIntArg(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := c.tables().getInt(table, position)
	c.tables().remove(table, position, last)
	return c.results(removed)
}

func tableMaxn(c Args) int {
	table := c.tableArg(1)
	c.stack.charge(3 * table.listedKeys())
	highest := float64(table.Len())
	table.eachKey(func(key lua.LValue, v value) bool {
		if x, isNumber := key.(lua.LNumber); isNumber && !v.isNil() {
			highest = max(highest, float64(x))
		}
		return true
	})
	return c.results(number(highest))
}
