package server

// Where others can reach a server.

import (
	"cmp"
	"net"
	"net/netip"
	"strconv"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/internal/access"
)

// JoinAddress returns the UDP port, as others should be given it.
func (s *Server) JoinAddress() address.Address { return address.UDP(reachable(s.Address())) }

// Link returns the link to the server's pages, as others should be given it, if it has any.
func (s *Server) Link() (link address.Address, exists bool) {
	switch {
	case s.webPort == nil:
		return link, false
	case s.settings.Link.IsPages():
		return s.settings.Link.Address, true
	}
	return s.ownLink(), true
}

// ownLink is that of pages with no proxy or router in between.
func (s *Server) ownLink() address.Address {
	host, port := reachable(s.WebAddress())
	if s.certificates != nil {
		return address.SecurePages(cmp.Or(s.certifiedName(), host), port)
	}
	return address.Pages(host, port)
}

// hasPublicLink tells whether Link holds however a player has come.
func (s *Server) hasPublicLink() bool {
	return s.webPort != nil && (s.settings.Link.IsPages() || s.certificates != nil)
}

// PublicAddress is JoinAddress by any name that the server has been given.
func (s *Server) PublicAddress() address.Address {
	host, _, _ := net.SplitHostPort(string(s.settings.Advertise)) // an Address is well formed
	return address.UDP(cmp.Or(s.certifiedName(), host, s.JoinAddress().Host), int(s.publicUDPPort()))
}

func (s *Server) publicUDPPort() uint16 {
	_, port, _ := net.SplitHostPort(cmp.Or(string(s.settings.Advertise), s.Address())) // both are well formed
	number, _ := strconv.ParseUint(port, 10, 16)
	return uint16(number)
}

// reachable splits a bound HOST:PORT. For the address of every interface, it gives one that others may reach.
func reachable(bound string) (host string, port int) {
	parsed, _ := netip.ParseAddrPort(bound) // a listener's own address is well formed
	if parsed.Addr().IsUnspecified() {
		return program.OwnAddress(), int(parsed.Port())
	}
	return parsed.Addr().String(), int(parsed.Port())
}

// addresses tells a client what it needs to invite friends. Only one on this machine learns the machine's address.
func (s *Server) addresses(peer string) (addresses protocol.Addresses) {
	if link, _ := s.Link(); s.hasPublicLink() {
		return protocol.Addresses{Link: link.String()}
	}
	if pages, err := netip.ParseAddrPort(s.WebAddress()); err == nil && !pages.Addr().IsLoopback() {
		addresses.WebPort = pages.Port()
	}
	// Pages that are bound to loopback are behind a proxy, whose users would pass for this machine's browser.
	if isLocal := access.NetworkOf(peer) == "" || peer == access.Unplaced && addresses.WebPort != 0; !isLocal {
		return addresses
	}
	own := s.JoinAddress()
	link, hasPages := s.Link()
	if hasPages && (!link.IsLoopback() || own.IsLoopback()) {
		own = link
	}
	addresses.Own = own.String()
	return addresses
}
