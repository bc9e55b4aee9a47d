package session

import (
	"net/netip"

	"github.com/perilune-engine/perilune/net/address"
)

// OpenPort is a port that the router is asked to forward, over UDP and TCP.
type OpenPort interface {
	// State is zero until the router has answered. The error says what to do instead.
	State() (public netip.Addr, _ error)
	Close()
}

// CanOpenPort tells whether the player is hosting, on a network.
func (s *Session) CanOpenPort() bool {
	return s.conn.target.Hosting && s.config.OpenPort != nil && !s.conn.state.Invitation.IsLoopback()
}

// Port returns nil unless the player has asked for it.
func (s *Session) Port() OpenPort { return s.conn.port }

// SetPortOpen asks the router to forward the port, or to stop. It stops anyway when the session closes.
func (s *Session) SetPortOpen(isOpen bool) {
	if s.conn.port != nil {
		s.conn.port.Close()
		s.conn.port = nil
	}
	if isOpen && s.CanOpenPort() {
		listening, _ := s.conn.server.Address()    // it has been dialled there
		bound, _ := netip.ParseAddrPort(listening) // a listener's own address is well formed
		s.conn.port = s.config.OpenPort(bound.Port())
	}
}

// publicLink returns a link with the router's address in it, if that forwards the port.
func (c *connection) publicLink(link address.Address) address.Address {
	if c.port == nil {
		return link
	}
	if public, _ := c.port.State(); public.IsValid() {
		link.Host = public.String()
	}
	return link
}
