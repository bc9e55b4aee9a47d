package portmap

import (
	"net"
	"strings"
	"testing"
	"time"

	"github.com/perilune-engine/perilune/internal/nettest"
)

var ports = []Port{{"UDP", 7460}, {"TCP", 7460}}

func settled(t *testing.T) *Mapping {
	m := Open(ports, nil)
	t.Cleanup(m.Close)
	nettest.Until(t, "the router has answered", func() bool { return m.State() != State{} })
	return m
}

// expectOpen has the internet send a datagram to the public address.
func expectOpen(t *testing.T, config ...string) {
	defer nettest.StartRouter(t, config...)()
	m := settled(t)
	if state := m.State(); state.Public.String() != nettest.Public || nettest.Forwarded(t) != 2 {
		t.Fatalf("it is %v, with %d ports", state, nettest.Forwarded(t))
	}
	socket, err := net.ListenPacket("udp4", ":7460")
	if err != nil {
		t.Fatal(err)
	}
	defer socket.Close()
	sendErr := nettest.On("internet", "bash", "-c", "echo hello >/dev/udp/"+nettest.Public+"/7460").Run()
	_ = socket.SetReadDeadline(time.Now().Add(time.Minute))
	if _, _, err := socket.ReadFrom(make([]byte, 9)); err != nil {
		t.Error(err, sendErr)
	}
	m.Close()
	if left := nettest.Forwarded(t); left > 0 {
		t.Errorf("%d ports are left open", left)
	}
}

func expectFailure(t *testing.T, parts ...string) {
	t.Helper()
	err := settled(t).State().Err
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error is %v, want one with %q", err, part)
		}
	}
	if left := nettest.Forwarded(t); left > 0 {
		t.Errorf("%d ports are left open", left)
	}
}

func TestNATPMPOpensAndClosesThePorts(t *testing.T) {
	if nettest.Enter(t) {
		expectOpen(t, "enable_natpmp=yes", "enable_upnp=no")
	}
}

func TestUPnPOpensAndClosesThePorts(t *testing.T) {
	if nettest.Enter(t) {
		expectOpen(t, "enable_natpmp=no")
	}
}

func TestWithNoRouterThatAnswersItSaysWhatToForward(t *testing.T) {
	if nettest.Enter(t) {
		expectFailure(t, "answers neither", "forward UDP port 7460 and TCP port 7460 to "+nettest.Own)
	}
}

func TestARoutersRefusalIsExplained(t *testing.T) {
	if nettest.Enter(t) {
		defer nettest.StartRouter(t, "enable_natpmp=no", "deny 7460 0.0.0.0/0 7460")()
		expectFailure(t, "will not open UDP port 7460", "forward")
	}
}

func TestARefusalOverNATPMPIsNotTakenForSilence(t *testing.T) {
	if nettest.Enter(t) {
		if err := nettest.On("router", "ip", "addr", "flush", "dev", "wan").Run(); err != nil {
			t.Fatal(err)
		}
		defer nettest.StartRouter(t, "enable_natpmp=yes", "enable_upnp=no")()
		expectFailure(t, "it is not online")
	}
}
