package guest

import (
	"cmp"
	"strings"

	"github.com/perilune-engine/perilune/internal/characters"
	"github.com/perilune-engine/perilune/net/protocol"
)

const (
	defaultName = "Pilot"
	// The most in a reason for closing, which must fit in one packet.
	maxReason      = 240
	maxReasonBytes = 960
)

// Clean keeps so many whole characters of text in any script, without what could break a line or reorder its neighbours.
func Clean(text string, count int) string {
	text = strings.TrimSpace(characters.Plain(text))
	return strings.TrimSpace(characters.First(text, count))
}

func cleanName(name string) string { return cmp.Or(Clean(name, protocol.MaxName), defaultName) }

func cleanReason(reason string) string {
	return characters.WithinBytes(Clean(reason, maxReason), maxReasonBytes)
}
