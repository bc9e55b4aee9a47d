// Package gate decides who may connect, and knows who is.
package gate

import (
	"crypto/subtle"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/perilune-engine/perilune/net/protocol"
	"github.com/perilune-engine/perilune/server/storage"
)

// Rules is who may come, and how many.
type Rules struct {
	Password string
	Admins   []string // keys
	// OwnKey, if set, returns one more admin's key, or "". It is asked at each login.
	OwnKey func() string
	// Players counts every connection. Handshakes are in a second, from all addresses together.
	Players, PerAddress, Handshakes int
}

// Visitor is someone who has connected. Name, Key and Admin are set by Identify.
type Visitor struct {
	Name, Key string
	Admin     bool
	// HangUp ends their connection. The first cause is the one that they are told.
	HangUp func(cause error)
	// HangUpIfSilent calls prompt, waits a moment for any sign of life, and reports whether their connection is lost.
	HangUpIfSilent func(cause error, prompt func()) bool

	network string // empty for loopback
}

// IsLocal tells whether the visitor is on this machine.
func (v *Visitor) IsLocal() bool { return v.network == "" }

// Gate is the rules, and who is inside. Any goroutine may use it.
type Gate struct {
	rules      Rules
	db         *storage.DB
	attempts   *rate.Limiter // that need not prove their address
	handshakes *rate.Limiter

	mutex    sync.Mutex
	visitors []*Visitor
	recent   map[string]*rate.Limiter // by network
	bans     []storage.Ban
}

// New returns a gate with the bans that a ledger has.
func New(rules Rules, l *storage.DB) (g *Gate, err error) {
	perSecond := func() *rate.Limiter { return rate.NewLimiter(rate.Limit(rules.Handshakes), rules.Handshakes) }
	g = &Gate{rules: rules, db: l, attempts: perSecond(), handshakes: perSecond(), recent: map[string]*rate.Limiter{}}
	g.bans, err = l.Bans()
	return g, err
}

// NetworkOf names where HOST:PORT is: "" for loopback, and for IPv6 its /64, which one household has all of.
func NetworkOf(peer string) string {
	address, err := netip.ParseAddrPort(peer)
	switch ip := address.Addr().Unmap(); {
	case err != nil:
		return peer
	case ip.IsLoopback():
		return ""
	case ip.Is6():
		return netip.PrefixFrom(ip, 64).Masked().String()
	default:
		return ip.String()
	}
}

// Busy tells whether so many are knocking that their addresses may be forged.
func (g *Gate) Busy(net.Addr) bool { return !g.attempts.Allow() }

// Admit counts a connection from HOST:PORT, which must Leave, or says why it cannot be had.
func (g *Gate) Admit(peer string, hangUp func(error), hangUpIfSilent func(error, func()) bool) (*Visitor, error) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	v := &Visitor{HangUp: hangUp, HangUpIfSilent: hangUpIfSilent, network: NetworkOf(peer)}
	if !v.IsLocal() {
		if err := g.checkNetwork(v.network); err != nil {
			return nil, err
		}
	}
	if len(g.visitors) >= g.rules.Players {
		return nil, fmt.Errorf("the server is full (%d players); try again later", g.rules.Players)
	}
	g.visitors = append(g.visitors, v)
	return v, nil
}

func (g *Gate) checkNetwork(network string) error {
	if err := g.checkBan(func(b storage.Ban) bool { return b.Network == network }); err != nil {
		return err
	}
	if len(g.recent) > 4*g.rules.Players {
		maps.DeleteFunc(g.recent, func(_ string, l *rate.Limiter) bool { return l.Tokens() >= float64(l.Burst()) })
	}
	// This also bounds how fast a password can be guessed.
	if g.recent[network] == nil {
		g.recent[network] = rate.NewLimiter(rate.Every(time.Second), 2*g.rules.PerAddress)
	}
	if !g.recent[network].Allow() {
		return errors.New("your address has connected too often; wait a few seconds")
	}
	if !g.handshakes.Allow() {
		return errors.New("too many are connecting at once; try again in a moment")
	}
	same := 0
	for _, other := range g.visitors {
		if other.network == network {
			same++
		}
	}
	if same >= g.rules.PerAddress {
		return fmt.Errorf("your address already has %d connections, which is the limit", same)
	}
	return nil
}

func (g *Gate) checkBan(matches func(storage.Ban) bool) error {
	if i := slices.IndexFunc(g.bans, matches); i >= 0 {
		return banished(g.bans[i].Reason)
	}
	return nil
}

func banished(reason string) error {
	return errors.New(strings.TrimSuffix("you are banned from this server: "+reason, ": "))
}

// CheckPassword returns what to tell someone whose password is wrong.
func (g *Gate) CheckPassword(password string) error {
	switch {
	case g.rules.Password == "" || subtle.ConstantTimeCompare([]byte(password), []byte(g.rules.Password)) == 1:
		return nil
	case password == "":
		return errors.New(protocol.NeedsPassword)
	}
	return errors.New(protocol.WrongPassword)
}

// Identify names a visitor who has proved that a key is theirs, unless that is banned.
func (g *Gate) Identify(v *Visitor, name, key string) error {
	isListed := slices.ContainsFunc(g.rules.Admins, func(admin string) bool { return strings.EqualFold(admin, key) })
	isOwner := g.rules.OwnKey != nil && g.rules.OwnKey() == key
	g.mutex.Lock()
	defer g.mutex.Unlock()
	v.Name, v.Key, v.Admin = name, key, isListed || isOwner
	return g.checkBan(func(b storage.Ban) bool { return b.Key == key })
}

// Leave frees a visitor's place.
func (g *Gate) Leave(v *Visitor) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.visitors = slices.DeleteFunc(g.visitors, func(other *Visitor) bool { return other == v })
}

// Visitors returns those who have been identified.
func (g *Gate) Visitors() (visitors []Visitor) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	for _, v := range g.visitors {
		if v.Key != "" {
			visitors = append(visitors, *v)
		}
	}
	return visitors
}

// Ban hangs up on a visitor, and keeps their key and their address out from now on.
func (g *Gate) Ban(v Visitor, reason string) error {
	defer v.HangUp(banished(reason)) // last, or they could be back before the ban is
	return g.changeBans(g.db.AddBan(storage.Ban{Key: v.Key, Name: v.Name, Network: v.network, Reason: reason}))
}

// Unban lifts the ban on a key.
func (g *Gate) Unban(key string) error { return g.changeBans(g.db.RemoveBan(key)) }

func (g *Gate) changeBans(failure error) error {
	bans, err := g.db.Bans()
	if err = errors.Join(failure, err); err != nil {
		return err
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.bans = bans
	return nil
}

// Bans returns every ban, for reading.
func (g *Gate) Bans() []storage.Ban {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.bans
}
