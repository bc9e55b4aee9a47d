package compile

import "bytes"

// piece is what a stretch of source is.
type piece int

const (
	code piece = iota // one byte of it
	quoted
	longComment
	lineComment
)

// nextPiece returns the kind and the length of what text starts with.
func nextPiece(text []byte) (piece, int) {
	switch first := text[0]; {
	case first == '"' || first == '\'':
		return quoted, quotedLength(text)
	case first == '[':
		if length := longLength(text); length > 0 {
			return quoted, length
		}
	case bytes.HasPrefix(text, []byte("--")):
		if length := longLength(text[2:]); length > 0 {
			return longComment, 2 + length
		}
		if length := bytes.IndexAny(text, "\r\n"); length >= 0 {
			return lineComment, length
		}
		return lineComment, len(text)
	}
	return code, 1
}

// plainBlanks returns source with spaces for what Lua 5.1 skips and gopher-lua's scanner refuses:
// form feeds, vertical tabs, and the bracket of a line comment such as "--[== title ==]".
func plainBlanks(source []byte) []byte {
	source = bytes.Clone(source)
	for rest := source; len(rest) > 0; {
		kind, length := nextPiece(rest)
		switch {
		case rest[0] == '\f' || rest[0] == '\v':
			rest[0] = ' '
		case kind == lineComment && bytes.HasPrefix(rest, []byte("--[")):
			rest[2] = ' '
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
