// Package sanitize makes text from players and mods safe to show and to log.
package sanitize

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

// Text keeps so many whole characters, in any script. It removes what could break a line or reorder its neighbours.
func Text(text string, count int) string {
	text = strings.TrimSpace(characters.Plain(text))
	return strings.TrimSpace(characters.First(text, count))
}

// Name returns a player's name, which is never empty.
func Name(name string) string { return cmp.Or(Text(name, protocol.MaxName), defaultName) }

// Reason returns one for closing a connection.
func Reason(reason string) string {
	return characters.WithinBytes(Text(reason, maxReason), maxReasonBytes)
}
