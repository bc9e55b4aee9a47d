//go:build !js

package transport

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go/testutils/simnet"

	"github.com/perilune-engine/perilune/net/protocol"
)

func echo(conn Conn) {
	go func() {
		for datagram, err := conn.ReceiveDatagram(); err == nil; datagram, err = conn.ReceiveDatagram() {
			_ = conn.SendDatagram(datagram)
		}
	}()
	for message, err := conn.Receive(1 << 20); err == nil; message, err = conn.Receive(1 << 20) {
		_ = conn.Send(message)
	}
}

func TestANamesAddressesAreTriedFromEachFamilyInTurn(t *testing.T) {
	var found []net.IPAddr
	for _, ip := range []string{"2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1", "192.0.2.2"} {
		found = append(found, net.IPAddr{IP: net.ParseIP(ip)})
	}
	const want = "[192.0.2.1:9 [2001:db8::1]:9 192.0.2.2:9 [2001:db8::2]:9 [2001:db8::3]:9]"
	if got := fmt.Sprint(interleaveFamilies(found, 9)); got != want {
		t.Errorf("got %s", got)
	}
}

func TestADeadAddressCostsOnlyItsHeadStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		router := &simnet.PerfectRouter{}
		at := func(address *net.UDPAddr) Shim {
			return func(unused net.PacketConn) net.PacketConn {
				unused.Close()
				return simnet.NewSimConn(address, router)
			}
		}
		live := &net.UDPAddr{IP: net.ParseIP("2001:db8::1"), Port: 1}
		dead := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1}
		defer simnet.NewSimConn(dead, router).Close() // it is never read
		listen(t, at(live), echo)
		var ports atomic.Int32
		dialer := Dialer{Shim: func(unused net.PacketConn) net.PacketConn {
			return at(&net.UDPAddr{IP: net.IPv6loopback, Port: 1 + int(ports.Add(1))})(unused)
		}}
		began := time.Now()
		conn, err := dialer.race(t.Context(), []*net.UDPAddr{dead, live})
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close("")
		if took := time.Since(began); conn.Peer() != live.String() || took > 2*headStart { // on the simulated clock
			t.Errorf("connected to %s after %v", conn.Peer(), took)
		}
		if _, err := dialer.Dial(t.Context(), dead.String()); !errors.Is(err, ErrNoAnswer) {
			t.Errorf("the dead address alone gives %v", err)
		}
	})
}

// tunnel drops what does not fit an MTU of 1,280 along with the headers of IPv6 and UDP.
type tunnel struct{ net.PacketConn }

func (s tunnel) WriteTo(packet []byte, to net.Addr) (int, error) {
	if len(packet) > 1280-40-8 {
		return len(packet), nil
	}
	return s.PacketConn.WriteTo(packet, to)
}

func TestAllPassesThroughATunnelWithAnMTUOf1280(t *testing.T) {
	narrow := func(socket net.PacketConn) net.PacketConn { return tunnel{socket} }
	conn := connect(t, narrow, narrow, echo)
	message, datagram := bytes.Repeat([]byte{7}, 200_000), bytes.Repeat([]byte{8}, protocol.MaxDatagram)
	if err := conn.Send(message); err != nil {
		t.Fatal(err)
	}
	if got, err := conn.Receive(len(message)); !bytes.Equal(got, message) {
		t.Fatalf("%d bytes came back, and %v", len(got), err)
	}
	for range 3 { // even loopback may lose one
		if err := conn.SendDatagram(datagram); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := conn.ReceiveDatagram(); !bytes.Equal(got, datagram) {
		t.Errorf("%d bytes of a datagram came back, and %v", len(got), err)
	}
}
