// Package portmap has the router forward a server's ports, by NAT-PMP or UPnP. It sends nothing before Open.
package portmap

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackpal/gateway"
)

const (
	// lease is how long a mapping outlasts a program that has crashed.
	lease = 10 * time.Minute
	// askWithin bounds the finding of the router, and each round of requests.
	askWithin = 8 * time.Second
	// retryAfter is the wait after a failure. A router that has restarted may answer at another address.
	retryAfter = time.Minute
	// removeWithin bounds the wait of a program that is ending.
	removeWithin = 2 * time.Second
)

// sharedSpace is what providers number their customers' routers from, when many share one public address.
var sharedSpace = netip.MustParsePrefix("100.64.0.0/10")

// Port is forwarded under its own number, as that is the one which the server tells its players.
type Port struct {
	Protocol string // UDP or TCP
	Number   uint16
}

func (p Port) String() string { return fmt.Sprint(p.Protocol, " port ", p.Number) }

// router is one way to talk to the router.
type router interface {
	publicAddress(ctx context.Context) (netip.Addr, error)
	// add also renews. It returns how long the router will keep the mapping.
	add(ctx context.Context, port Port) (time.Duration, error)
	remove(ctx context.Context, port Port) error
}

// State is how a Mapping stands. It is the zero one until the router has answered.
type State struct {
	Public netip.Addr // if the ports are open
	Err    error      // why they are not, and what to do
}

// Mapping keeps some ports open. Any goroutine may use it.
type Mapping struct {
	ports    []Port
	onChange func(State)
	state    atomic.Pointer[State]
	stop     context.CancelFunc
	ended    chan struct{}
}

// Open does not wait. The mapping must be closed. Another goroutine calls onChange, which may be nil.
func Open(ports []Port, onChange func(State)) *Mapping {
	ctx, stop := context.WithCancel(context.Background())
	m := &Mapping{ports: ports, onChange: onChange, stop: stop, ended: make(chan struct{})}
	m.state.Store(&State{})
	go func() {
		defer close(m.ended)
		m.persist(ctx, m.run)
	}()
	return m
}

// persist starts afresh after each failure, until ctx ends.
func (m *Mapping) persist(ctx context.Context, run func(context.Context) (own netip.Addr, _ error)) {
	for {
		own, err := run(ctx)
		if ctx.Err() != nil {
			return
		}
		m.set(State{Err: m.withAdvice(err, own)})
		select {
		case <-time.After(retryAfter):
		case <-ctx.Done():
			return
		}
	}
}

// State never waits.
func (m *Mapping) State() State { return *m.state.Load() }

// Close removes the mappings, and waits a few seconds at most for that.
func (m *Mapping) Close() {
	m.stop()
	<-m.ended
}

func (m *Mapping) set(state State) {
	old := *m.state.Swap(&state)
	if fmt.Sprint(old) != fmt.Sprint(state) && m.onChange != nil { // the same failure is a new error each time
		m.onChange(state)
	}
}

// errShared is the one failure that forwarding by hand does not mend.
var errShared = errors.New("so another router, perhaps your provider's, stands between it and the internet")

func (m *Mapping) withAdvice(err error, own netip.Addr) error {
	var ports []string
	for _, port := range m.ports {
		ports = append(ports, port.String())
	}
	list := strings.Join(ports, " and ")
	switch {
	case errors.Is(err, errShared):
		return fmt.Errorf("%w. Both must forward %s. Otherwise, let a friend host", err, list)
	case !own.IsValid():
		return fmt.Errorf("%w. Friends need %s to reach it", err, list)
	}
	return fmt.Errorf("%w. In the router's settings, forward %s to %s", err, list, own)
}

// run returns this machine's address on the router's network, if it has found that out.
func (m *Mapping) run(ctx context.Context) (own netip.Addr, _ error) {
	routerIP, err := gateway.DiscoverGateway()
	if err != nil {
		return own, errors.New("this computer has no route to a router")
	}
	socket, err := net.DialUDP("udp4", nil, &net.UDPAddr{IP: routerIP, Port: 9}) // which sends nothing
	if err != nil {
		return own, fmt.Errorf("this computer cannot reach its router: %w", err)
	}
	own = socket.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
	socket.Close()
	return own, m.tryEachWay(ctx, routerIP, own)
}

// tryEachWay returns the failure of the first that the router answers. One may allow what the other refuses.
func (m *Mapping) tryEachWay(ctx context.Context, routerIP net.IP, own netip.Addr) (failure error) {
	pmp := newNATPMP(routerIP)
	if _, err := pmp.publicAddress(ctx); err == nil || errors.Is(err, errRefused) {
		failure = m.keepOpen(ctx, pmp)
		if ctx.Err() != nil || errors.Is(failure, errShared) {
			return failure
		}
	}
	search, cancel := context.WithTimeout(ctx, askWithin)
	found := findUPnP(search, routerIP, own)
	cancel()
	if found != nil {
		return cmp.Or(failure, m.keepOpen(ctx, found))
	}
	const silent = "the router at %s answers neither UPnP nor NAT-PMP, which may be switched off there"
	return cmp.Or(failure, fmt.Errorf(silent, routerIP))
}

// keepOpen renews in the first half of each lease. It bears with a router that is silent until the lease is over,
// as one is while it restarts.
func (m *Mapping) keepOpen(ctx context.Context, r router) error {
	var added []Port
	defer func() { removeAll(r, added) }()
	var expires time.Time
	for {
		granted, err := m.renew(ctx, r, &added)
		if err == nil {
			expires = time.Now().Add(granted)
		} else if time.Now().After(expires) {
			return err
		}
		select {
		case <-time.After(max(time.Second, time.Until(expires)/3)):
		case <-ctx.Done():
			return nil
		}
	}
}

func (m *Mapping) renew(ctx context.Context, r router, added *[]Port) (shortest time.Duration, _ error) {
	ctx, cancel := context.WithTimeout(ctx, askWithin)
	defer cancel()
	public, err := r.publicAddress(ctx)
	switch {
	case err != nil:
		return 0, fmt.Errorf("the router does not tell its public address: %w", err)
	case !public.IsGlobalUnicast():
		return 0, errors.New("the router has no public address: it may be offline, or behind another")
	case public.IsPrivate() || sharedSpace.Contains(public):
		return 0, fmt.Errorf("the router's own address, %s, is not a public one, %w", public, errShared)
	}
	shortest = lease
	for _, port := range m.ports {
		granted, err := r.add(ctx, port)
		mayBeThere := err == nil || ctx.Err() != nil // a request that was cut short may have got through
		if mayBeThere && !slices.Contains(*added, port) {
			*added = append(*added, port)
		}
		if err != nil {
			return 0, fmt.Errorf("the router will not open %s: %w", port, err)
		}
		shortest = min(shortest, granted)
	}
	m.set(State{Public: public})
	return shortest, nil
}

func removeAll(r router, ports []Port) {
	ctx, cancel := context.WithTimeout(context.Background(), removeWithin)
	defer cancel()
	for _, port := range ports {
		_ = r.remove(ctx, port) // its lease ends it, if this does not
	}
}
