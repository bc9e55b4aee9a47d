// Package certs keeps a server's TLS certificates fresh: from an authority by ACME, or from a host's own files.
package certs

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
)

// checkInterval is how soon a certificate that has been renewed, or a file that has changed, is used.
const checkInterval = 2 * time.Second

// Source has the certificates as they are now. Any goroutine may use it, and no handshake waits for it.
type Source struct {
	log     *slog.Logger
	current []atomic.Pointer[tls.Certificate] // each is nil until it has been issued
	// renew keeps one of them up to date, until ctx ends.
	renew   func(ctx context.Context, i int)
	manager *autocert.Manager // nil for files
	name    string
}

// Name returns the first that it certifies, or "" if it has only wildcards.
func (s *Source) Name() string { return s.name }

// Start keeps the certificates fresh until ctx ends.
func (s *Source) Start(ctx context.Context) {
	for i := range s.current {
		go s.renew(ctx, i) // a request to the authority cannot be cancelled, so nothing waits for this
	}
}

func (s *Source) set(i int, certificate *tls.Certificate) {
	old, leaf := s.current[i].Swap(certificate), certificate.Leaf
	if old == nil || !old.Leaf.Equal(leaf) {
		s.log.Info("using a certificate", "names", strings.Join(leaf.DNSNames, " "), "until", leaf.NotAfter)
	}
}

// For returns nil if it has none for a name.
func (s *Source) For(name string) *tls.Certificate {
	for i := range s.current {
		if certificate := s.current[i].Load(); certificate != nil && certificate.Leaf.VerifyHostname(name) == nil {
			return certificate
		}
	}
	return nil
}

// TLSConfig is for HTTPS. It offers no HTTP/2, over which there are no WebSockets.
func (s *Source) TLSConfig() *tls.Config {
	choose := func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		if s.manager != nil && slices.Equal(hello.SupportedProtos, []string{acme.ALPNProto}) {
			return s.manager.GetCertificate(hello) // the authority's challenge
		}
		if certificate := cmp.Or(s.For(hello.ServerName), s.current[0].Load()); certificate != nil {
			return certificate, nil
		}
		return nil, errors.New("there is no certificate yet")
	}
	return &tls.Config{GetCertificate: choose, NextProtos: []string{"http/1.1", acme.ALPNProto}}
}

// Redirect is for plain HTTP. It answers the authority's challenges, and sends all else to HTTPS on a port.
func (s *Source) Redirect(port string) http.Handler {
	redirect := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host := (&url.URL{Host: r.Host}).Hostname()
		if s.For(host) == nil {
			host = cmp.Or(s.name, host)
		}
		host = strings.TrimSuffix(net.JoinHostPort(host, port), ":443")
		http.Redirect(w, r, "https://"+host+r.URL.RequestURI(), http.StatusMovedPermanently)
	})
	if s.manager == nil {
		return redirect
	}
	return s.manager.HTTPHandler(redirect)
}

// pause returns false if ctx has ended.
func pause(ctx context.Context, span time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(span):
		return true
	}
}
