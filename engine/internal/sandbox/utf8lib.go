package sandbox

import (
	"unicode/utf8"

	lua "github.com/yuin/gopher-lua"
)

// utf8Library has the names and the behaviour of Lua 5.3's. Surrogates are not characters, as in 5.4.
var utf8Library = []builtin{
	{"char", utf8Char},
	{"codes", utf8Codes},
	{"codepoint", utf8Codepoint},
	{"len", utf8Len},
	{"offset", utf8Offset},
}

func (vm *VM) newUTF8Library() *Table {
	library := vm.newLibrary(utf8Library)
	library.RawSetString("charpattern", lua.LString("[%z\x01-\x7F\xC2-\xF4][\x80-\xBF]*"))
	return library
}

// decodeAt returns the character that starts at an offset, or a size of 0 if no valid one does.
func decodeAt(text string, offset int) (char rune, size int) {
	char, size = utf8.DecodeRuneInString(text[offset:])
	if char == utf8.RuneError && size == 1 {
		return 0, 0
	}
	return char, size
}

func continuesAt(text string, offset int) bool {
	return offset < len(text) && !utf8.RuneStart(text[offset])
}

func utf8Char(c Args) int {
	c.stack.charge(c.count)
	var text []byte
	for n := 1; n <= c.count; n++ {
		char := rune(c.intArg(n))
		if !utf8.ValidRune(char) {
			c.argError(n, "value out of range")
		}
		text = utf8.AppendRune(text, char)
	}
	return c.results(c.convert().finish(text))
}

var utf8Iterator = NewFunction(nextCode)

func utf8Codes(c Args) int {
	c.stringArg(1)
	return c.results(reference(utf8Iterator), c.arg(1), integer(0))
}

func nextCode(c Args) int {
	text, offset := c.stringArg(1), max(c.intArg(2), 0)
	if offset > 0 && offset <= len(text) {
		_, size := decodeAt(text, offset-1)
		offset += max(size, 1) - 1
	}
	if offset >= len(text) {
		return 0
	}
	char, size := decodeAt(text, offset)
	if size == 0 || continuesAt(text, offset+size) {
		c.stack.raise("invalid UTF-8 code")
	}
	return c.results(integer(offset+1), integer(int(char)))
}

func utf8Codepoint(c Args) (count int) {
	text := c.stringArg(1)
	first := absolute(c.optionalIntArg(2, 1), text)
	last := absolute(c.optionalIntArg(3, first), text)
	switch {
	case first < 1:
		c.argError(2, "out of range")
	case last > len(text):
		c.argError(3, "out of range")
	case last-first >= maxResults:
		c.stack.raise("string slice too long")
	}
	c.stack.charge(max(last-first, 0))
	for offset := first - 1; offset < last; count++ {
		char, size := decodeAt(text, offset)
		if size == 0 {
			c.stack.raise("invalid UTF-8 code")
		}
		c.stack.push(integer(int(char)))
		offset += size
	}
	return count
}

func utf8Len(c Args) int {
	text := c.stringArg(1)
	first, last := absolute(c.optionalIntArg(2, 1), text), absolute(c.optionalIntArg(3, -1), text)
	switch {
	case first < 1 || first > len(text)+1:
		c.argError(2, "initial position out of string")
	case last > len(text):
		c.argError(3, "final position out of string")
	}
	c.stack.charge(max(last-first, 0) / 2)
	count := 0
	for offset := first - 1; offset < last; count++ {
		_, size := decodeAt(text, offset)
		if size == 0 {
			return c.results(value{}, integer(offset+1))
		}
		offset += size
	}
	return c.results(integer(count))
}

// utf8Offset returns where the nth character starts, counting from a position. For n = 0, it is the one that holds it.
func utf8Offset(c Args) int {
	text, n := c.stringArg(1), c.intArg(2)
	from := 1
	if n < 0 {
		from = len(text) + 1
	}
	start := absolute(c.optionalIntArg(3, from), text) - 1
	if start < 0 || start > len(text) {
		c.argError(3, "position out of range")
	}
	if n != 0 && continuesAt(text, start) {
		c.stack.raise("initial position is a continuation byte")
	}
	offset, missing := stepCharacters(text, start, n)
	c.stack.charge(max(offset-start, start-offset) / 4)
	if missing {
		return c.results(value{})
	}
	return c.results(integer(offset + 1))
}

func stepCharacters(text string, offset, n int) (_ int, missing bool) {
	for n == 0 && offset > 0 && continuesAt(text, offset) {
		offset--
	}
	for ; n < 0 && offset > 0; n++ {
		for offset--; offset > 0 && continuesAt(text, offset); {
			offset--
		}
	}
	for ; n > 1 && offset < len(text); n-- {
		for offset++; continuesAt(text, offset); {
			offset++
		}
	}
	return offset, n < 0 || n > 1
}
