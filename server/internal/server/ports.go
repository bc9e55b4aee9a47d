package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/net/transport"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/connlimit"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// spareSockets is how many connections an HTTP address takes, besides a download for each player.
const spareSockets = 256

// httpPort is an address that serves HTTP. The methods of a nil one do nothing.
type httpPort struct{ listener *connlimit.Listener }

// bind opens all of the server's ports, or none.
func (s *Server) bind() error {
	key, err := loadKey(s.dataDir)
	if err != nil {
		return err
	}
	s.webPort, err = s.bindHTTP(s.settings.HTTP, "--http")
	if err != nil {
		return err
	}
	s.metricsPort, err = s.bindHTTP(s.settings.Metrics, "--metrics")
	if err != nil {
		s.webPort.close()
		return err
	}
	s.listener, err = transport.Listen(string(s.settings.Listen), key, s.access.Busy, s.settings.Shim)
	if err != nil {
		s.webPort.close()
		s.metricsPort.close()
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	return nil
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
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another address with %s", address, err, flag)
	}
	return &httpPort{connlimit.Limit(listener, s.settings.Limits.Players+spareSockets, access.NetworkOf)}, nil
}

func (s *Server) webHandler(ctx context.Context) http.Handler {
	bound, _ := netip.ParseAddrPort(s.Address()) // a listener's own address is well formed
	link, _ := s.Link()                          // without pages, it is never shown
	site := &web.Site{
		Name:    s.settings.Name,
		Locked:  s.settings.Password != "",
		Origins: s.settings.Origins,
		Contact: protocol.Contact{UDPPort: bound.Port(), Key: s.Fingerprint()},
		Lobby:   s.lobby,
		Boards:  s.connections.Boards,
		Log:     s.log,

		Link:      link,
		LinkIsSet: s.settings.Link.IsPages(),
		Brand:     s.brand,
		ShareMods: s.settings.ShareMods,
		Downloads: s.connections.Downloads,
		Serve:     func(conn transport.Conn) { s.connections.Serve(ctx, conn) },
	}
	return site.Handler()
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
	if err := server.Serve(p.listener); !errors.Is(err, http.ErrServerClosed) {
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
