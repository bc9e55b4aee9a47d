package guest

import (
	"cmp"
	"strings"
	"unicode"

	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	defaultName = "Pilot"
	// maxReason is the most characters in a reason for closing, which must fit in one packet.
	maxReason = 240
)

// cleanName keeps a name in any script, without what could break a line or reorder its neighbours.
func cleanName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, name)
	return cmp.Or(strings.TrimSpace(shorten(strings.TrimSpace(name), protocol.MaxName)), defaultName)
}

func shorten(text string, characters int) string {
	for at := range text {
		if characters--; characters < 0 {
			return text[:at]
		}
	}
	return text
}
