package compile

import (
	"bytes"
	"regexp"
)

// Escape is a \x, \u or \z in a quoted string. Later versions of Lua give those a meaning; 5.1 drops the backslash.
type Escape struct {
	Text string
	Line int
}

// anyEscape takes each escape whole, so that the second backslash of a pair starts none.
var anyEscape = regexp.MustCompile(`(?s)\\(?:(x[[:xdigit:]]{2}|u\{[[:xdigit:]]{1,8}\}|u[[:xdigit:]]{4}|z)|.)`)

func findEscapes(source []byte) (escapes []Escape) {
	line := 1
	for len(source) > 0 {
		kind, length := nextPiece(source)
		text := source[:length]
		if kind == quoted && text[0] != '[' {
			for _, match := range anyEscape.FindAllSubmatch(text, -1) {
				if match[1] != nil {
					escapes = append(escapes, Escape{string(match[0]), line})
					break
				}
			}
		}
		line += bytes.Count(text, []byte("\n"))
		source = source[length:]
	}
	return escapes
}
