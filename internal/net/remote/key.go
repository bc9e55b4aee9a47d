package remote

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"net/url"
	"strings"
)

// keyFor returns the key to show at an address. Over a WebSocket, a proof names no server, so one
// server could pass it on to another. There a player has a separate key for each host.
func keyFor(address string, key ed25519.PrivateKey) ed25519.PrivateKey {
	if !strings.Contains(address, "://") {
		return key
	}
	mac := hmac.New(sha256.New, key.Seed())
	if site, err := url.Parse(strings.TrimSpace(address)); err == nil { // or else it cannot be dialled
		mac.Write([]byte(strings.ToLower(site.Host)))
	}
	return ed25519.NewKeyFromSeed(mac.Sum(nil))
}
