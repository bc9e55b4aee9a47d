package web

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/perilune-engine/perilune/net/address"
)

func TestTheQRCodeLeadsWhereAPhoneCanFollow(t *testing.T) {
	for _, c := range []struct {
		own, host      string
		isSet, proxied bool
		want           string
	}{
		{own: "192.168.1.5", host: "games.test:81", want: "http://games.test:81/"},
		{own: "192.168.1.5", host: "localhost:7460", want: "http://192.168.1.5:7460/"},
		{own: "127.0.0.1", host: "localhost:7460"},
		{own: "192.168.1.5", host: "games.test", proxied: true},
		{own: "set.test", host: "games.test", proxied: true, isSet: true, want: "http://set.test:7460/"},
	} {
		site := &Site{Link: address.Pages(c.own, 7460), LinkIsSet: c.isSet}
		request := httptest.NewRequest(http.MethodGet, "http://"+c.host+"/qr.png", nil)
		if c.proxied {
			request.Header.Set("X-Forwarded-For", "203.0.113.9")
		}
		answer := httptest.NewRecorder()
		site.serveQRCode(answer, request)
		link, exists := site.invitation(request)
		isServed := answer.Header().Get("Content-Type") == "image/png"
		if exists != (c.want != "") || isServed != exists || exists && link.String() != c.want {
			t.Errorf("%+v: got %s, served: %v", c, link, isServed)
		}
	}
}
