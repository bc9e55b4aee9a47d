// Package transport carries messages and datagrams over QUIC.
//
// A connection has one stream, which the client opens. On it each message is its
// length, as an unsigned LEB128, and then its bytes.
package transport

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"github.com/quic-go/quic-go"
)

// application is the ALPN name. It holds no version, so that peers of different
// versions get far enough to explain the difference.
const application = "perilune"

// lostAfter is how long a peer may be silent. It outlasts a hiccup of Wi-Fi.
const lostAfter = 10 * time.Second

// ErrLost is the error of a connection whose peer has stopped answering.
var ErrLost = errors.New("no answer for " + lostAfter.String())

// ClosedError is the error of a connection that the peer closed on purpose.
type ClosedError struct{ Reason string }

func (e *ClosedError) Error() string { return e.Reason }

func newConfig(incomingStreams int64) *quic.Config {
	// The warning is about UDP buffers for bulk transfer, which no player can act on.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") // the name is valid
	return &quic.Config{
		EnableDatagrams:       true,
		MaxIdleTimeout:        lostAfter,
		KeepAlivePeriod:       time.Second, // off by default, and a menu sends nothing
		MaxIncomingStreams:    incomingStreams,
		MaxIncomingUniStreams: -1,
	}
}

// Conn is one end of a connection. Each method may run beside the others, but not beside itself.
type Conn struct {
	quic   *quic.Conn
	stream *quic.Stream
	reader *bufio.Reader
	socket io.Closer // what Dial opened for this connection alone
}

// Send delivers a message. It waits while the peer is slow to read.
func (c *Conn) Send(message []byte) error {
	_, err := c.stream.Write(append(binary.AppendUvarint(nil, uint64(len(message))), message...))
	return explain(err)
}

// Receive waits for a message of at most limit bytes.
func (c *Conn) Receive(limit int) ([]byte, error) {
	size, err := binary.ReadUvarint(c.reader)
	if err != nil {
		return nil, explain(err)
	}
	if size > uint64(limit) {
		return nil, fmt.Errorf("a message of %d bytes is over the limit of %d", size, limit)
	}
	// The buffer grows as bytes arrive, so that claiming a size costs the receiver nothing.
	var message bytes.Buffer
	_, err = io.CopyN(&message, c.reader, int64(size))
	return message.Bytes(), explain(err)
}

// SendDatagram sends what may be lost. During an outage it waits, with no deadline,
// so it needs a goroutine that nothing else depends on.
func (c *Conn) SendDatagram(datagram []byte) error { return explain(c.quic.SendDatagram(datagram)) }

// ReceiveDatagram waits for a datagram.
func (c *Conn) ReceiveDatagram() ([]byte, error) {
	datagram, err := c.quic.ReceiveDatagram(context.Background())
	return datagram, explain(err)
}

// Line is what QUIC has measured of a connection.
type Line struct {
	RoundTrip, Jitter time.Duration
	Window            int // the bytes that may be in flight
	Sent, Received    int // bytes of UDP payload, so far
}

// Line returns the latest measurements.
func (c *Conn) Line() Line {
	stats := c.quic.ConnectionStats()
	return Line{stats.SmoothedRTT, stats.MeanDeviation, int(stats.CongestionWindow), int(stats.BytesSent), int(stats.BytesReceived)}
}

// Allowance returns how large datagrams that are sent at an interval may be. Congestion control
// holds back larger ones, which on a lossy line then queue for most of a second.
func (l Line) Allowance(interval time.Duration) int {
	const share, overhead = 0.8, 35
	return int(share*float64(l.Window)*interval.Seconds()/(l.RoundTrip+interval).Seconds()) - overhead
}

// Shim stands between a connection and its socket, as a simulated network does. It may be nil.
type Shim func(net.PacketConn) net.PacketConn

func (s Shim) around(socket net.PacketConn) net.PacketConn {
	if s == nil {
		return socket
	}
	return s(socket)
}

// Peer returns the other end's address.
func (c *Conn) Peer() string { return c.quic.RemoteAddr().String() }

// Done is closed when the connection has ended.
func (c *Conn) Done() <-chan struct{} { return c.quic.Context().Done() }

// Close ends the connection, and every call that waits on it. The peer gets the reason as a ClosedError.
func (c *Conn) Close(reason string) {
	_ = c.quic.CloseWithError(0, reason) // never fails
	if c.socket != nil {
		_ = c.socket.Close() // fails only if it is closed already
	}
}

func explain(err error) error {
	if closed, is := errors.AsType[*quic.ApplicationError](err); is && closed.Remote {
		return &ClosedError{closed.ErrorMessage}
	}
	if _, is := errors.AsType[*quic.IdleTimeoutError](err); is {
		return ErrLost
	}
	return err
}
