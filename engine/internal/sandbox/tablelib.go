package sandbox

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/perilune-engine/perilune/engine/internal/sandbox/peek"
)

var tableLibrary = []builtin{
	{"concat", tableConcat},
	{"foreach", tableForeach},
	{"foreachi", tableForeachi},
	{"getn", func(s *stack) int { return s.give(integer(s.length(s.tableArg(1)))) }},
	{"insert", tableInsert},
	{"maxn", tableMaxn},
	{"remove", tableRemove},
	{"sort", tableSort},
}

func tableConcat(s *stack) int {
	separator := ""
	if s.arg(2) != lua.LNil {
		separator = s.stringArg(2)
	}
	table := s.tableArg(1)
	first, last := s.optionalIntArg(3, 1), s.optionalIntArg(4, s.length(table))
	var joined []byte
	for i := first; i <= last; i++ {
		item := s.getInt(table, i)
		text, ok := s.text(item)
		if !ok {
			s.raise("invalid value (%s) at index %d in table for 'concat'", item.Type(), i)
		}
		joined = s.extend(joined, text)
		if i < last {
			joined = s.extend(joined, separator)
		}
	}
	return s.give(s.finish(joined))
}

func tableForeach(s *stack) int {
	table, visit := s.tableArg(1), s.functionArg(2)
	for key, value := s.next(table, lua.LNil); key != lua.LNil; key, value = s.next(table, key) {
		if result := s.call(visit, key, value); result != lua.LNil {
			return s.give(result)
		}
	}
	return 0
}

func tableForeachi(s *stack) int {
	table, visit := s.tableArg(1), s.functionArg(2)
	for i := range s.length(table) {
		if result := s.call(visit, integer(i+1), s.getInt(table, i+1)); result != lua.LNil {
			return s.give(result)
		}
	}
	return 0
}

func tableInsert(s *stack) int {
	table := s.tableArg(1)
	end := s.length(table) + 1
	position := end
	switch s.argCount() {
	case 2:
	case 3:
		position = s.intArg(2)
		s.shift(table, position, end-1, 1)
	default:
		s.raise("wrong number of arguments to 'insert'")
	}
	s.setInt(table, position, s.arg(s.argCount()))
	return 0
}

func tableRemove(s *stack) int {
	table := s.tableArg(1)
	last := s.length(table)
	position := s.optionalIntArg(2, last)
	if position < 1 || position > last {
		return 0
	}
	removed := s.getInt(table, position)
	s.shift(table, position+1, last, -1)
	s.setInt(table, last, lua.LNil)
	return s.give(removed)
}

// shift copies the items from first to last one place up or down.
func (s *stack) shift(table *lua.LTable, first, last, by int) {
	if first > last {
		return
	}
	if t := peek.TableOf(table); first >= 1 && last < maxArrayLength {
		s.charge((last - first) / (2 * valuesPerInstruction))
		if by > 0 {
			s.setInt(table, last+1, t.Array[last-1])
		}
		copy(t.Array[first-1+by:], t.Array[first-1:last])
		return
	}
	s.charge(last - first)
	for offset := range last - first + 1 {
		from := first + offset
		if by > 0 {
			from = last - offset
		}
		s.setInt(table, from+by, s.getInt(table, from))
	}
}

func tableMaxn(s *stack) int {
	t := peek.TableOf(s.tableArg(1))
	s.trim(t)
	s.charge(3 * len(t.Keys))
	highest := lua.LNumber(len(t.Array))
	for key := range t.Dict {
		if number, ok := key.(lua.LNumber); ok {
			highest = max(highest, number)
		}
	}
	return s.give(highest)
}
