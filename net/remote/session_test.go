package remote

import (
	"fmt"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/net/motion"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/scene"
)

func offerOf(assets ...scene.Asset) *protocol.Offer {
	return &protocol.Offer{Catalog: &scene.Catalog{Field: motion.Vec{X: 640, Y: 480}, Assets: assets}}
}

func TestABadServerIsRefused(t *testing.T) {
	asset := scene.Asset{Hash: hashOf([]byte("good")), Size: 4}
	part := func(data string) *protocol.AssetPart {
		return &protocol.AssetPart{Hash: asset.Hash, Data: []byte(data)}
	}
	// In each, only the last message is wrong.
	for _, c := range []struct {
		want     string
		messages []protocol.Message
	}{
		{"malformed game", []protocol.Message{&protocol.Offer{}}},
		{"malformed asset", []protocol.Message{offerOf(scene.Asset{Hash: "../settings.toml", Size: 1})}},
		{"more than 1024 MB", []protocol.Message{offerOf(asset, scene.Asset{Hash: asset.Hash, Size: maxDownload})}},
		{"not asked for", []protocol.Message{part("good")}},
		{"not asked for", []protocol.Message{offerOf(asset), part("go"), part("odness")}},
		{"does not match its hash", []protocol.Message{offerOf(asset), part("ev"), part("il")}},
		{"too early", []protocol.Message{offerOf(asset), part("good"), &protocol.Start{}}},
		{"a client's message", []protocol.Message{&protocol.Ready{}}},
	} {
		s := Session{link: &link{outbox: make(chan protocol.Message, 1)}}
		for i, message := range c.messages {
			err := s.handle(message, at(0))
			if last := i == len(c.messages)-1; last != (err != nil) || last && !strings.Contains(err.Error(), c.want) {
				t.Errorf("message %d gave %v, on the way to %q", i, err, c.want)
			}
		}
	}
}

func TestAnAddressGetsTheDefaultPort(t *testing.T) {
	port := fmt.Sprint(":", protocol.DefaultPort)
	for address, want := range map[string]string{
		" localhost ": "localhost" + port, "::1": "[::1]" + port, "[::1]": "[::1]" + port, "[::1]:9": "[::1]:9", "127.0.0.1:9": "127.0.0.1:9",
	} {
		if got := withPort(address); got != want {
			t.Errorf("%q became %q", address, got)
		}
	}
}
