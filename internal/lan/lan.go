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
)

const (
	service = "_perilune._udp"
	// searchFor is long enough for a phone's hotspot or a dozing Wi-Fi card to pass an answer on.
	searchFor = time.Second
	maxFound  = 32
)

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

// searchOne drops an answer that leads off the network, since the client dials what it finds.
func searchOne(ctx context.Context, index int, prefixes []netip.Prefix) (servers []string, _ error) {
	device, err := net.InterfaceByIndex(index)
	if err != nil {
		return nil, err
	}
	// They are read afterwards, as the library goes on writing to an entry that it has sent.
	entries := make(chan *mdns.ServiceEntry, 8*maxFound)
	err = mdns.QueryContext(ctx, &mdns.QueryParam{
		Service: service, Timeout: searchFor, Interface: device, Entries: entries, DisableIPv6: true, Logger: quiet,
	})
	close(entries)
	for entry := range entries {
		ip, _ := netip.AddrFromSlice(entry.AddrV4.To4())
		isNear := slices.ContainsFunc(prefixes, func(p netip.Prefix) bool { return p.Contains(ip) })
		if isNear && strings.Contains(entry.Name, service) { // it also hears the answers to others' searches
			servers = append(servers, netip.AddrPortFrom(ip, uint16(entry.Port)).String())
		}
	}
	return servers, err
}
