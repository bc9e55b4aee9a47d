package server

// Where others can reach a server.

import (
	"cmp"
	"net"
	"net/netip"
	"strconv"

	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
	"github.com/perilune-engine/perilune/server/internal/ownaddress"
)

// JoinAddress returns the UDP port, as others should be given it.
func (p *ports) JoinAddress() address.Address { return address.UDP(reachable(p.Address())) }

// Link returns the link to the server's pages, as others should be given it, if it has any.
func (p *ports) Link() (link address.Address, exists bool) {
	switch {
	case p.webPort == nil:
		return link, false
	case p.settings.Link.IsPages():
		return p.settings.Link.Address, true
	case p.settings.AdvertiseLink.IsPages() && p.certificates == nil:
		return p.settings.AdvertiseLink.Address, true
	}
	return p.ownLink(), true
}

// ownLink is that of pages with no proxy or router in between.
func (p *ports) ownLink() address.Address {
	host, port := reachable(p.WebAddress())
	host = cmp.Or(p.advertisedHost(), host)
	if p.certificates != nil {
		return address.SecurePages(cmp.Or(p.certifiedName(), host), port)
	}
	return address.Pages(host, port)
}

// hasPublicLink tells whether Link holds however a player has come.
func (p *ports) hasPublicLink() bool {
	return p.webPort != nil && (p.settings.Link.IsPages() || p.certificates != nil)
}

// PublicAddress is JoinAddress by any name that the server has been given.
func (p *ports) PublicAddress() address.Address {
	return address.UDP(cmp.Or(p.certifiedName(), p.advertisedHost(), p.JoinAddress().Host), int(p.publicUDPPort()))
}

func (p *ports) advertisedHost() string {
	host, _, _ := net.SplitHostPort(string(p.settings.Advertise)) // an Address is well formed
	return host
}

func (p *ports) publicUDPPort() uint16 {
	_, port, _ := net.SplitHostPort(cmp.Or(string(p.settings.Advertise), p.Address())) // both are well formed
	number, _ := strconv.ParseUint(port, 10, 16)
	return uint16(number)
}

// reachable splits a bound HOST:PORT. For the address of every interface, it gives one that others may reach.
func reachable(bound string) (host string, port int) {
	parsed, _ := netip.ParseAddrPort(bound) // a listener's own address is well formed
	if parsed.Addr().IsUnspecified() {
		return ownaddress.Best(), int(parsed.Port())
	}
	return parsed.Addr().String(), int(parsed.Port())
}

// addresses tells a client what it needs to invite friends. Only one on this machine learns the machine's address.
func (p *ports) addresses(peer string) (addresses protocol.Addresses) {
	if p.hasPublicLink() {
		link, _ := p.Link()
		return protocol.Addresses{Link: link.String()}
	}
	if pages, err := netip.ParseAddrPort(p.WebAddress()); err == nil && !pages.Addr().IsLoopback() {
		addresses.WebPort = pages.Port()
	}
	// Pages that are bound to loopback are behind a proxy, whose users would pass for this machine's browser.
	isLocal := access.NetworkOf(peer) == "" || peer == access.Unplaced && addresses.WebPort != 0
	if !isLocal {
		return addresses
	}
	own := p.PublicAddress()
	link, hasPages := p.Link()
	if hasPages && (!link.IsLoopback() || own.IsLoopback()) {
		own = link
	}
	addresses.Own = own.String()
	return addresses
}
