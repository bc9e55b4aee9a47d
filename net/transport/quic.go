//go:build !js

package transport

// A QUIC connection has one stream, which the client opens. On it each message is its
// length, as an unsigned LEB128, and then its bytes.

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"crypto/x509"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"io"
	"os"
	"time"

	"github.com/quic-go/quic-go"
)

// application is the ALPN name. It holds no version, so that peers of different
// versions get far enough to explain the difference.
const application = "perilune"

// smallestPacket is the UDP payload that QUIC asks of every path. quic-go starts at 1,280 by default, which with
// its headers does not fit a tunnel whose MTU is 1,280.
const smallestPacket = 1200

func newConfig(incomingStreams int64) *quic.Config {
	// The warning is about UDP buffers for bulk transfer, which no player can act on.
	_ = os.Setenv("QUIC_GO_DISABLE_RECEIVE_BUFFER_WARNING", "true") // the name is valid
	return &quic.Config{
		InitialPacketSize:     smallestPacket,
		EnableDatagrams:       true,
		MaxIdleTimeout:        lostAfter,
		KeepAlivePeriod:       time.Second, // off by default, and a menu sends nothing
		MaxIncomingStreams:    incomingStreams,
		MaxIncomingUniStreams: -1,
	}
}

// fingerprint returns the short form of a server's public key, in its DER encoding.
func fingerprint(publicKey []byte) string {
	sum := sha256.Sum256(publicKey)
	return hex.EncodeToString(sum[:16])
}

type quicConn struct {
	quic    *quic.Conn
	writer  *streamWriter
	reader  *bufio.Reader
	binding string
	socket  io.Closer // what Dial opened for this connection alone
}

func newQUICConn(conn *quic.Conn, stream *quic.Stream, socket io.Closer) *quicConn {
	security := conn.ConnectionState().TLS
	secret, _ := security.ExportKeyingMaterial("perilune login", nil, sha256.Size) // TLS 1.3 always can
	binding := hex.EncodeToString(secret)
	return &quicConn{conn, newStreamWriter(stream), bufio.NewReader(stream), binding, socket}
}

func (c *quicConn) Send(message []byte) error {
	length := binary.AppendUvarint(nil, uint64(len(message)))
	return explain(c.writer.write(append(length, message...)))
}

func (c *quicConn) Receive(limit int) ([]byte, error) {
	size, err := binary.ReadUvarint(c.reader)
	if err != nil {
		return nil, explain(err)
	}
	if size > uint64(limit) {
		return nil, errTooLarge(size, limit)
	}
	// The buffer grows as bytes arrive, so that claiming a size costs the receiver nothing.
	var message bytes.Buffer
	_, err = io.CopyN(&message, c.reader, int64(size))
	return message.Bytes(), explain(err)
}

func (c *quicConn) SendDatagram(datagram []byte) error {
	err := c.quic.SendDatagram(datagram)
	c.writer.datagramQueued()
	return explain(err)
}

func (c *quicConn) ReceiveDatagram() ([]byte, error) {
	datagram, err := c.quic.ReceiveDatagram(context.Background())
	c.writer.datagramReceived()
	return datagram, explain(err)
}

func (c *quicConn) Stats() Stats {
	stats := c.quic.ConnectionStats()
	return Stats{
		RoundTrip: stats.SmoothedRTT,
		Jitter:    stats.MeanDeviation,
		Window:    int(stats.CongestionWindow),
		Sent:      int(stats.BytesSent),
		Received:  int(stats.BytesReceived),
	}
}

func (c *quicConn) Peer() string { return c.quic.RemoteAddr().String() }

// certificates returns those that the server has shown, its own first.
func (c *quicConn) certificates() []*x509.Certificate {
	return c.quic.ConnectionState().TLS.PeerCertificates
}

func (c *quicConn) Binding() string { return c.binding }

func (c *quicConn) Close(reason string) {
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
	if _, is := errors.AsType[*quic.StatelessResetError](err); is {
		return resetError{}
	}
	return err
}
