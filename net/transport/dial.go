package transport

import (
	"bufio"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"time"

	"github.com/quic-go/quic-go"
)

// answerWithin is how long Dial waits for a server.
const answerWithin = 5 * time.Second

// Dial connects to HOST:PORT. The server sees the connection with its first message.
func Dial(ctx context.Context, address string, shim Shim) (*Conn, error) {
	server, err := net.ResolveUDPAddr("udp", address)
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
	socket := shim.around(udp)
	conn, err := open(ctx, socket, server)
	if err == nil {
		return conn, nil
	}
	socket.Close()
	if timeout, is := errors.AsType[net.Error](err); is && timeout.Timeout() {
		return nil, fmt.Errorf("no answer from %s: check the address, that the server is running, and that its UDP port is open", address)
	}
	return nil, fmt.Errorf("cannot connect to %s: %w", address, explain(err))
}

func open(ctx context.Context, socket net.PacketConn, server net.Addr) (*Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	// Servers sign their own certificates: traffic is encrypted, but no authority vouches for the host.
	security := &tls.Config{InsecureSkipVerify: true, NextProtos: []string{application}}
	conn, err := quic.Dial(ctx, socket, server, security, newConfig(-1))
	if err != nil {
		return nil, err
	}
	stream, err := conn.OpenStreamSync(ctx)
	if err != nil {
		return nil, errors.Join(err, conn.CloseWithError(0, ""))
	}
	return &Conn{quic: conn, stream: stream, reader: bufio.NewReader(stream), socket: socket}, nil
}
