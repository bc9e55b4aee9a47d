package session

import (
	"crypto/ed25519"
	"fmt"
	"maps"
	"sync/atomic"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
)

// serverKey is the key that a server has shown, at its HOST:PORT.
type serverKey struct{ server, fingerprint string }

// KeyChangedError is that of a server which shows another key than the one that is pinned.
type KeyChangedError struct{ server, pinned, shown string }

func (e *KeyChangedError) Error() string {
	return fmt.Sprintf("the server at %s does not have the key that it had when you first joined.\nIt was %s\nIt is %s",
		e.server, e.pinned, e.shown)
}

// Trust pins the new key of a server in place of its old one.
func (s *Session) Trust(changed *KeyChangedError) {
	s.config.PinnedKeys[changed.server] = changed.shown
}

// serverFlags makes the player the admin of their local server.
func (s *Session) serverFlags(target Target) []string {
	preferences := s.config.Preferences()
	flags := []string{"--admin=" + protocol.KeyID(s.config.Key.Public().(ed25519.PublicKey))}
	for _, id := range preferences.DisabledMods {
		flags = append(flags, "--disable="+id)
	}
	if target.Hosting {
		flags = append(flags, "--listen="+preferences.HostAt, "--http="+preferences.HostAt, "--announce")
	}
	return flags
}

// dialWhenDue dials once the address is known and dialAt has come. It fails if the local server has ended.
func (s *Session) dialWhenDue(now time.Time) error {
	serverAddress := s.conn.target.Address
	if s.conn.server != nil {
		var err error
		if serverAddress, err = s.conn.server.Address(); err != nil {
			return err
		}
	}
	if s.conn.remote == nil && serverAddress != "" && !now.Before(s.conn.dialAt) {
		s.dial(serverAddress)
	}
	return nil
}

func (s *Session) dial(serverAddress string) {
	target := s.conn.target
	options := remote.Options{
		Address:  serverAddress,
		Name:     s.config.Preferences().Name,
		Key:      s.config.Key,
		Password: target.Password,
		Browse:   target.Enter == nil,
		Cache:    s.config.Cache,
		Recorder: s.config.Recorder,
	}
	if target.Enter != nil {
		options.Enter = s.withGuests(*target.Enter)
	}
	if s.conn.rejoin != nil {
		options.Route, options.Fleet = s.conn.rejoin.Route, s.conn.rejoin.Fleet
	}
	s.conn.seenKey = new(atomic.Pointer[serverKey])
	if s.conn.server == nil {
		options.Trust = checkKey(maps.Clone(s.config.PinnedKeys), s.conn.seenKey)
	}
	s.conn.remote = s.config.Connect(options)
}

// checkKey returns a remote.Options.Trust. That runs on the goroutine that dials, so it
// reads a copy of the pinned keys, and leaves the one that it accepts in seen.
func checkKey(pinned map[string]string, seen *atomic.Pointer[serverKey]) func(server, fingerprint string) error {
	return func(server, fingerprint string) error {
		known := pinned[server]
		if known != "" && known != fingerprint && fingerprint != transport.Certified {
			return &KeyChangedError{server, known, fingerprint}
		}
		seen.Store(&serverKey{server, fingerprint})
		return nil
	}
}

// pinSeenKey takes the word of a server that has a certificate, for when that has lapsed.
func (s *Session) pinSeenKey() {
	key := s.conn.seenKey.Load()
	if key == nil {
		return
	}
	fingerprint := key.fingerprint
	if fingerprint == transport.Certified {
		fingerprint = fmt.Sprintf("%.64s", s.conn.state.ServerKey)
	}
	if fingerprint != "" {
		s.config.PinnedKeys[key.server] = fingerprint
		s.conn.seenKey.CompareAndSwap(key, nil)
	}
}
