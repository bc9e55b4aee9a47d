package modfile

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads a file as an editor may have saved it: with a byte order mark, the UTF-16 that one announces,
// or any system's line ends.
func Text(data []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // it replaces what is invalid
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}
