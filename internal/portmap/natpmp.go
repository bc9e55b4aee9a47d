package portmap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"time"

	natpmp "github.com/jackpal/go-nat-pmp"
)

var errTaken = errors.New("it forwards that to another computer")

// errRefused is in the error of any answer but yes.
var errRefused = errors.New("it refuses")

// explainNATPMP reads the result code, which the library gives only in words.
func explainNATPMP(err error) error {
	var code int
	if _, notOne := fmt.Sscanf(err.Error(), "Non-zero result code %d", &code); notOne != nil {
		return err
	}
	causes := map[int]string{2: "its rules forbid that", 3: "it is not online", 4: "it has no room for more"}
	return fmt.Errorf("%w: %s", errRefused, cmp.Or(causes[code], fmt.Sprint("NAT-PMP error ", code)))
}

// natPMP is RFC 6886. Its library takes no context, so each request has a short time of its own.
type natPMP struct{ client *natpmp.Client }

func newNATPMP(router net.IP) natPMP { return natPMP{natpmp.NewClientWithTimeout(router, time.Second)} }

func (n natPMP) publicAddress(context.Context) (netip.Addr, error) {
	answer, err := n.client.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, explainNATPMP(err)
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (n natPMP) add(ctx context.Context, port Port) (time.Duration, error) {
	number := int(port.Number)
	answer, err := n.client.AddPortMapping(strings.ToLower(port.Protocol), number, number, int(lease.Seconds()))
	if err != nil {
		return 0, explainNATPMP(err)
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
