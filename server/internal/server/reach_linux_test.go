package server_test

import (
	"slices"
	"testing"

	"github.com/perilune-engine/perilune/internal/lan"
	"github.com/perilune-engine/perilune/internal/nettest"
)

func TestAServerIsListedAndOpensPortsOnlyIfItsConfigSaysSo(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	defer nettest.StartRouter(t, "enable_natpmp=yes")()
	settings := arena(t)
	settings.Listen, settings.HTTP, settings.Metrics = ":7001", ":7001", ":7002"
	startServer(t, settings)
	settings.Listen, settings.HTTP, settings.Metrics = ":7003", ":7004", ":7005"
	settings.Announce, settings.OpenPorts = true, true
	s := startServer(t, settings)
	s.until("the public link", func() bool { return s.logged("http://"+nettest.Public+":7004/") > 0 })
	found, err := lan.Search(t.Context())
	if !slices.Equal(found, []string{nettest.Own + ":7003"}) || nettest.Forwarded(t) != 2 {
		t.Errorf("%v are found (%v), and %d ports are open", found, err, nettest.Forwarded(t))
	}
	s.stop()
	if left := nettest.Forwarded(t); left > 0 {
		t.Errorf("%d ports are left open", left)
	}
}
