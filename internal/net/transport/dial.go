//go:build !js

package transport

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"slices"
	"strings"

	"github.com/quic-go/quic-go"
)

// Dial connects to HOST:PORT, or to a ws:// or wss:// URL. The server sees the connection with its first message.
func (d Dialer) Dial(ctx context.Context, address string) (Conn, error) {
	if strings.Contains(address, "://") {
		return dialWeb(ctx, address)
	}
	server, err := resolve(ctx, address)
	if err != nil {
		return nil, fmt.Errorf("cannot find the server %s: %w", address, err)
	}
	// Solo play stays off the network, and so draws no question from a firewall.
	local := &net.UDPAddr{}
	if server.IP == nil || server.IP.IsUnspecified() {
		server.IP = net.IPv4(127, 0, 0, 1)
	}
	if server.IP.IsLoopback() {
		local.IP = server.IP
	}
	udp, err := net.ListenUDP("udp", local)
	if err != nil {
		return nil, fmt.Errorf("cannot open a socket to reach %s: %w", address, err)
	}
	lossy := &lossySocket{UDPConn: udp}
	socket := d.Shim.around(lossy)
	lossy.dialling.Store(true)
	conn, err := open(ctx, socket, server)
	lossy.dialling.Store(false)
	if err == nil {
		if d.Trust != nil {
			if err := d.Trust(conn.binding); err != nil {
				conn.Close("the client does not trust this key")
				return nil, err
			}
		}
		return conn, nil
	}
	socket.Close()
	if timeout, is := errors.AsType[net.Error](err); is && timeout.Timeout() {
		return nil, fmt.Errorf("no answer from %s: check the address, that the server is running, and that its UDP port is open", address)
	}
	return nil, fmt.Errorf("cannot connect to %s: %w", address, explain(err))
}

// resolve is net.ResolveUDPAddr, but ends with ctx: a player who cancels must not wait for a name server.
func resolve(ctx context.Context, address string) (*net.UDPAddr, error) {
	if host, port, err := net.SplitHostPort(address); err == nil && host != "" {
		found, err := net.DefaultResolver.LookupIPAddr(ctx, host)
		if err != nil {
			return nil, err
		}
		firstIPv4 := slices.IndexFunc(found, func(a net.IPAddr) bool { return a.IP.To4() != nil })
		address = net.JoinHostPort(found[max(firstIPv4, 0)].String(), port)
	}
	return net.ResolveUDPAddr("udp", address)
}

func open(ctx context.Context, socket net.PacketConn, server net.Addr) (*quicConn, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	// Servers sign their own certificates: TLS proves that one holds its key, and Trust decides on the key.
	security := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{application}}
	conn, err := quic.Dial(ctx, socket, server, security, newConfig(-1))
	if err != nil {
		return nil, err
	}
	stream, err := conn.OpenStreamSync(ctx)
	if err != nil {
		return nil, errors.Join(err, conn.CloseWithError(0, ""))
	}
	key := conn.ConnectionState().TLS.PeerCertificates[0].RawSubjectPublicKeyInfo
	return &quicConn{conn, stream, bufio.NewReader(stream), fingerprint(key), socket}, nil
}
