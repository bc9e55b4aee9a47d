package compile

import (
	"bytes"

	"github.com/yuin/gopher-lua/parse"
)

// maxNesting bounds the parser's stack, and the compiler's recursion: Go cannot
// recover from an overflow of its own stack.
const maxNesting = 1000

var closers = map[string]string{
	"(": ")", "[": "]", "{": "}", "do": "end", "if": "end", "function": "end", "repeat": "until",
}

// outline is what a pass over the tokens learns before parsing.
type outline struct {
	open     []opener // brackets and blocks that are not closed
	lastLine int
	// unclosed is the first that met the closer of another, which was on the line closedAt.
	unclosed opener
	closedAt int
}

type opener struct {
	word  string
	line  int
	depth int // the nesting outside it
}

// scanOutline refuses source that nests too deeply to be parsed: the parser keeps
// some 250 bytes for each pending token, with no limit.
func scanOutline(source []byte) *outline {
	o := &outline{lastLine: 1}
	scanner := parse.NewScanner(bytes.NewReader(source), "")
	var lexer parse.Lexer
	for depth := 0; ; {
		token, err := scanner.Scan(&lexer)
		o.lastLine = max(o.lastLine, token.Pos.Line)
		if err != nil || token.Type == parse.EOF {
			return o // the parser meets the error again, or an earlier one
		}
		if token.Type == parse.TString {
			continue
		}
		switch word := token.Str; word {
		case "goto", "::":
			refuse(o.lastLine, "'%s' is reserved, and Lua 5.1 has no goto: use break, or a function and return", word)
		case "(", "[", "{", "do", "if", "function", "repeat":
			o.open = append(o.open, opener{word, o.lastLine, depth})
			depth++
		case ")", "]", "}", "end", "until":
			if last := len(o.open) - 1; last >= 0 {
				if closers[o.open[last].word] != word && o.closedAt == 0 {
					o.unclosed, o.closedAt = o.open[last], o.lastLine
				}
				depth, o.open = o.open[last].depth, o.open[:last]
			}
		case "not", "-", "#", "..", "^": // these wait for all that is on their right
			depth++
		case ",", ";", "=", "and", "or", "then", "while", "return":
			depth = 0
			if last := len(o.open) - 1; last >= 0 {
				depth = o.open[last].depth + 1
			}
		}
		checkNesting(o.lastLine, depth)
	}
}

func checkNesting(line, depth int) {
	if depth > maxNesting {
		refuse(line, "the code nests more than %d levels deep", maxNesting)
	}
}
