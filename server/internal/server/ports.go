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

	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/control"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/certs"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connlimit"
	"github.com/perilune-engine/perilune/server/internal/ownaddress"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// spareSockets is how many connections an HTTP address takes, besides a download for each player.
const spareSockets = 256

// ports is where a server listens, and how others reach that.
type ports struct {
	settings     *config.Config // of which it reads only what never changes
	log          *slog.Logger
	certificates *certs.Source // nil without TLS
	listener     *transport.Listener
	// These are nil if they are off. With TLS, webPort has the pages, and redirectPort is plain.
	webPort, redirectPort, metricsPort *httpPort
	adminSocket                        net.Listener
}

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
	s.ports = ports{settings: &s.settings, log: s.log}
	if err := s.openCertificates(); err != nil {
		return err
	}
	if err = s.bindPages(); err == nil {
		err = s.bindPrivate(s.dataDir)
	}
	if err == nil {
		err = s.bindUDP(key, s.access.Busy)
	}
	if err != nil {
		s.unbind()
	}
	return err
}

func (p *ports) bindPages() (err error) {
	p.webPort, err = p.bindHTTP(p.settings.HTTP, "--http")
	if err != nil || p.certificates == nil {
		return err
	}
	p.redirectPort = p.webPort
	if p.webPort, err = p.bindHTTP(p.settings.HTTPS, "--https"); err == nil {
		p.webPort.security = p.certificates.TLSConfig()
	}
	return err
}

func (p *ports) bindPrivate(dataDir string) (err error) {
	p.metricsPort, err = p.bindHTTP(p.settings.Metrics, "--metrics")
	if err != nil || !p.settings.TakesCommands {
		return err
	}
	if p.adminSocket, err = control.Listen(dataDir); err != nil { // not every file system has sockets
		p.log.Warn("perilune-dev admin cannot reach this server", "error", err)
	}
	return nil
}

func (p *ports) bindUDP(key ed25519.PrivateKey, busy func(net.Addr) bool) (err error) {
	identity := transport.Identity{Key: key}
	if p.settings.Database != "" {
		identity.Node = cmp.Or(string(p.settings.Advertise), ownaddress.Best())
	}
	if p.certificates != nil {
		identity.Certificate = p.certificates.For
	}
	if p.listener, err = transport.Listen(string(p.settings.Listen), identity, busy, p.settings.Shim); err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	return nil
}

// unbind closes those that are open, of a server that will not Serve.
func (p *ports) unbind() {
	p.webPort.close()
	p.redirectPort.close()
	p.metricsPort.close()
	if p.adminSocket != nil {
		p.adminSocket.Close()
	}
	if p.listener != nil {
		p.listener.Close()
	}
}

// bindHTTP returns nil for the empty address.
func (p *ports) bindHTTP(address config.Address, flag string) (*httpPort, error) {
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
	return &httpPort{listener: connlimit.Limit(listener, p.settings.Limits.Players+spareSockets, access.NetworkOf)}, nil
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
func (p *ports) Address() string { return p.listener.Address() }

// Fingerprint returns that of the server's key.
func (p *ports) Fingerprint() string { return p.listener.Fingerprint() }

// WebAddress returns the HOST:PORT of the web pages, or "".
func (p *ports) WebAddress() string { return p.webPort.address() }

// MetricsAddress returns the HOST:PORT of the metrics, or "".
func (p *ports) MetricsAddress() string { return p.metricsPort.address() }
