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
	{"len", func(c Args) int { return c.results(integer(len(c.stringArg(1)))) }},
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

func stringSub(c Args) int {
	return c.results(c.convert().newString(span(c.stringArg(1), c.intArg(2), c.optionalIntArg(3, -1))))
}

func stringByte(c Args) int {
	text := c.stringArg(1)
	first := absolute(c.optionalIntArg(2, 1), text)
	text = span(text, first, c.optionalIntArg(3, first))
	if len(text) > maxResults {
		c.stack.raise("stack overflow (string slice too long)")
	}
	c.stack.charge(len(text))
	for i := range len(text) {
		c.stack.push(integer(int(text[i])))
	}
	return len(text)
}

func stringChar(c Args) int {
	c.stack.charge(c.count)
	text := make([]byte, c.count)
	for i := range text {
		code := c.intArg(i + 1)
		if code < 0 || code > 255 {
			c.argError(i+1, "invalid value")
		}
		text[i] = byte(code)
	}
	return c.results(c.convert().finish(text))
}

func stringRep(c Args) int {
	text, count := c.stringArg(1), max(c.intArg(2), 0)
	c.convert().reserveString(int(min(int64(len(text))*int64(count), int64(c.stack.vm.limits.StringBytes)+1)))
	return c.results(reference(lua.LString(strings.Repeat(text, count))))
}

// rewriting makes a function that edits a copy of its argument, byte by byte.
func rewriting(edit func(text []byte)) Native {
	return func(c Args) int {
		text := []byte(c.stringArg(1))
		c.stack.charge(len(text) / 8)
		edit(text)
		return c.results(c.convert().finish(text))
	}
}

// changeCase moves the 26 letters that start at from to those that start at to.
func changeCase(text []byte, from, to byte) {
	for i, char := range text {
		if char-from < 26 {
			text[i] = char - from + to
		}
	}
}
