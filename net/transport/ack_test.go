//go:build !js

package transport

import (
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/quic-go/quic-go/testutils/simnet"
)

func TestAcknowledgementsTravelWithDatagramsAndLeaveTheMessagesWhole(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const rounds, halfRound = 300, time.Second / 60
		router := &simnet.PerfectRouter{}
		simulated := func(port int) Shim {
			return func(unused net.PacketConn) net.PacketConn {
				unused.Close()
				return simnet.NewSimConn(&net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port}, router)
			}
		}
		accepted := make(chan Conn)
		client := connect(t, simulated(1), simulated(2), func(conn Conn) {
			accepted <- conn
			<-t.Context().Done()
		})
		_ = client.Send(nil)
		server := <-accepted
		_, _ = server.Receive(0)

		for round := range rounds {
			for _, ends := range [][2]Conn{{client, server}, {server, client}} {
				from, to := ends[0], ends[1]
				_ = from.SendDatagram([]byte("datagram"))
				if round%30 == 0 {
					_ = from.Send([]byte("message"))
					if got, err := to.Receive(9); string(got) != "message" {
						t.Fatalf("got %q, %v", got, err)
					}
				}
				_, _ = to.ReceiveDatagram()
				time.Sleep(halfRound)
			}
		}
		for _, end := range []Conn{client, server} {
			// Another thread sometimes packs the datagram first.
			if sent := end.(*quicConn).quic.ConnectionStats().PacketsSent; sent > rounds*7/4 {
				t.Errorf("%d datagrams took %d packets", rounds, sent)
			}
		}
	})
}
