package server

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connlimit"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// spareSockets is how many connections an HTTP address takes, besides a download for each player.
const spareSockets = 256

// httpPort is an address that serves HTTP. The methods of a nil one do nothing.
type httpPort struct {
	listener *connlimit.Listener
	security *tls.Config // nil for plain HTTP
}

// bind opens all of the server's ports, or none.
func (s *Server) bind() error {
	key, err := s.loadKey()
	if err != nil {
		return err
	}
	if err := s.openCertificates(); err != nil {
		return err
	}
	for _, step := range []func() error{s.bindPages, s.bindPrivate, func() error { return s.bindUDP(key) }} {
		if err := step(); err != nil {
			s.unbind()
			return err
		}
	}
	return nil
}

func (s *Server) bindPages() (err error) {
	s.webPort, err = s.bindHTTP(s.settings.HTTP, "--http")
	if err != nil || s.certificates == nil {
		return err
	}
	s.redirectPort = s.webPort
	if s.webPort, err = s.bindHTTP(s.settings.HTTPS, "--https"); err == nil {
		s.webPort.security = s.certificates.TLSConfig()
	}
	return err
}

func (s *Server) bindPrivate() (err error) {
	s.metricsPort, err = s.bindHTTP(s.settings.Metrics, "--metrics")
	if err != nil || !s.settings.TakesCommands {
		return err
	}
	if s.adminSocket, err = control.Listen(s.dataDir); err != nil { // not every file system has sockets
		s.log.Warn("perilune-dev admin cannot reach this server", "error", err)
	}
	return nil
}

func (s *Server) bindUDP(key ed25519.PrivateKey) (err error) {
	identity := transport.Identity{Key: key}
	if s.node != nil {
		identity.Node = cmp.Or(string(s.settings.Advertise), program.OwnAddress())
	}
	if s.certificates != nil {
		identity.Certificate = s.certificates.For
	}
	if s.listener, err = transport.Listen(string(s.settings.Listen), identity, s.access.Busy, s.settings.Shim); err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	return nil
}

// unbind closes those that are open, of a server that will not Serve.
func (s *Server) unbind() {
	s.webPort.close()
	s.redirectPort.close()
	s.metricsPort.close()
	if s.adminSocket != nil {
		s.adminSocket.Close()
	}
	if s.listener != nil {
		s.listener.Close()
	}
}

// bindHTTP returns nil for the empty address.
func (s *Server) bindHTTP(address config.Address, flag string) (*httpPort, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", string(address))
	if op, ok := errors.AsType[*net.OpError](err); ok {
		err = op.Err // without the address again
	}
	if errors.Is(err, fs.ErrPermission) {
		err = fmt.Errorf("%w (a port under 1024 takes root, or CAP_NET_BIND_SERVICE)", err)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another address with %s", address, err, flag)
	}
	return &httpPort{listener: connlimit.Limit(listener, s.settings.Limits.Players+spareSockets, access.NetworkOf)}, nil
}

// serve returns when ctx has ended, and every request with it.
func (p *httpPort) serve(ctx context.Context, handler http.Handler, log *slog.Logger) {
	if p == nil {
		return
	}
	var requests sync.RWMutex // http.Server does not wait for WebSockets
	server := &http.Server{
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   10 * time.Minute,
		IdleTimeout:    30 * time.Second,
		MaxHeaderBytes: 16 << 10,
		BaseContext:    web.BaseContext(ctx),
		ConnState:      p.listener.Track,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelDebug),
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if isOpen := requests.TryRLock(); isOpen {
				defer requests.RUnlock()
				handler.ServeHTTP(w, r)
			}
		}),
	}
	cancelClose := context.AfterFunc(ctx, func() { server.Close() })
	defer cancelClose()
	var listener net.Listener = p.listener
	if p.security != nil {
		listener = tls.NewListener(listener, p.security)
	}
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		log.Error("cannot serve HTTP any more", "address", p.address(), "error", err)
	}
	requests.Lock()
}

func (p *httpPort) address() string {
	if p == nil {
		return ""
	}
	return p.listener.Addr().String()
}

func (p *httpPort) close() {
	if p != nil {
		p.listener.Close()
	}
}

// Address returns the HOST:PORT that is bound for QUIC.
func (s *Server) Address() string { return s.listener.Address() }

// Fingerprint returns that of the server's key.
func (s *Server) Fingerprint() string { return s.listener.Fingerprint() }

// WebAddress returns the HOST:PORT of the web pages, or "".
func (s *Server) WebAddress() string { return s.webPort.address() }

// MetricsAddress returns the HOST:PORT of the metrics, or "".
func (s *Server) MetricsAddress() string { return s.metricsPort.address() }
