// Package transport carries messages and datagrams: over QUIC, or for a browser, over a WebSocket.
package transport

import (
	"errors"
	"fmt"
	"net"
	"time"
)

const (
	// lostAfter is how long a peer may be silent. It outlasts a brief outage of Wi-Fi.
	lostAfter = 10 * time.Second
	// answerWithin is how long Dial waits for a server.
	answerWithin = 5 * time.Second
)

// ErrLost is the error of a connection whose peer has stopped answering.
var ErrLost = errors.New("no answer for " + lostAfter.String())

// ClosedError is the error of a connection that the peer closed on purpose.
type ClosedError struct{ Reason string }

func (e *ClosedError) Error() string { return e.Reason }

// Conn is one end of a connection. Each method may run beside the others, but not beside itself.
type Conn interface {
	// Send delivers a message. It waits while the peer is slow to read.
	Send(message []byte) error
	// Receive waits for a message of at most limit bytes.
	Receive(limit int) ([]byte, error)
	// SendDatagram sends what may be lost. During an outage it waits, with no deadline,
	// so it needs a goroutine that nothing else depends on. It does not keep the bytes.
	SendDatagram(datagram []byte) error
	ReceiveDatagram() ([]byte, error)
	// Stats returns the latest measurements.
	Stats() Stats
	// Peer returns the other end's address.
	Peer() string
	// Binding is the same at both ends, and over QUIC, is that of no other connection.
	Binding() string
	// Close ends the connection, and every call that waits on it. The peer gets the reason as a ClosedError.
	Close(reason string)
}

func errTooLarge(size uint64, limit int) error {
	return fmt.Errorf("a message of %d bytes is over the limit of %d", size, limit)
}

// Certified takes the place of a fingerprint, for a server whose name an authority of this system vouches for.
const Certified = "a certificate for its name"

// Dialer says how to connect. The zero Dialer trusts any server.
type Dialer struct {
	// Trust, if set, is given the fingerprint of the server's key, or Certified, before anything is sent.
	Trust func(fingerprint string) error
	// ByKey asks the server for its own key, though it may have a certificate.
	ByKey bool
	Shim  Shim

	name string // that is asked for, or ""
	// InPage, if set in a browser, connects to the page's own server, whatever the address.
	InPage func() Conn
}

// Only returns a Trust for one key.
func Only(fingerprint string) func(string) error {
	return func(shown string) error {
		if shown != fingerprint {
			return errors.New("another server has that port")
		}
		return nil
	}
}

// Stats is what has been measured of a connection.
type Stats struct {
	RoundTrip, Jitter time.Duration
	Window            int // the bytes that may be in flight
	Sent, Received    int // bytes of UDP payload, so far
}

// Allowance returns how many bytes may be sent at an interval. Congestion control holds
// back any more, which on a lossy line then queue for most of a second.
func (s Stats) Allowance(interval time.Duration) int {
	const share, spareBytes = 0.8, 2400
	safe := share * float64(s.Window) * interval.Seconds() / (s.RoundTrip + interval).Seconds()
	// A window grows only while all but three packets of it are in use, which a share of a large one never is.
	probing := float64(s.Window-spareBytes) * interval.Seconds() / max(s.RoundTrip, interval).Seconds()
	return int(max(safe, probing))
}

// Shim stands between a connection and its socket, as a simulated network does. It may be nil.
type Shim func(net.PacketConn) net.PacketConn

func (s Shim) around(socket net.PacketConn) net.PacketConn {
	if s == nil {
		return socket
	}
	return s(socket)
}
