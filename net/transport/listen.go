//go:build !js

package transport

import (
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

// Listener accepts connections on one UDP socket.
type Listener struct {
	socket    net.PacketConn
	transport *quic.Transport
	quic      *quic.Listener
	key       string // its fingerprint
}

// Identity is who a server is.
type Identity struct {
	Key ed25519.PrivateKey
	// Node tells apart the servers that share the key, which may all be bound to the same address.
	Node string
	// Certificate, if set, returns an authority's for a name, or nil. Without one, the server shows its key.
	Certificate func(name string) *tls.Certificate
}

// Listen binds HOST:PORT, where port 0 picks a free one. While busy says so, each client has to prove
// its address before any work is done for it.
func Listen(address string, identity Identity, busy func(net.Addr) bool, shim Shim) (*Listener, error) {
	certificate, err := selfSigned(identity.Key)
	if err != nil {
		return nil, fmt.Errorf("cannot make a certificate: %w", err)
	}
	socket, err := net.ListenPacket("udp", address)
	if err != nil {
		if op, is := errors.AsType[*net.OpError](err); is {
			err = op.Err
		}
		return nil, fmt.Errorf("cannot listen on %s: %w", address, err)
	}
	socket = shim.around(&lossySocket{UDPConn: socket.(*net.UDPConn)})
	l := &Listener{
		socket: socket,
		transport: &quic.Transport{
			Conn:                socket,
			VerifySourceAddress: busy,
			StatelessResetKey:   resetKey(identity, socket.LocalAddr()),
		},
		key: fingerprint(certificate.Leaf.RawSubjectPublicKeyInfo),
	}
	security := &tls.Config{Certificates: []tls.Certificate{certificate}, NextProtos: []string{application}}
	if identity.Certificate != nil {
		security.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			return identity.Certificate(hello.ServerName), nil
		}
	}
	if l.quic, err = l.transport.Listen(security, newConfig(1)); err != nil {
		return nil, errors.Join(err, socket.Close())
	}
	return l, nil
}

func selfSigned(key ed25519.PrivateKey) (tls.Certificate, error) {
	template := &x509.Certificate{NotAfter: time.Now().AddDate(100, 0, 0)}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	leaf, err := x509.ParseCertificate(signed)
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key, Leaf: leaf}, err
}

// Close is for a listener that will not Serve.
func (l *Listener) Close() error { return errors.Join(l.transport.Close(), l.socket.Close()) }

// Fingerprint returns what clients pin.
func (l *Listener) Fingerprint() string { return l.key }

// Address returns the bound HOST:PORT.
func (l *Listener) Address() string { return l.socket.LocalAddr().String() }

// Serve calls handle, on a goroutine of its own, for each connection that starts to
// speak in time. Once ctx has ended and every handler has returned, it closes the socket.
// A client that has yet to speak by then is told the cause of ctx.
func (l *Listener) Serve(ctx context.Context, handle func(Conn)) error {
	var handlers sync.WaitGroup
	for {
		conn, err := l.quic.Accept(ctx)
		if err != nil {
			handlers.Wait()
			if ctx.Err() != nil {
				err = nil
			}
			return errors.Join(err, l.Close())
		}
		handlers.Go(func() {
			opening, cancel := context.WithTimeout(ctx, answerWithin)
			defer cancel()
			if stream, err := conn.AcceptStream(opening); err == nil {
				handle(newQUICConn(conn, stream, nil))
			}
			reason := "the server closed the connection"
			if ctx.Err() != nil {
				reason = context.Cause(ctx).Error()
			}
			_ = conn.CloseWithError(0, reason) // never fails
		})
	}
}
