package host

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
	"github.com/perilune-engine/perilune/server/internal/config"
	"github.com/perilune-engine/perilune/server/internal/gate"
	"github.com/perilune-engine/perilune/server/internal/sockets"
	"github.com/perilune-engine/perilune/server/internal/web"
)

// spareSockets is how many connections an HTTP address takes, besides a download for each player.
const spareSockets = 256

// site is an address that serves HTTP.
type site struct{ listener *sockets.Listener }

func (h *Host) bind(dataDir string) error {
	key, err := loadKey(dataDir)
	if err != nil {
		return err
	}
	if h.web, err = h.bindSite(h.settings.HTTP, "--http"); err == nil {
		h.monitor, err = h.bindSite(h.settings.Metrics, "--metrics")
	}
	if err == nil {
		if h.listener, err = transport.Listen(string(h.settings.Listen), key, h.door.Gate.Busy, h.settings.Shim); err != nil {
			err = fmt.Errorf("%w; choose another address with --listen", err)
		}
	}
	for _, s := range [...]*site{h.web, h.monitor} {
		if err != nil && s != nil {
			s.listener.Close()
		}
	}
	return err
}

func (h *Host) bindSite(address config.Address, flag string) (*site, error) {
	if address == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", string(address))
	if op, is := errors.AsType[*net.OpError](err); is {
		err = op.Err // without the address again
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another address with %s", address, err, flag)
	}
	return &site{sockets.Limit(listener, h.settings.Limits.Players+spareSockets, gate.NetworkOf)}, nil
}

func (h *Host) webHandler(ctx context.Context) http.Handler {
	bound, _ := netip.ParseAddrPort(h.Address()) // a listener's own address is well formed
	return (&web.Site{
		Name: h.settings.Name, Locked: h.settings.Password != "", Origins: h.settings.Origins,
		Contact: protocol.Contact{UDPPort: bound.Port(), Key: h.Fingerprint()},
		Lobby:   h.door.Lobby, DB: h.db, Log: h.log,
		Serve: func(conn transport.Conn) { h.door.Serve(ctx, conn) },
	}).Handler()
}

// serve returns when ctx has ended, and every request with it. It does nothing for a nil site.
func (s *site) serve(ctx context.Context, handler http.Handler, log *slog.Logger) {
	if s == nil {
		return
	}
	var requests sync.RWMutex // http.Server does not wait for WebSockets
	server := &http.Server{
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   10 * time.Minute,
		IdleTimeout:    30 * time.Second,
		MaxHeaderBytes: 16 << 10,
		ConnState:      s.listener.Track,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelDebug),
		Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if requests.TryRLock() {
				defer requests.RUnlock()
				handler.ServeHTTP(w, r)
			}
		}),
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		log.Error("cannot serve HTTP any more", "address", s.address(), "error", err)
	}
	requests.Lock()
}

func (s *site) address() string {
	if s == nil {
		return ""
	}
	return s.listener.Addr().String()
}

// Address returns the HOST:PORT that is bound for QUIC.
func (h *Host) Address() string { return h.listener.Address() }

// Fingerprint returns that of the server's key.
func (h *Host) Fingerprint() string { return h.listener.Fingerprint() }

// WebAddress returns the HOST:PORT of the web pages, or "".
func (h *Host) WebAddress() string { return h.web.address() }

// MetricsAddress returns the HOST:PORT of the metrics, or "".
func (h *Host) MetricsAddress() string { return h.monitor.address() }
