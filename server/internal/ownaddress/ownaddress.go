// Package ownaddress tells which of this machine's addresses friends can reach.
package ownaddress

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// Interfaces that lead to a VPN, and those that lead to containers and virtual machines, in lower case.
var (
	tunnelNames = regexp.MustCompile(`^(tun|tap|utun|wg|zt|ipsec)|vpn|wireguard|tailscale|zerotier`)
	bridgeNames = regexp.MustCompile(`^(docker|br-|bridge|veth|virbr|lx[cd]|incus|cni|podman|vm|vbox|virtualbox)`)
)

// ownAddress is an address of one of this machine's interfaces.
type ownAddress struct {
	ip             netip.Addr
	routed         bool // packets to the internet leave from it
	tunnel, bridge bool
}

func addressOn(device net.Interface, ip netip.Addr, routed bool) ownAddress {
	name := strings.ToLower(device.Name)
	tunnel := device.Flags&net.FlagPointToPoint != 0 || tunnelNames.MatchString(name)
	return ownAddress{ip, routed, tunnel, bridgeNames.MatchString(name)}
}

// Best returns the first of All, or loopback if there is none.
func Best() string { return append(All(), "127.0.0.1")[0] }

// All returns this machine's addresses on its networks: first that of the default route,
// and last those of VPNs and container bridges. It sends nothing.
func All() []string { return ranked(listAddresses()) }

func ranked(addresses []ownAddress) (texts []string) {
	slices.SortStableFunc(addresses, func(a, b ownAddress) int { return cmp.Compare(a.rank(), b.rank()) })
	for _, a := range addresses {
		texts = append(texts, a.ip.String())
	}
	return texts
}

// rank is lowest for the best. IPv4 goes before IPv6, as it is easier to read out, and every friend has it.
func (a ownAddress) rank() int {
	isLAN := !a.tunnel && (a.routed || !a.bridge)
	switch {
	case isLAN && a.ip.Is4() && a.routed:
		return 0
	case isLAN && a.ip.Is4():
		return 1
	case isLAN && a.routed:
		return 2
	case isLAN:
		return 3
	case a.routed:
		return 4
	case a.tunnel:
		return 5
	}
	return 6
}

func listAddresses() (addresses []ownAddress) {
	// These two are reserved for documentation, so only a default route leads to them.
	routed := []netip.Addr{sourceFor("203.0.113.1"), sourceFor("2001:db8::1")}
	interfaces, _ := net.Interfaces() // with none, loopback is all that there is
	for _, device := range interfaces {
		if device.Flags&net.FlagUp == 0 || device.Flags&net.FlagLoopback != 0 {
			continue
		}
		networks, _ := device.Addrs() // it may have just gone
		for _, network := range networks {
			prefix, _ := netip.ParsePrefix(network.String()) // the zero one is no unicast address
			if ip := prefix.Addr(); ip.IsGlobalUnicast() {
				addresses = append(addresses, addressOn(device, ip, slices.Contains(routed, ip)))
			}
		}
	}
	return addresses
}

// sourceFor returns the address from which a packet to ip would leave, or the zero one if there is no route.
// Connecting a UDP socket only looks in the routing table.
func sourceFor(ip string) netip.Addr {
	socket, err := net.DialUDP("udp", nil, &net.UDPAddr{IP: net.ParseIP(ip), Port: 9})
	if err != nil {
		return netip.Addr{}
	}
	defer socket.Close()
	return socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}
