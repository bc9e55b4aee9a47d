package remote

import (
	"crypto/ed25519"
	"crypto/hmac"
	"crypto/sha256"
	"testing"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
)

func parsed(t *testing.T, text string) address.Address {
	t.Helper()
	a, err := address.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// Servers have stored scores and saves under these keys, and clients their pins under these names.
func TestKeysAndPinsAreThoseOfVersion1(t *testing.T) {
	key := ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
	for link, host := range map[string]string{
		"ws://A.test:7460/ws": "a.test:7460", "wss://a.test:443/sub/ws": "a.test:443", "ws://[::1]/ws": "[::1]",
		"https://A.test:443/play": "a.test", // as a browser spells it
	} {
		mac := hmac.New(sha256.New, key.Seed())
		mac.Write([]byte(host))
		if !keyFor(parsed(t, link).Socket(), key).Equal(ed25519.NewKeyFromSeed(mac.Sum(nil))) {
			t.Errorf("the key for %s is not that of %s", link, host)
		}
	}
	for typed, want := range map[string]string{
		" Play.Example.org ": "play.example.org:7460", "0::1": "[0::1]:7460",
		"[FE80::1%Eth0]:9": "[fe80::1%eth0]:9", ":9": ":9",
	} {
		if route := parsed(t, typed); pinName(route) != want || !keyFor(route, key).Equal(key) {
			t.Errorf("%q is pinned as %s, or is shown another key", typed, pinName(route))
		}
	}
}

func TestAnInvitationWorksForFriends(t *testing.T) {
	const own, ownUDP = "http://192.0.2.1:80/", "192.0.2.1:7460"
	for _, c := range []struct {
		given string
		told  protocol.Addresses
		want  string
	}{
		{"a.test", protocol.Addresses{}, "a.test:7460"},
		{"a.test", protocol.Addresses{WebPort: 8080}, "http://a.test:8080/"},
		{"a.test", protocol.Addresses{Link: "https://b.test/x/"}, "https://b.test/x/"},
		{"a.test", protocol.Addresses{Link: "javascript:alert(1)"}, "a.test:7460"},
		{"wss://a.test/x/ws", protocol.Addresses{WebPort: 8080, Own: own}, "https://a.test/x/"},
		{"[::]:7460", protocol.Addresses{WebPort: 80, Own: own}, "http://192.0.2.1/"},
		{"ws://localhost/ws", protocol.Addresses{WebPort: 80, Own: own}, "http://192.0.2.1/"},
		{"localhost", protocol.Addresses{Own: ownUDP}, ownUDP},
		{"ws://localhost/ws", protocol.Addresses{Own: ownUDP}, "http://localhost/"},
	} {
		if got := invitation(parsed(t, c.given), &protocol.Challenge{Addresses: c.told}); got.String() != c.want {
			t.Errorf("%s with %+v gives %s", c.given, c.told, got)
		}
	}
}
