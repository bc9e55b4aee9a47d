package portmap

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

var errTaken = errors.New("it forwards that to another computer")

// natPMP is RFC 6886. Its library takes no context, so each request has a short time of its own.
type natPMP struct{ client *natpmp.Client }

func newNATPMP(router net.IP) natPMP { return natPMP{natpmp.NewClientWithTimeout(router, time.Second)} }

func (n natPMP) publicAddress(context.Context) (netip.Addr, error) {
	answer, err := n.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (n natPMP) add(ctx context.Context, port Port) (time.Duration, error) {
	number := int(port.Number)
	answer, err := n.client.AddPortMapping(strings.ToLower(port.Protocol), number, number, int(lease.Seconds()))
	if err != nil {
		return 0, err
	}
	if answer.MappedExternalPort != port.Number { // it has opened another in its place
		_ = n.remove(ctx, port) // its lease ends it, if this does not
		return 0, errTaken
	}
	return time.Duration(answer.PortMappingLifetimeInSeconds) * time.Second, nil
}

func (n natPMP) remove(_ context.Context, port Port) error {
	_, err := n.client.AddPortMapping(strings.ToLower(port.Protocol), int(port.Number), 0, 0)
	return err
}
