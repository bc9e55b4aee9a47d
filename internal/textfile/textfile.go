// Package textfile names what editors, web pages and Git do to files, which a parser would report only by its effect.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ErrLFSPointer is the fault of a file for which IsLFSPointer is true.
var ErrLFSPointer = errors.New(`it is a Git LFS pointer, and the real file was not downloaded: ` +
	`run "git lfs pull", or get a packed release`)

// IsLFSPointer tells whether a file is the few lines that Git LFS keeps in place of the real one.
func IsLFSPointer(data []byte) bool {
	return bytes.HasPrefix(data, []byte("version https://git-lfs.github.com/spec/"))
}

// WrongFormat says why a file is not plain text at all, or returns "".
func WrongFormat(data []byte) string {
	starts := func(magic string) bool { return bytes.HasPrefix(data, []byte(magic)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return "the file is encoded as UTF-32: save it as UTF-8"
	case starts("\xff\xfe"), starts("\xfe\xff"), len(data) >= 2 && (data[0] == 0) != (data[1] == 0):
		return "the file is encoded as UTF-16: save it as UTF-8"
	case starts(`{\rtf`):
		return "the file is rich text (RTF): save it as plain text"
	case IsLFSPointer(data):
		return ErrLFSPointer.Error()
	}
	return ""
}

// FirstInvalid returns the offset of the first byte that is not UTF-8, or -1.
func FirstInvalid(text []byte) int {
	for at := 0; at < len(text); {
		char, size := utf8.DecodeRune(text[at:])
		if char == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
	return -1
}

// NotUTF8 is the message for a file with a byte that FirstInvalid has found.
func NotUTF8(invalid byte) string {
	return fmt.Sprintf("the file is not UTF-8 (this line has the byte 0x%02X): save it as UTF-8", invalid)
}

// LineAt returns the number of the line that holds an offset.
func LineAt(text []byte, offset int) int { return 1 + bytes.Count(text[:offset], []byte("\n")) }

const (
	curlyDouble = "“”„‟«»″"
	curlySingle = "‘’‚‛′´"
	// CurlyQuotes are what word processors, chat programs and web pages make of straight ones.
	CurlyQuotes = curlyDouble + curlySingle
)

// Explain describes a character that looks like one of a language's own, or cannot be seen.
// For any other it returns "".
func Explain(char rune) string {
	const firstWide, lastWide = '！', '～' // ASCII, as East Asian keyboards type it
	switch {
	case char < utf8.RuneSelf:
		return ""
	case strings.ContainsRune(curlyDouble, char):
		return fmt.Sprintf(`there is a curly quote, %c: use a straight one, "`, char)
	case strings.ContainsRune(curlySingle, char):
		return fmt.Sprintf(`there is a curly quote, %c: use a straight one, '`, char)
	case char == '\u00a0' || char == '\u202f':
		return fmt.Sprintf("there is a no-break space (%U), which cannot be seen: replace it with a plain space", char)
	case unicode.IsSpace(char):
		return fmt.Sprintf("there is a special space (%U), which cannot be seen: replace it with a plain space", char)
	case unicode.Is(unicode.Cf, char):
		return fmt.Sprintf("there is a character of no width (%U), which cannot be seen: delete it", char)
	case unicode.Is(unicode.Pd, char) || char == '−':
		return fmt.Sprintf("there is a typographic dash, %c: type a plain -, or two for --", char)
	case char == '…':
		return "there is an ellipsis, …: type three dots"
	case char >= firstWide && char <= lastWide:
		return fmt.Sprintf("there is a full-width %c: type a plain %c", char, char-firstWide+'!')
	}
	return ""
}
