package ownaddress

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestTheDefaultRoutesAddressComesFirst(t *testing.T) {
	// Each is an interface and its address, with a star if the default route leaves from it.
	for interfaces, want := range map[string]string{
		"docker0=172.17.0.1 wg0=10.8.0.2 eth1=10.0.0.2 eth0=192.168.1.5*": "192.168.1.5 10.0.0.2 10.8.0.2 172.17.0.1",
		"docker0=172.17.0.1 tun0=10.8.0.2* wlan0=192.168.1.5":             "192.168.1.5 10.8.0.2 172.17.0.1",
		"eth1=10.0.0.2 br-lan=192.168.1.5*":                               "192.168.1.5 10.0.0.2",
		"eth0=2001:db8::5* eth0=192.168.1.5*":                             "192.168.1.5 2001:db8::5",
		"docker0=172.17.0.1 eth0=2001:db8::4 eth0=2001:db8::5*":           "2001:db8::5 2001:db8::4 172.17.0.1",
		"virbr0=192.168.122.1 Tailscale=100.64.0.1 Wi-Fi=192.168.1.5":     "192.168.1.5 100.64.0.1 192.168.122.1",
	} {
		var addresses []ownAddress
		for entry := range strings.FieldsSeq(interfaces) {
			name, ip, _ := strings.Cut(entry, "=")
			ip, routed := strings.CutSuffix(ip, "*")
			addresses = append(addresses, addressOn(net.Interface{Name: name}, netip.MustParseAddr(ip), routed))
		}
		if got := strings.Join(ranked(addresses), " "); got != want {
			t.Errorf("%s gives %s", interfaces, got)
		}
	}
}
