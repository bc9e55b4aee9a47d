package lan

import (
	"context"
	"fmt"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/perilune-engine/perilune/internal/nettest"
)

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "search") { // on another of the test's hosts
		fmt.Println(Search(context.Background()))
		return
	}
	m.Run()
}

func TestServersAreFoundOnTheirOwnNetworkWhileTheyAnnounce(t *testing.T) {
	if !nettest.Enter(t) {
		return
	}
	if _, err := Announce(netip.MustParseAddrPort("127.0.0.1:7460")); err == nil {
		t.Error("a server on loopback is announced")
	}
	servers := []string{nettest.Own + ":7460", nettest.Own + ":7461"}
	var stops []func()
	for _, server := range servers {
		stop, err := Announce(netip.MustParseAddrPort(server))
		if err != nil {
			t.Fatal(err)
		}
		stops = append(stops, stop)
	}
	searchFrom := func(host string) string {
		output, _ := nettest.On(host, os.Args[0], "search").CombinedOutput()
		return strings.TrimSpace(string(output))
	}
	nettest.Until(t, "both are found here", func() bool {
		found, _ := Search(t.Context())
		return slices.Equal(found, servers)
	})
	nettest.Until(t, "a neighbour finds both", func() bool { return searchFrom("neighbour") == fmt.Sprint(servers, nil) })
	if found := searchFrom("internet"); found != "[] <nil>" {
		t.Errorf("the internet finds %s", found)
	}
	if err := nettest.On("neighbour", "ip", "route", "del", "default").Run(); err != nil { // as on a bare switch
		t.Fatal(err)
	}
	stops[0]()
	nettest.Until(t, "one is left", func() bool { return searchFrom("neighbour") == fmt.Sprint(servers[1:], nil) })
	stops[1]()
}
