package remote

// How a session reaches the server at an address, and which key it shows there.

import (
	"context"
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"strings"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/transport"
)

// router dials for a session.
type router struct {
	dialer transport.Dialer
	trust  func(server, fingerprint string) error // or nil
}

// reach also returns the route that it took: a UDP port or a WebSocket.
func (r router) reach(ctx context.Context, server address.Address) (transport.Conn, address.Address, error) {
	if server.IsPages() {
		return r.followLink(ctx, server)
	}
	conn, err := r.dial(ctx, server)
	return conn, server, err
}

func (r router) dial(ctx context.Context, route address.Address) (transport.Conn, error) {
	dialer := r.dialer
	if r.trust != nil {
		dialer.Trust = func(fingerprint string) error { return r.trust(pinName(route), fingerprint) }
	}
	return dialer.Dial(ctx, route.String())
}

func pinName(route address.Address) string { return strings.ToLower(route.HostPort()) }

// keyFor returns the key to show on a route. Over a WebSocket, a proof names no server, so one
// server could pass it on to another. There a player has a separate key for each host.
func keyFor(route address.Address, key ed25519.PrivateKey) ed25519.PrivateKey {
	if !route.IsSocket() {
		return key
	}
	mac := hmac.New(sha256.New, key.Seed())
	mac.Write([]byte(strings.ToLower(route.HostPort())))
	return ed25519.NewKeyFromSeed(mac.Sum(nil))
}
