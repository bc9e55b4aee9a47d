package web

import (
	"net/http"

	"github.com/skip2/go-qrcode"

	"github.com/perilune-engine/perilune/net/address"
)

// invitation returns the link to these pages for another device, if there is one.
func (s *Site) invitation(r *http.Request) (_ address.Address, exists bool) {
	link, err := address.Parse("http://" + r.Host + "/")
	if err != nil || link.IsLoopback() || s.LinkIsSet {
		link = s.Link
	}
	// Behind a proxy, only the host knows the scheme and the path.
	isGuess := !s.LinkIsSet && r.Header.Get("X-Forwarded-For") != ""
	return link, !link.IsLoopback() && !isGuess
}

func (s *Site) serveQRCode(w http.ResponseWriter, r *http.Request) {
	const pixelEach = -1 // the page enlarges it
	link, exists := s.invitation(r)
	picture, err := qrcode.Encode(link.String(), qrcode.Medium, pixelEach)
	if err != nil || !exists {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	_, _ = w.Write(picture) // it fails only if the client has gone
}
