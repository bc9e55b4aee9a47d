//go:build !js

package transport

// How a client learns that its server has restarted. The new process answers a packet of a connection that it does
// not know with a stateless reset (RFC 9000, section 10.3), which only a holder of the same key can make.

import (
	"crypto/hmac"
	"crypto/sha256"
	"net"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

const (
	// probeAfter is how long a server may be silent before it is asked whether it still knows the connection.
	probeAfter = 400 * time.Millisecond
	// probeSize is the smallest packet that quic-go answers with a reset. Inputs and keep-alives are smaller.
	probeSize = 43
	// maxHeader is the first byte of a short header, and the longest connection ID.
	maxHeader     = 1 + 20
	longHeaderBit = 0x80
)

// resetKey depends on the address, or else two servers with one key could be made to reset each other's clients.
func resetKey(identity Identity, address net.Addr) *quic.StatelessResetKey {
	mac := hmac.New(sha256.New, identity.Key.Seed())
	mac.Write([]byte("perilune stateless reset\x00" + address.String() + identity.Node))
	return (*quic.StatelessResetKey)(mac.Sum(nil))
}

// resetError is that of a connection which the server no longer knows. It counts as ErrLost.
type resetError struct{}

func (resetError) Error() string { return "it has restarted, or has given up the connection" }
func (resetError) Unwrap() error { return ErrLost }

// resetProbe is a packet with a connection's ID, and no contents that can be decrypted.
// A server that knows the connection drops it.
type resetProbe struct {
	mutex  sync.Mutex
	packet [probeSize]byte
}

// copyHeader is given each packet that is sent, as the connection's ID changes now and then. A nil probe ignores it.
func (p *resetProbe) copyHeader(sent []byte) {
	if p == nil || len(sent) < maxHeader || sent[0]&longHeaderBit != 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	copy(p.packet[:maxHeader], sent)
}

// sendWhileSilent returns when the connection has ended.
func (p *resetProbe) sendWhileSilent(conn *quic.Conn, socket net.PacketConn) {
	checks := time.NewTicker(probeAfter)
	defer checks.Stop()
	var before uint64
	for {
		select {
		case <-conn.Context().Done():
			return
		case <-checks.C:
		}
		p.mutex.Lock()
		packet := p.packet
		p.mutex.Unlock()
		received := conn.ConnectionStats().PacketsReceived
		hasHeader := packet[0] != 0
		if received == before && hasHeader {
			_, _ = socket.WriteTo(packet[:], conn.RemoteAddr()) // one that fails is lost
		}
		before = received
	}
}
