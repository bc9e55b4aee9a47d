package server_test

import (
	"crypto/ed25519"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/remote"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/server"
)

func TestTheServerKeepsItsKeyAndAClientCanTellWhenItChanges(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		pinned := s.server.Fingerprint()
		path := filepath.Join(s.dataDir, "server.key")
		wary := remote.Options{Dialer: transport.Dialer{Trust: func(fingerprint string) error {
			if fingerprint != pinned {
				return errors.New("its key has changed")
			}
			return nil
		}}}
		s.restart()
		s.seat(s.connect(wary))
		if info, err := os.Stat(path); err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			s.Errorf("the key's file is %v, %v", info, err)
		}

		must(s.T, os.Remove(path))
		s.restart()
		s.expectClosed(s.connect(wary), "its key has changed")
		if s.logged("msg=connected") != 1 {
			s.Error("the client spoke to a server that it does not trust")
		}

		s.stop()
		must(s.T, os.WriteFile(path, []byte("damaged"), 0o600))
		_, err := server.Open(s.settings, s.dataDir, slog.New(slog.DiscardHandler))
		if err == nil || !strings.Contains(err.Error(), "restore it") {
			s.Errorf("a damaged key gave %v", err)
		}
	})
}

func TestNobodyPassesForAnother(t *testing.T) {
	simulateWith(t, lab(t), func(s *simulation) {
		victim, _ := newKey()
		other, _ := newKey()
		public := victim.Public().(ed25519.PublicKey)
		for _, c := range []struct {
			key  []byte
			sign func(binding string, nonce []byte) []byte
		}{
			{public, func(binding string, nonce []byte) []byte {
				return ed25519.Sign(other, protocol.Claim(binding, nonce))
			}},
			{public, func(_ string, nonce []byte) []byte {
				return ed25519.Sign(victim, protocol.Claim("another server", nonce))
			}},
			{public, func(binding string, _ []byte) []byte {
				return ed25519.Sign(victim, protocol.Claim(binding, []byte("old")))
			}},
			{nil, func(string, []byte) []byte { return nil }},
		} {
			conn := s.dialRaw(&protocol.Hello{Protocol: protocol.Version, Key: c.key})
			s.send(conn, &protocol.Proof{Signature: c.sign(conn.Binding(), s.receive(conn).(*protocol.Challenge).Nonce)})
			s.expectRawClosed(conn, "did not prove")
		}
		hello := &protocol.Hello{Protocol: protocol.Version, Key: public}
		s.expectRawClosed(s.dialRaw(hello, &protocol.Enter{}), "expected *protocol.Proof")
		s.expectRawClosed(s.dialRaw(hello), "did not say who it is")
	})
}

func TestAPasswordIsAskedFor(t *testing.T) {
	settings := lab(t)
	settings.Password = "sésame"
	simulateWith(t, settings, func(s *simulation) {
		s.expectClosed(s.connect(remote.Options{}), protocol.NeedsPassword)
		s.expectClosed(s.connect(remote.Options{Password: "sesame"}), protocol.WrongPassword)
		player := s.seat(s.connect(remote.Options{Password: "sésame"}))
		if key := player.LobbyState().ServerKey; key != s.server.Fingerprint() {
			s.Errorf("the server says that its key is %q", key)
		}
		if s.logged("same") != 0 {
			s.Error("a password is in the log")
		}
	})
}
