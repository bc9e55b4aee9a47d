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
func (p *ports) announce(ctx context.Context) {
	own, _ := netip.ParseAddrPort(p.JoinAddress().HostPort()) // it is made from a listener's address
	stop, err := lan.Announce(own)
	if err != nil {
		p.log.Warn("the server will not be listed on the local network", "error", err)
		return
	}
	<-ctx.Done()
	stop()
}

// openPorts has the router forward the ports that others could reach, until ctx ends. That of the metrics is none.
func (p *ports) openPorts(ctx context.Context) {
	udp, _ := netip.ParseAddrPort(p.Address()) // a listener's own address is well formed
	if udp.Addr().IsLoopback() {
		p.log.Warn("cannot open the ports on the router", "error", "the server listens on loopback alone")
		return
	}
	wanted := []portmap.Port{{Protocol: "UDP", Number: udp.Port()}}
	var webPort uint16
	if pages, err := netip.ParseAddrPort(p.WebAddress()); err == nil && !pages.Addr().IsLoopback() {
		webPort = pages.Port()
		wanted = append(wanted, portmap.Port{Protocol: "TCP", Number: webPort})
	}
	mapping := portmap.Open(wanted, func(state portmap.State) {
		if state.Err != nil {
			p.log.Warn("cannot open the ports on the router", "error", state.Err)
			return
		}
		public := address.UDP(state.Public.String(), int(udp.Port()))
		if webPort != 0 && p.certificates == nil {
			public = address.Pages(state.Public.String(), int(webPort))
		}
		p.log.Info("from the internet, join: " + public.String())
	})
	<-ctx.Done()
	mapping.Close()
}
