package sandbox

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

var stringLibrary = []builtin{
	{"byte", stringByte},
	{"char", stringChar},
	{"find", stringFind},
	{"format", stringFormat},
	{"gfind", stringGmatch},
	{"gmatch", stringGmatch},
	{"gsub", stringGsub},
	{"len", func(s *stack) int { return s.give(integer(len(s.stringArg(1)))) }},
	{"lower", rewriting(func(text []byte) { changeCase(text, 'A', 'a') })},
	{"match", stringMatch},
	{"rep", stringRep},
	{"reverse", rewriting(slices.Reverse[[]byte])},
	{"sub", stringSub},
	{"upper", rewriting(func(text []byte) { changeCase(text, 'a', 'A') })},
}

// absolute turns a position that counts from the end into one that counts from 1.
func absolute(position int, text string) int {
	if position < 0 {
		return max(len(text)+position+1, 0)
	}
	return position
}

// span returns the part of text from one of Lua's positions to another.
func span(text string, first, last int) string {
	first, last = max(absolute(first, text), 1), min(absolute(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringSub(s *stack) int {
	return s.give(s.newString(span(s.stringArg(1), s.intArg(2), s.optionalIntArg(3, -1))))
}

func stringByte(s *stack) int {
	text := s.stringArg(1)
	first := absolute(s.optionalIntArg(2, 1), text)
	text = span(text, first, s.optionalIntArg(3, first))
	if len(text) > maxResults {
		s.raise("stack overflow (string slice too long)")
	}
	s.charge(len(text))
	s.expect(len(text))
	for i := range len(text) {
		s.L.Push(integer(int(text[i])))
	}
	return len(text)
}

func stringChar(s *stack) int {
	s.charge(s.argCount())
	text := make([]byte, s.argCount())
	for i := range text {
		code := s.intArg(i + 1)
		if code < 0 || code > 255 {
			s.refuseArg(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return s.give(s.finish(text))
}

func stringRep(s *stack) int {
	text, count := s.stringArg(1), max(s.intArg(2), 0)
	s.reserveString(int(min(int64(len(text))*int64(count), int64(s.vm.limits.StringBytes)+1)))
	return s.give(lua.LString(strings.Repeat(text, count)))
}

// rewriting makes a function that edits a copy of its argument, byte by byte.
func rewriting(edit func(text []byte)) func(*stack) int {
	return func(s *stack) int {
		text := []byte(s.stringArg(1))
		s.charge(len(text) / 8)
		edit(text)
		return s.give(s.finish(text))
	}
}

// changeCase moves the 26 letters that start at from to those that start at to.
func changeCase(text []byte, from, to byte) {
	for i, c := range text {
		if c-from < 26 {
			text[i] = c - from + to
		}
	}
}
