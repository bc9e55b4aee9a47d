package screen

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/client/internal/canvas"
)

// The most of a message that is shown, since a server may have written it.
const (
	maxMessageLines = 12
	maxMessageRunes = 2000
)

// Wrap returns a message as lines that fit a width, and cuts it short if it is long.
func Wrap(style canvas.Style, message string, width float64) []string {
	lines := style.Wrap(Printable(message), width)
	if len(lines) > maxMessageLines {
		lines = append(lines[:maxMessageLines-1], "…")
	}
	return lines
}

// Printable bounds a message and blanks its control characters, which makes it safe for a terminal too.
func Printable(message string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsControl(char) && char != '\n' {
			return ' '
		}
		return char
	}, fmt.Sprintf("%.*s", maxMessageRunes, message))
}

// Capitalised starts a message with a capital letter, unless it starts with a path.
func Capitalised(message string) string {
	if word, _, _ := strings.Cut(message, " "); strings.ContainsAny(word, `/\.`) {
		return message
	}
	first := fmt.Sprintf("%.1s", message)
	return strings.ToUpper(first) + message[len(first):]
}
