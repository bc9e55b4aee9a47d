// Package characters counts and cuts text by what a reader sees as one character: a letter with
// its accents, a flag, or an emoji of several code points. Fields and the server share it, so they agree.
package characters

import (
	"iter"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// bytesEach is the most that a text may spend on a character, on average. One alone can be of any length.
const bytesEach = 8

// All yields each character of a text, and the byte at which it starts.
func All(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at, state := 0, -1; at < len(text); {
			var character string
			character, _, _, state = uniseg.FirstGraphemeClusterInString(text[at:], state)
			if !yield(at, character) {
				return
			}
			at += len(character)
		}
	}
}

// Count returns how many a text has.
func Count(text string) int { return uniseg.GraphemeClusterCount(text) }

// First returns a text's first count characters, or fewer if they take more than 8 bytes each.
func First(text string, count int) string { return prefix(text, count, count*bytesEach) }

// WithinBytes returns as many of a text's first characters as fit a size.
func WithinBytes(text string, size int) string { return prefix(text, size, size) }

func prefix(text string, count, size int) string {
	for at, character := range All(text) {
		if count == 0 || at+len(character) > size {
			return text[:at]
		}
		count--
	}
	return text
}

// WithoutLast returns a text less its last character.
func WithoutLast(text string) string {
	last := 0
	for at := range All(text) {
		last = at
	}
	return text[:last]
}

// Plain returns a text without what could break a line or reorder its neighbours.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}
