package portmap

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
)

// Version 2 of the device also answers a search for version 1.
const gatewayDevice = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"

// The error codes of AddPortMapping.
const (
	invalidArguments = 402 // which some routers give for permanentLease
	notAuthorized    = 606
	conflict         = 718
	permanentLease   = 725
)

// wanConnection is what the three kinds of a router's connection have in common.
type wanConnection interface {
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remoteHost string, external uint16, protocol string,
		internal uint16, client string, enabled bool, description string, leaseSeconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remoteHost string, external uint16, protocol string) error
}

type upnp struct {
	wan wanConnection
	own netip.Addr
}

// findUPnP returns nil if there is none. It takes only the router that this machine's packets leave by.
func findUPnP(ctx context.Context, routerIP net.IP, own netip.Addr) (found router) {
	devices, _ := goupnp.DiscoverDevicesCtx(ctx, gatewayDevice) // then there are none
	for _, device := range devices {
		if device.Err != nil || device.Location.Hostname() != routerIP.String() {
			continue
		}
		for _, wan := range connectionsOf(device) {
			found = upnp{wan, own}
			// Routers also list connections that are not in use.
			if public, err := found.publicAddress(ctx); err == nil && public.IsGlobalUnicast() {
				return found
			}
		}
	}
	return found
}

func connectionsOf(device goupnp.MaybeRootDevice) (all []wanConnection) {
	// Each fails if the device has none of that kind.
	version2, _ := igd.NewWANIPConnection2ClientsFromRootDevice(device.Root, device.Location)
	version1, _ := igd.NewWANIPConnection1ClientsFromRootDevice(device.Root, device.Location)
	dialled, _ := igd.NewWANPPPConnection1ClientsFromRootDevice(device.Root, device.Location)
	return appendAll(appendAll(appendAll(all, version2), version1), dialled)
}

func appendAll[W wanConnection](all []wanConnection, more []W) []wanConnection {
	for _, wan := range more {
		all = append(all, wan)
	}
	return all
}

func (u upnp) publicAddress(ctx context.Context) (netip.Addr, error) {
	text, err := u.wan.GetExternalIPAddressCtx(ctx)
	public, _ := netip.ParseAddr(text) // it is empty while the router has none
	return public, err
}

func (u upnp) add(ctx context.Context, port Port) (time.Duration, error) {
	request := func(seconds uint32) error {
		return u.wan.AddPortMappingCtx(ctx, "", port.Number, port.Protocol, port.Number, u.own.String(), true,
			"Perilune", seconds)
	}
	err := request(uint32(lease.Seconds()))
	if code := codeOf(err); code == permanentLease || code == invalidArguments {
		err = request(0)
	}
	switch code := codeOf(err); code {
	case 0:
		return lease, err
	case conflict:
		return 0, errTaken
	case notAuthorized:
		return 0, errors.New("its rules forbid that")
	default:
		return 0, fmt.Errorf("it gives UPnP error %d", code)
	}
}

func codeOf(err error) int {
	if fault, is := errors.AsType[*soap.SOAPFaultError](err); is {
		return fault.Detail.UPnPError.Errorcode
	}
	return 0
}

func (u upnp) remove(ctx context.Context, port Port) error {
	return u.wan.DeletePortMappingCtx(ctx, "", port.Number, port.Protocol)
}
