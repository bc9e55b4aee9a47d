package web

import (
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestAnOriginIsAllowedHoweverItsEntryIsSpelt(t *testing.T) {
	for _, c := range []struct {
		entry, origin string
		want          bool
	}{
		{"https://friend.test/", "https://friend.test", true},
		{" HTTPS://Friend.Test:443/games/page.html", "https://friend.test", true},
		{"friend.test/", "http://friend.test", true},
		{"friend.test:443", "https://friend.test", true},
		{"http://friend.test:8080/", "http://friend.test:8080", true},
		{"*.friend.test/", "https://www.friend.test", true},
		{"*://friend.test", "https://friend.test", true},
		{"http://[::1]:8080/", "http://[::1]:8080", true},
		{"*", "null", true},
		{"", "https://own.test", true},
		{"", "", true},
		{"", "null", false},
		{"/", "https://", false},
		{"[", "https://friend.test", false},
		{"https://friend.test/", "http://friend.test", false},
		{"friend.test:443", "http://friend.test", false},
		{"friend.test", "https://friend.test:8080", false},
		{"friend.test", "https://friend.test.other.test", false},
		{"", "http://own.test:8080", false},
	} {
		r := httptest.NewRequest(http.MethodGet, "https://Own.test:443/ws", nil)
		r.Header.Set("Origin", c.origin)
		if allowsOrigin(r, []string{c.entry}) != c.want {
			t.Errorf("with the entry %q, %q should be allowed: %v", c.entry, c.origin, c.want)
		}
	}
}
