package compile

import "bytes"

// plainBlanks returns source with spaces for what Lua 5.1 skips and gopher-lua's scanner refuses:
// form feeds, vertical tabs, and the bracket of a line comment such as "--[== title ==]".
func plainBlanks(source []byte) []byte {
	source = bytes.Clone(source)
	for rest := source; len(rest) > 0; {
		length := 1
		switch first := rest[0]; {
		case first == '\f' || first == '\v':
			rest[0] = ' '
		case first == '"' || first == '\'':
			length = quotedLength(rest)
		case first == '[':
			length = max(longLength(rest), 1)
		case bytes.HasPrefix(rest, []byte("--")):
			if length = 2 + longLength(rest[2:]); length > 2 {
				break
			}
			if bytes.HasPrefix(rest, []byte("--[")) {
				rest[2] = ' '
			}
			if length = bytes.IndexAny(rest, "\r\n"); length < 0 {
				length = len(rest)
			}
		}
		rest = rest[length:]
	}
	return source
}

// quotedLength returns the length of the quoted string that text starts with.
func quotedLength(text []byte) int {
	for at := 1; at < len(text); at++ {
		switch text[at] {
		case text[0]:
			return at + 1
		case '\\':
			at++
		}
	}
	return len(text)
}

// longLength returns the length of the [[long string]] that text starts with, or 0.
func longLength(text []byte) int {
	inner, opens := bytes.CutPrefix(text, []byte("["))
	body := bytes.TrimLeft(inner, "=")
	if !opens || !bytes.HasPrefix(body, []byte("[")) {
		return 0
	}
	_, after, _ := bytes.Cut(body, []byte("]"+string(inner[:len(inner)-len(body)])+"]"))
	return len(text) - len(after)
}
