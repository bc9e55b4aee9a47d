package server

// What a server does, if its config says so, to be found and reached from a home network.

import (
	"context"
	"net/netip"

	"github.com/perilune-engine/perilune/internal/lan"
	"github.com/perilune-engine/perilune/internal/portmap"
	"github.com/perilune-engine/perilune/net/address"
)

// announce answers searches of the local network until ctx ends.
func (s *Server) announce(ctx context.Context) {
	own, _ := netip.ParseAddrPort(s.JoinAddress().HostPort()) // it is made from a listener's address
	stop, err := lan.Announce(own)
	if err != nil {
		s.log.Warn("the server will not be listed on the local network", "error", err)
		return
	}
	<-ctx.Done()
	stop()
}

// openPorts has the router forward the ports that others could reach, until ctx ends. That of the metrics is none.
func (s *Server) openPorts(ctx context.Context) {
	udp, _ := netip.ParseAddrPort(s.Address()) // a listener's own address is well formed
	if udp.Addr().IsLoopback() {
		s.log.Warn("cannot open the ports on the router", "error", "the server listens on loopback alone")
		return
	}
	ports := []portmap.Port{{Protocol: "UDP", Number: udp.Port()}}
	var webPort uint16
	if pages, err := netip.ParseAddrPort(s.WebAddress()); err == nil && !pages.Addr().IsLoopback() {
		webPort = pages.Port()
		ports = append(ports, portmap.Port{Protocol: "TCP", Number: webPort})
	}
	mapping := portmap.Open(ports, func(state portmap.State) {
		if state.Err != nil {
			s.log.Warn("cannot open the ports on the router", "error", state.Err)
			return
		}
		public := address.UDP(state.Public.String(), int(udp.Port()))
		if webPort != 0 && s.certificates == nil {
			public = address.Pages(state.Public.String(), int(webPort))
		}
		s.log.Info("from the internet, join: " + public.String())
	})
	<-ctx.Done()
	mapping.Close()
}
