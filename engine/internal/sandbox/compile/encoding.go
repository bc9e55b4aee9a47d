package compile

// Characters that came from a word processor, a web page or another encoding.

import (
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/yuin/gopher-lua/parse"

	"github.com/perilune-engine/perilune/internal/textfile"
)

// checkEncoding refuses a string that is not UTF-8. A comment may hold anything, since no one is shown it.
func checkEncoding(source []byte) {
	if utf8.Valid(source) {
		return
	}
	for at := 0; at < len(source); {
		kind, length := nextPiece(source[at:])
		if invalid := textfile.FirstInvalid(source[at : at+length]); kind == quoted && invalid >= 0 {
			refuse(textfile.LineAt(source, at+invalid), "%s", textfile.NotUTF8(source[at+invalid]))
		}
		at += length
	}
}

// refuseLookalike names the character behind an error of the scanner, which sees only its first byte.
func refuseLookalike(source []byte, err error) {
	syntax, is := errors.AsType[*parse.Error](err)
	if !is {
		return
	}
	strayByte := syntax.Message == "Invalid token" && syntax.Token != "" && syntax.Token[0] >= utf8.RuneSelf
	unclosed := syntax.Message == "unterminated string" && strings.ContainsAny(syntax.Token, textfile.CurlyQuotes)
	for at := 0; at < len(source); {
		kind, length := nextPiece(source[at:])
		switch {
		case strayByte && kind == code && source[at] >= utf8.RuneSelf:
			refuseCharacter(source, at)
		case unclosed && kind == quoted && isUnclosed(source[at:at+length], syntax.Token):
			refuseCharacter(source, at+1+strings.LastIndexAny(syntax.Token, textfile.CurlyQuotes))
		}
		at += length
	}
}

// isUnclosed tells whether a quoted piece has some text, and then the end of its line.
func isUnclosed(piece []byte, text string) bool {
	rest, has := strings.CutPrefix(string(piece[1:]), text)
	return has && (rest == "" || rest[0] == '\r' || rest[0] == '\n')
}

func refuseCharacter(source []byte, at int) {
	line := textfile.LineAt(source, at)
	char, size := utf8.DecodeRune(source[at:])
	if size == 1 {
		refuse(line, "%s", textfile.NotUTF8(source[at]))
	}
	if cause := textfile.Explain(char); cause != "" {
		refuse(line, "%s", cause)
	}
	refuse(line, "%q can stand only in quotes or a comment: a name takes the letters A to Z, digits and _", char)
}
