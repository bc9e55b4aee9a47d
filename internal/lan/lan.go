// Package lan lets servers be found on the local network, by mDNS over IPv4.
package lan

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"
	"golang.org/x/net/ipv4"
)

const (
	service = "_perilune._udp"
	// searchFor is long enough for a phone's hotspot or a dozing Wi-Fi card to pass an answer on.
	searchFor = time.Second
	maxFound  = 32
	maxPacket = 9000
)

var group = netip.MustParseAddrPort("224.0.0.251:5353")

var quiet = log.New(io.Discard, "", 0)

// networks returns the addresses of the interfaces that can multicast, by the interface's index.
func networks() map[int][]netip.Prefix {
	found := map[int][]netip.Prefix{}
	devices, _ := net.Interfaces() // with none, there is no network
	for _, device := range devices {
		const needed = net.FlagUp | net.FlagMulticast
		if device.Flags&(needed|net.FlagLoopback) != needed {
			continue
		}
		addresses, _ := device.Addrs() // it may have just gone
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() {
				found[device.Index] = append(found[device.Index], prefix)
			}
		}
	}
	return found
}

// Announce answers searches on the network of a server's address, until stop is called. It sends nothing unasked,
// and tells no more than that address.
func Announce(server netip.AddrPort) (stop func(), _ error) {
	var device *net.Interface
	for index, prefixes := range networks() {
		if slices.ContainsFunc(prefixes, func(p netip.Prefix) bool { return p.Addr() == server.Addr() }) {
			device, _ = net.InterfaceByIndex(index) // it may have just gone
		}
	}
	if device == nil {
		return nil, fmt.Errorf("%s is on no local IPv4 network", server.Addr())
	}
	name := "perilune-" + rand.Text()[:10] // no other has it, so it need not be defended
	ips := []net.IP{server.Addr().AsSlice()}
	zone, err := mdns.NewMDNSService(name, service, "", name+".local.", int(server.Port()), ips, []string{"txtvers=1"})
	if err != nil {
		return nil, err
	}
	responder, err := mdns.NewServer(&mdns.Config{Zone: zone, Iface: device, Logger: quiet})
	if err != nil {
		return nil, err
	}
	return func() { _ = responder.Shutdown() }, nil // it never fails
}

// Search asks each of this machine's networks once, and returns the servers that answer, as HOST:PORT.
func Search(ctx context.Context) (servers []string, _ error) {
	all := networks()
	if len(all) == 0 {
		return nil, errors.New("this computer is on no local network")
	}
	var searches sync.WaitGroup
	var mutex sync.Mutex
	var failures []error
	for index, prefixes := range all {
		searches.Go(func() {
			found, err := searchOne(ctx, index, prefixes)
			mutex.Lock()
			defer mutex.Unlock()
			servers = append(servers, found...)
			if err != nil {
				failures = append(failures, err)
			}
		})
	}
	searches.Wait()
	if len(failures) == len(all) {
		return nil, fmt.Errorf("cannot search the local network: %w", failures[0])
	}
	slices.Sort(servers)
	servers = slices.Compact(servers)
	return servers[:min(len(servers), maxFound)], nil
}

// searchOne asks from a port of its own, to which responders answer directly (RFC 6762, section 6.7).
// So it joins no group, which would take a default route.
func searchOne(ctx context.Context, index int, prefixes []netip.Prefix) (servers []string, _ error) {
	device, err := net.InterfaceByIndex(index)
	if err != nil {
		return nil, err
	}
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: prefixes[0].Addr().AsSlice()})
	if err != nil {
		return nil, err
	}
	defer socket.Close()
	ctx, cancel := context.WithTimeout(ctx, searchFor)
	defer cancel()
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	if err := ipv4.NewPacketConn(socket).SetMulticastInterface(device); err != nil {
		return nil, err
	}
	query := dns.Msg{Question: []dns.Question{{Name: service + ".local.", Qtype: dns.TypePTR, Qclass: dns.ClassINET}}}
	packet, _ := query.Pack() // it is well formed
	if _, err := socket.WriteToUDPAddrPort(packet, group); err != nil {
		return nil, err
	}
	packet = make([]byte, maxPacket)
	for len(servers) < maxFound {
		size, err := socket.Read(packet)
		if err != nil {
			break // its time is up
		}
		// The client dials what it finds, so that must not lead off the network.
		server := serverIn(packet[:size])
		if slices.ContainsFunc(prefixes, func(p netip.Prefix) bool { return p.Contains(server.Addr()) }) {
			servers = append(servers, server.String())
		}
	}
	return servers, nil
}

// serverIn returns the zero address unless a packet names one of ours.
func serverIn(packet []byte) netip.AddrPort {
	var answer dns.Msg
	if answer.Unpack(packet) != nil {
		return netip.AddrPort{}
	}
	records := slices.Concat(answer.Answer, answer.Extra)
	for _, record := range records {
		offer, isOffer := record.(*dns.SRV)
		if !isOffer || !strings.Contains(offer.Hdr.Name, service) {
			continue
		}
		for _, other := range records {
			if host, isHost := other.(*dns.A); isHost && host.Hdr.Name == offer.Target {
				ip, _ := netip.AddrFromSlice(host.A.To4())
				return netip.AddrPortFrom(ip, offer.Port)
			}
		}
	}
	return netip.AddrPort{}
}
