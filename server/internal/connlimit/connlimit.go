// Package connlimit limits the connections to an HTTP address, and keeps it answering when all are taken.
package connlimit

import (
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// Listener never keeps a newcomer waiting. At its limit it closes a connection of the network that has most:
// the one that has moved no bytes for longest. So stalled downloads give way, and a flood displaces only itself.
type Listener struct {
	net.Listener
	limit     int
	networkOf func(peer string) string

	mutex sync.Mutex
	open  map[*conn]bool
}

// Limit wraps a listener. Its Track must be the ConnState of the server.
func Limit(inner net.Listener, limit int, networkOf func(peer string) string) *Listener {
	return &Listener{Listener: inner, limit: limit, networkOf: networkOf, open: map[*conn]bool{}}
}

// Accept implements net.Listener.
func (l *Listener) Accept() (net.Conn, error) {
	accepted, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	c := &conn{Conn: accepted, network: l.networkOf(accepted.RemoteAddr().String())}
	c.activeAt.Store(time.Now().UnixNano())

	l.mutex.Lock()
	defer l.mutex.Unlock()
	if len(l.open) >= l.limit {
		victim := l.chooseVictim()
		delete(l.open, victim)
		victim.abort()
	}
	l.open[c] = true
	return c, nil
}

// Track stops counting a connection that has ended, or has become a player's WebSocket, which has limits of its own.
func (l *Listener) Track(changed net.Conn, state http.ConnState) {
	if secure, isSecure := changed.(*tls.Conn); isSecure {
		changed = secure.NetConn()
	}
	c, isOurs := changed.(*conn)
	if isOurs && (state == http.StateClosed || state == http.StateHijacked) {
		l.mutex.Lock()
		defer l.mutex.Unlock()
		delete(l.open, c)
	}
}

func (l *Listener) chooseVictim() (chosen *conn) {
	counts := map[string]int{}
	for c := range l.open {
		counts[c.network]++
	}
	for c := range l.open {
		if chosen == nil {
			chosen = c
		}
		surplus := counts[c.network] - counts[chosen.network]
		isIdler := c.activeAt.Load() < chosen.activeAt.Load()
		if surplus > 0 || surplus == 0 && isIdler {
			chosen = c
		}
	}
	return chosen
}

type conn struct {
	net.Conn
	network  string
	activeAt atomic.Int64 // in nanoseconds
}

func (c *conn) noteProgress(bytes int) {
	if bytes > 0 {
		c.activeAt.Store(time.Now().UnixNano())
	}
}

func (c *conn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.noteProgress(n)
	return n, err
}

func (c *conn) Write(p []byte) (int, error) {
	n, err := c.Conn.Write(p)
	c.noteProgress(n)
	return n, err
}

// abort also frees the system's buffers, which a plain close keeps for as long as the peer does not read.
func (c *conn) abort() {
	// A connection that fails either call has ended already.
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		_ = tcp.SetLinger(0)
	}
	_ = c.Close()
}
