// Package access decides who may connect to a server, and knows who is connected: its password, its limits on
// addresses and handshakes, its admins and its bans.
package access

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// Rules is who may connect, and how many.
type Rules struct {
	Password string
	Admins   []string // keys
	// OwnerKey, if set, returns one more admin's key, or "". It is asked at each login.
	OwnerKey   func() string
	Players    int // counts every connection, and every seat that is kept
	PerAddress int
	Handshakes int // in a second, from all addresses together
	// Seats, if set, returns how many are kept for players who are away, and how many a key has, kept or not.
	Seats func(key string) (kept, own int)
	// Forwards says that a full server can send newcomers on to another.
	Forwards bool
}

const (
	// Unplaced is the peer, and the network, of all who come through a proxy that does not say from where.
	Unplaced = "unknown"
	// spareConnections is how many beyond Players may be saying who they are, or be surplus.
	spareConnections = 64
	// recentLeavers is how many of those who have left are remembered, so that they can still be banned.
	recentLeavers = 1000
)

// Client is someone who has connected. Name, Key and IsSurplus are set by Identify.
type Client struct {
	Name, Key string
	// IsSurplus says that the server is full, so they may only return to a seat, or be sent on.
	IsSurplus bool
	// Disconnect ends their connection. The first cause is the one that they are told.
	Disconnect func(cause error)
	// DisconnectIfSilent calls ping, waits a moment for any sign of life, and reports whether their connection is lost.
	DisconnectIfSilent func(cause error, ping func()) (lost bool)

	network string // empty for loopback
	isAdmin *atomic.Bool
}

// Admin tells whether the client is one.
func (c *Client) Admin() bool { return c.isAdmin != nil && c.isAdmin.Load() }

// Network returns where the client is, or "" if that says nothing of who they are.
func (c *Client) Network() string {
	if c.network == Unplaced {
		return ""
	}
	return c.network
}

// IsLocal tells whether the client is on this machine.
func (c *Client) IsLocal() bool { return c.network == "" }

// BanList is where bans are kept. A *storage.DB is one.
type BanList interface {
	Bans() ([]storage.Ban, error)
	AddBan(storage.Ban) error
	RemoveBan(kind storage.BanKind, key string) error
}

// Control applies the rules. Any goroutine may use it.
type Control struct {
	db         BanList
	reading    sync.Mutex    // of the bans, so that an older list never replaces a newer
	attempts   *rate.Limiter // that need not prove their address
	handshakes *rate.Limiter
	lock       atomic.Pointer[Lock] // of the latest password

	mutex     sync.Mutex
	rules     Rules
	clients   []*Client
	leavers   []Client                 // the latest last
	byNetwork map[string]*rate.Limiter // of new connections
	bans      []storage.Ban
}

// New reads the bans from a database, where it also keeps new ones.
func New(rules Rules, db BanList) (*Control, error) {
	bans, err := db.Bans()
	if err != nil {
		return nil, err
	}
	return &Control{
		rules:      rules,
		db:         db,
		attempts:   rate.NewLimiter(rate.Limit(rules.Handshakes), rules.Handshakes),
		handshakes: rate.NewLimiter(rate.Limit(rules.Handshakes), rules.Handshakes),
		byNetwork:  map[string]*rate.Limiter{},
		bans:       bans,
	}, nil
}

// NetworkOf names where HOST:PORT is: "" for loopback, and for IPv6 its /64, which one household has all of.
func NetworkOf(peer string) string {
	address, err := netip.ParseAddrPort(peer)
	if err != nil {
		return peer
	}
	ip := address.Addr().Unmap()
	switch {
	case ip.IsLoopback():
		return ""
	case ip.Is6():
		return netip.PrefixFrom(ip, 64).Masked().String()
	default:
		return ip.String()
	}
}

// Busy counts an attempt to connect, and tells whether there are so many that their addresses may be forged.
func (c *Control) Busy(net.Addr) bool { return !c.attempts.Allow() }

// Admit counts a connection from HOST:PORT, which must Leave, or says why it is refused.
// The client has only its two functions set.
func (c *Control) Admit(client *Client, peer string) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	client.network = NetworkOf(peer)
	if !client.IsLocal() {
		if err := c.checkNetwork(client.network); err != nil {
			return err
		}
	}
	if len(c.clients) >= c.rules.Players+spareConnections {
		return c.rules.errFull()
	}
	client.isAdmin = new(atomic.Bool)
	c.clients = append(c.clients, client)
	return nil
}

func (r *Rules) errFull() error {
	return fmt.Errorf("the server is full (%d players); try again later", r.Players)
}

func (c *Control) checkNetwork(network string) error {
	if err := c.checkBan(storage.FromPlay, "", network); err != nil {
		return err
	}
	// This also bounds how fast a password can be guessed.
	if !c.limiterOf(network).Allow() {
		return errors.New(protocol.ConnectedTooOften)
	}
	if !c.handshakes.Allow() {
		return errors.New(protocol.TooManyConnecting)
	}
	same := 0
	for _, other := range c.clients {
		if other.network == network {
			same++
		}
	}
	if same >= c.rules.PerAddress {
		return fmt.Errorf("your address already has %d connections, which is the limit", same)
	}
	return nil
}

// limiterOf forgets the limiters that are full, once there are many.
func (c *Control) limiterOf(network string) *rate.Limiter {
	if len(c.byNetwork) > 4*c.rules.Players {
		maps.DeleteFunc(c.byNetwork, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
	}
	if c.byNetwork[network] == nil {
		c.byNetwork[network] = rate.NewLimiter(rate.Every(time.Second), 2*c.rules.PerAddress)
	}
	return c.byNetwork[network]
}

func (c *Control) currentRules() Rules {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return c.rules
}

// SetRules changes them. Only who is an admin changes for those who are connected.
func (c *Control) SetRules(rules Rules) {
	for _, limiter := range []*rate.Limiter{c.attempts, c.handshakes} {
		limiter.SetLimit(rate.Limit(rules.Handshakes))
		limiter.SetBurst(rules.Handshakes)
	}
	c.mutex.Lock()
	c.rules = rules
	clear(c.byNetwork)
	c.mutex.Unlock()
	for _, client := range c.Clients() {
		client.isAdmin.Store(rules.isAdmin(client.Key))
	}
}

func (r *Rules) isAdmin(key string) bool {
	isListed := slices.ContainsFunc(r.Admins, func(admin string) bool { return strings.EqualFold(admin, key) })
	return isListed || r.OwnerKey != nil && r.OwnerKey() == key
}

// Identify names a client who has proved that a key is theirs. It fails if that is banned, or has no place.
func (c *Control) Identify(client *Client, name, key string) error {
	rules := c.currentRules()
	client.isAdmin.Store(rules.isAdmin(key))
	var keptSeats, ownSeats int
	if rules.Seats != nil {
		keptSeats, ownSeats = rules.Seats(key)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if err := c.checkBan(storage.FromPlay, key, ""); err != nil {
		return err
	}
	taken := keptSeats
	for _, other := range c.clients {
		if other.Key != "" {
			taken++
		}
	}
	client.IsSurplus = taken >= rules.Players
	if client.IsSurplus && ownSeats == 0 && !rules.Forwards {
		return rules.errFull()
	}
	client.Name, client.Key = name, key
	return nil
}

// Leave frees a client's place.
func (c *Control) Leave(client *Client) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.clients = slices.DeleteFunc(c.clients, func(other *Client) bool { return other == client })
	if client.Key != "" {
		c.leavers = slices.DeleteFunc(c.leavers, func(other Client) bool { return other.Key == client.Key })
		leaver := Client{Name: client.Name, Key: client.Key, network: client.network}
		c.leavers = append(c.leavers[max(0, len(c.leavers)+1-recentLeavers):], leaver)
	}
}

// Leavers returns those who have left lately, the latest last. They have no functions.
func (c *Control) Leavers() []Client {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return slices.Clone(c.leavers)
}

// Clients returns copies of those who have been identified.
func (c *Control) Clients() (clients []Client) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, client := range c.clients {
		if client.Key != "" {
			clients = append(clients, *client)
		}
	}
	return clients
}
