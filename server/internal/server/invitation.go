package server

// Where others can reach a server.

import (
	"net/netip"

	"github.com/perilune-engine/perilune/internal/program"
	"github.com/perilune-engine/perilune/net/address"
	"github.com/perilune-engine/perilune/net/protocol"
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
	return address.Pages(reachable(s.WebAddress())), true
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
func (s *Server) addresses(local bool) (addresses protocol.Addresses) {
	if s.webPort != nil && s.settings.Link.IsPages() {
		return protocol.Addresses{Link: s.settings.Link.String()}
	}
	if pages, err := netip.ParseAddrPort(s.WebAddress()); err == nil && !pages.Addr().IsLoopback() {
		addresses.WebPort = pages.Port()
	}
	if !local {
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
