package server

import (
	"crypto/ed25519"
	"os"
	"path/filepath"

	"github.com/perilune-engine/perilune/internal/keyfile"
	"github.com/perilune-engine/perilune/net/protocol"
)

// ownerKey returns the key of the client that shares a data folder, or "". Only the server's own user can
// have put it there, whereas anyone can come from loopback through a tunnel. The client makes it at its first start.
func ownerKey(dataDir string) string {
	text, err := os.ReadFile(filepath.Join(dataDir, keyfile.PlayerName))
	if err != nil {
		return ""
	}
	key, err := keyfile.Parse(text)
	if err != nil {
		return ""
	}
	return protocol.KeyID(key.Public().(ed25519.PublicKey))
}
