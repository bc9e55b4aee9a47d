package certs

import (
	"context"
	"crypto/tls"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"github.com/perilune-engine/perilune/server/storage"
)

// Let's Encrypt allows five failures an hour for a name, and each try makes up to two.
const (
	firstRetry = 2 * time.Minute
	lastRetry  = 2 * time.Hour
	// warnBefore is how near its end a certificate must be to show that renewals are failing.
	warnBefore = 7 * 24 * time.Hour
)

// Authority is where certificates come from. Using one agrees to its terms.
type Authority struct {
	Directory string // a URL
	Email     string // may be empty
	Cache     autocert.Cache
}

// FromAuthority has a certificate issued for each name, once Start has been called, and renewed in good time.
func FromAuthority(names []string, authority Authority, log *slog.Logger) *Source {
	s := &Source{log: log, current: make([]atomic.Pointer[tls.Certificate], len(names)), name: names[0]}
	line := &closableLine{}
	isOurs := autocert.HostWhitelist(names...)
	s.manager = &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Client: &acme.Client{DirectoryURL: authority.Directory, HTTPClient: &http.Client{Transport: line}},
		Email:  authority.Email,
		Cache:  authority.Cache,
		// A challenge over HTTP names its port, unless that is 80.
		HostPolicy: func(ctx context.Context, host string) error { return isOurs(ctx, (&url.URL{Host: host}).Hostname()) },
	}
	s.renew = func(ctx context.Context, i int) {
		context.AfterFunc(ctx, func() { line.isClosed.Store(true) })
		s.keepIssued(ctx, i, names[i])
	}
	return s
}

// closableLine leads to the authority. A manager's timers cannot be stopped, and one that outlived its server
// would go on ordering certificates that nothing can use.
type closableLine struct{ isClosed atomic.Bool }

func (l *closableLine) RoundTrip(request *http.Request) (*http.Response, error) {
	if l.isClosed.Load() {
		return nil, net.ErrClosed
	}
	return http.DefaultTransport.RoundTrip(request)
}

// keepIssued is all that asks the manager, which would otherwise order again at any stranger's handshake.
func (s *Source) keepIssued(ctx context.Context, i int, name string) {
	hello := &tls.ClientHelloInfo{ServerName: name, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var warnedAt time.Time
	retry := firstRetry
	for wait := time.Duration(0); pause(ctx, wait); {
		certificate, err := s.manager.GetCertificate(hello)
		if err != nil {
			s.log.Error("cannot get a certificate", "name", name, "error", err, "retry_in", retry,
				"advice", "the name must lead to this machine, whose port 443 or 80 must be open to the internet")
			wait, retry = retry, min(4*retry, lastRetry)
			continue
		}
		wait, retry = checkInterval, firstRetry
		s.set(i, certificate)
		leaf := certificate.Leaf
		isEnding := time.Until(leaf.NotAfter) < min(warnBefore, leaf.NotAfter.Sub(leaf.NotBefore)/6)
		if isEnding && time.Since(warnedAt) > lastRetry {
			warnedAt = time.Now()
			s.log.Warn("the certificate ends soon, and has yet to be renewed", "name", name, "until", leaf.NotAfter)
		}
	}
}

// Shared is a cache in a fleet's database, so that any node can answer a challenge, and all use one certificate.
type Shared struct {
	DB     *storage.DB
	Prefix string
}

// Get implements autocert.Cache.
func (c Shared) Get(_ context.Context, name string) ([]byte, error) {
	data, err := c.DB.Secret(c.Prefix + name)
	if err == nil && data == nil {
		err = autocert.ErrCacheMiss
	}
	return data, err
}

// Put implements autocert.Cache.
func (c Shared) Put(_ context.Context, name string, data []byte) error {
	return c.DB.SetSecret(c.Prefix+name, data)
}

// Delete implements autocert.Cache.
func (c Shared) Delete(_ context.Context, name string) error {
	return c.DB.SetSecret(c.Prefix+name, nil)
}
