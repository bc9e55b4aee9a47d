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
	{"ipairs", func(s *stack) int { return s.give(s.vm.library.nextItem, s.tableArg(1), integer(0)) }},
	{"next", baseNext},
	{"pairs", func(s *stack) int { return s.give(s.vm.library.next, s.tableArg(1), lua.LNil) }},
	{"rawequal", baseRawequal},
	{"rawget", func(s *stack) int { return s.give(s.get(s.tableArg(1), s.anyArg(2))) }},
	{"rawset", baseRawset},
	{"select", baseSelect},
	{"setmetatable", baseSetmetatable},
	{"tonumber", baseTonumber},
	{"tostring", baseTostring},
	{"type", func(s *stack) int { return s.give(typeNames[s.anyArg(1).Type()]) }},
	{"unpack", baseUnpack},
}

var typeNames = func() (names [lua.LTChannel + 1]lua.LValue) {
	for i := range names {
		names[i] = lua.LString(lua.LValueType(i).String())
	}
	return names
}()

func baseAssert(s *stack) int {
	switch {
	case lua.LVAsBool(s.anyArg(1)):
	case s.arg(2) == lua.LNil:
		s.throwAt(s.placeAtLevel(1), "assertion failed!")
	default:
		s.throwAt(s.placeAtLevel(1), s.stringArg(2))
	}
	return s.argCount()
}

func baseError(s *stack) int {
	if level := s.optionalIntArg(2, 1); level > 0 && lua.LVCanConvToString(s.arg(1)) {
		s.charge(min(level, s.Frame.Idx))
		s.throwAt(s.placeAtLevel(level), s.stringArg(1))
	}
	s.throw(s.arg(1))
	return 0
}

func baseGetmetatable(s *stack) int {
	if shown := metafield(s.anyArg(1), "__metatable"); shown != lua.LNil {
		return s.give(shown)
	}
	switch object := s.arg(1).(type) {
	case *lua.LTable:
		return s.give(object.Metatable)
	case lua.LString:
		// A stand-in: the real one is shared between mods.
		s.allocate(tableBytes)
		standIn := s.L.CreateTable(0, 0)
		if methods := s.ownStringTable(); methods != nil {
			s.set(standIn, lua.LString("__index"), methods)
		}
		return s.give(standIn)
	}
	return s.give(lua.LNil) // a userdata's is shared too
}

func baseSetmetatable(s *stack) int {
	table, metatable := s.tableArg(1), s.arg(2)
	if s.argCount() < 2 || metatable != lua.LNil && metatable.Type() != lua.LTTable {
		s.refuseArg(2, "nil or table expected")
	}
	if metafield(table, "__metatable") != lua.LNil {
		s.raise("cannot change a protected metatable")
	}
	table.Metatable = metatable
	return s.give(table)
}

func baseNext(s *stack) int {
	key, value := s.next(s.tableArg(1), s.arg(2))
	if key == lua.LNil {
		return s.give(lua.LNil)
	}
	return s.give(key, value)
}

// nextItem is the iterator of ipairs.
func nextItem(s *stack) int {
	index := s.intArg(2) + 1
	if value := s.getInt(s.tableArg(1), index); value != lua.LNil {
		return s.give(integer(index), value)
	}
	return 0
}

func baseRawequal(s *stack) int {
	s.charge(keyCost(s.anyArg(1)))
	return s.give(lua.LBool(s.arg(1) == s.anyArg(2)))
}

func baseRawset(s *stack) int {
	s.set(s.tableArg(1), s.anyArg(2), s.anyArg(3))
	return s.give(s.arg(1))
}

func baseSelect(s *stack) int {
	count := s.argCount() - 1
	if text, ok := s.arg(1).(lua.LString); ok && strings.HasPrefix(string(text), "#") {
		return s.give(integer(count))
	}
	first := s.intArg(1)
	if first < 0 {
		first += count + 1
	}
	if first < 1 {
		s.refuseArg(1, "index out of range")
	}
	return max(count-first+1, 0)
}

func baseTonumber(s *stack) int {
	var x float64
	var ok bool
	if base := s.optionalIntArg(2, 10); base == 10 {
		x, ok = s.number(s.anyArg(1))
	} else {
		text := s.stringArg(1)
		if base < 2 || base > 36 {
			s.refuseArg(2, "base out of range")
		}
		s.charge(formatCost + len(text))
		x, ok = numeral.ParseInBase(text, base)
	}
	if !ok {
		return s.give(lua.LNil)
	}
	return s.give(box(x))
}

func baseTostring(s *stack) int {
	value := s.anyArg(1)
	if handler := metafield(value, "__tostring"); handler != lua.LNil {
		return s.give(s.call(handler, value))
	}
	if value.Type() == lua.LTString {
		return s.give(value)
	}
	return s.give(s.newString(s.describe(value)))
}

func baseUnpack(s *stack) int {
	table := s.tableArg(1)
	first, last := s.optionalIntArg(2, 1), s.optionalIntArg(3, s.length(table))
	count := max(last-first+1, 0)
	if count > maxResults {
		s.raise("too many results to unpack")
	}
	s.charge(count)
	s.expect(count)
	for i := range count {
		s.L.Push(s.getInt(table, first+i))
	}
	return count
}

func (s *stack) print(a *Account) int {
	// Each text replaces its value, where it counts as memory while __tostring runs.
	for n := 1; n <= s.argCount(); n++ {
		s.L.Replace(n, s.newString(s.tostring(s.arg(n))))
	}
	var line []byte
	for n := 1; n <= s.argCount(); n++ {
		if n > 1 {
			line = s.extend(line, "\t")
		}
		line = s.extend(line, s.stringArg(n))
	}
	s.charge(printCost + len(line))
	if s.vm.host.Print != nil {
		s.vm.host.Print(a, string(line))
	}
	return 0
}
