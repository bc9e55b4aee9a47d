package guest

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/internal/net/protocol"
)

const (
	defaultName = "Pilot"
	// maxReason is the most characters in a reason for closing, which must fit in one packet.
	maxReason = 240
)

// Clean keeps so many characters of text in any script, without what could break a line or reorder its neighbours.
func Clean(text string, characters int) string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
	return strings.TrimSpace(shorten(strings.TrimSpace(text), characters))
}

func cleanName(name string) string { return cmp.Or(Clean(name, protocol.MaxName), defaultName) }

func shorten(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at]
		}
	}
	return text
}
