//go:build !js

package transport

import (
	"cmp"
	"context"
	"errors"
	"net"
	"slices"
	"time"
)

const (
	// headStart is how long one of a name's addresses is tried alone, as in RFC 8305.
	headStart = 250 * time.Millisecond
	// maxAddresses is how many of a name's addresses are tried.
	maxAddresses = 8
)

// resolve returns the addresses to try. It ends with ctx: a player who cancels must not wait for a name server.
func resolve(ctx context.Context, address string) ([]*net.UDPAddr, error) {
	host, service, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	port, err := net.DefaultResolver.LookupPort(ctx, "udp", service)
	if err != nil {
		return nil, err
	}
	found, err := net.DefaultResolver.LookupIPAddr(ctx, cmp.Or(host, "127.0.0.1"))
	if err != nil {
		return nil, err
	}
	return interleaveFamilies(found, port), nil
}

// interleaveFamilies takes addresses from each family in turn,
// so that a family which does not work costs one head start.
func interleaveFamilies(found []net.IPAddr, port int) []*net.UDPAddr {
	var v4, v6, servers []*net.UDPAddr
	for _, ip := range found {
		server := &net.UDPAddr{IP: ip.IP, Zone: ip.Zone, Port: port}
		if server.IP.IsUnspecified() {
			server.IP = net.IPv4(127, 0, 0, 1)
		}
		if server.IP.To4() != nil {
			v4 = append(v4, server)
		} else {
			v6 = append(v6, server)
		}
	}
	for i := range max(len(v4), len(v6)) {
		for _, family := range [...][]*net.UDPAddr{v4, v6} {
			if i < len(family) {
				servers = append(servers, family[i])
			}
		}
	}
	return servers[:min(len(servers), maxAddresses)]
}

type attempt struct {
	conn *quicConn
	err  error
}

// race returns the first connection that any of the servers gives. Each is dialled when the one before
// has failed, or has had its head start.
func (d Dialer) race(ctx context.Context, servers []*net.UDPAddr) (winner *quicConn, _ error) {
	ctx, cancel := context.WithTimeout(ctx, answerWithin)
	defer cancel()
	attempts := make(chan attempt)
	var failures []error
	for running := 0; running > 0 || len(servers) > 0; {
		var turn <-chan time.Time
		if len(servers) > 0 {
			go func(server *net.UDPAddr) {
				conn, err := d.open(ctx, server)
				attempts <- attempt{conn, err}
			}(servers[0])
			running++
			servers, turn = servers[1:], time.After(headStart)
		}
		select {
		case <-turn:
		case ended := <-attempts:
			running--
			switch {
			case ended.err != nil:
				failures = append(failures, ended.err)
			case winner == nil:
				winner, servers = ended.conn, nil
				cancel()
			default:
				ended.conn.Close("the client has connected at another address")
			}
		}
	}
	if winner != nil {
		return winner, nil
	}
	// A timeout is the more useful error: the others may only say that this machine has no route to a family.
	return nil, failures[max(0, slices.IndexFunc(failures, isTimeout))]
}

func isTimeout(err error) bool {
	timeout, is := errors.AsType[net.Error](err)
	return is && timeout.Timeout()
}
