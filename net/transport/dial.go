//go:build !js

package transport

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/quic-go/quic-go"
)

// ErrNoAnswer is in the error of a Dial to a UDP port that stayed silent.
var ErrNoAnswer = errors.New("no answer")

// Dial connects to HOST:PORT, at whichever of the host's addresses answers, or to a ws:// or wss:// URL.
// The server sees the connection with its first message.
func (d Dialer) Dial(ctx context.Context, address string) (Conn, error) {
	if strings.Contains(address, "://") {
		return dialWeb(ctx, address)
	}
	servers, err := resolve(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("cannot find the server %s: %w", address, err)
	}
	if !d.ByKey {
		d.name, _, _ = net.SplitHostPort(address) // it has been resolved
	}
	conn, err := d.race(ctx, servers)
	if isTimeout(err) {
		const advice = "check the address, that the server is running, and that its UDP port is open"
		return nil, fmt.Errorf("%w from %s: %s", ErrNoAnswer, address, advice)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot connect to %s: %w", address, explain(err))
	}
	shown := identify(conn.certificates(), d.name)
	if shown == "" {
		conn.Close("the client does not trust this certificate")
		d.ByKey, d.name = true, ""
		return d.Dial(ctx, address)
	}
	if d.Trust != nil {
		if err := d.Trust(shown); err != nil {
			conn.Close("the client does not trust this key")
			return nil, err
		}
	}
	return conn, nil
}

// identify returns what Trust is given. For a certificate that this system does not accept, it returns "": the key
// in that is of no use as a pin, since it changes at each renewal.
func identify(chain []*x509.Certificate, name string) string {
	if name == "" || len(chain[0].DNSNames) == 0 {
		return fingerprint(chain[0].RawSubjectPublicKeyInfo)
	}
	options := x509.VerifyOptions{DNSName: name, Intermediates: x509.NewCertPool()}
	for _, intermediate := range chain[1:] {
		options.Intermediates.AddCert(intermediate)
	}
	if _, err := chain[0].Verify(options); err != nil {
		return ""
	}
	return Certified
}

// open connects to one address, on a socket of its own.
func (d Dialer) open(ctx context.Context, server *net.UDPAddr) (*quicConn, error) {
	local := &net.UDPAddr{}
	if server.IP.IsLoopback() { // solo play stays off the network, and so draws no question from a firewall
		local.IP = server.IP
	}
	udp, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, err
	}
	lossy := &lossySocket{UDPConn: udp, probe: &resetProbe{}}
	socket := d.Shim.around(lossy)
	lossy.dialling.Store(true)
	defer lossy.dialling.Store(false)
	conn, err := handshake(ctx, socket, server, d.name)
	if err != nil {
		socket.Close()
		return nil, err
	}
	go lossy.probe.sendWhileSilent(conn.quic, socket)
	return conn, nil
}

func handshake(ctx context.Context, socket net.PacketConn, server net.Addr, name string) (*quicConn, error) {
	// Most servers sign their own certificates. TLS proves that one holds its key, and Dial decides on the rest.
	security := &tls.Config{InsecureSkipVerify: true, ServerName: name, NextProtos: []string{application}}
	conn, err := quic.Dial(ctx, socket, server, security, newConfig(-1))
	if err != nil {
		return nil, err
	}
	stream, err := conn.OpenStreamSync(ctx)
	if err != nil {
		return nil, errors.Join(err, conn.CloseWithError(0, ""))
	}
	return newQUICConn(conn, stream, socket), nil
}
